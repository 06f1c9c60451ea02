"""I Spy as a child plays it, and on paper."""

import json
import subprocess
import sys

import pytest

from playshelf.cli import main
from playshelf_ispy.scene import Box

ROW = ["ball", "bed", "cat", "dog", "éléphant", "fish", "hat", "ship", "knife", "giraffe"]
CLUE = "I spy, with my little eye, something beginning with"


def place(shelf, name):
    return shelf.activity.scene_view.place(Box(ROW.index(name) * 100 + 10, 10, 80, 80))


def tap(shelf, name):
    shelf.click_at(*place(shelf, name).centre)


def answer(shelf):
    """Going by the letter on the screen alone."""
    texts = shelf.texts
    letter = texts[texts.index(CLUE) + 1][1]
    found = [find.name for find in shelf.activity.hunt.finds]
    return next(name for name in ROW if name.replace("é", "e")[0] == letter and name not in found)


@pytest.mark.parametrize(("level", "finds"), [(2, 7), (3, 10)])
def test_a_game_with_double_clicks_enters_the_scores(shelf, scene, level, finds):
    shelf.run("ispy", scene(), level=level)
    for _ in range(finds):
        name = answer(shelf)
        assert shelf.spoken[-1] == f"{CLUE} {name.replace('é', 'e')[0].upper()}"
        tap(shelf, name)
        tap(shelf, name)
        assert (shelf.spoken[-1], name in shelf.texts) == (name, True)
        shelf.advance(1.7)
    shelf.advance(3)
    assert (shelf.sounds.count("right"), shelf.sounds.count("wrong"), len(shelf.scores)) == (finds, 0, 1)


def test_a_wrong_click_says_what_it_is_and_the_clue_can_be_repeated(shelf, scene):
    game = shelf.run("ispy", scene(), level=2)
    clue = shelf.spoken[-1]
    tap(shelf, "knife")
    tap(shelf, "knife")
    assert (shelf.sounds.count("wrong"), shelf.spoken[-1], game.hunt.finds) == (1, "knife begins with K", ())
    assert "knife" in shelf.texts
    shelf.click("Say it again")
    assert shelf.spoken[-1] == clue
    tap(shelf, game.hunt.spied.name)
    assert shelf.answers == [(clue[-1].lower(), False), (clue[-1].lower(), True)]


def test_another_fair_name_is_right(shelf, scene):
    others = ", ".join(f'"{letter}-word"' for letter in "bcdefhsk")
    shelf.run("ispy", scene(more=f"also = [{others}]"), level=2)
    letter = shelf.activity.clue.letter
    tap(shelf, "giraffe")
    assert (shelf.sounds[-1], shelf.spoken[-1]) == ("right", f"{letter}-word")


def test_the_timeout_shows_it_and_adds_time_once(shelf, scene):
    game = shelf.run("ispy", scene(), level=2, settings={"timeout": 5})
    shelf.advance(4.9)
    assert game.light is None
    shelf.advance(15.1)
    assert game.host.scores.seconds == pytest.approx(30, abs=0.1)
    lit = game.scene_view.place(game.light.box)
    assert lit == place(shelf, game.hunt.spied.name)
    shelf.click_at(*lit.centre)
    assert (len(game.hunt.finds), game.light) == (1, None) and shelf.answers == []  # Nobody may have been there.


def test_a_calm_child_sees_no_countdown(shelf, scene):
    shelf.set("calm", True)
    game = shelf.run("ispy", scene(), level=2)
    shelf.advance(3)
    assert game.clue.time_left is None
    shelf.advance(17)
    assert game.light.exact and game.host.scores.seconds == pytest.approx(20, abs=0.1)


def test_hints_close_in_and_giving_up_shows_the_rest(shelf, scene):
    game = shelf.run("ispy", scene())
    for exact in (False, True, True):
        shelf.click("Hint")
        assert game.light.exact == exact
    assert 20 <= game.host.scores.seconds < 23
    shelf.click("Show me")
    shelf.click("Yes, show me")
    shelf.advance(9)
    assert (len(game.hunt.finds), shelf.scores) == (4, [])


def test_the_keyboard_alone_finds_it(shelf, scene):
    game = shelf.run("ispy", scene())
    target = place(shelf, answer(shelf))
    for _press in range(100):
        x, y = game.magnifier.point
        if target.contains(x, y):
            break
        sideways = "left" if x > target.x else "right"
        shelf.key("up" if y >= target.bottom else "down" if y < target.y else sideways)
    shelf.key("enter")
    assert len(game.hunt.finds) == 1


def test_one_seed_is_one_game_on_screen_and_on_paper(shelf, scene, tmp_path):
    command = [sys.executable, "-m", "playshelf", "print", "ispy", scene(), "--level", "2", "--seed", "7"]
    (sheet,) = json.loads(subprocess.run([*command, "--json"], capture_output=True, check=True).stdout)
    game = shelf.run("ispy", scene(), level=2, seed=7)
    assert len(sheet["clues"]) == 7
    for clue in sheet["clues"]:
        assert game.clue.letter == clue["letter"]
        tap(shelf, clue["answers"][0])
        shelf.advance(1.7)
    subprocess.run([*command, "-o", tmp_path / "sheet.pdf"], capture_output=True, check=True)
    assert (tmp_path / "sheet.pdf").read_bytes().count(b"/Type /Page\n") == 2


def test_at_the_end_the_scene_takes_the_place_of_the_clue_until_the_next_game(shelf, scene):
    game = shelf.run("ispy", scene())
    for _ in range(4):
        tap(shelf, answer(shelf))
        shelf.advance(3.6)
    shelf.advance(1.4)
    assert game.scene_view.rect.width > game.host.area.rect.width * 0.9 and "Say it again" not in shelf.texts
    shelf.click("Again")
    assert CLUE in shelf.texts


@pytest.mark.parametrize(("level", "table_level"), [(1, 1), (3, None)])
def test_four_things_with_one_letter_are_a_game_with_its_own_times(shelf, scene, capsys, level, table_level):
    names = ["ball", "bed", "bus", "bat"]
    shelf.run("ispy", scene(names), level=level)
    for name in names:
        shelf.click(name)
        shelf.advance(3.6)
    shelf.advance(5)
    assert shelf.answers == [("b", True)] * 4
    assert main(["scores", "--json"]) == 0
    assert [each["level"] or None for each in json.loads(capsys.readouterr().out)["tables"]] == [table_level]


def test_having_the_thing_shown_is_a_miss(shelf, scene):
    game = shelf.run("ispy", scene())
    letter = game.clue.letter.lower()
    for _hint in range(2):
        shelf.click("Hint")
        shelf.advance(1)
    tap(shelf, game.hunt.spied.name)
    assert shelf.answers == [(letter, False)]


def test_giving_up_misses_only_the_letter_that_was_asked(shelf, scene):
    game = shelf.run("ispy", scene())
    letter = game.clue.letter.lower()
    game.give_up()
    shelf.advance(20)
    assert shelf.answers == [(letter, False)]
