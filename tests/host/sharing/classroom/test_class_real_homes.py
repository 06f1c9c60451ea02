"""A class of real content and real play: two copies of a home from 0.1.0, its backup, and its games."""

import shutil
from pathlib import Path

import pytest

import pairs_play
import stored
from classroom import Room, answers, state
from playshelf.children.household import Household
from playshelf.children.progress import Progress
from playshelf.cli import main

HOME = Path(__file__).parents[3] / "homes" / "0.1.0"


@pytest.fixture
def room(tmp_path, monkeypatch):
    shutil.copytree(HOME, tmp_path / "desk")
    (room := Room(tmp_path, monkeypatch)).share("desk")
    return room


@pytest.mark.parametrize("route", ["copied", "restored"])
def test_the_same_family_from_two_sides_is_there_once(room, tmp_path, route):
    before, backup = state(), str(next(HOME.glob("exports/*.zip")))
    if route == "copied":
        shutil.copytree(HOME, tmp_path / "corner")
    else:
        assert room.at("corner") and main(["restore", backup]) == 0
    room.join("corner", lambda namesake: True)
    after = room.agreed()
    assert {key: after[key] for key in ("files", "children")} == {key: before[key] for key in ("files", "children")}
    assert room.agreed(lambda: stored.total(Household(), "Ada")) == Progress(7, 6, 60)


def test_a_child_carries_on_at_another_computer_and_her_answers_travel(room, open_shelf, tmp_path):
    room.join("home")
    shelf = open_shelf()
    shelf.run("pairs", seed=None, child="Ada")
    assert {"1 pair", "giraffe"} <= set(shelf.texts)
    for word in ("giraffe", "owl"):  # Pairs that are found at the first try are luck, and no answers.
        shelf.activity.host.answered(word, True)
    pairs_play.find_all(shelf)
    assert len(shelf.run("ludo", seed=None).saved_state()["moves"]) == 8
    shelf.home(), shelf.advance(21)
    assert room.agreed(lambda: stored.total(Household(), "Ada").played) == 8
    assert room.agreed(answers).total() == 2 and room.agreed()

    assert main(["backup", str(backup := tmp_path / "backup.zip")]) == 0
    assert room.at("elsewhere") and main(["restore", str(backup)]) == 0
    assert answers().total() == 2
