"""Lets other children take a seat: each gives her password, and must have time left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.profiles import Child
from playshelf.play.seated import Seated
from playshelf.play.session import Session
from playshelf.shell.common.child_picker import ChildPicker
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.lock.admission import admit
from playshelf.translation import _
from playshelf.turns import Seat
from playshelf.ui import Dialog

_ROUND_THE_GRID = 260


class Friends:
    def __init__(self, session: Session, seated: Seated, prompts: Prompts) -> None:
        self._household, self._seated, self._prompts = session.household, seated, prompts
        self._asked: set[str] = set()

    @property
    def children(self) -> list[Child]:
        return self._household.children.all

    def must_be_picked(self, free: Sequence[Child]) -> bool:
        """Where a seat costs a password or a child's time, it is not simply given to the next on the list."""
        return any(self._household.passwords.of(each) or self._household.limits.minutes_of(each) for each in free)

    def pick(self, free: Sequence[Child], then: Callable[[Child | None], object]) -> None:
        """`then` is given None for a guest."""

        def admitted(child: Child) -> None:
            dialog.close()
            then(child)

        def chosen(child: Child) -> None:
            self.admit([Seat(name=child.name, picture=child.picture)], partial(admitted, child))

        stage = self._prompts.stage
        picker = ChildPicker(self._household, free, chosen, lambda: stage.rect.height - _ROUND_THE_GRID)
        dialog = Dialog(_("Add a friend"), "🧒", picker, width=760 if len(free) < 4 else 1340)
        dialog.button(_("Guest"), "🙂", partial(then, None))
        dialog.button(_("Back"), "no")
        stage.open(dialog)

    def admit(self, seats: Sequence[Seat], then: Callable[[], object]) -> None:
        """`then` follows once every child who is named has been let in."""
        if child := next(filter(self._seated.is_barred, self._seated.others_in(seats)), None):
            self._admit(child, partial(self.admit, seats, then))
        else:
            then()

    def ask_the_barred(self, refused: Callable[[], object]) -> None:
        """For seats that were remembered from another day. Each child is asked once in a visit."""
        if child := next((each for each in self._seated.barred if each.id not in self._asked), None):
            self._asked.add(child.id)
            self._admit(child, partial(self.ask_the_barred, refused), refused)

    def _admit(self, child: Child, then: Callable[[], object], refused: Callable[[], object] | None = None) -> None:
        def admitted() -> None:
            self._seated.admit(child)
            self._asked.discard(child.id)
            then()

        admit(self._household, self._prompts, child, admitted, refused)
