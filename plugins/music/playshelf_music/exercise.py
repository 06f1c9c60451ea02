"""What a step's rules make of a tune: which notes are asked, on which keys, and how it went. Needs no display."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise
from random import Random
from typing import Any, Literal

from playshelf_music.rules import Lesson, chords_of
from playshelf_music.timing import Mark, Timing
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
    RHYTHM = "rhythm"
    """Any key plays the next note, and only its time is judged."""
    TIME = "time"
    """The hand shows the key, and its time is judged."""

    @property
    def is_heard(self) -> bool:
        return self in (Guide.ECHO, Guide.EAR)

    @property
    def is_stave(self) -> bool:
        return self in (Guide.COLOUR_STAVE, Guide.STAVE)


_USUAL_GAP = {Guide.RHYTHM: 0.4, Guide.TIME: 0.8}
"""Where time is judged, a tune is slowed until its usual note lasts this many seconds."""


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
        self.slowed, self.timing = 1.0, None
        if self.guide in _USUAL_GAP:
            gaps = sorted(after.start - note.start for note, after in pairwise(asked)) or [1.0]
            self.slowed = slowed = min(4, max(1, _USUAL_GAP[self.guide] / gaps[len(gaps) // 2]))
            asked = tuple(replace(note, start=note.start * slowed, length=note.length * slowed) for note in asked)
            self.timing = Timing([note.start for note in asked])
        self.rounds = _echoes(asked, rules["echo"], Random(seed)) if "echo" in rules else [asked]
        self.keys = _keys_for(asked, rules["keys"]) if "keys" in rules else ALL_KEYS
        self.round = self.slips = 0
        self.by_switch = False
        """She has had to move a ring to the keys, so being late does not hold her back."""
        self.wrong: int | None = None
        """The last key, if it was not the one."""
        self.missed: set[tuple[int, int]] = set()
        """The round and the place of each note that took more than one try."""
        self.best_before: int | None = None
        """Her best `good` at this song and step, once it is done, if she has played it before."""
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
        if self.guide is Guide.ECHO and (self.round, self.lesson.passed) in self.missed:
            return True
        return self.guide in (Guide.HAND, Guide.TIME) or self._slips_here >= _SLIPS_FOR_THE_HAND

    @property
    def is_scored(self) -> bool:
        return self.guide not in (Guide.HAND, Guide.ECHO)

    @property
    def is_won(self) -> bool:
        """Hitting keys at random gets to the end too, but does not win."""
        if not self.is_scored or self.stars > 1:
            return True
        return self.by_switch if self.timing else self.how_it_went() != "hard"

    @property
    def asked(self) -> int:
        return sum(map(len, self.rounds))

    @property
    def good(self) -> int:
        """How many notes were on time, or where that is not judged, right at the first try."""
        return self.timing.marks.count(Mark.ON_TIME) if self.timing else self.asked - len(self.missed)

    @property
    def stars(self) -> int:
        return 1 + (self.good >= self.asked * 0.5) + (self.good >= self.asked * 0.85)

    def whole(self, notes: Sequence[Note]) -> Exercise:
        """All of the tune, to be shown as it is played to her."""
        return Exercise(notes, {"guide": "stave" if self.guide.is_stave else "hand"}, 0)

    def sounded_by(self, key: int) -> int:
        return min(self.lesson.wanted, default=key) if self.guide is Guide.RHYTHM else key

    def press(self, pitch: int, now: float = 0) -> bool:
        """Whether it was right. A colour or a name does not say which octave, so either will do."""
        if self.guide in (Guide.COLOURS, Guide.NAMES):
            pitch = next((each for each in self.lesson.wanted if each % 12 == pitch % 12), pitch)
        if self.lesson.press(pitch):
            self._slips_here, self.wrong = 0, None
            if self.timing:
                self.timing.play(now)
            return True
        self.wrong = pitch if self.lesson.wanted else None
        self.missed.add((self.round, self.lesson.passed))
        self._slips_here += 1
        self.slips += self._slips_here <= _SLIPS_FOR_THE_HAND  # A glide is not twenty mistakes.
        return False

    def begin_round(self, round: int) -> None:
        self.round, self.lesson, self._slips_here = round, Lesson(self.rounds[round]), 0
        self.wrong = None

    def skip(self, presses: int) -> None:
        """Raises ValueError if that would finish it."""
        for _press in range(presses):
            self.press(min(self.lesson.wanted, default=0))
            if self.timing:
                self.timing.rest()
            if self.done:
                raise ValueError("The tune has been shortened")
            if self.lesson.done:
                self.begin_round(self.round + 1)

    @property
    def record(self) -> dict[str, Any]:
        """What the result is made from, for a saved game."""
        marks = [mark.value for mark in self.timing.marks] if self.timing else []
        return {"slips": self.slips, "missed": [list(each) for each in sorted(self.missed)], "marks": marks}

    def take_up(self, learnt: int, record: Mapping[str, Any]) -> None:
        self.skip(learnt)
        self.slips = int(record.get("slips", 0))
        self.missed = {(int(round), int(place)) for round, place in record.get("missed", ())}
        if self.timing and len(marks := record.get("marks", ())) == len(self.timing.marks):
            self.timing.marks = [Mark(each) for each in marks]

    def how_it_went(self) -> Literal["easy", "fair", "hard"]:
        """Finding notes by ear takes some trying, and a small child who follows the hand plays other keys for fun."""
        if self.timing:
            return "easy" if self.by_switch or self.good >= self.asked * 0.6 else "fair"
        allowed = max(2, self.asked / (3 if self.guide in (Guide.HAND, Guide.EAR) else 6))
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
