"""A page and the marks made on it, which can be undone and redone without limit."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playshelf_colouring.marks import Brush, Clear, Fill, Mark, Point
from playshelf_colouring.page import Page
from playshelf_colouring.page_pixels import PagePixels, Rows

PAPER = "#FFFFFF"
NO_ROWS = (0, 0)


class Painting:
    """Only the marks are kept, never pixels. After `attach`, each change is painted and returns the rows it touched."""

    def __init__(self, page: Page, marks: Iterable[Mark] = ()) -> None:
        self.page = page
        self._marks: list[Mark] = []
        self._undone: list[Mark] = []
        self._by_area: list[dict[int, list[Fill | Brush]]] = [{}]
        """The marks of each area, afresh after each Clear."""
        self._page_pixels: PagePixels | None = None
        for mark in marks:
            self.add(mark)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(self._marks)

    @property
    def can_undo(self) -> bool:
        return bool(self._marks)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_blank(self) -> bool:
        return not any(self._by_area[-1].values())

    def attach(self, pixels: NDArray[np.uint8]) -> Rows:
        """Paints it all into (height, width, 4) RGBA pixels of any size, and keeps them up to date from now on."""
        self._page_pixels = PagePixels(self.page, pixels)
        return self._paint_all(self._page_pixels)

    def add(self, mark: Mark) -> Rows:
        self._undone.clear()
        return self._make(mark)

    def extend(self, *points: Point) -> Rows:
        """Carries on the last mark, which must be a brush stroke."""
        stroke = self._marks[-1]
        assert isinstance(stroke, Brush)
        area = self._area_of(stroke)
        self._marks[-1] = self._by_area[-1][area][-1] = replace(stroke, points=(*stroke.points, *points))
        return self._show(area, replace(stroke, points=(stroke.points[-1], *points)))

    def undo(self) -> Rows:
        if not self._marks:
            return NO_ROWS
        mark = self._marks.pop()
        self._undone.append(mark)
        if isinstance(mark, Clear):
            self._by_area.pop()
            return self._paint_all(self._page_pixels)
        self._by_area[-1][self._area_of(mark)].pop()
        return self._show(self._area_of(mark), mark)

    def redo(self) -> Rows:
        return self._make(self._undone.pop()) if self._undone else NO_ROWS

    def changes(self, fill: Fill) -> bool:
        """False if the area is all of that colour already."""
        colour, strokes = self._coat(self._area_of(fill))
        return bool(strokes) or colour.upper() != fill.colour.upper()

    def image(self, longest: int | None = None) -> Image.Image:
        """RGB, with that many pixels on its long side, or as many as the page has."""
        scale = longest / max(self.page.size) if longest else 1
        width, height = (max(1, round(side * scale)) for side in self.page.size)
        pixels = np.empty((height, width, 4), np.uint8)
        self._paint_all(PagePixels(self.page, pixels))
        return Image.fromarray(pixels).convert("RGB")

    def _make(self, mark: Mark) -> Rows:
        self._marks.append(mark)
        if isinstance(mark, Clear):
            self._by_area.append({})
            return self._paint_all(self._page_pixels)
        self._by_area[-1].setdefault(self._area_of(mark), []).append(mark)
        return self._show(self._area_of(mark), mark)

    def _area_of(self, mark: Fill | Brush) -> int:
        return self.page.area_at(mark.x, mark.y) if isinstance(mark, Fill) else self.page.area_at(*mark.points[0])

    def _coat(self, area: int) -> tuple[str, list[Brush]]:
        """The area's last fill, and the strokes made on it since."""
        strokes: list[Brush] = []
        for mark in reversed(self._by_area[-1].get(area, [])):
            if isinstance(mark, Fill):
                return mark.colour, strokes[::-1]
            strokes.append(mark)
        return PAPER, strokes[::-1]

    def _show(self, area: int, changed: Fill | Brush) -> Rows:
        if self._page_pixels is None:
            return NO_ROWS
        return self._page_pixels.repaint(area, *self._coat(area), changed if isinstance(changed, Brush) else None)

    def _paint_all(self, page_pixels: PagePixels | None) -> Rows:
        if page_pixels is None:
            return NO_ROWS
        coats = [self._coat(area) for area in range(self.page.regions)]
        rows = page_pixels.wash([colour for colour, _strokes in coats])
        for area, (colour, strokes) in enumerate(coats):
            if strokes:
                page_pixels.repaint(area, colour, strokes)
        return rows
