"""The dot pictures that come with Dot to Dot: enough for each level, named, well spaced, and fit to colour."""

import math
import random
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

import playshelf_colouring
from playshelf.media import Source
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.formats.dots_file import DotsFile

FOLDERS = sorted((Path(playshelf_colouring.__file__).parent / "content" / "dots").iterdir())
DOTS_BY_LEVEL = {1: range(5, 13), 2: range(14, 27), 3: range(30, 51), 4: range(60, 81)}
LEAST_APART = {1: 75, 2: 55, 3: 55, 4: 45}
MARGIN = 45


def level_named(folder):
    """4 is for the hidden pictures of level 3."""
    return int(folder.name[0])


@cache
def listed(folder):
    """The title and points without the picture, which is too slow to draw for them all."""
    problems = []
    file = DotsFile(Source(folder).as_root().find("dots.toml"), problems)
    file.check()
    assert file.picture().suffix == ".svg"
    assert file.size() == (1500, 800)
    title, (points, _closed) = file.title(), file.points(file.size())
    assert problems == []
    return title, points


def handful():
    """`benchmarks/run colouring_pages` joins them all."""
    chance = random.Random(5)
    return [chance.choice([folder for folder in FOLDERS if level_named(folder) == level]) for level in (1, 2, 3)]


each_picture = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def test_each_level_has_a_dozen_pictures():
    counts = Counter(DOTS.level(Source(folder)) for folder in FOLDERS)
    assert set(counts) == {1, 2, 3}
    assert min(counts.values()) >= 12


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_picture_has_a_title_of_its_own(language):
    titles = [listed(folder)[0][language] for folder in FOLDERS]
    assert all(titles)
    assert len(set(titles)) == len(FOLDERS)


@each_picture
def test_a_picture_is_filed_under_its_level(folder):
    assert DOTS.level(Source(folder)) == min(3, level_named(folder))
    assert len(listed(folder)[1]) in DOTS_BY_LEVEL[level_named(folder)]


@each_picture
def test_dots_keep_clear_of_each_other_and_of_the_edge(folder):
    points = listed(folder)[1]
    assert min(math.dist(a, b) for a, b in combinations(points, 2)) >= LEAST_APART[level_named(folder)]
    assert all(MARGIN <= x <= 1500 - MARGIN and MARGIN <= y <= 800 - MARGIN for x, y in points)


@each_picture
def test_the_dots_span_most_of_the_height(folder):
    heights = [y for _x, y in listed(folder)[1]]
    assert max(heights) - min(heights) > 800 * 0.55


@pytest.mark.parametrize("folder", handful(), ids=lambda folder: folder.name)
def test_joining_the_dots_closes_new_areas(folder):
    problems = []
    picture = DOTS.read(Source(folder), problems)
    assert problems == []
    assert picture.joined().regions > picture.page.regions
