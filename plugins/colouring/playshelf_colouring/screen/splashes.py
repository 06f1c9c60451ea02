"""Drops of paint that fly from a fill, and the sound that they make."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf import Host
from playshelf.ui import Canvas, theme

_DROPS = 9
_SECONDS = 0.45


@dataclass(eq=False)
class _Splash:
    x: float
    y: float
    colour: str
    reach: float
    age: float = 0.0


class Splashes:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._flying: list[_Splash] = []

    def add(self, x: float, y: float, colour: str, *, reach: float = 58, delay: float = 0) -> None:
        self._flying.append(splash := _Splash(x, y, colour, reach))
        self._host.clock.tween(splash, _SECONDS, ease="even", delay=delay, age=1.0, then=self._sweep)

    def clear(self) -> None:
        self._flying.clear()

    def _sweep(self) -> None:
        self._flying = [splash for splash in self._flying if splash.age < 1]

    def draw(self, canvas: Canvas) -> None:
        for splash in self._flying:
            flown = 1 - (1 - splash.age) ** 3
            for drop in range(_DROPS if splash.age else 0):
                angle, far = drop * math.tau / _DROPS + splash.x, splash.reach * flown * (1 - drop % 2 * 0.3)
                x, y = splash.x + math.cos(angle) * far, splash.y + math.sin(angle) * far + splash.age**2 * 14
                radius = splash.reach * (0.15 - drop % 3 * 0.025) * (1 - splash.age**2)
                # The rim shows a drop against an area that has just become its own colour.
                rim = theme.SOFT_INK if splash.colour == theme.WHITE else theme.WHITE
                canvas.circle(x, y, radius * 1.3, rim)
                canvas.circle(x, y, radius, splash.colour)
