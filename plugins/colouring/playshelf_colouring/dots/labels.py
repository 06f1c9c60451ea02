"""Where each dot's number goes: beside it, clear of everything else, on screen and on paper alike."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from playshelf.media import text_font_file
from playshelf_colouring.dots.rules import Box
from playshelf_colouring.formats.dot_picture import Point, Size

Floats: TypeAlias = NDArray[np.float64]

SIZES = {"small": 19.0, "medium": 27.0, "large": 36.0}
_SMALLEST = 15.0
_SHRINK = 0.9
_TURNS = np.linspace(0, 2 * math.pi, 24, endpoint=False)
_RINGS = np.array([0, 0.25, 0.55])
"""The gaps that are tried between a dot and its label, in text sizes."""
_OFF_DOTS, _OFF_OWN_DOT, _OFF_LABELS = (0.12, 0.12), 0.22, (0.5, 0.25)
"""The least gaps, across and down, in text sizes. Side by side and any closer, 1 and 2 would be read as 12."""
_MAP_SIDE = 480


@dataclass(frozen=True)
class Labels:
    names: tuple[str, ...]
    boxes: tuple[Box, ...]
    size: float
    """Of the text. It is less than was asked for where the dots are too crowded."""
    radius: float
    """Of the dots."""
    far: frozenset[int]
    """The labels for which there was no room beside their dots, and which need a line to them."""


def place_labels(
    dots: Sequence[Point],
    names: Sequence[str],
    page: Size,
    size: float,
    *,
    closed: bool = False,
    ink: NDArray[np.uint8] | None = None,
    decoys: int = 0,
) -> Labels:
    """No label touches another, or a dot, or the edge of the page. They keep off `ink` and the lines to come."""
    page = max(1, page[0]), max(1, page[1])
    lines, points = _LineMap(dots[: len(dots) - decoys], closed, page, ink), np.array(dots, float).reshape(-1, 2)
    while (labels := _attempt(points, names, page, size, lines)) is None:
        size *= _SHRINK
    return labels


def plate_for(colour: str) -> str:
    """What text of this colour shows on."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#3A2E4D" if 0.3 * red + 0.59 * green + 0.11 * blue > 175 else "#FFFFFF"


def _attempt(dots: Floats, names: Sequence[str], page: Size, size: float, lines: _LineMap) -> Labels | None:
    """None asks for smaller text."""
    radius, far = min(11.0, size * 0.27), set()
    halves = np.array([_extent(name) for name in names]).reshape(-1, 2) * size / 2
    # The dots, and then the labels as they are placed: centres, and half sizes with the room that each needs.
    taken = np.hstack([dots, np.full_like(dots, radius) + size * np.array(_OFF_DOTS)])
    boxes: dict[int, Box] = {}
    crowding = np.exp(-np.linalg.norm(dots[:, None] - dots, axis=2) / (2 * size)).sum(axis=1)
    for dot in map(int, np.argsort(-crowding, kind="stable")):
        half = halves[dot]
        places = _free(_beside(dots[dot], half, radius, size), half, taken, page)
        if not len(places) and size * _SHRINK < _SMALLEST:
            places = _free(_anywhere(half, page), half, taken, page)
            far.add(dot)
        if not len(places):
            return None
        best = places[np.argmin(_costs(places, half, dot, dots, size, lines))]
        taken = np.vstack([taken, [*best, *(half + size * np.array(_OFF_LABELS))]])
        boxes[dot] = float(best[0] - half[0]), float(best[1] - half[1]), float(2 * half[0]), float(2 * half[1])
    return Labels(tuple(names), tuple(boxes[dot] for dot in range(len(dots))), size, radius, frozenset(far))


def _beside(dot: Floats, half: Floats, radius: float, size: float) -> Floats:
    """Centres all round the dot, at which the label just clears it, and a little further out."""
    ways = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
    touching = ((half + radius + size * _OFF_OWN_DOT) / np.maximum(np.abs(ways), 1e-9)).min(axis=1)
    places: Floats = dot + (touching[None, :, None] + _RINGS[:, None, None] * size) * ways
    return places.reshape(-1, 2)


def _anywhere(half: Floats, page: Size) -> Floats:
    across, down = (np.linspace(half[axis] + 1, page[axis] - half[axis] - 1, 48) for axis in (0, 1))
    return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)


def _free(places: Floats, half: Floats, taken: Floats, page: Size) -> Floats:
    places = places[((places >= half) & (places <= np.array(page) - half)).all(axis=1)]
    across, down = (np.abs(places[:, [axis]] - taken[:, axis]) >= taken[:, axis + 2] + half[axis] for axis in (0, 1))
    free: Floats = places[(across | down).all(axis=1)]
    return free


def _costs(places: Floats, half: Floats, dot: int, dots: Floats, size: float, lines: _LineMap) -> Floats:
    """A label should be near its dot, plainly nearer to it than to any other, off the lines, and outside the shape."""
    across, down = (np.maximum(np.abs(places[:, [axis]] - dots[:, axis]) - half[axis], 0) for axis in (0, 1))
    gaps = np.sqrt(across**2 + down**2) / size
    own, other = gaps[:, dot], np.delete(gaps, dot, axis=1).min(axis=1, initial=math.inf)
    doubt = np.clip(own + 0.8 - other, 0, None)
    covered, inside = lines.under(places, half), lines.inside(places)
    centred = np.linalg.norm(places - dots[dot], axis=1) / size
    costs: Floats = own + 0.2 * centred + 9 * doubt + 1.5 * (covered > 0) + 6 * covered + 0.35 * inside
    return costs


class _LineMap:
    """A small picture of all the lines, summed so that any box can be looked up at once."""

    def __init__(self, dots: Sequence[Point], closed: bool, page: Size, ink: NDArray[np.uint8] | None) -> None:
        self._scale = _MAP_SIDE / max(page)
        size = max(1, round(page[0] * self._scale)), max(1, round(page[1] * self._scale))
        self._last = np.array(size) - 1
        lines = Image.new("L", size) if ink is None else Image.fromarray(ink).resize(size, Image.Resampling.BOX)
        shape, points = Image.new("1", size), [(x * self._scale, y * self._scale) for x, y in dots]
        if len(points) > 1:
            ImageDraw.Draw(lines).line(points + points[:closed], 255, 2)
            ImageDraw.Draw(shape).polygon(points, 1)
        self._sums = np.pad((np.asarray(lines) > 64).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
        self._shape = np.asarray(shape)

    def under(self, places: Floats, half: Floats) -> Floats:
        """The share of each box that lines cover."""
        (left, top), (right, bottom) = self._pixels(places - half), self._pixels(places + half) + 1
        total = self._sums[bottom, right] - self._sums[top, right] - self._sums[bottom, left] + self._sums[top, left]
        share: Floats = total / ((right - left) * (bottom - top))
        return share

    def inside(self, places: Floats) -> NDArray[np.bool_]:
        across, down = self._pixels(places)
        return np.asarray(self._shape[down, across])

    def _pixels(self, places: Floats) -> NDArray[np.int64]:
        return np.asarray(np.clip(places * self._scale, 0, self._last), np.int64).T


@cache
def _extent(name: str) -> Size:
    """In text sizes. Letters need room for their tails."""
    return max(0.5, _font().getlength(name) / 100 + 0.06), 0.86 if name.isdigit() else 1.14


@cache
def _font() -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(text_font_file(), 100)
    font.set_variation_by_axes([650])
    return font
