"""A jigsaw as plain data: which pieces wait in the tray, which lie on the table, and which are in place."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any, TypeAlias

from playshelf import Game

Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Rules:
    pieces: int
    ghost: bool = False
    """The board shows the picture faintly."""
    outlines: bool = False
    tray: bool = True
    """The pieces come a page at a time, and may be left and joined anywhere on the table."""
    model: bool = True
    """The picture lies beside the board, where there is room."""


_LEVELS = Rules(6, ghost=True, outlines=True, tray=False), Rules(25, outlines=True), Rules(49)


def rules_for(game: Game) -> Rules:
    return replace(_LEVELS[game.level - 1], **game.rules)


class Grid:
    """Pieces are numbered in reading order. The shorter side of a cell is 1."""

    def __init__(self, columns: int, rows: int, aspect: float) -> None:
        self.columns, self.rows, self.pieces = columns, rows, range(columns * rows)
        shape = aspect * rows / columns
        self.cell = max(1, shape), max(1, 1 / shape)

    def neighbours(self, piece: int) -> list[int]:
        row, column = divmod(piece, self.columns)
        beside = (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
        return [y * self.columns + x for x, y in beside if 0 <= x < self.columns and 0 <= y < self.rows]

    def is_edge(self, piece: int) -> bool:
        return len(self.neighbours(piece)) < 4


def shuffled(grid: Grid, seed: int) -> list[int]:
    order = Random(seed).sample(grid.pieces, len(grid.pieces))
    return order[::-1] if order == list(grid.pieces) else order


@dataclass(eq=False)
class Group:
    """One piece on the table, or several that are joined."""

    pieces: list[int]
    offset: Point
    """From where they belong, in cells."""


class Puzzle:
    def __init__(self, grid: Grid, seed: int) -> None:
        self.grid = grid
        self.waiting = shuffled(grid, seed)
        self.groups: list[Group] = []
        """From the bottom up. The larger lie lower, so that they hide no single piece."""
        self.placed: list[int] = []
        self.misses = 0

    @property
    def done(self) -> bool:
        return len(self.placed) == len(self.grid.pieces)

    @property
    def has_frame(self) -> bool:
        return all(piece in self.placed for piece in self.grid.pieces if self.grid.is_edge(piece))

    def group_of(self, piece: int) -> Group | None:
        return next((group for group in self.groups if piece in group.pieces), None)

    def joined_to(self, piece: int) -> list[int]:
        """With itself."""
        return list(group.pieces) if (group := self.group_of(piece)) else [piece]

    def touch(self, pieces: list[int], others: list[int]) -> bool:
        return not set(others).isdisjoint(beside for piece in pieces for beside in self.grid.neighbours(piece))

    def is_near(self, offset: Point, other: Point, reach: float) -> bool:
        across, down = self.grid.cell
        return math.hypot((offset[0] - other[0]) / across, (offset[1] - other[1]) / down) <= reach

    def put_away(self, piece: int) -> None:
        self.waiting += self._take(piece)

    def lay(self, piece: int, offset: Point, reach: float, on_table: Callable[[list[int], Point], Point]) -> None:
        """Lets go of a piece and all that is joined to it. Within `reach` they join neighbours, or go into place.

        `on_table` gives the nearest offset at which pieces are wholly in sight.
        """
        pieces, is_home = self._take(piece), self.is_near(offset, (0, 0), reach)
        for group in self.groups:
            group.offset = on_table(group.pieces, group.offset)
        while other := next(
            (g for g in self.groups if self.is_near(offset, g.offset, reach) and self.touch(pieces, g.pieces)), None
        ):
            self.groups.remove(other)
            pieces, offset = other.pieces + pieces, other.offset
        offset = on_table(pieces, offset)
        if is_home or self.is_near(offset, (0, 0), reach):
            self.placed += pieces
        else:
            self.groups = sorted([*self.groups, Group(pieces, offset)], key=lambda group: -len(group.pieces))

    def make_way(self, group: Group, places: list[int], on_table: Callable[[list[int], Point], Point]) -> None:
        """Moves a group that hides any of those places to the nearest spot where it does not, a bare one if it can."""
        start, (across, down) = on_table(group.pieces, group.offset), self.grid.cell
        wanted = self._under(places, (0, 0))
        if wanted.isdisjoint(self._under(group.pieces, start)):
            return
        others = (self._under(each.pieces, each.offset) for each in self.groups if each is not group)
        bare = self._under([each for each in self.grid.pieces if each not in self.placed], (0, 0)).difference(*others)

        def cost(offset: Point) -> tuple[int, bool, float]:
            hidden = self._under(group.pieces, offset)
            looks_placed = self.is_near(offset, (0, 0), 0.7)
            return len(hidden & wanted), looks_placed, math.dist(start, offset) + 3 * bool(hidden - bare)

        # Half a cell out of line, so that it does not seem to be in place.
        left, top = round(start[0] / across) + 0.5, round(start[1] / down) + 0.5
        spots = (((left + x) * across, (top + y) * down) for x, y in product(range(-5, 5), repeat=2))
        group.offset = min([start, *(on_table(group.pieces, spot) for spot in spots)], key=cost)

    def _under(self, pieces: list[int], offset: Point) -> set[tuple[int, int]]:
        """The rows and columns of which they hide more than a sliver."""
        x, y = offset[0] / self.grid.cell[0], offset[1] / self.grid.cell[1]
        shifts = set(product((round(y - 0.4), round(y + 0.4)), (round(x - 0.4), round(x + 0.4))))
        columns = self.grid.columns
        return {(piece // columns + down, piece % columns + across) for piece in pieces for down, across in shifts}

    def easiest(self, among: list[int]) -> int:
        """The one with the most sides to go by: straight ones, and those that meet a piece in place."""
        placed = set(self.placed)

        def open_sides(piece: int) -> tuple[bool, int]:
            return not self.grid.is_edge(piece), sum(beside not in placed for beside in self.grid.neighbours(piece))

        return min(among, key=open_sides)

    def _take(self, piece: int) -> list[int]:
        if group := self.group_of(piece):
            self.groups.remove(group)
            return group.pieces
        self.waiting.remove(piece)
        return [piece]

    @property
    def state(self) -> dict[str, Any]:
        return {
            "grid": [self.grid.columns, self.grid.rows],
            "waiting": list(self.waiting),
            "groups": [[list(group.pieces), list(group.offset)] for group in self.groups],
            "placed": list(self.placed),
            "misses": self.misses,
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        """Raises ValueError if the picture has changed its shape, or the state is damaged."""
        try:
            self.waiting, self.placed = list(map(int, state["waiting"])), list(map(int, state["placed"]))
            self.groups = [Group(list(map(int, pieces)), (float(x), float(y))) for pieces, (x, y) in state["groups"]]
            self.misses, grid = int(state["misses"]), list(state["grid"])
        except (KeyError, TypeError) as error:
            raise ValueError("This is not a saved jigsaw") from error
        found = sorted([*self.waiting, *self.placed, *(piece for group in self.groups for piece in group.pieces)])
        is_sound = all(group.pieces and math.isfinite(sum(group.offset)) for group in self.groups) and not self.done
        if grid != [self.grid.columns, self.grid.rows] or found != list(self.grid.pieces) or not is_sound:
            raise ValueError("The saved jigsaw has other pieces")
