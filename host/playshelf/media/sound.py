"""A sound in memory, and how to load one of any supported format."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from playshelf.media.signatures import HEAD, sound_format
from playshelf.media.source import Source, as_source
from playshelf.problems import ContentError
from playshelf.translation import _

_FILMS = ".mp4", ".m4v", ".mov", ".3gp"
"""They begin as an M4A does."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Sound:
    """`pcm` holds 16-bit samples, left and right by turns if there are two channels."""

    pcm: bytes = field(repr=False)
    rate: int = 44100
    channels: int = 1
    name: str = ""

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return len(self.pcm) / (2 * self.channels * self.rate)


def is_sound(source: Source | str | Path) -> bool:
    """Whether it begins as a sound does. It may still turn out to be damaged."""
    try:
        source = as_source(source)
        kind = sound_format(source.head(HEAD))
    except ContentError:
        return False
    return kind is not None and not (kind == "M4A" and source.suffix in _FILMS)


def load_sound(source: Source | str | Path) -> Sound:
    """The whole sound at the file's own rate, in one channel or two."""
    source = as_source(source)
    kind = sound_format(source.head(HEAD))
    if kind is None:
        cause = _("This is not a sound that Playshelf can read.")
        raise ContentError(str(source), cause, _("Save it as WAV, Ogg, MP3 or FLAC."))
    if kind in ("MP3", "M4A", "AAC"):
        from playshelf.media.mpeg_sounds import read_mpeg

        pcm, rate, channels = read_mpeg(source, kind)
    else:
        from playshelf.media.samples import read_8svx, read_samples

        pcm, rate, channels = read_8svx(source) if kind == "8SVX" else read_samples(source)
    if not pcm:
        raise ContentError(str(source), _("This sound is empty."), _("Record it or save it again."))
    return Sound(pcm=pcm, rate=rate, channels=channels, name=source.name)
