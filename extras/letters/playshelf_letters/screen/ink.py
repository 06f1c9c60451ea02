"""Draws strokes as a path to follow and as rainbow ink, and makes the notes that the ink plays."""

from __future__ import annotations

import colorsys
import math
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from playshelf.media import Sound
from playshelf.ui import Canvas, Colour
from playshelf_letters.glyphs import Point

_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
_RATE = 44100


@cache
def rainbow(number: int) -> tuple[int, int, int]:
    """The colour of a glyph's point, counted through all its strokes."""
    red, green, blue = colorsys.hsv_to_rgb((0.95 + number / 130) % 1, 0.72, 0.96)
    return round(red * 255), round(green * 235), round(blue * 255)


def draw_line(canvas: Canvas, points: Sequence[Point], width: float, colour: Colour | int) -> None:
    """A number for the colour is where in the rainbow it starts."""
    for number, (start, end) in enumerate(pairwise([*points[:1], *points])):
        canvas.line(*start, *end, rainbow(colour + number) if isinstance(colour, int) else colour, width)


def note(number: int) -> Sound:
    """The notes climb a pentatonic scale and come down again."""
    top = len(_SCALE) - 1
    return _chime(_SCALE[top - abs(number % (2 * top) - top)])


@cache
def _chime(semitones: int) -> Sound:
    turn, length = math.tau * 392 * 2 ** (semitones / 12) / _RATE, _RATE // 5
    samples = (int(6000 * min(1, n / 200) * (1 - n / length) ** 3 * math.sin(turn * n)) for n in range(length))
    return Sound(pcm=array("h", samples).tobytes(), rate=_RATE, name="ink")
