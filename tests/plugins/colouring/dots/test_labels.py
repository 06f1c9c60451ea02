"""Labels stay on the page, off each other and off the dots."""

import math
import random
import tomllib
from itertools import combinations, cycle
from pathlib import Path

import numpy as np
import pytest

import playshelf_colouring
from playshelf_colouring.dots.labels import SIZES, place_labels
from playshelf_colouring.dots.rules import names

BUNDLED = sorted(Path(playshelf_colouring.__file__).parent.glob("content/dots/*/dots.toml"))


def gap(box, point):
    x, y, width, height = box
    return math.hypot(max(x - point[0], 0, point[0] - x - width), max(y - point[1], 0, point[1] - y - height))


def check(labels, dots, page):
    for box in labels.boxes:
        assert min(box[0], box[1], page[0] - box[0] - box[2], page[1] - box[1] - box[3]) > -1e-6
        assert all(gap(box, dot) > labels.radius for dot in dots)
    for (x, y, w, h), (u, v, s, t) in combinations(labels.boxes, 2):
        across, down = max(u - x - w, x - u - s), max(v - y - h, y - v - t)
        assert across > labels.size * 0.49 or down > labels.size * 0.24


@pytest.mark.slow
def test_bundled_pictures_at_every_setting():
    """A page is from 620 to 1250 units wide, whatever the window. The benchmarks try every picture."""
    for file, width in zip(random.Random(5).sample(BUNDLED, 8), cycle([620, 1250, 620, 900])):
        listed = tomllib.loads(file.read_text(encoding="utf-8"))
        scale = width / max(listed["size"])
        page, dots = [side * scale for side in listed["size"]], [(x * scale, y * scale) for x, y in listed["points"]]
        for size in SIZES.values():
            for letters in (False, True):
                labels = place_labels(dots, names(len(dots), letters), page, size, closed=listed["closed"])
                check(labels, dots, page)
                assert not labels.far, file
                assert all(gap(box, dot) < size * 1.5 for box, dot in zip(labels.boxes, dots, strict=True))


def test_random_dots_even_in_a_heap_or_on_the_edge():
    for seed in range(24):
        chance = random.Random(seed)
        page, spread = (chance.uniform(150, 1200), chance.uniform(150, 800)), chance.choice([0.01, 0.1, 0.3, 2])
        dots = [
            tuple(side * min(1, max(0, chance.gauss(0.5, spread))) for side in page)
            for _dot in range(chance.randint(3, 100 if seed < 4 else 30))
        ]
        check(place_labels(dots, names(len(dots), seed % 2), page, chance.choice([*SIZES.values()])), dots, page)


def test_they_keep_off_the_lines_to_come(star):
    labels = place_labels(star, names(10, False), (600, 400), 19, closed=True)
    line = np.concatenate([np.linspace(a, b, 80) for a, b in zip(star, star[1:] + star[:1], strict=True)])
    assert labels.size == 19
    assert all(gap(box, point) > 0 for box in labels.boxes for point in line)


@pytest.mark.parametrize("inked_left", [True, False])
def test_they_keep_off_the_ink(inked_left):
    ink = np.zeros((400, 600), np.uint8)
    ink[:, slice(300) if inked_left else slice(300, None)] = 255
    for x, _y, width, _height in place_labels([(300, 100), (300, 300)], "12", (600, 400), 27, ink=ink).boxes:
        assert x >= 300 if inked_left else x + width <= 300


def test_letters_go_on_after_z():
    letters = names(100, True)
    assert [letters[at] for at in (0, 25, 26, 51, 52, 53)] == ["a", "z", "A", "Z", "aa", "bb"]
    assert len(set(letters)) == 100
