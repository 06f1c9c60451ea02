"""Which of the waiting pieces are in sight, and in which slots."""

from __future__ import annotations

import math

from playshelf_jigsaw.rules import Puzzle


class Tray:
    """With no pages, each piece keeps the slot that it was dealt to."""

    def __init__(self, puzzle: Puzzle, *, paged: bool) -> None:
        self._puzzle, self._dealt, self.paged = puzzle, list(puzzle.waiting), paged
        self.edges_first = paged
        self.size = 1
        """How many slots there are."""
        self.first = 0
        """The place among those on offer of a piece that is in sight. Unlike a page's number, it outlasts a resize."""

    @property
    def edges(self) -> list[int]:
        return [piece for piece in self._puzzle.waiting if self._puzzle.grid.is_edge(piece)]

    @property
    def offered(self) -> list[int]:
        return (self.edges_first and self.edges) or self._puzzle.waiting

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.offered) / self.size))

    @property
    def page(self) -> int:
        return min(self.first // self.size, self.pages - 1)

    @property
    def slots(self) -> dict[int, int]:
        """The slot of each piece that is in sight."""
        if not self.paged:
            return {piece: slot for slot, piece in enumerate(self._dealt) if piece in self._puzzle.waiting}
        return {piece: slot for slot, piece in enumerate(self.offered[self.page * self.size :][: self.size])}

    def turn(self, by: int) -> None:
        self.first = (self.page + by) % self.pages * self.size

    def show(self, piece: int) -> None:
        if piece in self._puzzle.waiting:
            self.edges_first &= piece in self.offered
            self.first = self.offered.index(piece)

    def give_up_slot(self, piece: int) -> None:
        """Before a piece leaves: the last on offer takes its slot, so that no other moves."""
        if self.paged and piece in self.offered:
            self._swap(piece, self.offered[-1])
            if self.edges_first and self.edges == [piece]:
                self.edges_first, self.first = False, 0

    def keep_in_sight(self, piece: int, slot: int) -> None:
        """After a piece has come back. The one that had the slot goes last."""
        self.edges_first &= piece in self.offered
        if piece not in self.slots:
            self._swap(piece, list(self.slots)[slot])

    def _swap(self, one: int, other: int) -> None:
        waiting = self._puzzle.waiting
        here, there = waiting.index(one), waiting.index(other)
        waiting[here], waiting[there] = other, one
