"""Draws lines where the colour changes, in a flat-coloured drawing or, as well as can be, in a photo."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from playshelf_colouring.outline.grids import (
    NOBODY,
    Grey,
    Labels,
    Mask,
    Whole,
    borders,
    groups,
    grown,
    levels,
    meetings,
    parts,
    spread,
)

_LINES_ALONG = 225
"""A line is as wide as the long side over this."""
_DARK = 72
_PUPIL = 1 / 700
"""The share of the page up to which a nearly black shape is inked in, rather than left to be coloured."""
_PHOTO_SIDE = 480
_PHOTO_COLOURS = 8
_PHOTO_PATCH = 1 / 2500
_WEAK_EDGE = 9


def outline_colours(image: Image.Image, inked_up_to: float = _PUPIL) -> Grey:
    """Ink for an RGBA drawing. A shape too thin to colour becomes a line itself, instead of having one each side."""
    pixels = np.asarray(image)
    half = max(1, round(max(image.size) / _LINES_ALONG / 2))
    edges = _changes(pixels)
    shapes, count = parts(~edges, holding=~grown(edges, half))
    if not count:
        return np.zeros(edges.shape, np.uint8)
    thin = shapes == NOBODY
    lines = grown(borders(spread(shapes)), half - 1) | thin
    # Every fourth pixel each way is enough to measure and colour shapes that are wider than a line.
    numbers, sample = shapes[::4, ::4] + 1, pixels[::4, ::4]
    is_dark = (sample[..., :3] < _DARK).all(axis=2) & (sample[..., 3] > 128)
    sizes, dark = np.bincount(numbers.ravel(), minlength=count + 1), np.bincount(numbers[is_dark], minlength=count + 1)
    pupils = (dark * 2 > sizes) & (sizes < numbers.size * inked_up_to)
    if pupils[1:].any():
        lines |= np.roll(pupils, -1)[shapes]
    return _smooth(lines, half * 0.4)


def outline_photo(picture: Image.Image, size: tuple[int, int]) -> Grey:
    """Ink of that size for an RGB picture, round its larger patches of like colour."""
    scale = _PHOTO_SIDE / max(size)
    small = picture.resize((max(1, round(size[0] * scale)), max(1, round(size[1] * scale))), Image.Resampling.BOX)
    small = ImageOps.autocontrast(small, 1, preserve_tone=True).filter(ImageFilter.MedianFilter(3))
    flattened = small.filter(ImageFilter.GaussianBlur(1)).quantize(_PHOTO_COLOURS, kmeans=20000)
    edges = borders(np.asarray(flattened))
    # The blend between two colours makes thin bands of a third, which are no shapes.
    patches, count = parts(~edges, edges.size * _PHOTO_PATCH, holding=~grown(edges, 1))
    if not count:
        return np.zeros(size[::-1], np.uint8)
    lines = Image.fromarray(borders(_without_bands(spread(patches), count, small))).convert("L")
    soft = lines.resize(size, Image.Resampling.BILINEAR).filter(ImageFilter.GaussianBlur(1 / scale))
    return _smooth(np.asarray(soft) > 120, 1)


def _without_bands(patches: Labels, count: int, picture: Image.Image) -> Whole:
    """Joins patches that only fade into each other, as the bands of a sky do. The stronger half of the borders stay."""
    grey = picture.convert("L")
    contrast = np.asarray(grey.filter(ImageFilter.MaxFilter(3))) - np.asarray(grey.filter(ImageFilter.MinFilter(3)))
    rows, columns, these, those = meetings(patches)
    if not len(rows):
        return patches.astype(np.intp)
    pairs, which = np.unique(np.minimum(these, those) * count + np.maximum(these, those), return_inverse=True)
    strength = np.bincount(which, contrast[rows, columns]) / np.bincount(which)
    weak = pairs[strength < min(_WEAK_EDGE, np.median(strength))]
    return groups(count, weak // count, weak % count)[patches]


def _changes(pixels: Grey) -> Mask:
    """Both sides of each step in colour. A gradient climbs too gently to count."""
    height, width = pixels.shape[:2]
    packed, flat = np.ascontiguousarray(pixels).view(np.uint32).ravel(), pixels.reshape(-1, 4)
    found = np.zeros(height * width, bool)
    for by in (1, width):
        at = np.flatnonzero(packed[by:] != packed[:-by])
        at = at[at % width != width - 1] if by == 1 else at
        at = at[np.abs(flat[at].astype(np.int16) - flat[at + by]).max(axis=1) > 2]
        found[at] = found[at + by] = True
    return found.reshape(height, width)


def _smooth(lines: Mask, radius: float) -> Grey:
    soft = Image.fromarray(lines * np.uint8(255)).filter(ImageFilter.BoxBlur(radius + 0.5))
    return np.asarray(levels(soft, 60, 170))
