"""Turns what an activity asks for into samples: the host's own sounds by name, and files through a bounded cache."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

from playshelf.problems import ContentError

if TYPE_CHECKING:
    from playshelf.media import Sound, Source

Playable: TypeAlias = "str | Path | Source | Sound"

BUILT_IN = ("click", "hover", "right", "wrong", "win", "slide", "flip", "pop", "hint")
CACHE_BYTES = 32 * 2**20
CACHE_FILES = 512

log = logging.getLogger(__name__)


def own_file(name: str) -> str:
    """One of the host's sounds that activities have no name for."""
    return str(Path(__file__).with_name("sounds") / f"{name}.wav")


def checked(sound: Playable) -> Playable:
    """The same sound, with a file name made a Path, so that any str left is a built-in name."""
    if not isinstance(sound, str):
        if not (hasattr(sound, "pcm") or hasattr(sound, "stem")):
            raise TypeError(f"A sound is a name, a Path, a Source or a Sound, not {type(sound).__name__}.")
        return sound
    if sound in BUILT_IN:
        return sound
    if "/" in sound or "\\" in sound or Path(sound).suffix:
        return Path(sound)
    raise ValueError(f"There is no built-in sound {sound!r}. Give a file, or one of: {', '.join(BUILT_IN)}.")


def name_of(sound: Playable) -> str:
    if isinstance(sound, str):
        return sound
    return sound.name if hasattr(sound, "pcm") else sound.stem


def needs_decoding(sound: Playable) -> bool:
    return not isinstance(sound, str) and not hasattr(sound, "pcm")


class SoundCache:
    """Sounds up to a size and a count. The least lately used are forgotten first. Any thread may use it."""

    def __init__(self, most_bytes: int, most_sounds: int) -> None:
        self._most_bytes, self._most_sounds = most_bytes, most_sounds
        self._lock = threading.Lock()
        self._kept: dict[Hashable, Sound | None] = {}

    def get(self, key: Hashable, make: Callable[[], Sound | None], *, keep_none: bool = False) -> Sound | None:
        with self._lock:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
                return self._kept[key]
        sound = make()
        if (sound or keep_none) and _size(sound) <= self._most_bytes:
            with self._lock:
                self._kept[key] = sound
                while len(self._kept) > self._most_sounds or sum(map(_size, self._kept.values())) > self._most_bytes:
                    del self._kept[next(iter(self._kept))]
        return sound


class Library:
    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._files = SoundCache(most_bytes, CACHE_FILES)

    def load(self, sound: Playable) -> Sound | None:
        """The samples, or None for a file that cannot be played. That is logged once, until the file changes."""
        if isinstance(sound, str):
            return _built_in(sound)
        if not needs_decoding(sound):
            return cast("Sound", sound)
        file = cast("Path | Source", sound)
        return self._files.get(_version(file), lambda: _decode(file), keep_none=True)


def _size(sound: Sound | None) -> int:
    return len(sound.pcm) if sound else 0


def _version(file: Path | Source) -> Hashable:
    """Differs between files, and when one is saved again."""
    try:
        if isinstance(file, Path):
            status = file.stat()
            return file.absolute(), status.st_mtime_ns, status.st_size
        return file, file.stamp
    except (OSError, ValueError, ContentError):
        return file


def _decode(file: Path | Source) -> Sound | None:
    from playshelf.media import load_sound

    try:
        return load_sound(file)
    except ContentError as error:
        log.warning("Cannot play a sound: %s", error)
    except Exception:
        log.exception("Cannot play %s", file)
    return None


@cache
def _built_in(name: str) -> Sound:
    import wave

    from playshelf.media import Sound

    # These are plain WAVs so that the first click need not wait for numpy and libsndfile.
    with wave.open(str(Path(__file__).parent / "sounds" / f"{name}.wav")) as file:
        pcm = file.readframes(file.getnframes())
        return Sound(pcm=pcm, rate=file.getframerate(), channels=file.getnchannels(), name=name)
