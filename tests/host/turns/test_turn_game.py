"""Cherries, as docs/plugins/turns.md prints it and as release 0.1.0 did."""

import importlib
import re
import sys
from pathlib import Path

import pytest

from together import computers, sit_together, until

PAGE, OLD_PAGE = Path(__file__).parents[3] / "docs/plugins/turns.md", Path(__file__).with_name("cherries_0_1_0.md")


@pytest.fixture
def cherries(request, tmp_path, monkeypatch):
    page = getattr(request, "param", PAGE).read_text("utf-8")
    for code, name in re.findall(r"```python\n(# (playshelf_\S+)\n.*?)```", page, re.S):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("playshelf_cherries")
    for name in [name for name in sys.modules if name.startswith("playshelf_cherries")]:
        del sys.modules[name]


@pytest.mark.parametrize("cherries", [OLD_PAGE], indirect=True)
def test_the_example_of_the_first_release_still_plays(open_shelf, cherries):
    shelf = open_shelf(cherries)
    game = shelf.run("cherries")
    while game.bowl.left:
        shelf.click("One" if game.bowl.left % 3 == 1 else "Two")
        shelf.advance(1.5)
    assert "Fox wins!" in shelf.texts


def test_the_robot_takes_its_time_and_each_turn_is_shown_and_said(open_shelf, cherries):
    shelf = open_shelf(cherries)
    game = shelf.run("cherries")
    shelf.key("enter", "enter")
    shelf.advance(1)
    assert game.view.left == 9 and "Robot" in shelf.texts
    shelf.advance(0.5)
    assert game.view.left < 9 and shelf.spoken == ["Your turn!", "Robot", "Your turn!"]


def test_friends_are_remembered_and_their_game_waits_for_them(open_shelf, cherries):
    shelf = open_shelf(cherries)
    shelf.run("cherries")
    for caption in ("Players", "Swap", "Play", "2", "Home"):
        shelf.click(caption)
    game = shelf.run("cherries", seed=None)
    assert game.view.left == 8 and "Bear" in shelf.texts
    shelf.click("New game")
    shelf.click("Start again")
    assert game.view.left == 10 and [seat.name for seat in game.sitting.seats] == ["Fox", "Bear"]


def test_it_is_played_between_computers(tmp_path, _shared_cache, cherries):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path, cherries) as (ann, bob):
        for each in (ann, bob):
            each.run("cherries")
        sit_together(ann, bob)
        assert "Players" not in bob.captions
        for player in (ann, bob, ann, bob, ann):
            until(lambda player=player: "Your turn!" in player.texts, ann, bob, step=0.25)
            player.click("2")
            until(lambda player=player: "Your turn!" not in player.texts, ann, bob, step=0.25)
        until(lambda: "Ann wins!" in ann.texts and "Ann wins!" in bob.texts, ann, bob, step=0.25)
