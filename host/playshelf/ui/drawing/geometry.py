"""Rectangles, the ways of cutting them up that layout needs, and the corners of arcs."""

from __future__ import annotations

import math
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Rect(NamedTuple):
    """From the top left, with y downwards."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Rect:
        """Centred on a point; a square if no height is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        """The x and y of its middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        """The top and left edges are inside, and the other two are not."""
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def moved(self, dx: float, dy: float) -> Rect:
        """The same size, shifted."""
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        """Smaller by this much on each side; larger if negative."""
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, max(0, self.width - 2 * dx), max(0, self.height - 2 * dy))

    def overlap(self, other: Rect) -> Rect:
        """The part that both cover, which may have no width or height."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def fit(self, aspect: float = 1.0) -> Rect:
        """The largest centred rectangle whose width over height is `aspect`."""
        width = min(self.width, self.height * aspect)
        return Rect.around(*self.centre, width, width / aspect)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip, and what is left."""
        rest = Rect(self.x, self.y + height + gap, self.width, max(0, self.height - height - gap))
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip, and what is left."""
        rest = self._replace(height=max(0, self.height - height - gap))
        return Rect(self.x, self.bottom - height, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip, and what is left."""
        rest = Rect(self.x + width + gap, self.y, max(0, self.width - width - gap), self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The strip, and what is left."""
        rest = self._replace(width=max(0, self.width - width - gap))
        return Rect(self.right - width, self.y, width, self.height), rest

    def cells(self, columns: int, rows: int = 1, gap: float = 0) -> list[Rect]:
        """Equal cells that fill it, in reading order."""
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Rect(self.x + column * width, self.y + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def pack(self, count: int, aspect: float = 1.0, gap: float = 0, widest: float = math.inf) -> list[Rect]:
        """`count` cells of one shape, as large as they fit, centred, in reading order."""

        def cell_width(columns: int) -> float:
            rows = math.ceil(count / columns)
            return min((self.width + gap) / columns - gap, ((self.height + gap) / rows - gap) * aspect, widest)

        if count == 0:
            return []
        largest = max(map(cell_width, range(1, count + 1)))
        # A full last row looks tidier, and is worth cells that are a little smaller.
        close = [columns for columns in range(1, count + 1) if cell_width(columns) >= largest - abs(largest) * 0.04]
        columns = min(close, key=lambda columns: (-count % columns, -cell_width(columns), -columns))
        width = max(1.0, cell_width(columns))
        height, rows = width / aspect, math.ceil(count / columns)
        top = self.centre[1] - (rows * (height + gap) - gap) / 2
        packed = []
        for row in range(rows):
            in_row = min(columns, count - row * columns)
            left = self.centre[0] - (in_row * (width + gap) - gap) / 2
            packed += [Rect(left + n * (width + gap), top + row * (height + gap), width, height) for n in range(in_row)]
        return packed


NOWHERE = Rect(0, 0, 0, 0)


def sector(x: float, y: float, radius: float, start: float, end: float, hole: float = 0) -> list[Point]:
    """A pie slice as a polygon, or with the radius of a `hole` a part of a ring. Degrees go clockwise from the top."""
    sweep = max(-360, min(360, end - start))
    if not sweep or radius <= 0:
        return []
    steps = math.ceil(abs(sweep) / 360 * 16 * math.sqrt(min(radius, 10_000)))  # True to a fiftieth of a unit.
    angles = [math.radians(start + sweep * step / steps) for step in range(steps + 1)]
    rim, inner = ([(x + reach * math.sin(a), y - reach * math.cos(a)) for a in angles] for reach in (radius, hole))
    return rim + inner[::-1] if hole > 0 else rim if abs(sweep) == 360 else [*rim, (x, y)]
