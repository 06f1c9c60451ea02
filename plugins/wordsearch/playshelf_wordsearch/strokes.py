"""What a click or a drag over the grid means. Points are (row, column), with a cell's middle at whole numbers."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from playshelf_wordsearch.puzzle import Placed

Cell = tuple[int, int]
Point = tuple[float, float]

_WOBBLE = 0.75
"""A press that moves fewer cells than this is still a click."""
_MISS = 1.6
"""By how many cells a drag may miss a word's two ends, together. Under 2, so that the row beside it does not count."""
_EXACT, _OVERSHOT = -1, 0.01
"""Along helpful, four letters mean help, and five or more mean helpful."""


@dataclass(frozen=True)
class Stroke:
    start: Point
    end: Point
    rows: int
    columns: int

    @property
    def first(self) -> Cell:
        return round(self.start[0]), round(self.start[1])

    @property
    def is_click(self) -> bool:
        return math.dist(self.start, self.end) < _WOBBLE

    @property
    def cells(self) -> list[Cell]:
        """Snapped to the nearest of the eight directions, and cut off at the grid's edge."""
        row, column = self.first
        if self.is_click:
            return [self.first]
        rise, run = self.end[0] - row, self.end[1] - column
        angle = round(math.atan2(rise, run) / (math.tau / 8)) * math.tau / 8
        down, across = round(math.sin(angle)), round(math.cos(angle))
        steps = round((rise * down + run * across) / (abs(down) + abs(across)))
        line = ((row + down * step, column + across * step) for step in range(steps + 1))
        return [cell for cell in line if 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns]

    def meant(self, words: Iterable[Placed]) -> Placed | None:
        """The one of these words that it marks best, if any. Of two that it marks as well, the earlier."""
        misses = [(miss, placed) for placed in words if (miss := self._miss(placed)) <= _MISS]
        return min(misses, key=lambda entry: entry[0])[1] if misses else None

    def touches(self, placed: Placed) -> bool:
        """Whether it is on one of the word's letters, or runs along two of them."""
        return len(set(self.cells) & set(placed.cells)) >= min(2, len(self.cells))

    def _miss(self, placed: Placed) -> float:
        cells, word = self.cells, list(placed.cells)
        ways = [word, word[::-1]]
        # A palindrome has its first letter at both ends.
        beginnings = ways if placed.word.letters == placed.word.letters[::-1] else ways[:1]
        if not self.is_click and cells in ways:
            return _EXACT if cells == word else _EXACT / 2
        if any(cells == way[: len(cells)] for way in beginnings):
            return 0
        if any(cells[: len(way)] == way for way in ways):
            return _OVERSHOT
        if self.is_click:
            return math.inf
        if len(cells) <= 2 and self.first == word[0]:  # A click that slipped onto the next letter.
            return _MISS
        if len(cells) <= len(word) / 2:
            return math.inf
        return min(math.dist(self.start, way[0]) + math.dist(self.end, way[-1]) for way in ways)
