"""Ticks a child's set work when a session's game has met it, however she came to that game."""

from __future__ import annotations

from collections.abc import Iterable

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.set_work import Task, is_met_by
from playshelf.clock.protocols import Clock

OPEN_PLAY_SECONDS = 120
"""An activity with no levels may have no end, as a pet has none. So long in it counts as done."""


class WorkInPlay:
    def __init__(self, household: Household, child: Child, game_clock: Clock) -> None:
        self._household, self._child, self._clock = household, child, game_clock
        self._played: Task | None = None
        self.was_ticked = False
        """Whether this game has ticked any of the work of the child who is playing."""

    def wants_every_item(self, played: Task) -> bool:
        """Whether this game would tick work that is the family's own content, at the child's own level."""
        hers = self._household.work.for_child(self._child) if played.content and not played.package else ()
        fitting = {work.id for work in hers if work.content and not work.level and is_met_by(work.task, played)}
        return bool(fitting and fitting - self._household.work.done_of(self._child))

    def begin(self, played: Task, *, is_open_play: bool) -> None:
        self._played, self.was_ticked = played, False
        if is_open_play and any(is_met_by(work.task, played) for work in self._household.work.for_child(self._child)):
            self._clock.after(OPEN_PLAY_SECONDS, self._played_long_enough)

    def note_done(self, children: Iterable[Child]) -> None:
        """The caller saves the journal, so that the ticks and the game's end are saved all or none."""
        for child in children:
            if self._played and self._household.work.note_done(child, self._played) and child.id == self._child.id:
                self.was_ticked = True

    def _played_long_enough(self) -> None:
        self.note_done([self._child])
        self._household.journal.save()
