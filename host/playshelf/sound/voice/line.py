"""Makes the sound of a line from clips, the family's own recordings and the system's speech. This is the slow part."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from playshelf.contract.sound import LetterSound
from playshelf.media import Sound, Source, is_sound, load_sound, sound_beside
from playshelf.problems import ContentError
from playshelf.sound.voice.clips import PART_GAP, WORD_GAP, find_clips, gap_after, sentences
from playshelf.sound.voice.letter_sounds import sound_files
from playshelf.sound.voice.recordings import find_recording
from playshelf.sound.voice.splicing import joined, tidied
from playshelf.sound.voice.system import SystemSpeech

_MOST_WORDS_IN_A_NAME = 4
_SOUND_BEAT = 0.5
"""The least time from one letter sound to the next, so that a short one, such as "t", keeps the rhythm."""

log = logging.getLogger(__name__)


class Spoken(NamedTuple):
    sound: Sound
    starts: dict[int, float]
    """The second at which each part begins, by its index."""


def line_sound(
    parts: Sequence[str | Source | LetterSound],
    name: str,
    language: str,
    folders: Sequence[Path],
    system: SystemSpeech | None,
    cut_off: Callable[[], bool],
) -> Spoken | None:
    """A part that cannot be spoken is left out. None if that leaves nothing."""
    pieces: list[tuple[Sound, float]] = []
    starts = {}
    for number, part in enumerate(parts):
        if cut_off():
            return None
        if its := list(_pieces(part, language, folders, system)):
            starts[number] = sum(sound.seconds + gap for sound, gap in pieces)
            pieces += its
    return Spoken(joined(pieces, name), starts) if pieces else None


def _pieces(
    part: str | Source | LetterSound, language: str, folders: Sequence[Path], system: SystemSpeech | None
) -> Iterator[tuple[Sound, float]]:
    if isinstance(part, LetterSound):
        if sound := _letter_sound(part, language):
            yield sound, max(PART_GAP, _SOUND_BEAT - sound.seconds)
        else:
            for letter in filter(str.isalpha, part.letters or part.name):
                yield from _pieces(letter.upper(), language, folders, system)
    elif not isinstance(part, str) and (own := _own_sound(part, language)):
        yield own, PART_GAP
    else:
        runs = _round_recordings(part if isinstance(part, str) else part.title, language, folders)
        for run in runs:
            gap = gap_after(run) if run is runs[-1] or gap_after(run) != PART_GAP else WORD_GAP
            if recording := _recording(run, language):
                yield recording, gap
            elif clips := _clips(run, folders):
                yield from clips
            elif run and system and (speech := system.render(run, language)):
                yield speech, gap


def _letter_sound(sound: LetterSound, language: str) -> Sound | None:
    for file in sound_files(sound, language):
        try:
            return load_sound(file)
        except ContentError as error:
            log.warning("Cannot play a letter sound: %s", error)
    return None


def _round_recordings(text: str, language: str, folders: Sequence[Path]) -> list[str]:
    """The text, cut round the sentences and the names in it that are recorded.

    Other words are not cut out, or a recorded list of "the" and "and" would chop up every sentence.
    """
    if find_recording(text, language):
        return [text]
    runs = []
    for sentence in sentences(text):
        whole = find_recording(sentence, language) or find_clips(sentence, folders)
        runs += [sentence] if whole else _round_names(sentence)
    return runs if any(find_recording(run, language) for run in runs) else [text]


def _round_names(sentence: str) -> list[str]:
    """A name has a capital, which tells Will from "will". "Emma’s" is cut as Emma, since "’s" cannot be said alone."""
    words, runs, start, at = sentence.split(), [], 0, 0
    while at < len(words):
        ends = () if words[at][0].islower() else range(min(len(words), at + _MOST_WORDS_IN_A_NAME), at, -1)
        names = ((end, re.sub(r"['’]s\b(?=\W*$)", "", " ".join(words[at:end]))) for end in ends)
        if found := next((each for each in names if find_recording(each[1])), None):
            runs += [" ".join(words[start:at]), found[1]]
            start = at = found[0]
        else:
            at += 1
    return list(filter(None, [*runs, " ".join(words[start:])]))


def _recording(text: str, language: str) -> Sound | None:
    try:
        return load_sound(file) if (file := find_recording(text, language)) else None
    except ContentError as error:
        log.warning("Cannot play a recording: %s", error)
        return None


def _own_sound(source: Source, language: str) -> Sound | None:
    """A sound file is played as it is. One beside a picture only names it, and gives way to a recorded name."""
    file = source if is_sound(source) else None if find_recording(source.title, language) else sound_beside(source)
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
