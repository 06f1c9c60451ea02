"""Where the things stand, in a room and a garden of any shape."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from playshelf.ui import Rect

_WIDE, _TALL = (1280, 740), (800, 1090)
"""The least room that each arrangement needs. In the tall one the window hangs above the cupboard."""
_TRAY = 112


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
    drawers: tuple[Rect, ...]
    frames: tuple[Rect, ...]
    sign: Rect
    """It hangs in the last frame's place, for a pet that has a title picture."""
    plant: Rect
    baskets: tuple[Rect, ...]
    rug: Rect
    door: Rect
    tray: Rect
    """Below the ground, for the tricks."""
    garden: Mapping[str, Rect]
    on_stage: bool = False

    def staged(self) -> Plan:
        """The ground is raised above the audience, who need a row of their own if they do not fit beside the tray."""
        zoom, is_wide = self.zoom, self.whole.width > 1200 * self.zoom
        ground = self.tray.y - (62 if is_wide else 230) * zoom
        door = Rect(self.whole.right - 150 * zoom, ground - 275 * zoom, 130 * zoom, 225 * zoom)
        return replace(self, ground=ground, door=door, baskets=(), on_stage=True)

    @property
    def reach(self) -> tuple[float, float]:
        """How far left and right the pet may go. On the stage it keeps to the spotlight."""
        reach = 230 * self.zoom if self.on_stage else self.whole.width / 2
        return self.whole.centre[0] - reach, self.whole.centre[0] + reach

    def outdoors(self) -> Plan:
        """The door is the house's, and there is no basket."""
        house = self.garden["house"]
        door = Rect(
            house.x + house.width * 0.14, house.y + house.height * 0.45, house.width * 0.389, house.height * 0.55
        )
        return replace(self, door=door, baskets=())

    @property
    def shade(self) -> tuple[float, float]:
        """The middle of the lamp's."""
        return self.lamp.centre[0], self.lamp.y + 80 * self.zoom


def arrange(whole: Rect) -> Plan:
    wide_zoom, tall_zoom = (min(whole.width / width, whole.height / height) for width, height in (_WIDE, _TALL))
    zoom = max(wide_zoom, tall_zoom, 0.01)
    width, height = whole.width / zoom, whole.height / zoom - _TRAY

    def standing(middle: float, foot: float, across: float, up: float) -> Rect:
        return Rect((middle - across / 2) * zoom, (foot - up) * zoom, across * zoom, up * zoom)

    floor = height * 0.78
    if wide_zoom >= tall_zoom:
        first = max(400, width / 2 - 480)
        windows, cupboard = [first, *([first + 780] if width > 1900 else [])], max(760, first + 380)
        cupboard += min(60, width - 1280)
        sill, plant, baskets = floor - 130, standing(width - 325, floor + 24, 150, 240), [first]
        portrait = cupboard + 130, floor - 305
        frames = [standing(cupboard - 112, floor - 305, 176, 136), standing(105, floor - 372, 116, 84)]
        horizon = floor - 90
        garden = {
            "house": standing(190, floor - 30, 360, 440),
            "tree": standing(width - 215, floor - 10, 400, 470),
            "sun": standing(width * 0.29, 175, 160, 160),
            "cloud": standing(width * 0.68, 150, 220, 120),
            "trampoline": standing(width * 0.42, floor + 20, 260, 110),
            "pond": standing(width * 0.67, floor + 40, 280, 130),
            "flowers": standing(width - 125, floor + 130, 220, 150),
            "bubbles": standing(62, floor + 120, 100, 150),
        }
    else:
        # A deeper floor keeps the pet from standing in front of the drawers.
        lawn, floor = floor, max(760, height * 0.68)
        windows, cupboard = [width / 2 - 30], width / 2 - 30
        sill, plant, baskets = max(400, floor - 360), standing(width / 2 - 205, floor + 60, 120, 192), []
        portrait = width - 120, floor - 400
        frames = [standing(width - 120, floor - 575, 176, 136), standing(88, floor - 430, 136, 108)]
        horizon = lawn - 270
        garden = {
            "house": standing(165, lawn - 220, 306, 374),
            "tree": standing(width - 175, lawn - 210, 340, 400),
            "sun": standing(width * 0.44, 330, 160, 160),
            "cloud": standing(width - 125, 235, 220, 120),
            "trampoline": standing(width * 0.43, lawn - 85, 260, 110),
            "pond": standing(width - 170, lawn - 60, 280, 130),
            "flowers": standing(width - 120, lawn + 100, 220, 150),
            "bubbles": standing(65, lawn + 90, 100, 150),
        }
    return Plan(
        whole=whole,
        zoom=zoom,
        skirting=floor * zoom,
        ground=(floor + (height - floor) * 0.8) * zoom,
        windows=tuple(standing(middle, sill, 400, 330) for middle in windows),
        lamp=standing(105, floor + 36, 160, 400),
        cupboard=standing(cupboard, floor + 28, 240, 180),
        bowl=standing(cupboard, floor - 150, 170, 140),
        drawers=tuple(standing(cupboard + 45, floor + foot, 134, 72) for foot in (-63, 9)),
        frames=(*frames, standing(*portrait, 160, 124)),
        sign=standing(portrait[0], portrait[1] - 10, 210, 116),
        plant=plant,
        baskets=tuple(standing(middle, floor + 50, 260, 110) for middle in baskets),
        rug=standing(width / 2 + 30, floor + (height - floor) * 0.72 + 46, 580, 109),
        door=standing(width - 135, floor, 220, 380),
        tray=standing(width / 2, height + _TRAY - 4, width, _TRAY),
        garden=garden | {"lawn": Rect(0, horizon * zoom, whole.width, whole.height - horizon * zoom)},
    )
