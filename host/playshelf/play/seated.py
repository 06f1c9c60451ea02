"""Which children with a profile sit at a session's game on this computer, and whose records a seat may touch."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import replace

from playshelf.children.profiles import Child
from playshelf.play.session import Session
from playshelf.translation import _
from playshelf.turns import Seat


class Seated:
    """A seat is a child's if it bears her name, unless she has yet to give her password, or has no time left."""

    def __init__(self, session: Session) -> None:
        self._session, self._household = session, session.household
        self._is_recorded = not (session.launch.trial or session.editing)
        self._vouched_for: set[str] = set()
        """Those who have given their password during this visit."""
        self.friends: list[Child] = []
        """All but the child who is playing."""
        self.barred: list[Child] = []
        """Those whose seats count as a guest's."""

    def take(self, seats: Iterable[Seat]) -> None:
        others = self.others_in(seats)
        for child in others:
            self._session.log.expect(child)
        self.barred = [child for child in others if self.is_barred(child)]
        self.friends = [child for child in others if child not in self.barred]
        if self.barred:
            self._session.listener.seats_are_barred()

    def others_in(self, seats: Iterable[Seat]) -> list[Child]:
        named = (self._household.children.named(seat.name) for seat in seats if seat.human)
        return list(dict.fromkeys(child for child in named if child and child.id != self._session.child.id))

    def is_barred(self, child: Child) -> bool:
        return self.needs_password(child) or (self._is_recorded and self._household.limits.has_run_out(child))

    def needs_password(self, child: Child) -> bool:
        return self._is_recorded and child.id not in self._vouched_for and bool(self._household.passwords.of(child))

    def admit(self, child: Child) -> None:
        self._vouched_for.add(child.id)
        if child in self.barred:
            self.barred.remove(child)
            self.friends.append(child)

    def as_recorded(self, seat: Seat) -> Seat:
        """The seat itself, or a guest in its place."""
        if not any(child in self.barred or self.needs_password(child) for child in self.others_in([seat])):
            return seat
        names = itertools.chain([_("Guest")], (f"{_('Guest')} {number}" for number in itertools.count(2)))
        return replace(
            seat, name=next(name for name in names if not self._household.children.named(name)), picture="🙂"
        )
