"""The children's picture passwords, and who has given hers at this window."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from playshelf.children.profiles import Child, Children
from playshelf.store.store import Data
from playshelf.translation import N_

LENGTH = 3
PICTURES = {
    "apple": ("🍎", N_("Apple")),
    "car": ("🚗", N_("Car")),
    "star": ("⭐", N_("Star")),
    "house": ("🏠", N_("House")),
    "banana": ("🍌", N_("Banana")),
    "umbrella": ("☂️", N_("Umbrella")),
    "boat": ("⛵", N_("Boat")),
    "hat": ("🎩", N_("Hat")),
    "tree": ("🌲", N_("Tree")),
}
"""By the word that is stored. Each has an outline of its own, and none is an animal that a child could go by."""
Password = tuple[str, ...]


class Passwords:
    """A password is different pictures in order. It is stored as it is, since a grown-up may look it up."""

    def __init__(self, children: Children) -> None:
        self._children = children
        self._signed_in: tuple[str, Password] | None = None

    def of(self, child: Child) -> Password:
        """Empty if she has none. One that was mistyped into the file still bars the way, and the lock opens it."""
        return tuple(str(self._children.stored.get("children", {}).get(child.id, {}).get("password", "")).split())

    @property
    def in_use(self) -> bool:
        return any(map(self.of, self._children.all))

    def holders(self, but: Child) -> list[Child]:
        """The other children who have one."""
        return [child for child in self._children.all if child.id != but.id and self.of(child)]

    def set(self, children: Collection[Child], password: Sequence[str]) -> None:
        """None at all is stored too, so that restoring a backup does not bring the old one back."""
        self._children.edit(children, lambda entry: entry.update(password=" ".join(password)))

    def draw(self, children: Collection[Child]) -> None:
        """At random, and unlike any that a child has, while there are enough to go round."""
        import itertools
        import random

        taken, every = set(map(self.of, self._children.all)), list(itertools.permutations(PICTURES, LENGTH))
        # A row or a column of the pad is what a neighbour would try first.
        lines = {tuple(PICTURES)[start::step][:LENGTH] for step in (1, 3, 4) for start in range(len(PICTURES))}
        random.SystemRandom().shuffle(every)
        drawn = itertools.cycle(sorted(every, key=lambda each: each in taken or each in lines or each[::-1] in lines))

        def give(entry: Data) -> None:
            entry["password"] = " ".join(next(drawn))

        self._children.edit(children, give)

    def sign_in(self, child: Child | None) -> None:
        """She has said who she is, and given her password if she has one. None signs her out."""
        self._signed_in = (child.id, self.of(child)) if child else None

    def is_signed_in(self, child: Child) -> bool:
        """No longer, once she has been given another password."""
        return (
            self._signed_in is not None
            and self._signed_in[0] == child.id
            and self.of(child) in ((), self._signed_in[1])
        )


def pictures_of(password: Password) -> list[str]:
    return [PICTURES[word][0] if word in PICTURES else "❓" for word in password]
