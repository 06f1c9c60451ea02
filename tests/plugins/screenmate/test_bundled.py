"""The pets that ship: they read cleanly, and each behaves like its kind."""

from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import playshelf_screenmate
from playshelf.media import Source
from playshelf_screenmate.formats import PETS
from playshelf_screenmate.rules import Bounds, Life

CONTENT = Path(playshelf_screenmate.__file__).parent / "content"
NAMES = ["flying/bluebird", "cat", "frog"]
WIDTH, HEIGHT = 1600, 900


@cache
def read(name):
    problems = []
    return PETS.read(Source(CONTENT / name), problems), problems


@cache
def watch(name):
    """The action's name, x and the height above the floor, at each step."""
    pet = read(name)[0]
    life = Life(pet, Bounds(0, 0, WIDTH, HEIGHT), seed=1)
    seen = []
    for _ in range(30_000):
        life.step()
        seen.append((pet.actions[life.action].name, life.x, HEIGHT - pet.size[1] - life.y))
    return seen


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_pet_reads_with_no_problem(name):
    pet, problems = read(name)
    assert problems == []
    assert len(pet.actions) >= (20 if name == "cat" else 12)
    assert set(pet.reactions) >= {"stroke", "carry", "land", "chase", "eat"} | ({"fall"} if pet.walks else set())
    assert pet.title_picture and pet.cursor and pet.hold_cursor
    assert sum(file.stat().st_size for file in (CONTENT / name).iterdir()) < 900_000


@pytest.mark.parametrize("name", ["flying/bluebird", "frog"])
def test_no_picture_is_empty_or_cut_off_at_the_top_or_sides(name):
    for number, image in enumerate(read(name)[0].images, 1):
        solid = np.array(image)[..., 3] > 127
        assert solid.any() and not (solid[0].any() or solid[:, 0].any() or solid[:, -1].any()), number


def test_the_bluebird_flies_all_over_the_screen():
    names, xs, heights = zip(*watch("flying/bluebird"), strict=True)
    assert {"fly", "glide", "climb", "dive", "hover", "loop", "turn"} <= set(names)
    assert max(xs) - min(xs) > WIDTH * 0.7 and max(heights) > HEIGHT * 0.6
    assert 0.4 < sum(height > 0 for height in heights) / len(heights) < 0.9


def test_the_bluebird_pecks_sings_and_sleeps_only_on_the_ground():
    resting = {"land", "stand", "hop", "peck", "sing", "sleep"}
    assert {(name, height) for name, _, height in watch("flying/bluebird") if name in resting} == {
        (n, 0) for n in resting
    }


def test_the_frog_comes_back_to_the_ground_after_every_hop():
    seen = watch("frog")
    jumps = [[height for *_, height in steps] for aloft, steps in groupby(seen, lambda step: step[2] > 0) if aloft]
    assert len(jumps) > 100 and max(map(len, jumps)) < 12
    assert {max(jump) for jump in jumps} == {16, 100}
    assert "fall" not in {name for name, *_ in seen}, "its own steps must cancel, with no help from gravity"


def test_the_frog_is_in_the_classic_form_with_no_fringe():
    with Image.open(CONTENT / "frog" / "frog.bmp") as sheet, Image.open(CONTENT / "frog" / "frogmask.bmp") as mask:
        assert (sheet.mode, mask.mode) == ("P", "1")
        colours, solid = np.array(sheet.convert("RGB")).astype(int), np.array(mask)
    assert ((colours == (255, 0, 255)).all(axis=2) == ~solid).all()
    edge = solid[:, 1:-1] & ~(solid[:, :-2] & solid[:, 2:])
    red, green, blue = colours[:, 1:-1][edge].T
    assert (np.minimum(red, blue) - green).max() < 16, "magenta has bled into the outline"
