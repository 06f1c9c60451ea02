"""Resets of progress and scores. One covers the events that were here when it was made, so no clock is trusted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from playshelf.children.events import RESET, UNDO
from playshelf.store.event import Event
from playshelf.store.journal import Journal


class Resets:
    """Those in force, as they were when this was made."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        every = sorted(journal.find(RESET), key=lambda reset: (reset.value, reset[:2]))
        undone = {undo.item for undo in journal.find(UNDO)} if every else set()
        self._next = every[-1].value + 1 if every else 0
        """Not their count, which falls when a child is erased."""
        self.in_force = [reset for reset in every if reset.id not in undone]
        """The latest last."""
        self._up_to: defaultdict[tuple[str, int], int] = defaultdict(lambda: -1)
        for reset in self.in_force:
            for run, number in reset.facts["up_to"].items():
                key = reset.child, int(run, 16)
                self._up_to[key] = max(number, self._up_to[key])

    @property
    def covered(self) -> Mapping[tuple[str, int], int]:
        """By child ("" for all) and run, the last number that is reset."""
        return dict(self._up_to)

    def stands(self, event: Event) -> bool:
        up_to = self._up_to
        return not up_to or event.number > max(up_to.get(("", event.run), -1), up_to.get((event.child, event.run), -1))

    def reset(self, child: str = "") -> None:
        """One child's, or everyone's. Raises `ContentError` if the journal cannot be used."""
        up_to = as_fact(self._journal.last_numbers(child))
        self._journal.record(RESET, child=child, value=self._next, up_to=up_to)

    def undo(self) -> None:
        """Takes back the latest. What was played since stays."""
        for reset in self.in_force[-1:]:
            self._journal.record(UNDO, child=reset.child, item=reset.id)


def as_fact(last_numbers: Mapping[int, int]) -> dict[str, int]:
    return {f"{run:x}": number for run, number in last_numbers.items()}
