"""Where the board, the table, the tray and its buttons lie in the area."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from playshelf.ui import Rect

from playshelf_jigsaw.cut import Cut
from playshelf_jigsaw.rules import Point

_MARGIN, _GAP, _FRAME = 16, 16, 14
_BUTTON, _BUTTON_GAP, _DOTS = 78, 10, 18
_TRAY_SIDE, _LOW_TRAY = 372, 190
_LEAST_SLOT = 108
_LEAST_MODEL, _LARGEST_MODEL = 120, 320
_SPARE_BESIDE, _SPARE_ABOVE = 250, 170
"""A table keeps one of these clear of the board, for the model and for loose pieces."""


class Pose(NamedTuple):
    """How a piece lies: where the whole picture's top left corner would be, and the units to a cell."""

    x: float
    y: float
    unit: float

    def rect(self, cells: Rect) -> Rect:
        return Rect(*self.point(cells.x, cells.y), cells.width * self.unit, cells.height * self.unit)

    def point(self, x: float, y: float) -> Point:
        return self.x + x * self.unit, self.y + y * self.unit

    def cells(self, x: float, y: float) -> Point:
        return (x - self.x) / self.unit, (y - self.y) / self.unit

    @classmethod
    def pinned(cls, cells: Point, at: Point, unit: float) -> Pose:
        """With that point of the picture at that point of the area."""
        return cls(at[0] - cells[0] * unit, at[1] - cells[1] * unit, unit)


class Layout:
    def __init__(self, area: Rect, cut: Cut, *, paged: bool, model: bool) -> None:
        self._cut, room = cut, area.inset(_MARGIN)
        aspect = cut.whole.width / cut.whole.height
        widest, tallest = max(each.width for each in cut.bounds), max(each.height for each in cut.bounds)

        def slots_in(tray: Rect) -> list[Rect]:
            return tray.inset(16).pack(len(cut.pieces), widest / tallest, gap=14)

        def board_on(table: Rect) -> Rect:
            spares = [(_SPARE_BESIDE / 2, 0.0), (0.0, _SPARE_ABOVE / 2)] if paged else [(0, 0)]
            return max((table.inset(*spare).inset(_FRAME).fit(aspect) for spare in spares), key=lambda each: each.width)

        def worth(split: tuple[Rect, Rect]) -> float:
            board = board_on(split[1]).width / cut.whole.width
            return board if paged else board**2 * min(board, slots_in(split[0])[0].width / widest)

        if paged:
            low = _TRAY_SIDE if room.height > room.width else _LOW_TRAY
            splits = [room.cut_right(_TRAY_SIDE, _GAP), room.cut_bottom(low, _GAP)]
        else:
            shares = [share / 100 for share in range(30, 56, 2)]
            splits = [room.cut_right(room.width * share, _GAP) for share in shares]
            splits += [room.cut_bottom(room.height * share, _GAP) for share in shares]
        self.tray, self.table = max(splits, key=worth)
        self.board = board_on(self.table)
        self.model = self._make_room_for_model(aspect) if model else None
        self.home = Pose(self.board.x, self.board.y, max(1, self.board.width / cut.whole.width))
        self.resting = lru_cache(maxsize=256)(self._resting)
        """The pose of a group on the table. Each frame asks for up to a hundred."""
        self.buttons: list[Rect] = []
        self.dots = self.tray
        self.slots = self._divide_tray() if paged else slots_in(self.tray)
        slot = self.slots[0].inset(3 * paged)
        fitting = min(slot.width / widest, slot.height / tallest)
        self.tray_unit = max(1, fitting if paged else min(fitting, self.home.unit))

    def _make_room_for_model(self, aspect: float) -> Rect | None:
        """Moves the board up to the tray, if that leaves enough on its other side."""
        table, frame = self.table, self.board.inset(-_FRAME)
        beside, above = table.width - frame.width, table.height - frame.height
        left = Rect(table.x, table.y, min(beside, _LARGEST_MODEL), table.height).inset(_GAP).fit(aspect)
        top = Rect(table.x, table.y, table.width, min(above, _LARGEST_MODEL)).inset(_GAP).fit(aspect)
        if max(*left[2:], *top[2:]) < _LEAST_MODEL:
            return None
        if left.width > top.width:
            self.board = self.board.moved(max(0, left.right + _GAP - frame.x), 0)
            return left._replace(y=table.y + _GAP)
        self.board = self.board.moved(0, max(0, top.bottom + _GAP - frame.y))
        return top

    def _divide_tray(self) -> list[Rect]:
        inside = self.tray.inset(12)
        if self.tray.x > self.table.x:
            buttons, inside = inside.cut_bottom(_BUTTON)
            self.buttons = buttons.cells(4, 1, _BUTTON_GAP)
        else:
            buttons, inside = inside.cut_right(2 * _BUTTON + _BUTTON_GAP, _BUTTON_GAP)
            self.buttons = buttons.fit().cells(2, 2, _BUTTON_GAP)
        self.dots, inside = inside.cut_bottom(_DOTS)
        across, down = self._cut.cell
        stretch = ((across + 0.6) / (down + 0.6)) ** 0.5
        columns, rows = inside.width / _LEAST_SLOT / stretch, inside.height / _LEAST_SLOT * stretch
        return inside.cells(max(1, int(columns + 0.2)), max(1, int(rows + 0.2)))

    def pose(self, offset: Point) -> Pose:
        return Pose(*self.home.point(*offset), self.home.unit)

    def _resting(self, pieces: tuple[int, ...], offset: Point) -> Pose:
        return self.pose(self.on_table(list(pieces), offset))

    def on_table(self, pieces: list[int], offset: Point) -> Point:
        """The nearest offset at which they are wholly in sight, and clear of the tray."""
        rect, table = self.pose(offset).rect(self._cut.bounds_of(pieces)), self.table.inset(-8)
        dx = max(0, table.x - rect.x) + min(0, table.right - rect.right)
        dy = max(0, table.y - rect.y) + min(0, table.bottom - rect.bottom)
        return offset[0] + dx / self.home.unit, offset[1] + dy / self.home.unit
