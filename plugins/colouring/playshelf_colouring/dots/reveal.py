"""How a dot picture looks before its last dot, and just after it."""

from __future__ import annotations

from dataclasses import replace
from itertools import cycle

import numpy as np
from PIL import Image, ImageDraw

from playshelf_colouring.formats.dot_picture import DotPicture
from playshelf_colouring.marks import Fill
from playshelf_colouring.page import Page
from playshelf_colouring.painting import Painting
from playshelf_colouring.spots import find_spots

_PALE = 0.36
_COLOURS = "#FF8C1A", "#FFDE2E", "#8ADAFF", "#FF8FC4", "#A5E05A", "#C79BF0", "#FF7070"
_LEAST_ROOM = 0.016
"""Smaller areas, such as eyes and teeth, stay white."""


def veiled(picture: DotPicture, *, wholly: bool) -> Page:
    """The ready lines are pale, so that none is taken for her own. Those inside a closed shape are left out."""
    if wholly:
        return replace(picture.page, ink=np.zeros_like(picture.page.ink))
    ink = Image.fromarray(picture.page.ink).point([round(strength * _PALE) for strength in range(256)])
    if picture.closed:
        _fill_shape(ink, picture, 0)
    return replace(picture.page, ink=np.asarray(ink))


def in_colour(picture: DotPicture, joined: Page, longest: int) -> Image.Image:
    """The areas inside the dots are painted, the roomiest first."""
    inside = Image.new("1", (200, 200))
    _fill_shape(inside, picture, 1)
    spots = [
        spot
        for spot in sorted(find_spots(joined), key=lambda spot: -spot.room)
        if spot.room >= _LEAST_ROOM and inside.getpixel((int(spot.x * 200), int(spot.y * 200)))
    ]
    first = len(picture.points) % len(_COLOURS)
    colours = cycle(_COLOURS[first:] + _COLOURS[:first])
    return Painting(joined, [Fill(spot.x, spot.y, next(colours)) for spot in spots]).image(longest)


def _fill_shape(image: Image.Image, picture: DotPicture, value: int) -> None:
    ImageDraw.Draw(image).polygon([(x * image.width, y * image.height) for x, y in picture.fractions], value)
