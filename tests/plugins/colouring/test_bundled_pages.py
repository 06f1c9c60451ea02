"""The pages that come with Colouring."""

import random
import re
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import playshelf_colouring
from playshelf.library.library import first_choice, offers
from playshelf.library.pack import Pack
from playshelf.media import Source
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.page import read_page

FOLDER = Path(playshelf_colouring.__file__).parent / "content" / "pages"
FILES = sorted(FOLDER.glob("[1-5]*/*"))
MOST_AREAS = [13, 19, 29, 49, 100]
PACKS = [Pack(pack.folder, "playshelf_colouring") for pack in playshelf_colouring.playshelf_content()[:-1]]
SCENES = {
    *("beach", "bedtime", "birthday", "camping", "castle", "circus", "dinosaurs", "farm", "forest", "garden"),
    *("hot_air_balloons", "jungle", "lighthouse", "picnic", "pirate_ship", "playground", "pond", "snowy_day"),
    *("space", "town", "under_the_sea"),
}


@cache
def read(name):
    problems = []
    page = read_page(Source(next(FOLDER.glob(f"*/{name}.svg"))), problems)
    assert problems == []
    return page


def test_there_are_64_pages_or_more_and_17_are_scenes():
    assert len({file.read_bytes() for file in FILES}) == len(FILES) >= 64
    assert len(SCENES & {file.stem for file in FILES}) >= 17


def test_every_page_is_a_flat_drawing_with_a_name_that_can_be_spoken():
    for file in FILES:
        assert re.fullmatch(r"[a-z]+(_[a-z]+)*\.svg", file.name)
        text = file.read_text("utf-8")
        assert ElementTree.fromstring(text).attrib == {"viewBox": "0 0 1500 800", "data-outline": "colours"}, file.name
        assert not re.search(r"Gradient|opacity|<text|<filter", text), file.name


def test_a_child_starts_with_the_smiling_apple():
    first = first_choice(offers(PAGES, PACKS), PAGES)
    assert first.title(PAGES) == "Apple"
    # Sky, ground, sun, cloud, stalk, leaf, apple, two eyes and two cheeks.
    assert read("apple").regions == 11


def test_each_shape_of_the_duck_is_an_area_of_its_own():
    page = read("duck")
    sky, sun, cloud, water = (500, 100), (170, 110), (1320, 150), (200, 750)
    beak, wing, breast, head = (1020, 260), (660, 540), (900, 520), (760, 200)
    areas = [page.area_at(x / 1500, y / 800) for x, y in (sky, sun, cloud, water, beak, wing, breast, head)]
    assert len(set(areas)) == page.regions == 7
    assert areas[-1] == areas[-2]


@pytest.mark.slow
def test_pages_are_offered_from_simple_to_detailed():
    """One of each grade. `benchmarks/run colouring_pages` reads them all."""
    offered = [offer.source.path for offer in offers(PAGES, PACKS[:-1])]
    assert sorted(offered) == FILES
    grades = [list(files) for _folder, files in groupby(offered, lambda file: file.parent)]
    chance = random.Random(5)
    for files, (fewer, most) in zip(grades, pairwise([4, *MOST_AREAS]), strict=True):
        page = read(chance.choice(files).stem)
        assert fewer < page.regions <= most
        assert 0.02 < np.mean(page.ink > 128) < 0.2
