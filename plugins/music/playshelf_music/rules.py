"""Remembers what is played, and steps through a tune for Show Me. Needs no display and no clock."""

from __future__ import annotations

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable

from playshelf_music.tune import LONGEST, MOST_NOTES, Note

_LONGEST_PAUSE = 1.5
_LONGEST_HOLD = 30.0
"""With nothing else played. A key that is leant on must not push the whole tune out."""
_SHORTEST = 0.03
_STILL_DOWN = 0.25
"""The least length of a key that has not come up yet."""
_TOGETHER = 0.06
"""The fingers of one hand land within this many seconds of each other."""


class Recorder:
    """Adds to `notes` what is played. `now` is in seconds, on any clock. When it is full, the oldest notes go."""

    def __init__(self, notes: Iterable[Note] = ()) -> None:
        self._finished = deque(sorted(notes, key=lambda note: note.end), maxlen=MOST_NOTES)
        self._held: dict[int, float] = {}
        self._time = self._finished[-1].end if self._finished else 0.0
        self._last_heard: float | None = None

    def down(self, pitch: int, now: float) -> None:
        self._advance(now)
        self._release(pitch)
        self._held[pitch] = self._time

    def up(self, pitch: int, now: float) -> None:
        if pitch in self._held:
            self._advance(now)
            self._release(pitch)

    @property
    def notes(self) -> tuple[Note, ...]:
        """In order, to the millisecond, with the first at 0. Keys that are still down are among them."""
        held = [Note(pitch, start, max(_STILL_DOWN, self._time - start)) for pitch, start in self._held.items()]
        played = [*self._finished, *held][-MOST_NOTES:]
        if not played:
            return ()
        cut = max(note.end for note in played) - LONGEST
        spans = [(max(note.start, cut), note.pitch, note.end) for note in played if note.end >= cut + _SHORTEST]
        first = min(spans)[0]
        exact = sorted((round(start - first, 3), pitch, round(end - first, 3)) for start, pitch, end in spans)
        return tuple(Note(pitch, start, max(0.001, round(end - start, 3))) for start, pitch, end in exact)

    def _advance(self, now: float) -> None:
        passed = _LONGEST_PAUSE if self._last_heard is None else max(0.0, now - self._last_heard)
        self._time += min(passed, _LONGEST_HOLD if self._held else _LONGEST_PAUSE)
        self._last_heard = now

    def _release(self, pitch: int) -> None:
        if (start := self._held.pop(pitch, None)) is not None:
            self._finished.append(Note(pitch, start, max(_SHORTEST, self._time - start)))


class Lesson:
    """A tune, one step at a time. A chord is one step, whose keys may be pressed in any order."""

    def __init__(self, notes: Iterable[Note]) -> None:
        self.chords = chords_of(notes)
        self._steps = [frozenset(note.pitch for note in chord) for chord in self.chords]
        self.span = min(map(min, self._steps), default=0), max(map(max, self._steps), default=0)
        """The lowest and the highest pitch."""
        self.passed = self.presses = 0
        self._pressed: set[int] = set()

    @property
    def wanted(self) -> frozenset[int]:
        """The pitches still to press in this step. Empty at the end."""
        return frozenset() if self.done else self._steps[self.passed] - self._pressed

    @property
    def done(self) -> bool:
        return self.passed == len(self._steps)

    @property
    def progress(self) -> float:
        """The share of the steps that are passed, from 0 to 1."""
        return 1.0 if self.done else self.passed / len(self._steps)

    def step_at(self, seconds: float) -> int:
        """The number of the step that was last begun by then."""
        return max(0, bisect_right(self.chords, seconds, key=lambda chord: chord[0].start) - 1)

    def press(self, pitch: int) -> bool:
        """Whether it was wanted. A wrong key costs nothing."""
        if pitch not in self.wanted:
            return False
        self._pressed.add(pitch)
        self.presses += 1
        if not self.wanted:
            self.passed += 1
            self._pressed.clear()
        return True


def chords_of(notes: Iterable[Note]) -> list[list[Note]]:
    """In order. A note that is played alone is a chord of one."""
    chords: list[list[Note]] = []
    for note in sorted(notes, key=lambda note: note.start):
        if chords and _joins(note, chords[-1][0]):
            chords[-1].append(note)
        else:
            chords.append([note])
    return chords


def _joins(note: Note, first: Note) -> bool:
    """The keys of a glide come as close together as a chord's, but each is let go as the next one sounds."""
    late = note.start - first.start
    return late < 0.001 or (late <= _TOGETHER and first.end - note.start > _SHORTEST)
