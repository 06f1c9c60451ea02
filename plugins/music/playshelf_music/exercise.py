"""What a step's rules make of a tune: which notes are asked, on which keys, and how it went. Needs no display."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, Literal

from playshelf_music.rules import Lesson, chords_of
from playshelf_music.tune import ALL_KEYS, HIGHEST, LOWEST, Note, is_black

_ROUNDS = 4
_ECHO_SECONDS = 0.65
_SLIPS_FOR_THE_HAND = 3


class Guide(Enum):
    """What tells the child which key is next."""

    HAND = "hand"
    ECHO = "echo"
    """The notes are played to her, and their keys light."""
    EAR = "ear"
    """The notes are played to her, and only the first key lights."""
    COLOURS = "colours"
    NAMES = "names"
    COLOUR_STAVE = "colour-stave"
    STAVE = "stave"

    @property
    def is_heard(self) -> bool:
        return self in (Guide.ECHO, Guide.EAR)

    @property
    def is_stave(self) -> bool:
        return self in (Guide.COLOUR_STAVE, Guide.STAVE)


class Exercise:
    """One round or several, each a `Lesson`. With no rules it is the whole tune, with the hand, on all the keys."""

    def __init__(self, notes: Sequence[Note], rules: Mapping[str, Any], seed: int) -> None:
        self.guide = Guide(rules.get("guide", "echo" if "echo" in rules else "hand"))
        chords = chords_of(notes)
        if "notes" in rules:
            chords = _opening(chords, rules["notes"])
        if self.guide is not Guide.HAND:
            chords = [[max(chord, key=lambda note: note.pitch)] for chord in chords]
        asked = tuple(note for chord in chords for note in chord)
        self.rounds = _echoes(asked, rules["echo"], Random(seed)) if "echo" in rules else [asked]
        self.keys = _keys_for(asked, rules["keys"]) if "keys" in rules else ALL_KEYS
        self.round = self.slips = 0
        self.lesson = Lesson(self.rounds[0])
        self._slips_here = 0

    @property
    def notes(self) -> tuple[Note, ...]:
        """Those of this round."""
        return self.rounds[self.round]

    @property
    def done(self) -> bool:
        return self.lesson.done and self.round == len(self.rounds) - 1

    @property
    def learnt(self) -> int:
        """How many right keys lead here."""
        return sum(map(len, self.rounds[: self.round])) + self.lesson.presses

    @property
    def progress(self) -> float:
        return (self.round + self.lesson.progress) / len(self.rounds)

    @property
    def needs_hand(self) -> bool:
        return self.guide is Guide.HAND or self._slips_here >= _SLIPS_FOR_THE_HAND

    def press(self, pitch: int) -> bool:
        """Whether it was right. A colour or a name does not say which octave, so either will do."""
        if self.guide in (Guide.COLOURS, Guide.NAMES):
            pitch = next((each for each in self.lesson.wanted if each % 12 == pitch % 12), pitch)
        if self.lesson.press(pitch):
            self._slips_here = 0
            return True
        self._slips_here += 1
        self.slips += self._slips_here <= _SLIPS_FOR_THE_HAND  # A glide is not twenty mistakes.
        return False

    def begin_round(self, round: int) -> None:
        self.round, self.lesson, self._slips_here = round, Lesson(self.rounds[round]), 0

    def skip(self, presses: int) -> None:
        """Raises ValueError if that would finish it."""
        for _press in range(presses):
            self.press(min(self.lesson.wanted, default=0))
            if self.done:
                raise ValueError("The tune has been shortened")
            if self.lesson.done:
                self.begin_round(self.round + 1)

    def how_it_went(self) -> Literal["easy", "fair", "hard"]:
        """Finding notes by ear takes some trying, and a small child who follows the hand plays other keys for fun."""
        asked = sum(map(len, self.rounds))
        allowed = max(2, asked / (3 if self.guide in (Guide.HAND, Guide.EAR) else 6))
        return "easy" if self.slips <= allowed else "hard" if self.slips > max(6, 4 * allowed) else "fair"


def _opening(chords: list[list[Note]], about: int) -> list[list[Note]]:
    """It ends on the longest note near that count, which is where a singer breathes."""
    if len(chords) <= about + 2:
        return chords

    def breath(count: int) -> tuple[float, int]:
        return round(chords[count][0].start - chords[count - 1][0].start, 2), -abs(count - about)

    return chords[: max(range(about - 2, about + 3), key=breath)]


def _echoes(notes: Sequence[Note], length: int, chance: Random) -> list[tuple[Note, ...]]:
    """Different runs of the tune's notes, evenly spaced. One key over and over is asked only if there is no other."""
    pitches = [note.pitch for note in notes]
    runs = list(dict.fromkeys(tuple(pitches[at : at + length]) for at in range(max(1, len(pitches) - length + 1))))
    runs = [run for run in runs if len(set(run)) > 1] or runs
    return [
        tuple(Note(pitch, place * _ECHO_SECONDS, _ECHO_SECONDS * 0.85) for place, pitch in enumerate(run))
        for run in chance.sample(runs, min(_ROUNDS, len(runs)))
    ]


def _keys_for(notes: Sequence[Note], least: int) -> tuple[int, ...]:
    """Neighbouring keys that hold the notes, at least so many of them white. Black ones come only if one is needed."""
    pitches = {note.pitch for note in notes} or {LOWEST}
    low, high = min(pitches) - is_black(min(pitches)), max(pitches) + is_black(max(pitches))
    while sum(not is_black(pitch) for pitch in range(low, high + 1)) < least:
        if high < HIGHEST:
            high += 1
        else:
            low -= 1
    with_black = any(map(is_black, pitches))
    return tuple(pitch for pitch in range(low, high + 1) if with_black or not is_black(pitch))
