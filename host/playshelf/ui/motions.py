"""The small movements that games share. Each moves what is drawn within its `with`."""

from __future__ import annotations

import math
from contextlib import AbstractContextManager

from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect


def hopping(canvas: Canvas, rect: Rect, hops: float) -> AbstractContextManager[object]:
    """A hop of joy for each whole number that `hops` goes through. At a whole number it is at rest."""
    lift = abs(math.sin(hops % 1 * math.pi))
    return canvas.moved(0, -24 * lift, scale=1 + 0.15 * lift, angle=6 * lift, about=rect.centre)


def wobbling(canvas: Canvas, rect: Rect, left: float) -> AbstractContextManager[object]:
    """A shake of the head, which dies away as `left` goes from 1 down to 0."""
    swing = math.sin(left * math.tau * 3) * left
    return canvas.moved(swing * 10, 0, angle=swing * 12, about=rect.centre)


def dancing(canvas: Canvas, rect: Rect, danced: float, number: int = 0) -> AbstractContextManager[object]:
    """Jumps and sways as `danced` goes from 0 to 1. Dancers with different numbers are out of step."""
    swing = math.sin(danced * math.tau * 3 + number * 2) * math.sin(danced * math.pi)
    return canvas.moved(0, -abs(swing) * 50, angle=swing * 14, about=rect.centre)
