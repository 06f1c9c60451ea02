"""What the journal holds after play: answers, hints, games that were left, and each finished game once."""

import shutil

import pytest

import stored
from playshelf import ScoreTable
from playshelf.turns import Seat
from toys import Steps, plugin


def kinds(shelf):
    return [event.kind for event in sorted(stored.household(shelf).journal.events(), key=lambda e: (e.at, e.number))]


def win(shelf):
    while len(shelf.activity.taken) < shelf.activity.goal:
        shelf.activity.press(0, 0)


def test_answers_go_to_the_child_who_gave_them(open_shelf):
    shelf = open_shelf(plugin(Steps), child="Bo")
    host = shelf.run("toy", child="Ada").host
    host.answered(" 3 +  4", right=True)
    for seat in (Seat(name="Bo"), Seat(name="Guest"), Seat(name="Ada", kind="robot")):
        host.answered("b", right=False, seat=seat)
    with pytest.raises(ValueError, match="text"):
        host.answered(7, right=True)
    shelf.advance(0.1)
    shelf.power_cut()
    assert shelf.answers == [("3 + 4", True)]
    assert open_shelf(child="bo").answers == [("b", False)]


def test_hints_and_unfinished_games_are_recorded_but_not_counted_as_played(open_shelf):
    shelf = open_shelf(plugin(Steps))
    shelf.run("toy")
    shelf.home()
    assert kinds(shelf) == [], "a game that was only looked at"
    shelf.run("toy")
    shelf.click("Hint")
    shelf.advance(30)
    shelf.home()
    [left] = stored.household(shelf).journal.find("left")
    assert kinds(shelf) == ["hint", "left", "time"] and 30 <= left.facts["seconds"] <= 31
    assert stored.total(stored.household(shelf)).played == 0


def test_a_game_whose_save_outlived_its_win_does_not_come_back(open_shelf, home, tmp_path):
    shelf = open_shelf(toy := plugin(Steps, scores=[ScoreTable(id="time")]))
    shelf.run("toy", seed=None)
    shelf.click_at(50, 50)
    shelf.home()
    shutil.copytree(home / "data/children", tmp_path / "before")
    shelf.run("toy", seed=None)
    win(shelf)
    shelf.home()
    shutil.copytree(tmp_path / "before", home / "data/children", dirs_exist_ok=True)
    shelf = open_shelf(toy)
    assert shelf.run("toy", seed=None).taken == [] and kinds(shelf) == ["left", "sticker", "won", "score"]
