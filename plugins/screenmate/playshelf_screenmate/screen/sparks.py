"""Hearts, crumbs, drops and bubbles: what flies off and fades."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from random import Random

from playshelf import Host
from playshelf.ui import Canvas, Drawable, Rect
from playshelf_screenmate.screen.scenery import art

_MOST = 60
_HEART, _BUBBLE = art("heart"), art("bubble")
_CRUMBS = ("#B9783F", "#FFE2A8", "#8A5A33")


@dataclass(eq=False)
class _Spark:
    colour: str
    """Empty for a picture."""
    x: float
    y: float
    size: float
    across: float
    rise: float
    fall: float = 0
    age: float = 0
    picture: Drawable = _HEART


class Sparks:
    """With less motion each appears where it would have been half way, and only fades."""

    def __init__(self, host: Host) -> None:
        self._host, self._random = host, Random(host.random.random())
        self._sparks: list[_Spark] = []

    def hearts(self, x: float, y: float, count: int) -> None:
        between = self._random.uniform
        for number in range(count):
            across = (number - (count - 1) / 2) * 90 + between(-40, 40)
            self._add(_Spark("", x + across / 3, y, self._random.choice((44, 60)), across, between(110, 190)), 1.2)

    def crumbs(self, x: float, y: float) -> None:
        between = self._random.uniform
        for colour in _CRUMBS * 2:
            self._add(_Spark(colour, x, y, between(7, 13), between(-90, 90), between(150, 230), 240), 0.55)

    def dust(self, x: float, y: float) -> None:
        for across in (-150, -100, 100, 150):
            self._add(_Spark("#FFFFFFC0", x + across / 3, y - 12, 3600 / abs(across), across * 0.7, 24), 0.45)

    def burst(self, picture: Drawable, x: float, y: float, count: int, seconds: float = 0.8) -> None:
        between = self._random.uniform
        for number in range(count):
            across = (number - (count - 1) / 2) * 70 + between(-30, 30)
            size = 56 if seconds > 1 else 36
            self._add(_Spark("", x, y, size, across, between(70, 150) * seconds, picture=picture), seconds)

    def rain(self, cloud: Rect, fall: float, count: int) -> None:
        between = self._random.uniform
        for _drop in range(count):
            x, y = between(cloud.x + 20, cloud.right - 20), cloud.y + between(0, 40)
            self._add(_Spark("", x, y, 26, 0, 0, fall, picture="💧"), between(0.6, 1.4))

    def leap(self, picture: str, pond: Rect) -> None:
        x, y = pond.centre
        self._add(_Spark("", x + pond.width / 4, y, 80, -pond.width / 2, 760, 760, picture=picture), 1.2)

    def throw(self, picture: Drawable, start: tuple[float, float], end: tuple[float, float]) -> None:
        across, fall = (end[0] - start[0]) * self._random.uniform(0.65, 0.95), self._random.uniform(700, 1200)
        self._add(_Spark("", *start, 60, across, fall + start[1] - end[1], fall, picture=picture), 1.8)

    def bubbles(self, x: float, y: float) -> None:
        between = self._random.uniform
        for size in (44, 60, 76, 60, 92, 76):
            self._add(_Spark("", x, y, size, between(-60, 520), between(120, 380), picture=_BUBBLE), between(3, 5))

    def pop(self, x: float, y: float) -> bool:
        """Bursts the bubble that is there, if one is."""
        for spark in self._sparks:
            if spark.picture == _BUBBLE and Rect.around(spark.x, spark.y, spark.size).moved(
                *self._shift(spark)
            ).contains(x, y):
                spark.picture, spark.size = "", 0
                self.burst("💧", x, y, 3, seconds=0.4)
                return True
        return False

    def _way(self, spark: _Spark) -> float:
        return 0.5 if self._host.area.less_motion else spark.age

    def _shift(self, spark: _Spark) -> tuple[float, float]:
        way = self._way(spark)
        return spark.across * way, spark.fall * way**2 - spark.rise * way

    def _add(self, spark: _Spark, seconds: float) -> None:
        if len(self._sparks) < _MOST:
            self._sparks.append(spark)
            self._host.clock.tween(spark, seconds, ease="even", age=1, then=partial(self._sparks.remove, spark))

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            way, shift = self._way(spark), self._shift(spark)
            swell, about = min(1, 0.5 + way * 3), (spark.x, spark.y)
            with canvas.moved(*shift, scale=swell, angle=shift[0] / 6, about=about, opacity=(1 - spark.age) * 3):
                if spark.colour:
                    canvas.circle(*about, spark.size / 2, spark.colour)
                else:
                    canvas.picture(spark.picture, Rect.around(*about, spark.size))
