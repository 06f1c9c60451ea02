"""Draws strokes as a path to follow and as rainbow ink."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from playshelf.ui import Canvas, Colour
from playshelf_letters.glyphs import Point


@cache
def rainbow(number: int) -> tuple[int, int, int]:
    """The colour of a glyph's point, counted through all its strokes."""
    red, green, blue = colorsys.hsv_to_rgb((0.95 + number / 130) % 1, 0.72, 0.96)
    return round(red * 255), round(green * 235), round(blue * 255)


def draw_line(canvas: Canvas, points: Sequence[Point], width: float, colour: Colour | int) -> None:
    """A number for the colour is where in the rainbow it starts."""
    for number, (start, end) in enumerate(pairwise([*points[:1], *points])):
        canvas.line(*start, *end, rainbow(colour + number) if isinstance(colour, int) else colour, width)
