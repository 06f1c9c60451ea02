"""Hides words in a square and fills the rest, so that nothing is spelt that should not be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, permutations, product
from operator import itemgetter
from random import Random

from playshelf_wordsearch.letters import capital, script
from playshelf_wordsearch.puzzle import Placed, Step
from playshelf_wordsearch.rude import plain, rude_words
from playshelf_wordsearch.words import Word

_MOST_SPOTS = 6
"""For one word in one direction."""
_MOST_REFILLS = 40
_BLANK = " "


class Square:
    """A grid in the making. Its cells are numbered in reading order, and one more, always blank, ends each line."""

    def __init__(self, size: int, words: Sequence[Word], random: Random) -> None:
        self.size = size
        self.placed: list[Placed] = []
        self._random = random
        self._cells = [""] * (size * size + 1)
        self._homes: list[frozenset[int]] = []
        # One character for each letter lets `str.find` do the searching. It goes by capitals, where σ and ς are one.
        self._turkish = any(word.turkish for word in words)
        capitals = dict.fromkeys(capital(letter, self._turkish) for word in words for letter in word.letters)
        self._codes = {letter: chr(ord("A") + number) for number, letter in enumerate(capitals)}
        self._spellings = {self._coded(word.letters) for word in words}
        self._rude = [rude_words(name) for name in {script(letter) for word in words for letter in word.letters}]

    def hide(self, word: Word, step: Step, crossing: bool) -> bool:
        """Whether there was room. With `crossing` it shares a letter with another word if it can."""
        for placed, cells in islice(self._spots(word, step, crossing), _MOST_SPOTS):
            before = self._cells.copy()
            for cell, letter in zip(cells, word.letters, strict=True):
                self._cells[cell] = letter
            self._homes.append(frozenset(cells))
            if not any(self._faults()):
                self.placed.append(placed)
                return True
            self._cells = before
            self._homes.pop()
        return False

    def inner(self) -> Iterator[Placed]:
        """Each place where a word stands inside another, forwards or backwards."""
        spelt = [(placed, self._coded(placed.word.letters)) for placed in self.placed]
        for (small, part), (large, whole) in permutations(spelt, 2):
            down, across = large.step
            for text, cells, step in (
                (whole, large.cells, large.step),
                (whole[::-1], large.cells[::-1], (-down, -across)),
            ):
                yield from (Placed(small.word, *cells[at], step) for at in _found(part, text))

    def filled(self, filler: Sequence[str]) -> tuple[tuple[str, ...], ...] | None:
        """Its rows, or None if the filler kept on spelling things."""
        free = set(range(self.size**2)).difference(*self._homes)
        again = free
        for _refill in range(_MOST_REFILLS):
            for cell in sorted(again):
                self._cells[cell] = self._random.choice(filler)
            # Every fault has a free cell in it, since `hide` let none stand.
            again = {self._random.choice(sorted(fault & free)) for fault in self._faults()}
            if not again:
                return tuple(tuple(self._cells[row * self.size :][: self.size]) for row in range(self.size))
        return None

    def _spots(self, word: Word, step: Step, crossing: bool) -> Iterator[tuple[Placed, range]]:
        reach, stride = len(word.letters) - 1, step[0] * self.size + step[1]
        rows, columns = (range(max(0, -way * reach), self.size - max(0, way * reach)) for way in step)
        taken = {(placed.row, placed.column) for placed in self.placed}
        spots = []
        for row, column in product(rows, columns):
            first = row * self.size + column
            cells = range(first, first + stride * (reach + 1), stride)
            there = [self._cells[cell] for cell in cells]
            if (row, column) in taken or any(old and old != new for old, new in zip(there, word.letters, strict=True)):
                continue
            spots.append((any(there) != crossing, self._random.random(), row, column, cells))
        for _unwanted, _chance, row, column, cells in sorted(spots):
            placed = Placed(word, row, column, step)
            # Two words that run on into each other along one line would be ringed as one.
            along = (other for other in self.placed if other.step in (step, (-step[0], -step[1])))
            if all(set(other.cells).isdisjoint(placed.cells) for other in along):
                yield placed, cells

    def _faults(self) -> Iterator[frozenset[int]]:
        """The cells of each copy of a word, and of each rude string, that is not wholly inside a word."""
        order = _lines(self.size)
        read = itemgetter(*order)
        coded = "".join(read(self._coded(self._cells)))
        spans = [(at, at + len(spelling)) for spelling in self._spellings for at in _found(spelling, coded)]
        bare = "".join(read([plain(letter) if letter else _BLANK for letter in self._cells]))
        spans += [span for rude in self._rude for span in rude.within(bare)]
        for start, end in sorted(spans):
            cells = frozenset(order[start:end])
            if not any(cells <= home for home in self._homes):
                yield cells

    def _coded(self, letters: Sequence[str]) -> str:
        return "".join([self._codes.get(capital(each, self._turkish), _BLANK) if each else _BLANK for each in letters])


def _found(wanted: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(wanted, at + 1)) >= 0:
        yield at


@cache
def _lines(size: int) -> tuple[int, ...]:
    """The cells of every row, column and diagonal, both ways, with the blank cell between one line and the next."""
    lines: dict[tuple[int, int], list[int]] = {}
    for row, column in product(range(size), repeat=2):
        for line in enumerate((row, column, row - column, row + column)):
            lines.setdefault(line, []).append(row * size + column)
    one_way = [cell for line in lines.values() for cell in (*line, size * size)]
    return (*one_way, *reversed(one_way))
