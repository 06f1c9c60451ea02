"""The sliding puzzle as plain data: a board, its moves and the deal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from random import Random

SIZES = {1: 3, 2: 4, 3: 5}
"""Tiles along one side, by level."""

_EASY_MOVES = range(6, 13)


@dataclass(frozen=True)
class Board:
    """Cells count from 0 in reading order. `tiles[cell]` is the home of the tile on that cell, and 0 is the gap."""

    size: int
    tiles: tuple[int, ...]

    @property
    def gap(self) -> int:
        return self.tiles.index(0)

    @property
    def solved(self) -> bool:
        return all(cell == home for cell, home in enumerate(self.tiles))

    @property
    def solvable(self) -> bool:
        # A move swaps two cells and takes the gap one step, so the count of swaps that would sort the board and the
        # gap's distance from home turn odd and even together. Every board on which they agree can be solved.
        swaps = sum(first > second for first, second in combinations(self.tiles, 2))
        return swaps % 2 == sum(divmod(self.gap, self.size)) % 2

    def movable(self, cell: int) -> tuple[int, int] | None:
        """The (dx, dy), y downwards, in which the tile can slide. Any tile in the gap's row or column can."""
        if not 0 <= cell < len(self.tiles):
            return None
        across = self.gap % self.size - cell % self.size
        down = self.gap // self.size - cell // self.size
        if bool(across) == bool(down):
            return None
        distance = abs(across + down)
        return across // distance, down // distance

    def pushed(self, cell: int) -> list[int]:
        """The cells whose tiles would move, from this one to the one beside the gap; none if it cannot slide."""
        direction = self.movable(cell)
        if direction is None:
            return []
        return list(range(cell, self.gap, direction[0] + direction[1] * self.size))

    def slide(self, cell: int) -> Board:
        """The board after a click on that cell: the same board if the tile cannot slide."""
        tiles, gap = list(self.tiles), self.gap
        for each in reversed(self.pushed(cell)):
            tiles[gap], tiles[each], gap = tiles[each], 0, each
        return Board(self.size, tuple(tiles))


def neighbours(size: int, cell: int) -> list[int]:
    """The cells that share a side with this one."""
    row, column = divmod(cell, size)
    sides = ((-size, row > 0), (-1, column > 0), (1, column < size - 1), (size, row < size - 1))
    return [cell + step for step, inside in sides if inside]


def deal(level: int, seed: int) -> Board:
    """A solvable, unsolved board. Level 1 is 6 to 12 moves from the finished picture; the others are well mixed."""
    if level not in SIZES:
        raise ValueError(f"level must be one of {list(SIZES)}, not {level!r}")
    random = Random(seed)
    if level == 1:
        return random.choice(_easy_boards()[random.choice(_EASY_MOVES)])
    return all_mixed(SIZES[level], random)


def all_mixed(size: int, random: Random) -> Board:
    tiles = list(range(size * size))
    while True:
        random.shuffle(tiles)
        board = Board(size, tuple(tiles))
        at_home = sum(cell == home for cell, home in enumerate(tiles))
        if at_home <= 2 and board.solvable:
            return board


def restored(size: int, tiles: Iterable[int]) -> Board:
    """The board of a saved game, which must be one that can still be played."""
    board = Board(size, tuple(map(int, tiles)))
    if sorted(board.tiles) != list(range(size * size)) or board.solved or not board.solvable:
        raise ValueError(f"{board} is not a game under way")
    return board


@cache
def _easy_boards() -> list[list[Board]]:
    """Level 1's boards, listed by the length of their shortest solution, which a random walk would not tell."""
    size = SIZES[1]
    rings = [[Board(size, tuple(range(size * size)))]]
    seen = set(rings[0])
    while len(rings) <= _EASY_MOVES[-1]:
        reached = dict.fromkeys(board.slide(cell) for board in rings[-1] for cell in neighbours(size, board.gap))
        rings.append([board for board in reached if board not in seen])
        seen.update(reached)
    return rings
