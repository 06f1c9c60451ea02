"""Which children with a profile sit at a session's game, on this computer."""

from __future__ import annotations

from collections.abc import Iterable

from playshelf.children.profiles import Child
from playshelf.play.session import Session
from playshelf.turns import Seat


class Seated:
    """A seat is a child's if it bears her name."""

    def __init__(self, session: Session) -> None:
        self._child, self._children = session.child, session.household.children
        self.friends: list[Child] = []
        """All but the child who is playing."""

    def take(self, seats: Iterable[Seat]) -> None:
        named = (self._children.named(seat.name) for seat in seats if seat.human)
        self.friends = list(dict.fromkeys(child for child in named if child and child.id != self._child.id))
