"""What a child does to a page. Places are fractions of its width and height, and colours are "#RRGGBB"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]


@dataclass(frozen=True)
class Fill:
    """Colours a whole area, over whatever was brushed there."""

    x: float
    y: float
    colour: str
    pattern: str = ""
    copies: int = 1
    """2 with a mirror down the middle of the page, and 4 with another across it."""


@dataclass(frozen=True)
class Brush:
    """A stroke that stays inside the area of its first point. `width` is a fraction of the page's width."""

    points: tuple[Point, ...]
    colour: str
    width: float
    copies: int = 1

    @cached_property
    def places(self) -> NDArray[np.float64]:
        return np.array(self.points, np.float64)


@dataclass(frozen=True)
class Stamp:
    """A small picture that lies over the paint and the lines. `width` is a fraction of the page's width."""

    x: float
    y: float
    name: str
    width: float
    copies: int = 1
    flips: tuple[bool, bool] = (False, False)
    """Across and down, for a reflection."""


@dataclass(frozen=True)
class Clear:
    """Starts again. It can be undone like any other mark."""


Drawn = Fill | Brush | Stamp
Mark = Drawn | Clear

_FLIPS = (False, False), (True, False), (False, True), (True, True)


def reflected(point: Point, copies: int) -> list[Point]:
    """The point itself, and then where the mirrors show it."""
    return [_flipped(point, flips) for flips in _FLIPS[:copies]]


def with_reflections(mark: Drawn) -> list[Drawn]:
    """The mark and its reflections, each as a mark with no mirror."""
    return [mark] if mark.copies == 1 else [_reflection(mark, flips) for flips in _FLIPS[: mark.copies]]


def _reflection(mark: Drawn, flips: tuple[bool, bool]) -> Drawn:
    if isinstance(mark, Brush):
        return replace(mark, points=tuple(_flipped(point, flips) for point in mark.points), copies=1)
    x, y = _flipped((mark.x, mark.y), flips)
    if isinstance(mark, Stamp):
        return replace(mark, x=x, y=y, copies=1, flips=flips)
    return replace(mark, x=x, y=y, copies=1)


def _flipped(point: Point, flips: tuple[bool, bool]) -> Point:
    return 1 - point[0] if flips[0] else point[0], 1 - point[1] if flips[1] else point[1]
