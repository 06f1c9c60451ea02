"""Judges whether notes are played in time. Needs no display and no clock."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum

WINDOW = 0.17
"""A note that is this many seconds from its time is still on time."""


class Mark(Enum):
    EARLY = "early"
    ON_TIME = "on time"
    LATE = "late"


class Timing:
    """The first note starts the song. It waits for a note that is late, and goes on from any that is not on time."""

    def __init__(self, starts: Sequence[float]) -> None:
        self._starts = starts
        self.marks: list[Mark] = []
        self._began: float | None = None

    def second_at(self, now: float) -> float:
        """Where the song would be, had it not waited."""
        return self.limit if self._began is None else now - self._began

    @property
    def limit(self) -> float:
        """The second at which the song waits."""
        return self._starts[min(len(self.marks), len(self._starts) - 1)]

    def play(self, now: float) -> Mark:
        off = self.second_at(now) - self.limit
        mark = Mark.ON_TIME if abs(off) <= WINDOW else Mark.EARLY if off < 0 else Mark.LATE
        if self._began is None or mark is not Mark.ON_TIME:
            self._began = now - self.limit
        else:
            self._began += off / 2  # As an accompanist does, so that a slight drift does not add up.
        self.marks.append(mark)
        return mark

    def rest(self) -> None:
        """The next note starts the song again."""
        self._began = None
