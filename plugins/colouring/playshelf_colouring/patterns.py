"""The patterns that an area can be filled with, as tiles in any paint and at any size."""

from __future__ import annotations

import math
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from playshelf import N_

PATTERNS = {
    "stripes": N_("Stripes"),
    "spots": N_("Spots"),
    "checks": N_("Checks"),
    "stars": N_("Stars"),
    "hearts": N_("Hearts"),
    "waves": N_("Waves"),
}
"""Captions, by the names that are saved."""
TILES_ACROSS = 16
_FINER = 4
_PALE = 205


@lru_cache(64)
def pattern_tile(pattern: str, colour: str, side: int) -> Image.Image:
    """RGBA. The figures are nearly white, or a darker shade of a paint that is too pale for that."""
    red, green, blue = paint = ImageColor.getrgb(colour)[:3]
    is_pale = 0.3 * red + 0.59 * green + 0.11 * blue > _PALE
    figure = tuple(round(part * 0.78 if is_pale else 255 - (255 - part) * 0.16) for part in paint)
    tile = Image.new("RGBA", (side, side), colour)
    tile.paste((*figure, 255), mask=_figures(pattern, side * _FINER).reduce(_FINER))
    return tile


def _figures(pattern: str, side: int) -> Image.Image:
    mask = Image.new("L", (side, side))
    for shape in _shapes(pattern):
        ImageDraw.Draw(mask).polygon([(x * side, y * side) for x, y in shape], 255)
    return mask


def _shapes(pattern: str) -> list[list[tuple[float, float]]]:
    """Polygons in a square of side 1, which repeats."""
    turns = [step * math.tau / 40 for step in range(40)]
    match pattern:
        case "stripes":
            return [[(x, 0), (x + 0.25, 0), (x - 0.75, 1), (x - 1, 1)] for x in (0, 0.5, 1, 1.5)]
        case "checks":
            return [[(at, at), (at + 0.5, at), (at + 0.5, at + 0.5), (at, at + 0.5)] for at in (0, 0.5)]
        case "waves":
            crest = [(step / 40, 0.09 * math.sin(step * math.tau / 40)) for step in range(41)]
            band = [*((x, y - 0.08) for x, y in crest), *((x, y + 0.08) for x, y in reversed(crest))]
            return [[(x, y + down) for x, y in band] for down in (0.25, 0.75)]
        case "stars":
            points = [(turn, 0.1 if step % 2 else 0.23) for step, turn in enumerate(turns[::4])]
            figure = [(reach * math.sin(turn), -reach * math.cos(turn)) for turn, reach in points]
        case "hearts":
            heights = [13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t) for t in turns]
            figure = [(0.2 * math.sin(t) ** 3, -0.03 - up / 80) for t, up in zip(turns, heights, strict=True)]
        case _:
            figure = [(0.15 * math.sin(turn), 0.15 * math.cos(turn)) for turn in turns]
    return [[(x + at, y + at) for x, y in figure] for at in (0.25, 0.75)]
