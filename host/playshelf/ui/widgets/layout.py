"""Widgets that arrange others, and plain text."""

from __future__ import annotations

import math
from typing import Literal

from playshelf.ui import theme
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.widgets.widget import Widget


class Label(Widget):
    """Text that asks for as many lines as it needs."""

    def __init__(
        self,
        text: str,
        *,
        size: float = theme.TEXT,
        bold: bool = False,
        colour: str = theme.INK,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        super().__init__()
        self.text, self.size, self.bold, self.colour, self.align = text, size, bold, colour, align

    def height_for(self, width: float) -> float:
        # Text is a little wider at some scales than at others, so measure in a narrower column.
        size = lettering.enlarged(self.size, stage.text_scale if (stage := self._kit_stage) else 1)
        lines = lettering.wrap(self.text, width * 0.97, round(size), self.bold)
        return len(lines) * size * lettering.LINE_HEIGHT + 4

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.rect, size=self.size, bold=self.bold, colour=self.colour, align=self.align)


class Column(Widget):
    """Its children from top to bottom, each at the height that it asks for."""

    def __init__(self, *children: Widget, gap: float = theme.GAP) -> None:
        super().__init__(*children)
        self.gap = gap

    def height_for(self, width: float) -> float:
        return max(0, sum(child.height_for(width) + self.gap for child in self.children if child.visible) - self.gap)

    def layout(self) -> None:
        rest = self.rect
        for child in self.children:
            if child.visible:
                strip, rest = rest.cut_top(child.height_for(rest.width), self.gap)
                child.place(strip)


class Row(Widget):
    """Its children side by side and centred, all of one size, on as many lines as they need."""

    def __init__(
        self,
        *children: Widget,
        width: float = theme.BUTTON_WIDTH,
        height: float = theme.BUTTON_HEIGHT,
        gap: float = theme.GAP,
    ) -> None:
        super().__init__(*children)
        self.cell, self.gap = (width, height), gap

    def _kit_lines(self, width: float) -> list[list[Widget]]:
        shown = [child for child in self.children if child.visible]
        if not shown:
            return []
        lines = math.ceil(len(shown) / max(1, int((width + self.gap) // (self.cell[0] + self.gap))))
        each = math.ceil(len(shown) / lines)
        return [shown[start : start + each] for start in range(0, len(shown), each)]

    def height_for(self, width: float) -> float:
        return max(0, len(self._kit_lines(width)) * (self.cell[1] + self.gap) - self.gap)

    def layout(self) -> None:
        (width, height), y = self.cell, self.rect.y
        for line in self._kit_lines(self.rect.width):
            across = min(self.rect.width, len(line) * (width + self.gap) - self.gap)
            cells = Rect(self.rect.centre[0] - across / 2, y, across, height).cells(len(line), gap=self.gap)
            for child, cell in zip(line, cells, strict=True):
                child.place(cell)
            y += height + self.gap


class Line(Widget):
    """One line of a form: a picture, a title, and a field that a test finds by that title."""

    def __init__(self, title: str, field: Widget, icon: Drawable = "") -> None:
        super().__init__(field)
        self.title, self.field, self.icon = title, field, icon
        field.caption = field.caption or title

    def _kit_field_width(self, width: float) -> float:
        return min(getattr(self.field, "_kit_widest", math.inf), (width - 24) * 0.58)

    def height_for(self, width: float) -> float:
        return max(theme.LEAST_BUTTON, self.field.height_for(self._kit_field_width(width))) + 12

    def layout(self) -> None:
        self.field.place(self.rect.inset(12, 6).cut_right(self._kit_field_width(self.rect.width))[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS)
        words = self.rect.inset(18, 4).cut_right(self.field.rect.width, 4)[1]
        if self.icon:
            picture, words = words.cut_left(42, 16)
            canvas.picture(self.icon, picture)
        canvas.text(self.title, words, size=24, align="left")
