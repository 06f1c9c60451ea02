"""The ladders of both activities, colour by number, and what Done! leads to."""

import re
import shutil
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from playshelf import Game
from playshelf.media import Source
from playshelf.plugins.discovery import Catalogue
from playshelf_colouring.dots.counting import count_for, decoys_for
from playshelf_colouring.dots.reveal import in_colour
from playshelf_colouring.dots.rules import spoken
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.rules import deal_puzzle
from playshelf_colouring.steps import PAGES as FOLDER
from playshelf_colouring.steps import colouring_steps, dot_steps

pytestmark = pytest.mark.usefixtures("few_frames")

FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 150" data-outline="colours">
<path d="M0 0h100v150H0" fill="red"/>
<path d="M100 0h100v150H100" fill="yellow"/>
<path d="M200 0h100v150H200" fill="#36d"/>
</svg>"""


@pytest.fixture
def shelf(open_shelf, monkeypatch):
    """Everything is small and no bundled picture is listed, since so many games are played."""
    monkeypatch.setattr(Catalogue, "packs_for", lambda *_any: [])
    monkeypatch.setattr("playshelf_colouring.page.SIDE", 240)
    monkeypatch.setattr("playshelf_colouring.work_saver.HUNG_SIZE", 60)
    return open_shelf(size=(640, 400))


@pytest.fixture
def flag(tmp_path):
    (tmp_path / "Flag.svg").write_text(FLAG)
    return tmp_path / "Flag.svg"


@pytest.fixture
def zigzag(tmp_path, monkeypatch):
    """Five dots, filed under no level so that they go with every step."""
    monkeypatch.setattr(type(DOTS), "level", lambda _kind, _source: None)
    (folder := tmp_path / "Zigzag").mkdir()
    Image.new("RGB", (240, 160), "white").save(folder / "lines.png")
    points = [[32 + n * 44, 40 + n % 2 * 80] for n in range(5)]
    (folder / "dots.toml").write_text(f'format = 1\npicture = "lines.png"\npoints = {points}\n')
    return folder


def value(sum):
    left, sign, right = re.fullmatch(r"(\d+)(\D?)(\d*)", sum).groups()
    left, right = int(left), int(right or 0)
    return left * right if sign == "×" else left + right if sign == "+" else left - right


def press(shelf, target):
    target.press()
    shelf.advance(0.01)


@pytest.mark.slow
def test_a_switch_finishes_every_step_of_colouring(shelf, flag):
    for wins, step in enumerate(colouring_steps(), 1):
        game = shelf.run("colouring", flag, step=step.id)
        assert "Undo" in shelf.texts
        for target in game.targets()[: None if "puzzle" in step.rules else 2]:
            if target.caption:
                pots = game.paint_area.paintbox.pots.values()
                next(pot for pot in pots if pot.number == value(target.caption)).click()
            press(shelf, target)
        if "puzzle" not in step.rules:
            shelf.click("Done!")
        assert shelf.sounds.count("win") == wins and game.how_it_went() == "easy"
    assert len(game.host.gallery.names()) == wins >= 8


def test_a_wrong_paint_is_refused_and_the_puzzle_is_carried_on(shelf, flag):
    game = shelf.run("colouring", flag, step="times")
    first, second, _third = game.targets()
    shelf.click(second.caption)
    assert game.paint_area.painting.is_blank and "wrong" in shelf.sounds
    assert shelf.spoken[-1] == second.caption.replace("×", " times ")
    shelf.click(first.caption)
    assert shelf.answers == [(second.caption, False), (first.caption, True)] and "Done!" not in shelf.captions
    game = shelf.run("colouring", seed=None)
    assert [target.caption.count("×") for target in game.targets()] == [1, 1]
    assert [game.nudge_places(count) for count in (1, 2)] == [[game.targets()[0].rect]] * 2
    shelf.click("My colours")
    shelf.click("Pink")
    press(shelf, game.targets()[1])
    assert "Stamps" in shelf.captions and game.how_it_went() == "hard"
    assert shelf.run("colouring", seed=None).paint_area.clues is None


def test_a_large_white_area_has_a_number_and_must_be_painted(shelf, flag):
    flag.write_text(FLAG.replace("yellow", "white"))
    game = shelf.run("colouring", flag, step="numbers")
    pots = {str(pot.number): pot for pot in game.paint_area.paintbox.pots.values()}
    assert [target.caption for target in game.targets()] == ["1", "3", "2"] and pots["3"].caption == "White"
    for target in sorted(game.targets(), key=lambda target: target.caption):
        assert "win" not in shelf.sounds
        pots[target.caption].click()
        press(shelf, target)
    assert "win" in shelf.sounds


def test_a_page_with_no_colours_of_its_own_is_painted_freely_at_any_step(shelf, tmp_path):
    picture = Image.new("L", (300, 200), 255)
    ImageDraw.Draw(picture).line((150, 0, 150, 200), 0, 4)
    picture.save(tmp_path / "Halves.png")
    game = shelf.run("colouring", tmp_path / "Halves.png", step="add")
    assert len(game.nudge_places(1)) == 1
    press(shelf, game.targets()[0])
    assert "Done!" in shelf.captions


@pytest.mark.parametrize(("kind", "missed"), [("add", "7+8"), ("take", "13-6"), ("times", "7×8")])
def test_sums_make_their_paints_number_and_a_missed_one_comes_again(flag, kind, missed):
    work = PAGES.read(Source(flag), [])
    for seed in range(5):
        puzzle = deal_puzzle(kind, work.page, work.colours, Random(seed), ["cow", missed])
        assert missed in [clue.item for clue in puzzle.clues.values()] and len(set(puzzle.numbers.values())) == 3
        assert all(value(clue.item) == puzzle.numbers[work.colours[spot.area]] for spot, clue in puzzle.clues.items())


def test_a_paint_with_many_areas_gets_different_sums(tmp_path):
    stripes = "".join(f'<path d="M{n * 75} 0h75v150h-75" fill="{("red", "yellow")[n % 2]}"/>' for n in range(6))
    (file := tmp_path / "Stripes.svg").write_text(FLAG.split("\n")[0].replace("300", "450") + stripes + "</svg>")
    work = PAGES.read(Source(file), [])
    for seed in range(10):
        assert len(set(deal_puzzle("times", work.page, work.colours, Random(seed), []).clues.values())) == 6


def test_the_gallery_gains_old_paintings_and_loses_removed_ones(shelf, flag, home):
    game = shelf.run("colouring", flag)
    press(shelf, game.targets()[0])
    shelf.click("Done!")
    assert "Next" in shelf.captions
    (work,) = home.glob("**/colouring/work/*")
    work.rename(work.with_name("From before"))
    shutil.copytree(work.with_name("From before"), begun := work.with_name("Begun"))
    (begun / "colouring.toml").write_text("format = 1\n")
    gallery = shelf.run("colouring", flag).host.gallery
    shelf.advance(1)
    assert list(gallery.names()) == ["From before"]
    with Image.open(gallery.pictures()[0].path) as picture:
        assert picture.getpixel((50, 50))[:3] == (238, 59, 59)


@pytest.mark.slow
def test_a_switch_finishes_every_step_of_dot_to_dot(shelf, zigzag):
    counts = {}
    for wins, step in enumerate(dot_steps(), 1):
        game = shelf.run("dot2dot", zigzag, step=step.id)
        counts[step.id] = " ".join(target.caption for target in game.targets()[:5])
        assert "Mystery" in shelf.texts
        while not game.joining.done:
            game.targets()[1].press()
        shelf.advance(0.01)
        assert shelf.sounds.count("win") == wins and game.how_it_went() == "easy" and "Next" in shelf.captions
    assert [counts[id] for id in ("back", "letters", "twos", "fives", "tens", "back-twos")] == [
        *("5 4 3 2 1", "a b c d e", "2 4 6 8 10", "5 10 15 20 25", "10 20 30 40 50", "10 8 6 4 2")
    ]


def test_a_decoy_is_wrong_and_the_nudge_asks_before_it_shows(shelf, zigzag):
    game = shelf.run("dot2dot", zigzag, step="threes")
    start, after, *others = game.targets()
    decoy = next(dot for dot in others if int(dot.caption) % 3)
    shelf.click(decoy.caption)
    assert shelf.answers == [("3+3", False)]
    assert game.nudge_places(1)[0].contains(*start.rect.centre) and shelf.spoken[-1] == "3 plus 3"
    assert game.nudge_places(3)[0].contains(*after.rect.centre)


@pytest.mark.parametrize("labels", ["numbers", "letters"])
def test_a_hidden_picture_lies_among_stray_dots_and_ends_at_its_own_last(shelf, zigzag, labels):
    game = shelf.run("dot2dot", zigzag, step="hidden", settings={"labels": labels})
    names = [dot.caption for dot in game.targets()]
    assert names == (list("abcdefghijkl") if labels == "letters" else [str(number) for number in range(1, 13)])
    assert f"{names[0]}, {names[1]}, {names[2]} … {names[4]}" in shelf.texts
    for name in (names[5], *names[1:5]):
        shelf.click(name)
    assert game.joining.done and [right for _item, right in shelf.answers] == [False, True, True, True, True]


def test_the_suns_number_is_in_its_middle_in_place_of_its_face(shelf, tmp_path):
    face = '<circle cx="150" cy="75" r="18" fill="green"/><path d="M142 75h16" stroke="black" stroke-width="2"/>'
    (file := tmp_path / "Sun.svg").write_text(FLAG.replace("</svg>", face + "</svg>"))
    game = shelf.run("colouring", file, step="numbers")
    page = game.paint_area.rect
    assert any(target.rect.centre == pytest.approx(page.centre, abs=page.width / 80) for target in game.targets())
    mouth = shelf.pixel(page.x + page.width * 156.5 / 300, page.centre[1])
    assert shelf.screenshot().getpixel(mouth)[:3] == (255, 255, 255)
    shelf.click("My colours")
    assert max(shelf.screenshot().getpixel(mouth)[:3]) < 128


def test_a_page_opens_with_what_to_do_which_only_a_beginner_hears_again(shelf, flag):
    for step, again in (("pictures", "Flag"), ("big-shapes", "Flag Tap a pot of paint, then tap the picture!")):
        shelf.run("colouring", flag, step=step)
        assert shelf.spoken[-1] == "Flag Tap a pot of paint, then tap the picture!"
        shelf.click("New game")
        assert shelf.spoken[-1] == again


def test_a_missed_jump_comes_again(zigzag):
    picture, rules = DOTS.read(Source(zigzag), []), dot_steps()[-1].rules
    for seed in range(20):
        count = count_for(Game(level=3, seed=seed, content=picture, rules=rules, missed=["b", "47+6"]), letters=False)
        assert "47+6" in map(count.item, range(1, 5))


def test_large_numbers_are_said_in_parts_that_have_clips():
    assert [spoken(name) for name in ("100", "125", "200")] == [["100"], ["A hundred and", "25"], ["200"]]


def test_a_mosaic_is_a_mystery_until_its_sums_are_done(shelf, flag):
    game = shelf.run("colouring", flag.rename(flag.with_name("Flag_mosaic.svg")), step="take")
    assert game.host.area.title == "Mystery" and "Flag" not in " ".join(shelf.spoken)
    for target in game.targets():
        next(pot for pot in game.paint_area.paintbox.pots.values() if pot.number == value(target.caption)).click()
        press(shelf, target)
    assert game.host.area.title == "Flag mosaic"


def test_the_top_third_of_colouring_deals_only_mosaics_and_patterns():
    for step in colouring_steps()[8:]:
        assert len(step.content) >= 8
        assert all(re.search("_(mosaic|mandala|pattern|glass)", name) for name in step.content)


def test_the_fir_tree_is_revealed_in_green_under_a_blue_sky(shelf):
    picture = DOTS.read(Source(FOLDER.parent / "dots" / "108-fir-tree"), [])
    scenery, tree = in_colour(picture, picture.joined(), 300)
    assert tree.getpixel((150, 85)) == (0x22, 0xA0, 0x52, 255) and tree.getpixel((80, 20))[3] == 0
    assert scenery.getpixel((150, 85)) == (0xBD, 0xE8, 0xFF)


def test_no_stray_dot_lies_on_the_line(shelf, zigzag):
    picture = DOTS.read(Source(zigzag), [])
    line = np.concatenate([np.linspace(*ends) for ends in pairwise(picture.fractions + picture.fractions[:1])])
    for seed in range(5):
        game = Game(level=3, content=picture, seed=seed, rules={"by": 4, "decoys": 4, "strays": True})
        for place in decoys_for(game, count_for(game, False)).values():
            assert np.hypot(*((line - place) * (1, 1 / picture.shape)).T).min() > 0.02


@pytest.mark.slow
def test_the_start_card_does_not_name_a_mosaics_picture(open_shelf):
    shelf = open_shelf()
    for caption in ("Colouring", "Level 3"):
        shelf.click(caption)
    assert "Mystery" in shelf.captions and not any("mosaic" in caption for caption in shelf.captions)
