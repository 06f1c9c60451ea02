"""Counts the time for which children use the program, and enters it in the journal."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from playshelf.children.time_limits import TimeLimits
from playshelf.clock.protocols import Timer
from playshelf.store.journal import Journal
from playshelf.ui.widgets.stage import Stage

IDLE_SECONDS = 180
"""Counting stops so long after the last input."""
_NOTE_EVERY = 55
_LATE = 10
"""A clock that jumps so far past the timer has been through the computer's sleep, as Windows's monotonic one does."""


class TimeCounter:
    """Its one timer runs only while it counts."""

    def __init__(self, stage: Stage, journal: Journal, limits: TimeLimits) -> None:
        self._stage, self._journal, self._limits = stage, journal, limits
        self.clock = stage.clock.branch()
        self.seconds = 0.0
        """All that has been counted in this run, whoever's it was."""
        self._place: tuple[str, tuple[str, ...]] = "", ()
        self._last_input, self._until, self._due = stage.last_input, -math.inf, math.inf
        self._timer: Timer | None = None
        self._has_noted = False

    def follow(self, activity: str, children: Sequence[str]) -> None:
        """Whose time it is from now on, and where: with no `activity`, on the menu."""
        if self._last_input != self._stage.last_input:
            self._last_input = self._stage.last_input
            self._until = self.clock.now + IDLE_SECONDS
        if (place := (activity, tuple(children))) != self._place:
            self.stop()
            self._place = place
        if children and not self._timer and self._until - self.clock.now > 1e-3:
            wait = min(_NOTE_EVERY, self._until - self.clock.now)
            self._timer, self._due = self.clock.after(wait, self.stop), self.clock.now + wait

    def someone_is_here(self) -> None:
        """As an input does."""
        self._until = self.clock.now + IDLE_SECONDS

    def left_alone(self) -> None:
        """Until the next input."""
        self._last_input, self._until = self._stage.last_input, -math.inf
        self.stop()

    def count(self, seconds: float) -> None:
        """Before the clock is moved on by so much."""
        if not self._timer:
            return
        if self.clock.now + seconds > self._due + _LATE:
            self.left_alone()
            return
        seconds, (activity, children) = max(0, min(seconds, self._until - self.clock.now)), self._place
        self.seconds += seconds
        for child in children:
            self._limits.count(child, activity, seconds)

    def stop(self) -> None:
        """Notes what has been counted. `follow` starts again, if there is still someone to count."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if events := self._limits.note_counted():
            self._has_noted = True
            self.clock.work(partial(self._journal.save, events[-1]), lambda _saved: None)

    def close(self) -> None:
        if self._limits.note_counted() or self._has_noted:
            self._journal.save()
