"""A dealt puzzle, as plain data."""

from __future__ import annotations

import zlib
from dataclasses import dataclass

from playshelf_wordsearch.words import Word

Step = tuple[int, int]
"""From one letter to the next: rows down, and columns to the right."""


@dataclass(frozen=True)
class Placed:
    word: Word
    row: int
    column: int
    step: Step

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The row and column of each letter, from the first."""
        down, across = self.step
        return tuple((self.row + down * n, self.column + across * n) for n in range(len(self.word.letters)))


@dataclass(frozen=True)
class Puzzle:
    title: str
    grid: tuple[tuple[str, ...], ...]
    """Rows of lower-case letters. It is square."""
    words: tuple[Placed, ...]
    inner: tuple[Placed, ...] = ()
    """Where words stand a second time, inside others: help in helpful. They count there too."""

    @property
    def checksum(self) -> int:
        """Tells a saved game whether it has been dealt the same puzzle again."""
        return zlib.crc32(ascii((self.grid, [placed.cells for placed in self.words])).encode())
