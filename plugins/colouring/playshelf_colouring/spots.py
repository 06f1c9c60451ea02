"""Finds the roomiest spot in each area of a page, for a label or a switch to aim at."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from playshelf_colouring.outline.grids import borders, stretched
from playshelf_colouring.page import Page

_CELLS = 360
_DEEPEST = 18
_MOST = 100
_ROUNDEST, _LARGEST_DISC = 0.985, 0.07


class Spot(NamedTuple):
    """In fractions of the page. `room` is the height of the box that is clear of lines, as a fraction of its width."""

    area: int
    x: float
    y: float
    room: float


def find_spots(page: Page, wide: float = 1) -> list[Spot]:
    """For the hundred roomiest areas, in reading order. The clear box is `wide` times as wide as it is tall."""
    scale = _CELLS / max(page.size)
    width, height = max(1, round(page.size[0] * scale / wide)), max(1, round(page.size[1] * scale))
    labels = stretched(page.labels, (width, height))
    clear, depth = ~borders(labels) & (stretched(page.ink, (width, height)) < 128), np.zeros(labels.shape)
    for _step in range(_DEEPEST):
        depth += clear
        edged = np.pad(clear, 1)
        across = edged[:, :-2] & edged[:, 1:-1] & edged[:, 2:]
        clear = across[:-2] & across[1:-1] & across[2:]
    # Among equally roomy places, the one nearest to the area's middle wins.
    areas, merit = labels.ravel(), depth.ravel() * 1e6
    sizes = np.maximum(1, np.bincount(areas, minlength=page.regions))
    for along in np.divmod(np.arange(areas.size), width):
        merit -= (along - (np.bincount(areas, along, page.regions) / sizes)[areas]) ** 2
    best = np.full(page.regions, -np.inf)
    np.maximum.at(best, areas, merit)
    cells = {int(areas[cell]): divmod(int(cell), width) for cell in np.flatnonzero(merit == best[areas])}
    spots = [
        Spot(area, (x + 0.5) / width, (y + 0.5) / height, (2 * float(depth[y, x]) + 1) / scale / page.size[0])
        for area, (y, x) in cells.items()
    ]
    spots = [spot for spot in spots if page.area_at(spot.x, spot.y) == spot.area]
    return sorted(sorted(spots, key=lambda spot: -spot.room)[:_MOST], key=lambda spot: (int(spot.y * 4), spot.x))


class Disc(NamedTuple):
    """The radius is a fraction of the page's width."""

    x: float
    y: float
    radius: float


def find_discs(page: Page) -> dict[int, Disc]:
    """By area, the small ones that are circles, whatever is drawn inside them."""
    labels = page.labels[::3, ::3]
    (height, width), areas = labels.shape, labels.ravel()
    sizes = np.maximum(1, np.bincount(areas, minlength=page.regions))
    down, across = np.divmod(np.arange(areas.size), width)
    xs, ys = (np.bincount(areas, along, page.regions) / sizes for along in (across, down))
    radii = np.sqrt(sizes / math.pi)
    inside = np.hypot(across - xs[areas], down - ys[areas]) <= radii[areas] + 0.5
    is_disc = (np.bincount(areas, inside, page.regions) / sizes >= _ROUNDEST) & (radii <= _LARGEST_DISC * width)
    return {
        int(area): Disc(float(xs[area] + 0.17) / width, float(ys[area] + 0.17) / height, float(radii[area]) / width)
        for area in np.flatnonzero(is_disc)
    }
