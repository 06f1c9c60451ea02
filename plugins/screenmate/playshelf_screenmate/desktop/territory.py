"""Where on the monitors a pet and its menu may be. Pure geometry, with y growing downwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[int, int]
SIDES = ("left", "top", "right", "bottom")
USUAL_DPI = 96
_USUAL_MONITOR = 1080


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, x: int, y: int, width: int, height: int) -> Area:
        return cls(x, y, x + width, y + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def take_in(self, x: float, y: float, size: Size) -> tuple[int, int]:
        """The nearest top left at which something of that size is inside."""
        x, y = min(round(x), self.right - size[0]), min(round(y), self.bottom - size[1])
        return max(self.left, x), max(self.top, y)


class Monitor(NamedTuple):
    area: Area
    """Less its panels."""
    scale: float = 1
    """As set in the system: 2 at 200%."""

    @property
    def zoom(self) -> float:
        """How much larger to draw: by its scale, or by more, in halves, if it has very many pixels even for that."""
        return max(1, self.scale, round(min(self.area.width, self.area.height) / _USUAL_MONITOR * 2) / 2)


def nearest(monitors: Sequence[Monitor], x: float, y: float) -> Monitor:
    """Between monitors of different sizes lie places that none of them shows."""

    def distance(monitor: Monitor) -> float:
        area = monitor.area
        return max(area.left - x, 0, x - area.right + 1) ** 2 + max(area.top - y, 0, y - area.bottom + 1) ** 2

    return min(monitors, key=distance)


def clear_of_panels(monitor: Area, work_area: Area) -> Area:
    """X11 has one work area for all monitors, so a cut too deep for a panel is taken to be about another monitor."""
    left, top = max(monitor.left, work_area.left), max(monitor.top, work_area.top)
    cut = left, top, min(monitor.right, work_area.right), min(monitor.bottom, work_area.bottom)
    deepest = min(monitor.width, monitor.height) / 5
    return Area(*(new if abs(new - old) <= deepest else old for new, old in zip(cut, monitor, strict=True)))


def fitting_scale(wanted: float, size: Size, monitor: Area) -> float:
    return min(wanted, monitor.width / size[0], monitor.height / size[1])


def within_margins(monitor: Area, margins: Sequence[int], size: Size) -> Area:
    """`margins` are in the order of `SIDES`. They give way, in proportion, if they leave less than `size`."""

    def allowed(before: int, after: int, spare: int) -> tuple[int, int]:
        share = min(1, max(0, spare) / max(1, before + after))
        return int(before * share), int(after * share)

    left, right = allowed(margins[0], margins[2], monitor.width - size[0])
    top, bottom = allowed(margins[1], margins[3], monitor.height - size[1])
    return Area(monitor.left + left, monitor.top + top, monitor.right - right, monitor.bottom - bottom)


def beside(pet: Area, size: Size, monitor: Area) -> tuple[int, int]:
    """The top left for a menu: above the pet, or else below it, or else on its roomier side."""
    x, y = pet.centre[0] - size[0] // 2, pet.centre[1] - size[1] // 2
    if pet.top - size[1] >= monitor.top:
        y = pet.top - size[1]
    elif pet.bottom + size[1] <= monitor.bottom:
        y = pet.bottom
    else:
        x = pet.right if pet.centre[0] < monitor.centre[0] else pet.left - size[0]
    return monitor.take_in(x, y, size)
