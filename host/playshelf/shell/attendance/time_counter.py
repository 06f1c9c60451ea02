"""Counts the time for which children use the program, and enters it in the journal."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from playshelf.children.time_limits import TimeLimits, today
from playshelf.clock.protocols import Timer
from playshelf.store.event import Event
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
        self._unnoted: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        """By child, activity and date."""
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
            self._unnoted[child, activity, today()] += seconds

    def unnoted(self, child: str) -> float:
        """Today's seconds that are not in the journal yet."""
        date = today()
        return sum(seconds for key, seconds in self._unnoted.items() if key[::2] == (child, date))

    def stop(self) -> None:
        """Notes what has been counted. `follow` starts again, if there is still someone to count."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if last := self._note():
            self.clock.work(partial(self._journal.save, last), lambda _saved: None)

    def close(self) -> None:
        self._note()
        if self._has_noted:
            self._journal.save()

    def _note(self) -> Event | None:
        last = None
        for key, seconds in self._unnoted.items():
            if whole := int(seconds + 1e-3):
                last, self._has_noted = self._limits.note_time(*key, whole), True
                self._unnoted[key] -= whole
        return last
