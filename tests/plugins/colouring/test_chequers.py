"""A page from the web, with the grey squares of transparency painted into it."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from playshelf.media import Source
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.outline.chequers import without_chequers


def chequered(side, dark=204, light=255, size=(800, 600)):
    ys, xs = np.indices(size[::-1])
    is_dark = ((xs + 5) // side + (ys + 3) // side) % 2
    return Image.fromarray(np.where(is_dark, dark, light).astype(np.uint8)).convert("RGB")


def with_ball(picture, fill=None):
    """Two halves, and the ground round them."""
    pen = ImageDraw.Draw(picture)
    pen.ellipse((200, 100, 600, 500), fill, "black", 5)
    pen.line((200, 300, 600, 300), "black", 5)
    return picture


@pytest.mark.parametrize(
    ("squares", "fill", "name", "scale"),
    [
        ((16,), None, "a.png", 1),
        ((8, 238), None, "a.jpg", 1),
        ((20, 230, 250), "white", "a.jpg", 0.77),
        ((10, 192), "orange", "a.png", 1),
        ((40, 153, 204), None, "a.webp", 1.3),
    ],
)
def test_the_page_is_the_drawing_alone(tmp_path, squares, fill, name, scale):
    picture = with_ball(chequered(*squares), fill)
    picture.resize((round(800 * scale), round(600 * scale)), Image.Resampling.BICUBIC).save(tmp_path / name)
    source, problems = Source(tmp_path / name), []
    assert (PAGES.read(source, problems).page.regions, problems) == (3, [])
    assert PAGES.volunteers(source) == (fill != "orange")
    assert PAGES.thumbnail(source, 160).convert("L").crop((0, 0, 36, 120)).getextrema() == (255, 255)


def test_squares_that_belong_to_the_picture_stay():
    squared_paper = Image.new("RGB", (800, 600), "white")
    for at in range(0, 800, 20):
        ImageDraw.Draw(squared_paper).line((at, 0, at, 600), "silver", 2)
        ImageDraw.Draw(squared_paper).line((0, at, 800, at), "silver", 2)
    flag = Image.new("RGB", (800, 600), "white")
    flag.paste(chequered(20, size=(200, 160)), (300, 200))
    for picture in (squared_paper, flag, chequered(20, dark=0), chequered(100)):
        assert without_chequers(picture) is picture
