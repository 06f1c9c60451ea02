"""Playing Dot to Dot."""

import json

import pytest
from PIL import Image, ImageDraw

from playshelf.cli import main
from playshelf.library.pack import Pack
from playshelf.plugins.discovery import Catalogue

pytestmark = pytest.mark.usefixtures("small_pages", "few_frames")

KITE = [(300, 40), (420, 150), (300, 360), (180, 150)]


def place(game, point):
    rect = game.paint_area.rect
    return rect.x + point[0] / 600 * rect.width, rect.y + point[1] / 400 * rect.height


def colour_at(shelf, point):
    return shelf.screenshot().convert("RGB").getpixel(shelf.pixel(*place(shelf.activity, point)))


def join(shelf):
    for point in KITE[1:]:
        shelf.click_at(*place(shelf.activity, point))
    shelf.advance(3)


@pytest.fixture
def game(shelf, dot_folder):
    return shelf.run("dot2dot", dot_folder(KITE))


def test_only_a_joined_picture_can_be_coloured(shelf, game):
    shelf.click_at(*place(game, (300, 200)))
    shelf.advance(0.5)
    assert "wrong" in shelf.sounds
    assert colour_at(shelf, (280, 170)) == (255, 255, 255)
    assert not {"Red", "Undo", "Export"} & set(shelf.captions)
    join(shelf)
    assert shelf.spoken == ["Join the dots! Start at 1", "2", "3", "4", "A sticker for you!", "Kite Now colour it in!"]
    assert shelf.sounds.count("win") == 1
    assert not {"1", "2", "3", "4"} & set(shelf.texts)
    shelf.click_at(*place(game, (300, 300)))
    shelf.advance(6)
    assert colour_at(shelf, (280, 120)) != (255, 255, 255)
    assert colour_at(shelf, (200, 60)) == (255, 255, 255)
    shelf.click("Undo")
    assert colour_at(shelf, (280, 120)) == (255, 255, 255)


def test_the_last_dot_shows_the_hidden_lines_and_colours_before_the_paints_come(shelf, dot_folder):
    page = Image.new("RGB", (600, 400), "white")
    for line in ((270, 150, 330, 150), (20, 300, 100, 300)):
        ImageDraw.Draw(page).line(line, "black", 8)
    page.save((folder := dot_folder(KITE)) / "lines.png")
    shelf.run("dot2dot", folder)
    assert colour_at(shelf, (300, 150)) == (255, 255, 255) and 100 < colour_at(shelf, (60, 300))[0] < 220
    shelf.key("2", "3", "4")
    shelf.advance(2.3)
    assert max(colour_at(shelf, (300, 150))) < 40 and len(set(colour_at(shelf, (300, 220)))) > 1
    assert "Red" not in shelf.captions
    shelf.advance(0.6)
    assert {"Red", "More tools"} <= set(shelf.captions) and shelf.activity.paint_area.painting.is_blank


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280), (3840, 2160)])
def test_a_miss_by_15_pixels_counts_even_among_close_dots(open_shelf, dot_folder, size):
    shelf, points = open_shelf(size=size), [(100, 100), (300, 200), (100, 300), (310, 200)]
    game = shelf.run("dot2dot", dot_folder(points))
    x, y = place(game, points[1])
    shelf.click_at(x + 15 / game.host.area.scale, y)
    assert shelf.spoken[-1] == "2"


def test_a_double_click_is_not_wrong_and_takes_one_dot(shelf, dot_folder):
    game = shelf.run("dot2dot", dot_folder([(100, 100), (300, 200), (310, 200), (100, 300)]))
    for _click in range(2):
        shelf.click_at(*place(game, (304, 200)))
    shelf.advance(1)
    shelf.click_at(*place(game, (298, 200)))
    assert set(shelf.spoken[1:]) == {"2"}
    assert "wrong" not in shelf.sounds


def test_a_label_counts_and_a_later_dot_does_not(shelf, game):
    shelf.click_at(*place(game, KITE[2]))
    assert shelf.sounds[-1] == "wrong"
    shelf.click_at(*game.joining.places.labels[1].centre)
    assert shelf.spoken[-1] == "2"


def test_one_drag_through_all_the_dots(shelf, game):
    shelf.drag(*(place(game, point) for point in [(290, 50), (480, 205), (300, 360), (150, 98)]))
    assert "wrong" not in shelf.sounds
    assert shelf.spoken[1:] == ["2", "3", "4"]


def test_the_nudge_points_to_the_next_dot(shelf, game):
    (rect,) = game.nudge_places(1)
    assert rect.centre == pytest.approx(place(game, KITE[1])) and shelf.spoken[-1] == "Look for 2"


def test_by_keyboard_alone_with_letters(shelf, dot_folder):
    shelf.run("dot2dot", dot_folder(KITE), settings={"labels": "letters"})
    assert {"a", "b", "c", "d"} <= set(shelf.texts)
    shelf.key("left", "enter")
    assert shelf.sounds[-1] == "wrong"
    shelf.key("up", "right", "enter", "down", "space", "d")
    assert shelf.spoken[1:] == ["b", "c", "d"]
    shelf.advance(3)
    shelf.key("space")
    assert "Undo" in shelf.captions


def test_numbers_of_two_figures_can_be_typed(shelf, dot_folder):
    shelf.run("dot2dot", dot_folder([(40 + n * 40, 100 + n % 2 * 200) for n in range(13)]))
    shelf.key(*"".join(map(str, range(1, 14))))
    assert "win" in shelf.sounds
    assert "wrong" not in shelf.sounds


