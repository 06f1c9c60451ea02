"""Chooses a colour for each area of a finished dot picture."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from playshelf_colouring.formats.dot_picture import DotPicture
from playshelf_colouring.outline.grids import Mask, stretched
from playshelf_colouring.page import Page
from playshelf_colouring.paints import PAINTS

_BUNDLED = Path(__file__).parents[1] / "content" / "dots"
_COLOURS = {name.lower(): colour for colour, name in PAINTS.items()} | {
    "sky": "#BDE8FF",
    "lime": "#A5E05A",
    "night": "#4A55A8",
    "water": "#6CC8F0",
    "lilac": "#E3D0FA",
    "black": "#55535F",
}
_BODIES = "orange", "red", "purple", "pink", "green"
_DETAIL, _CLOUD, _BUSH = 0.0055, 0.005, 0.004
"""Shares of the page."""
_GLINT = 0.3
"""The share of ink in the middle of an area from which it is taken for an eye."""


def colours_of(picture: DotPicture, page: Page, shape: Mask) -> tuple[list[str], Mask]:
    """By area: its colour, and whether it is sky or ground. `shape` is a small map of what lies inside the dots."""
    sky, ground, body, detail, *singles = _scheme(picture)
    height, width = shape.shape
    labels, ink = stretched(page.labels, (width, height)), stretched(page.ink, (width, height))
    names, is_behind = ["white"] * page.regions, np.zeros(page.regions, bool)
    for area in np.unique(labels):
        ys, xs = np.nonzero(labels == area)
        share, (x, y) = len(xs) / labels.size, (round(xs.mean()), round(ys.mean()))
        is_wide = np.ptp(xs) > 1.5 * np.ptp(ys)
        if shape[ys, xs].mean() > 0.5:
            is_eye = share < _DETAIL / 2 and (ink[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] > 128).mean() > _GLINT
            is_edge = not shape[np.clip(ys + 2, 0, height - 1), xs].all() or not shape[ys - 2, xs].all()
            names[area] = "white" if is_eye else detail if share < _DETAIL and not is_edge else body
        elif xs.min() == 0 or ys.min() == 0 or xs.max() == width - 1 or ys.max() == height - 1:
            names[area], is_behind[area] = ground if y > height * 0.65 and ys.min() else sky, True
        elif y > height * 0.7 and shape[np.clip(ys - 3, 0, None), xs].any() and share > _BUSH / 2:
            names[area], is_behind[area] = sky, True  # The gap between two legs.
        elif is_wide and share > _CLOUD:
            names[area] = "white"
        elif y < height * 0.42 or sky in (ground, "night", "lilac") or share < _BUSH / 2:
            names[area] = "yellow"
        elif labels[y, x] != area and share < 3 * _BUSH and not is_wide:
            names[area] = "pink"  # Petals, round the middle of a flower.
        else:
            names[area] = "white" if ground == "white" else "green"
    for single in singles:
        name, across, down = single.split(":")
        found = page.area_at(int(across) / 100, int(down) / 100)
        names[found], is_behind[found] = name, False
    return [_COLOURS[name] for name in names], is_behind


def _scheme(picture: DotPicture) -> list[str]:
    """A family's own picture has one colour, under a blue sky."""
    if (path := picture.picture.path) and path.parent.parent == _BUNDLED:
        for line in Path(__file__).with_name("colours.txt").read_text("utf-8").splitlines():
            if line.startswith(f"{path.parent.name} "):
                return line.split()[1:]
    return ["sky", "lime", _BODIES[len(picture.points) % len(_BODIES)], "yellow"]
