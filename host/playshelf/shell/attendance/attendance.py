"""Follows whose time it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from playshelf.children.household import Household
from playshelf.children.profiles import has_played
from playshelf.shell.attendance.time_counter import TimeCounter
from playshelf.shell.common.prompts import Prompts

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit


class Screens(Protocol):
    """What is asked of the shell."""

    visit: Visit | None

    @property
    def with_a_grown_up(self) -> bool: ...


class Attendance:
    def __init__(self, household: Household, prompts: Prompts, screens: Screens) -> None:
        self._household, self._screens = household, screens
        self.counter = TimeCounter(prompts.stage, household.journal, household.limits)
        self._known = ""

    def follow(self) -> None:
        """After anything may have changed."""
        visit, child = self._screens.visit, self._household.children.playing
        if self._screens.with_a_grown_up or (visit and visit.session.launch.trial):
            self.counter.follow("", ())
        elif visit:
            children = visit.session.child, *visit.host.seats_here.friends
            self.counter.follow(visit.session.spec.id, [each.id for each in children])
        else:
            # A profile that nobody has been stays free of records, so that a class list or a backup can replace it.
            if child.own_name or (self._known != child.id and has_played(child.id)):
                self._known = child.id
            self.counter.follow("", [child.id] if self._known == child.id else ())
