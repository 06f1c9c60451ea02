"""The bundled pictures make fair puzzles: every tile shows something, and no two can be mistaken for each other."""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw

import playshelf_slide
from playshelf.media import load_picture

FOLDER = Path(playshelf_slide.__file__).parent
SCENES = sorted(path.stem for path in (FOLDER / "content").glob("*.svg"))
SIZES = (3, 4, 5)
FACES = {name.removesuffix(".svg") for name in playshelf_slide.playshelf_activities()[0].steps[0].content}
"""They are dealt only at the smallest sizes."""

# A tile is seen at a glance, as 10x10 patches of CIELAB colour. A distance of about 2 there is just noticeable, and
# one of 20 is plainly another colour.
PATCHES = 10
PLAINLY_DIFFERENT = 20
LEAST_DIFFERENCE = 0.2
LEAST_DETAIL = 0.08
TO_LAB = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


@cache
def scene(name):
    return load_picture(FOLDER / "content" / f"{name}.svg", largest=240)


def tiles(picture, size):
    small = ImageCms.applyTransform(picture.convert("RGB").resize((size * PATCHES,) * 2, Image.Resampling.BOX), TO_LAB)
    lab = np.dstack([np.asarray(band, float) for band in small.split()]) * (100 / 255, 1, 1)
    return [tile for row in np.vsplit(lab, size) for tile in np.hsplit(row, size)]


def difference(one, other):
    """The share of patches that are plainly different colours."""
    return (np.linalg.norm(one - other, axis=-1) > PLAINLY_DIFFERENT).mean()


def lookalikes(picture, size):
    pairs = combinations(enumerate(tiles(picture, size)), 2)
    return [(first, second) for (first, one), (second, other) in pairs if difference(one, other) < LEAST_DIFFERENCE]


def featureless(picture, size):
    return [
        cell
        for cell, tile in enumerate(tiles(picture, size))
        if difference(tile, np.median(tile, axis=(0, 1))) < LEAST_DETAIL
    ]


def test_there_are_plenty_of_scenes():
    assert len(SCENES) >= 14


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_fills_its_square(name):
    assert scene(name).size == (240, 240)
    assert scene(name).getchannel("A").getextrema() == (255, 255)


@pytest.mark.parametrize("name", SCENES)
def test_no_two_tiles_look_alike(name):
    assert not any(lookalikes(scene(name), size) for size in ((2, 3) if name in FACES else SIZES))


@pytest.mark.parametrize("name", SCENES)
def test_every_tile_shows_something(name):
    assert not any(featureless(scene(name), size) for size in ((2, 3) if name in FACES else SIZES))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("slant", [0, 30])
def test_a_sun_in_a_plain_sky_would_fail_both(size, slant):
    fade = Image.linear_gradient("L").rotate(slant).crop((38, 38, 218, 218))
    sky = Image.composite(Image.new("RGB", fade.size, "#e0f5ff"), Image.new("RGB", fade.size, "#2f8fe8"), fade)
    ImageDraw.Draw(sky).ellipse((6, 6, 30, 30), "#ffcc4d")
    assert lookalikes(sky, size)
    assert featureless(sky, size) == list(range(1, size * size))


def test_the_icon_is_square_and_clear_outside_its_frame():
    icon = load_picture(FOLDER / "icon.svg", largest=160)
    assert icon.size == (160, 160)
    assert (icon.getpixel((0, 0))[3], icon.getpixel((80, 80))[3]) == (0, 255)
