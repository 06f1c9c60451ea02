"""Finds the pixels that can be skipped or painted cheaply. Without a graphics card a frame costs by the pixel."""

from __future__ import annotations

import math
from typing import TypeAlias

from playshelf.ui.drawing.bitmap import Bitmap
from playshelf.ui.drawing.canvas import Floats, Quad, Sketch

Edges: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom."""

# In square pixels. Below these, looking costs more than painting.
_LEAST_HIDDEN = 8_000
_LEAST_COVER = 30_000
_LEAST_PLAIN = 50_000
_MOST_COVERS = 32
_CORNER = 0.3
"""A rounded corner cuts 1 - √½ of its radius off the largest rectangle inside it."""


def hidden_parts(sketch: Sketch) -> dict[int, Edges]:
    """For some strokes, by their place in the sketch, a rectangle that need not be painted, from the quad's centre."""
    large: list[tuple[int, Quad, Edges]] = []
    clip: Edges = (0, 0, *sketch.size)
    for place, stroke in enumerate(sketch.strokes):
        if not isinstance(stroke, Quad):
            clip = stroke.rect.x + 1, stroke.rect.y + 1, stroke.rect.right - 1, stroke.rect.bottom - 1
        elif _is_large_and_upright(stroke.numbers):
            large.append((place, stroke, clip))
    covers: list[Edges] = []
    hidden = {}
    for place, quad, clip in reversed(large):
        x, y, across, _, _, down, half_width, half_height, radius, outline, blur = quad.numbers[:11]
        whole = _edges(x, y, (half_width + blur) * across + 1, (half_height + blur) * down + 1)
        left, top, right, bottom = part = max((_overlap(whole, each) for each in covers), key=_area, default=(0,) * 4)
        if _area(part) >= _LEAST_HIDDEN:
            hidden[place] = (left - x) / across, (top - y) / down, (right - x) / across, (bottom - y) / down
        if not outline and not blur and len(covers) < _MOST_COVERS and is_opaque(quad):
            inside = _edges(
                x, y, (half_width - radius * _CORNER) * across - 1, (half_height - radius * _CORNER) * down - 1
            )
            if _area(cover := _overlap(inside, clip)) >= _LEAST_COVER:
                covers.append(cover)
    return hidden


def is_opaque(quad: Quad) -> bool:
    return quad.numbers[14] == quad.numbers[18] == 1 and (quad.bitmap is None or quad.bitmap.is_opaque)


def plain_middle(quad: Quad) -> tuple[float, float] | None:
    """Half the size of the part that no edge or corner reaches, of a large box or of a picture that can be copied."""
    numbers = quad.numbers
    if numbers[6] * numbers[7] * 4 < _LEAST_PLAIN or numbers[9] or not _is_large_and_upright(numbers):
        return None
    across, _, _, down, half_width, half_height, radius, _, blur = numbers[2:11]
    if quad.bitmap is None:
        inset = radius * _CORNER + blur + 1 / min(across, down)
    elif _is_pixel_for_pixel(quad, quad.bitmap) and is_opaque(quad):
        inset = math.ceil(radius * _CORNER + blur) + 1
    else:
        return None
    return (half_width - inset, half_height - inset) if inset < min(half_width, half_height) else None


def _is_pixel_for_pixel(quad: Quad, bitmap: Bitmap) -> bool:
    x, y, across, _, _, down, half_width, half_height = quad.numbers[:8]
    return (
        across == down == 1
        and (x - half_width) % 1 == (y - half_height) % 1 == 0
        and (half_width * 2, half_height * 2, *quad.part) == (bitmap.width, bitmap.height, 0, 0, 1, 1)
        and min(quad.numbers[11:]) == 1
    )


def _is_large_and_upright(numbers: Floats) -> bool:
    across, turn, other_turn, down, half_width, half_height = numbers[2:8]
    return half_width * half_height * 4 >= _LEAST_HIDDEN and turn == other_turn == 0 and across > 0 and down > 0


def _edges(x: float, y: float, half_width: float, half_height: float) -> Edges:
    return x - half_width, y - half_height, x + half_width, y + half_height


def _overlap(one: Edges, other: Edges) -> Edges:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _area(edges: Edges) -> float:
    return max(0, edges[2] - edges[0]) * max(0, edges[3] - edges[1])
