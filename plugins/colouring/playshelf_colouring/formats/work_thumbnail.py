"""Draws the thumbnail of a child's saved work."""

from __future__ import annotations

from PIL import Image

from playshelf.media import Source, emoji_picture, fit_picture
from playshelf_colouring.formats.work import is_finished, read_work
from playshelf_colouring.painting import Painting

_FINER = 3


def work_thumbnail(source: Source, size: int) -> Image.Image:
    """A finished picture wears the star of Done!, which tells it from the copies that were painted on."""
    work = read_work(source, [])
    picture = fit_picture(Painting(work.page, work.marks).image(size * _FINER).convert("RGBA"), size, size)
    if is_finished(source):
        # Within the middle square, since a tile crops the sides.
        side = min(picture.size)
        star = emoji_picture("🌟", max(1, side * 3 // 10))
        picture.alpha_composite(star, ((picture.width - side) // 2, (picture.height - side) // 2 + side // 16))
    return picture
