"""Judges a finger that traces a glyph. Distances are in the units of strokes.toml."""

from __future__ import annotations

import math
from typing import Literal

from playshelf_letters.glyphs import STEP, Glyph, Point, Stroke

Fault = Literal["start", "way"]
"""It began in the wrong place, or it went some other way than the stroke does."""

REACH = 15.0
"""How far from the line the finger may be."""
_AHEAD = 18
"""How many points may be cut off a corner."""
_BEHIND = 12
"""How many points back a lifted finger may come down."""
_SHORT = 24
"""A stroke of fewer points has both its ends within reach."""
_TREMBLE = 5.0
"""A smaller movement waits until it has added up, so that a shaking hand is not taken for a scribble."""
_DETOUR = 1.45
"""How much longer than the stroke the finger's way may be."""
_MOST_WASTE = 55.0
"""How far it may go beyond that before the stroke starts again."""


class Trace:
    """The ink is at point `at` of stroke `number`. It only moves on, and only while the finger is near it."""

    def __init__(self, glyph: Glyph, number: int = 0, reach: float = REACH) -> None:
        self.glyph, self.number, self.at = glyph, number, 0
        self._reach, self._waste = reach, 0.0
        self._finger: Point | None = None

    @property
    def done(self) -> bool:
        return self.number >= len(self.glyph.strokes)

    @property
    def stroke(self) -> Stroke:
        return self.glyph.strokes[min(self.number, len(self.glyph.strokes) - 1)]

    @property
    def is_down(self) -> bool:
        return self._finger is not None

    def press(self, point: Point) -> Fault | None:
        """A touch in the wrong place loses no ink."""
        if self.done:
            return None
        stroke, self._finger = self.stroke, None
        away = min(math.dist(point, each) for each in stroke[max(0, self.at - _BEHIND) : self.at + 1])
        # The other dot of a diaeresis is within reach too.
        rivals = [later[0] for later in self.glyph.strokes[self.number + 1 :] if len(later) == len(stroke) == 1]
        rivals += [stroke[-1]] if not self.at and len(stroke) < _SHORT else []
        if away > self._reach * 1.2 or any(math.dist(point, rival) < away for rival in rivals):
            return "start"
        self._finger = point
        return None

    def move(self, point: Point) -> Fault | None:
        if (start := self._finger) is None or (distance := math.dist(start, point)) < _TREMBLE:
            return None
        parts = int(distance / _TREMBLE)
        for part in range(1, parts + 1):
            share = part / parts
            self._finger = start[0] + (point[0] - start[0]) * share, start[1] + (point[1] - start[1]) * share
            self._follow(self._finger, distance / parts)
            if self._waste > _MOST_WASTE:
                self.at, self._waste, self._finger = 0, 0.0, None
                return "way"
        return None

    def lift(self) -> None:
        """Only now is a stroke whole, or a scribble would count for passing its end. It may stop a little short."""
        if self.is_down and len(self.stroke) - 1 - self.at <= min(10, len(self.stroke) * 0.45):
            self.finish_stroke()
        self._finger = None

    def finish_stroke(self) -> None:
        self.number, self.at, self._waste, self._finger = self.number + 1, 0, 0.0, None

    def _follow(self, finger: Point, travelled: float) -> None:
        """Where a stroke comes back along itself, as in n, the earlier of two points that are as near is taken."""
        stroke = self.stroke
        ahead = range(self.at, min(len(stroke), self.at + min(_AHEAD, len(stroke) // 8 + 8) + 1))
        nearest = min(ahead, key=lambda at: math.dist(finger, stroke[at]) + 0.1 * (at - self.at))
        gain = nearest - self.at if math.dist(finger, stroke[nearest]) <= self._reach else 0
        self.at += gain
        self._waste = max(0.0, self._waste + travelled - _DETOUR * STEP * gain)
