"""A page and the marks made on it, which can be undone and redone without limit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playshelf_colouring.marks import Brush, Clear, Drawn, Fill, Mark, Point, Stamp, with_reflections
from playshelf_colouring.page import Page
from playshelf_colouring.page_pixels import Ground, PagePixels, Rows

PAPER = "#FFFFFF"
NO_ROWS = (0, 0)


@dataclass
class _Sheet:
    """What has been made since the last Clear, with each reflection as a mark of its own."""

    by_area: dict[int, list[Fill | Brush]] = field(default_factory=dict)
    stamps: list[Stamp] = field(default_factory=list)


class Painting:
    """Only the marks are kept, never pixels. After `attach`, each change is painted and returns the rows it touched."""

    def __init__(self, page: Page, marks: Iterable[Mark] = ()) -> None:
        self.page = page
        self._marks: list[Mark] = []
        self._undone: list[Mark] = []
        self._sheets = [_Sheet()]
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
        return not (self._sheets[-1].stamps or any(self._sheets[-1].by_area.values()))

    def is_painted(self, area: int) -> bool:
        return bool(self._sheets[-1].by_area.get(area))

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
        self._take_off(stroke)
        self._marks[-1] = longer = replace(stroke, points=(*stroke.points, *points))
        added = with_reflections(replace(stroke, points=(stroke.points[-1], *points)))
        return self._show(self._put_on(longer), added)

    def undo(self) -> Rows:
        if not self._marks:
            return NO_ROWS
        mark = self._marks.pop()
        self._undone.append(mark)
        if isinstance(mark, Clear):
            self._sheets.pop()
            return self._paint_all(self._page_pixels)
        parts = self._take_off(mark)
        if isinstance(mark, Stamp) and self._page_pixels:
            return self._page_pixels.present(self._page_pixels.restamp(self._sheets[-1].stamps))
        return self._show(parts, parts)

    def redo(self) -> Rows:
        return self._make(self._undone.pop()) if self._undone else NO_ROWS

    def changes(self, mark: Fill | Stamp) -> bool:
        """False for the same stamp again, or if the area is all of that colour already."""
        if isinstance(mark, Stamp):
            return self._marks[-1:] != [mark]
        coat: tuple[Ground, list[Brush]] = Ground(mark.colour.upper(), mark.pattern), []
        return any(self._coat(self._area_of(part)) != coat for part in with_reflections(mark))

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
            self._sheets.append(_Sheet())
            return self._paint_all(self._page_pixels)
        parts = self._put_on(mark)
        return self._show(parts, parts)

    def _put_on(self, mark: Drawn) -> list[Drawn]:
        for part in (parts := with_reflections(mark)):
            if isinstance(part, Stamp):
                self._sheets[-1].stamps.append(part)
            else:
                self._sheets[-1].by_area.setdefault(self._area_of(part), []).append(part)
        return parts

    def _take_off(self, mark: Drawn) -> list[Drawn]:
        sheet = self._sheets[-1]
        for part in (parts := with_reflections(mark)):
            (sheet.stamps if isinstance(part, Stamp) else sheet.by_area[self._area_of(part)]).pop()
        return parts

    def _area_of(self, mark: Drawn) -> int:
        return self.page.area_at(*mark.points[0]) if isinstance(mark, Brush) else self.page.area_at(mark.x, mark.y)

    def _coat(self, area: int) -> tuple[Ground, list[Brush]]:
        """The area's last fill, and the strokes made on it since."""
        strokes: list[Brush] = []
        for mark in reversed(self._sheets[-1].by_area.get(area, [])):
            if isinstance(mark, Fill):
                return Ground(mark.colour.upper(), mark.pattern), strokes[::-1]
            strokes.append(mark)
        return Ground(PAPER), strokes[::-1]

    def _show(self, parts: Sequence[Drawn], changes: Sequence[Drawn]) -> Rows:
        """Each of `changes` is all or the new end of its part."""
        if (pixels := self._page_pixels) is None:
            return NO_ROWS
        touched = []
        for part, change in zip(parts, changes, strict=True):
            if isinstance(change, Stamp):
                touched.append(pixels.stamp(change))
            else:
                area = self._area_of(part)
                touched.append(pixels.repaint(area, *self._coat(area), change if isinstance(change, Brush) else None))
        touched = [pixels.present(rows) for rows in touched if rows[1] > rows[0]] or [NO_ROWS]
        return min(top for top, _bottom in touched), max(bottom for _top, bottom in touched)

    def _paint_all(self, page_pixels: PagePixels | None) -> Rows:
        if page_pixels is None:
            return NO_ROWS
        coats = [self._coat(area) for area in range(self.page.regions)]
        rows = page_pixels.wash([ground.colour for ground, _strokes in coats])
        for area, (ground, strokes) in enumerate(coats):
            if strokes or ground.pattern:
                page_pixels.repaint(area, ground, strokes)
        page_pixels.restamp(self._sheets[-1].stamps)
        return page_pixels.present(rows)
