"""Names the dots, and decides which dot a click or a drag reaches."""

from __future__ import annotations

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from playshelf import N_, Translator
from playshelf_colouring.formats.dot_picture import Point

_ = Translator(__name__)

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""

MISS_PIXELS = 15
_GENEROUS = 36
_HUNDREDS = {1: N_("A hundred and"), 2: N_("Two hundred and"), 3: N_("Three hundred and")}
_LETTERS = [letter * times for times in (1, 2) for letter in string.ascii_letters]


def names(count: int, letters: bool) -> tuple[str, ...]:
    """After z the alphabet starts again in capitals, and then doubled, so that no two dots are alike."""
    return tuple(_LETTERS[:count] if letters else map(str, range(1, count + 1)))


def spoken(name: str) -> list[str]:
    """In parts that have clips."""
    if not name.isdigit():
        return list(name.lower())
    hundreds, rest = divmod(int(name), 100)
    return [_(_HUNDREDS[hundreds]), str(rest)] if rest and hundreds in _HUNDREDS else [name]


@dataclass(frozen=True)
class DotPlaces:
    """The dots as they lie on the screen. `last` is always the dot at which the line now ends."""

    dots: Sequence[Point]
    labels: Sequence[Box]
    radius: float
    miss: float
    """By how much a dot or a label may be missed, whatever else is near."""
    decoys: int = 0
    """So many of the dots, at the end, are not to be joined."""

    def distance(self, dot: int, point: Point) -> float:
        """From its edge, or its label's."""
        left, top, width, height = self.labels[dot]
        across, down = max(left - point[0], 0, point[0] - left - width), max(top - point[1], 0, point[1] - top - height)
        return min(math.hypot(across, down), max(0, math.dist(self.dots[dot], point) - self.radius))

    def hits(self, dot: int, point: Point) -> bool:
        """A wider miss counts too, where no other dot can have been meant."""
        distance = self.distance(dot, point)
        if distance <= self.miss:
            return True
        return distance <= _GENEROUS and all(self.distance(n, point) >= distance for n in range(len(self.dots)))

    def dragged(self, last: int, start: Point, end: Point) -> int:
        """The dot at which the line ends after the pointer has gone straight from `start` to `end`."""
        while last + 1 < len(self.dots) - self.decoys:
            start = _nearest_between(start, end, self.dots[last + 1])
            gap = math.dist(start, self.dots[last + 1])
            # A hand that trembles on one dot has not yet gone to its close neighbour.
            if gap > self.radius + self.miss + 6 or gap >= math.dist(start, self.dots[last]):
                break
            last += 1
        return last


def _nearest_between(start: Point, end: Point, point: Point) -> Point:
    """The place on a straight line that is nearest to a point."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return start[0] + dx * along, start[1] + dy * along
