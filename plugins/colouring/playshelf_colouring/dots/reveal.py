"""How a dot picture looks before its last dot, and just after it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from playshelf_colouring.dots.colours import colours_of
from playshelf_colouring.formats.dot_picture import DotPicture
from playshelf_colouring.outline.grids import grown, parts
from playshelf_colouring.page import Page

_PALE = 0.36
_MAP = 400


def veiled(picture: DotPicture, *, wholly: bool) -> Page:
    """The ready lines are pale, so that none is taken for her own. Those inside a closed shape are left out."""
    if wholly:
        return replace(picture.page, ink=np.zeros_like(picture.page.ink))
    ink = Image.fromarray(picture.page.ink).point([round(strength * _PALE) for strength in range(256)])
    if picture.closed:
        _fill_shape(ink, picture, 0)
    return replace(picture.page, ink=np.asarray(ink))


def in_colour(picture: DotPicture, joined: Page, longest: int) -> tuple[Image.Image, Image.Image]:
    """The scenery, and the subject on a clear sheet of the same size, so that it can move."""
    shape = Image.new("1", (_MAP, max(4, min(2 * _MAP, round(_MAP / picture.shape)))))
    _fill_shape(shape, picture, 1)
    colours, is_behind = colours_of(picture, joined, np.asarray(shape))
    scale = longest / max(joined.size)
    page = joined.at_size(round(joined.size[0] * scale), round(joined.size[1] * scale))
    paint = np.array([list(bytes.fromhex(colour[1:])) for colour in colours], np.uint8)[page.labels]
    whole = ImageChops.multiply(Image.fromarray(paint), page.image())
    behind = is_behind[page.labels]
    things, _count = parts(~behind)
    inside = np.asarray(shape.resize(page.size)) & ~behind
    subject = np.isin(things, np.unique(things[inside])) & ~behind
    around = grown(subject, max(2, longest // 250))
    # Each row of the gap that the subject leaves takes the colour of the sky or ground on its left.
    left = np.maximum.accumulate(np.where(behind, np.arange(page.size[0]), 0), axis=1)
    scenery = Image.fromarray(np.take_along_axis(paint, left[..., None], axis=1))
    scenery.paste(whole, mask=Image.fromarray(~around))
    cut_out = Image.fromarray(np.where(subject[..., None], np.asarray(whole), np.uint8(0)))
    cut_out.putalpha(Image.fromarray(np.where(subject, np.uint8(255), page.ink * around)))
    return scenery, cut_out


def _fill_shape(image: Image.Image, picture: DotPicture, value: int) -> None:
    ImageDraw.Draw(image).polygon([(x * image.width, y * image.height) for x, y in picture.fractions], value)
