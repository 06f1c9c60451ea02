"""Shares the menu's groups of tiles out among shelves and pages, and says where each stands."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playshelf.shell.common.activity_tile import TILE
from playshelf.ui import Rect

SIGN = 64
_BOARD, _UNDER_BOARD = 24, 4
_MARGIN, _GAP, _PLAIN_GAP = 14, 8, 22
_LARGEST, _ON_PAGES, _LEAST = 1.45, 0.72, 0.56
"""Sizes of a tile. It shrinks to the least if that saves turning pages."""
_LEAST_HEIGHT = 0.62
_BROKEN_GROUP = 0.75
"""Tiles may be so much smaller, if each group can then stay whole."""


class Part(NamedTuple):
    """A group, or as much of it as is on one shelf."""

    group: str
    keys: Sequence[str]


Shelf = list[Part]


class Places(NamedTuple):
    tiles: dict[str, Rect]
    backs: list[tuple[str, Rect]]
    """Behind each part, with room for its sign at the top."""
    boards: list[Rect]


class Shelving:
    def __init__(self, groups: Mapping[str, Sequence[str]], room: Rect, *, has_signs: bool) -> None:
        self._groups, self._room = groups, room
        self._sign, self._gap, self._edge = (SIGN, _GAP, _GAP) if has_signs else (0, _PLAIN_GAP, 0)
        most_rows = max(1, int(room.height // self._row_height(_LEAST_HEIGHT)))
        tried = [self._shelves(columns) for columns in range(1, self._columns(_LEAST) + 1)]
        if fitting := [shelves for shelves in tried if len(shelves) <= most_rows]:
            shelves = max(fitting, key=self._merit)
            self.pages = [shelves]
        else:
            # Smaller tiles are worth it if only the last group, such as ticked work, is then beyond the first page.
            tried, last = tried[self._columns(_ON_PAGES) - 1 :], list(groups)[-1]
            neat = (each for each in tried if all(part.group == last for shelf in each[most_rows:] for part in shelf))
            shelves = next(neat, tried[0])
            self.pages = [shelves[start : start + most_rows] for start in range(0, len(shelves), most_rows)]
        self._size = self._size_for(shelves, len(self.pages[0]))

    def page_of(self, key: str) -> int | None:
        pages = enumerate(self.pages)
        return next((n for n, page in pages if any(key in part.keys for shelf in page for part in shelf)), None)

    def _columns(self, size: float) -> int:
        return max(1, int((self._room.width - 2 * _MARGIN - 4 * self._edge) // (TILE[0] * size + self._gap)))

    def _row_height(self, size: float) -> float:
        return (self._sign or self._gap / 2) + TILE[1] * size + _BOARD + _UNDER_BOARD

    def _shelves(self, columns: int) -> list[Shelf]:
        """Each group goes on the first shelf that has room for it all. Only one that is wider than a shelf is cut."""
        shelves: list[Shelf] = []
        for group, keys in self._groups.items():
            count, first = math.ceil(len(keys) / columns), 0
            for number in range(count):
                part = keys[math.ceil(len(keys) * number / count) : math.ceil(len(keys) * (number + 1) / count)]
                while shelves[first:] and _count(shelves[first]) + len(part) > columns:
                    first += 1
                shelves += [] if shelves[first:] else [[]]
                shelves[first].append(Part(group, part))
                first += 1
        return shelves

    def _between(self, shelf: Shelf) -> float:
        """All of a shelf's width that is not tile."""
        return (_count(shelf) - 1) * self._gap + len(shelf) * 2 * self._edge

    def _size_for(self, shelves: list[Shelf], rows: int) -> float:
        width = self._room.width - 2 * _MARGIN
        across = ((width - self._between(shelf)) / _count(shelf) / TILE[0] for shelf in shelves)
        return min([_LARGEST, (self._room.height / max(1, rows) - self._row_height(0)) / TILE[1], *across])

    def _merit(self, shelves: list[Shelf]) -> float:
        is_broken = self._sign and sum(map(len, shelves)) > len(self._groups)
        return self._size_for(shelves, len(shelves)) * (_BROKEN_GROUP if is_broken else 1)

    def places(self, page: int) -> Places:
        room, places = self._room, Places({}, [], [])
        width, height, row = TILE[0] * self._size, TILE[1] * self._size, self._row_height(self._size)
        rows = len(self.pages[0])
        pitch = min(room.height / max(1, rows), row + 30)
        for number, shelf in enumerate(self.pages[page]):
            foot = room.centre[1] + (number - (rows - 1) / 2) * pitch + row / 2 - _BOARD - _UNDER_BOARD
            x = room.centre[0] - (_count(shelf) * width + self._between(shelf)) / 2
            for group, keys in shelf:
                across = len(keys) * (width + self._gap) - self._gap + 2 * self._edge
                if self._sign:
                    places.backs.append((group, Rect(x, foot - height - SIGN, across, height + SIGN)))
                for place, key in enumerate(keys):
                    places.tiles[key] = Rect(x + self._edge + place * (width + self._gap), foot - height, width, height)
                x += across + self._gap
            places.boards.append(Rect(room.x + 6, foot, room.width - 12, _BOARD))
        return places


def _count(shelf: Shelf) -> int:
    return sum(len(part.keys) for part in shelf)
