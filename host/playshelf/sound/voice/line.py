"""Makes the sound of a line from clips, the family's own recordings and the system's speech. This is the slow part."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from playshelf.media import Sound, Source, is_sound, load_sound, sound_beside
from playshelf.problems import ContentError
from playshelf.sound.voice.clips import PART_GAP, find_clips, gap_after
from playshelf.sound.voice.splicing import joined, tidied
from playshelf.sound.voice.system import SystemSpeech

log = logging.getLogger(__name__)


def line_sound(
    parts: Sequence[str | Source],
    name: str,
    language: str,
    folders: Sequence[Path],
    system: SystemSpeech | None,
    cut_off: Callable[[], bool],
) -> Sound | None:
    """A part that cannot be spoken is left out. None if that leaves nothing."""
    pieces = []
    for part in parts:
        if cut_off():
            return None
        if not isinstance(part, str) and (recording := _recording(part)):
            pieces.append((recording, PART_GAP))
            continue
        text = part if isinstance(part, str) else part.title
        if clips := _clips(text, folders):
            pieces += clips
        elif text and system and (speech := system.render(text, language)):
            pieces.append((speech, gap_after(text)))
    return joined(pieces, name) if pieces else None


def _recording(source: Source) -> Sound | None:
    file = source if is_sound(source) else sound_beside(source)
    try:
        return tidied(load_sound(file)) if file else None
    except ContentError as error:
        log.warning("Cannot play a recording: %s", error)
        return None


@lru_cache(maxsize=64)
def _clip(file: Path) -> Sound:
    """Loads a clip and remembers it, since the same captions and prompts are said again and again."""
    return load_sound(file)


def _clips(text: str, folders: Sequence[Path]) -> list[tuple[Sound, float]]:
    try:
        return [(_clip(clip.file), clip.gap) for clip in find_clips(text, folders) or ()]
    except ContentError as error:
        log.warning("Cannot play a clip: %s", error)
        return []