def test_coloured_work_is_there_to_carry_on_and_new_game_keeps_it(open_shelf, dot_folder, home):
    game = (shelf := open_shelf()).run("dot2dot", dot_folder(KITE))
    join(shelf)
    shelf.click_at(*place(game, (300, 300)))
    game = (shelf := open_shelf()).run("dot2dot", seed=None)
    assert colour_at(shelf, (280, 120)) != (255, 255, 255)
    shelf.click_at(*place(game, (20, 20)))
    (marks,) = home.glob("**/work/*/marks.txt")
    assert len(marks.read_text().splitlines()) == 2
    shelf.click("New game")
    assert "4" in shelf.texts
    shelf.key(*"".join(game.joining.names[1:]))
    shelf.advance(3)
    shelf.click_at(*place(game, (300, 300)))
    assert sorted(len(file.read_text().splitlines()) for file in home.glob("**/work/*/marks.txt")) == [1, 2]


def test_a_half_joined_picture_is_carried_on_until_new_game(open_shelf, dot_folder):
    kite, roof = dot_folder(KITE), dot_folder(KITE[:3], name="Roof")
    (shelf := open_shelf()).run("dot2dot", kite)
    shelf.key("2", "3")
    shelf.click("Home")
    assert "Leave" not in shelf.captions
    assert shelf.run("dot2dot", roof, seed=None).joining.last == 0
    assert shelf.run("dot2dot", kite, seed=1).joining.last == 0
    (shelf := open_shelf()).run("dot2dot", kite, seed=None)
    assert shelf.spoken == ["Join the dots! Start at 3"]
    assert colour_at(shelf, (360, 95)) == (47, 114, 228)
    shelf.click("New game")
    shelf.click("Start again")
    assert shelf.spoken[-1] == "Join the dots! Start at 1"
    assert shelf.run("dot2dot", kite, seed=None).joining.last == 0


def test_half_joined_dots_belong_to_the_dots_and_survive_a_damaged_store(shelf, dot_folder):
    game = shelf.run("dot2dot", dot_folder(KITE))
    shelf.key("2", "3")
    (key,) = game.host.storage.load("joined")
    renamed = dot_folder(KITE, name="Renamed")
    assert shelf.run("dot2dot", renamed, seed=None).joining.last == 2
    game = shelf.run("dot2dot", dot_folder([*KITE[:3], (100, 100)], name="Retraced"), seed=None)
    assert game.joining.last == 0
    for nonsense in (4, "2"):
        game.host.storage.save("joined", {key: nonsense})
        game = shelf.run("dot2dot", renamed, seed=None)
        assert game.joining.last == 0


def test_there_is_no_hint_after_the_last_dot(shelf, game):
    assert game.hint()
    assert shelf.spoken[-1] == "Look for 2"
    shelf.key("2", "3", "4")
    assert not game.hint()


def test_a_joined_picture_waits_for_its_first_colour(shelf, dot_folder):
    shelf.run("dot2dot", kite := dot_folder(KITE))
    shelf.key("2", "3", "4")
    game = shelf.run("dot2dot", kite, seed=None)
    shelf.advance(0.1)
    assert "Red" in shelf.captions
    shelf.click_at(*place(game, (300, 300)))
    assert shelf.run("dot2dot", kite, seed=None).joining.last == 0


@pytest.mark.parametrize(("level", "fewest", "most"), [(1, 3, 12), (2, 13, 26), (3, 27, 100)])
def test_sheets_are_different_pictures_of_one_level(capsys, level, fewest, most):
    assert main(["print", "dot2dot", "--level", str(level), "--count", "2", "--json"]) == 0
    sheet, other = json.loads(capsys.readouterr().out)
    assert sheet["title"] != other["title"]
    assert all(fewest <= len(each["dots"]) <= most for each in (sheet, other))
    assert [dot["label"] for dot in sheet["dots"][:3]] == ["1", "2", "3"]


def test_with_no_level_named_sheets_go_on_into_the_next(capsys, monkeypatch, dot_folder, tmp_path):
    for name, count in [("Few", 3), ("More", 13), ("Most", 27)]:
        dot_folder([(20 + n * 20, 100 + n % 2 * 200) for n in range(count)], name=name)
    monkeypatch.setattr(Catalogue, "packs_for", lambda *_any: [Pack(tmp_path, "playshelf_colouring")])
    for level, titles in [([], ["Few", "More", "Most"]), (["--level", "2"], ["More"] * 3)]:
        assert main(["print", "dot2dot", *level, "--count", "3", "--json"]) == 0
        assert [sheet["title"] for sheet in json.loads(capsys.readouterr().out)] == titles


@pytest.mark.slow
def test_the_dots_are_printed_and_then_the_colours(shelf, game, home):
    for _stage in ("dots", "colours"):
        shelf.click("Print")
        if "Save as PDF" not in shelf.captions:
            shelf.unlock()
        shelf.click("Save as PDF")
        shelf.click("OK")
        join(shelf)
    assert sorted(file.read_bytes().count(b"/Type /Page\n") for file in home.glob("**/*.pdf")) == [1, 2]


def test_another_dot_is_a_wrong_answer_and_bare_paper_is_none(shelf, game):
    for point in (300, 200), KITE[2]:
        shelf.click_at(*place(game, point))
    join(shelf)
    assert shelf.answers == [("2", False), ("2", True), ("3", True), ("4", True)]


def test_a_dot_that_had_lit_up_is_no_right_answer(shelf, game):
    game.nudge_places(1)
    join(shelf)
    assert shelf.answers == [("3", True), ("4", True)]
