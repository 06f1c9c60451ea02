"""The `Paper` for a set's answers, which puts four of a worksheet's pages on each real one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from playshelf.printing.pages import MARGIN, draw_heading, sheet_name
from playshelf.printing.pdf import PdfPaper
from playshelf.ui import Drawable, Rect
from playshelf.ui.drawing.geometry import Point, sector

_EDGE, _GAP = 40, 24
_RULE = "#BBBBBB"


class AnswerPages:
    """Implements `Paper`. A worksheet draws as on a whole page, and all that it draws is reduced."""

    def __init__(self, paper: PdfPaper) -> None:
        self.number = 1
        self._paper = paper
        self._free: list[Rect] = []
        self._scale, self._corner = 1.0, (0.0, 0.0)

    def page(self, title: str, instruction: str = "", *, name: bool = True, landscape: bool = False) -> Rect:
        if not self._free:
            self._free = self._paper.blank_page().inset(_EDGE).cells(2, 2, _GAP)
        label, quarter = self._free.pop(0).cut_top(24, 2)
        self._paper.text(sheet_name(self.number), label, size=17, bold=True, align="left")
        self._paper.line(label.x, label.bottom, label.right, label.bottom, _RULE, 1)
        width, height = self._paper.rect.inset(MARGIN)[2:]
        room = Rect(0, 0, height, width) if landscape else Rect(0, 0, width, height)
        self._scale = min(quarter.width / room.width, quarter.height / room.height)
        self._corner = quarter.x, quarter.y
        return draw_heading(self, room, title, instruction, name)

    def box(self, rect: Rect, colour: str, *, radius: float = 0, outline: float = 0, dashed: bool = False) -> None:
        scale = self._scale
        self._paper.box(self._rect(rect), colour, radius=radius * scale, outline=outline * scale, dashed=dashed)

    def circle(self, x: float, y: float, radius: float, colour: str, *, outline: float = 0) -> None:
        self._paper.circle(*self._point(x, y), radius * self._scale, colour, outline=outline * self._scale)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 2, *, dashed: bool = False
    ) -> None:
        self._paper.line(*self._point(x1, y1), *self._point(x2, y2), colour, width * self._scale, dashed=dashed)

    def polygon(self, points: Iterable[Point], colour: str, *, outline: float = 0) -> None:
        self._paper.polygon([self._point(*point) for point in points], colour, outline=outline * self._scale)

    def arc(self, x: float, y: float, radius: float, start: float, end: float, colour: str, width: float = 2) -> None:
        self.polygon(sector(x, y, radius, start, end, radius - width), colour)

    def pie(
        self, x: float, y: float, radius: float, start: float, end: float, colour: str, *, outline: float = 0
    ) -> None:
        self.polygon(sector(x, y, radius, start, end), colour, outline=outline)

    def masked(
        self, picture: Drawable, rect: Rect, points: Iterable[Point], *, outline: float = 0, colour: str = "#000000"
    ) -> None:
        corners = [self._point(*point) for point in points]
        self._paper.masked(picture, self._rect(rect), corners, outline=outline * self._scale, colour=colour)

    def picture(self, picture: Drawable, rect: Rect, *, cover: bool = False) -> None:
        self._paper.picture(picture, self._rect(rect), cover=cover)

    def text(
        self,
        text: str,
        rect: Rect,
        *,
        size: float = 26,
        colour: str = "#000000",
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        self._paper.text(text, self._rect(rect), size=size * self._scale, colour=colour, bold=bold, align=align)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return self._corner[0] + x * self._scale, self._corner[1] + y * self._scale

    def _rect(self, rect: Rect) -> Rect:
        return Rect(*self._point(rect.x, rect.y), rect.width * self._scale, rect.height * self._scale)
