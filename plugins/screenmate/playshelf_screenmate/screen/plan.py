"""Where the furniture stands in a room of any shape."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf.ui import Rect

_WIDE, _TALL = (1280, 680), (800, 1000)
"""The least room that each arrangement needs. In the tall one the window hangs above the cupboard."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    whole: Rect
    zoom: float
    skirting: float
    """The height at which the wall meets the floor."""
    ground: float
    """The height at which the pet and its things stand."""
    windows: tuple[Rect, ...]
    lamp: Rect
    cupboard: Rect
    bowl: Rect
    portrait: Rect
    sign: Rect
    """It hangs in the portrait's place, for a pet that has a title picture."""
    plants: tuple[Rect, ...]
    baskets: tuple[Rect, ...]
    rug: Rect
    door: Rect

    @property
    def shade(self) -> tuple[float, float]:
        """The middle of the lamp's."""
        return self.lamp.centre[0], self.lamp.y + 80 * self.zoom


def arrange(whole: Rect) -> Plan:
    wide_zoom, tall_zoom = (min(whole.width / width, whole.height / height) for width, height in (_WIDE, _TALL))
    zoom = max(wide_zoom, tall_zoom, 0.01)
    width, height = whole.width / zoom, whole.height / zoom

    def standing(middle: float, foot: float, across: float, up: float) -> Rect:
        return Rect((middle - across / 2) * zoom, (foot - up) * zoom, across * zoom, up * zoom)

    floor = height * 0.76
    if wide_zoom >= tall_zoom:
        first = max(400, width / 2 - 480)
        windows, cupboard = [first, *([first + 780] if width > 1900 else [])], max(760, first + 380)
        sill, plants, baskets = floor - 130, [(width - 330, floor + 24)], [first]
        portrait = cupboard + 140, floor - 280
    else:
        windows, cupboard = [width / 2 - 30], width / 2 - 30
        sill, plants, baskets = max(400, floor - 360), [], []
        portrait = width - 125, floor - 420
    return Plan(
        whole=whole,
        zoom=zoom,
        skirting=floor * zoom,
        ground=(floor + (height - floor) * 0.7) * zoom,
        windows=tuple(standing(middle, sill, 400, 330) for middle in windows),
        lamp=standing(105, floor + 36, 160, 400),
        cupboard=standing(cupboard, floor + 28, 240, 180),
        bowl=standing(cupboard, floor - 150, 170, 140),
        portrait=standing(*portrait, 130, 140),
        sign=standing(portrait[0], portrait[1] - 24, 210, 116),
        plants=tuple(standing(*foot, 150, 240) for foot in plants),
        baskets=tuple(standing(middle, floor + 50, 260, 110) for middle in baskets),
        rug=standing(width / 2 + 30, floor + (height - floor) * 0.66 + 50, 580, 109),
        door=standing(width - 135, floor, 220, 380),
    )
