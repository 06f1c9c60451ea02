"""The bundled scenes, as the game reads and deals them."""

import tomllib
from functools import cache
from itertools import combinations, product

import pytest

from playshelf.folders import package_folder
from playshelf.media import Source
from playshelf_ispy.formats import SCENES
from playshelf_ispy.letters import first_letter, sounds_as_usual
from playshelf_ispy.rules import deal

CONTENT = package_folder("playshelf_ispy") / "content"
FOLDERS = sorted(folder.name for folder in CONTENT.iterdir() if folder.is_dir())
LANGUAGES = ("en", "fr")


@cache
def read(folder):
    problems = []
    return SCENES.read(Source(CONTENT / folder), problems), problems


@pytest.fixture(params=FOLDERS)
def scene(request):
    return read(request.param)[0]


def choices(scene):
    """For each object and each spot, the things that may be there."""
    return [(thing,) for thing in scene.objects] + [spot.things for spot in scene.spots]


def test_there_are_at_least_ten_scenes():
    assert len(FOLDERS) >= 10


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_scene_reads_without_problems(folder):
    scene, problems = read(folder)
    assert problems == []
    assert scene.size == (1600, 800)
    assert scene.shape == 2
    assert scene.image.getchannel("A").getextrema() == (255, 255)


def test_every_game_has_14_to_20_objects_and_games_differ(scene):
    games = [deal(scene, 3, seed, "en").sights for seed in range(10)]
    assert all(14 <= len(sights) == scene.count <= 20 for sights in games)
    assert len({tuple(sight.name for sight in sights) for sights in games}) >= 9
    assert all(2 <= len(spot.things) <= 4 for spot in scene.spots)


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_a_name_that_nothing_beside_it_shares(scene, language):
    assert scene.title[language]
    names = [name for things in choices(scene) for name in {thing.name[language] for thing in things}]
    assert sorted(names) == sorted(set(names))


@pytest.mark.parametrize("language", LANGUAGES)
def test_even_the_unluckiest_game_has_eight_words_for_a_beginner(scene, language):
    sure = [all(sounds_as_usual(thing.name[language], language) for thing in things) for things in choices(scene)]
    assert sum(sure) >= 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_has_many_first_letters(scene, language):
    for seed in range(30):
        assert len({first_letter(sight.name, language) for sight in deal(scene, 3, seed, language).sights}) >= 7


@pytest.mark.parametrize("folder", FOLDERS)
def test_boxes_lie_inside_the_picture(folder):
    # The reader trims a box that hangs over the edge, so the file itself is asked.
    written = tomllib.loads((CONTENT / folder / "scene.toml").read_text(encoding="utf-8"))
    boxes = [box for thing in written["objects"] for box in thing["boxes"]] + [spot["box"] for spot in written["spots"]]
    for left, top, width, height in boxes:
        assert 0 <= left < left + width <= 1600
        assert 0 <= top < top + height <= 800


def test_spots_are_big_enough_and_do_not_hide_each_other(scene):
    assert all(min(spot.box.width, spot.box.height) >= 85 for spot in scene.spots)
    for one, other in combinations((spot.box for spot in scene.spots), 2):
        across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
        down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
        assert across <= 0 or down <= 0, (one, other)


def test_every_object_can_be_clicked(scene):
    hunt = deal(scene, 3, 0, "en")
    for sight in hunt.sights:
        points = [
            (box.left + box.width * across / 6, box.top + box.height * down / 6)
            for box in sight.thing.boxes
            for across, down in product(range(1, 6), repeat=2)
        ]
        share = sum(hunt.at(*point)[0] is sight for point in points) / len(points)
        assert share >= (0.8 if sight.thing.picture else 0.2), sight.name


def test_a_crowd_is_thick_and_each_thing_in_it_is_large_and_can_be_clicked(scene):
    hunt = deal(scene, 3, 0, "en", rules={"ask": "word", "finds": 8, "crowd": True, "extra": 14})
    assert len({sight.name for sight in hunt.sights}) == len(hunt.sights) >= scene.count + 14
    for sight in hunt.standing:
        left, top, width, height = sight.thing.boxes[0]
        assert width >= 85 and hunt.at(left + width / 2, top + height / 2)[0] is sight, sight.name
