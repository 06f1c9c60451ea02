"""Naming photos after a drop, and what a drop says when the disk is full."""

import errno
import os

import pytest

from playshelf.cli import main
from playshelf.library import albums


@pytest.fixture
def trip(photo):
    return [photo(f"Trip/IMG_203{number}.png", (40 + number, 40)) for number in range(3)][-1].parent


def name(shelf, text):
    shelf.type(text)
    shelf.key("enter")


def test_photos_are_named_in_turn_and_then_make_a_word_search(shelf, trip, home):
    shelf.grown_ups()
    shelf.drop(trip)
    shelf.click("Add")
    assert "Word Search" not in shelf.captions
    shelf.click("Name photos")
    name(shelf, "Granma")
    assert "Photo 2 of 3" in shelf.texts and "Granma" in albums.read()["names"].values()
    shelf.click("Previous")
    name(shelf, "Grandma")
    shelf.type("never mind")
    shelf.click("Skip")
    shelf.type("Rex")
    assert "Record Rex" in shelf.captions
    shelf.key("escape")
    shelf.click("Word Search")
    assert [word.text for word in shelf.game.content.words] == ["Grandma", "Rex"]
    shelf.run("slide", home / "data/library/pictures/IMG_2030.png")
    assert shelf.game.title == "Grandma"


def test_a_child_who_drops_photos_meets_the_lock_before_the_naming(shelf, trip):
    shelf.drop(trip)
    shelf.click("Name photos")
    assert shelf._shell._gate.asking and "Photo 1 of 3" not in shelf.texts
    shelf.key("escape")
    assert "Pairs" in shelf.captions and "What shall we play with it?" in shelf.texts


def test_on_a_full_disk_nothing_is_said_to_be_added(shelf, trip, monkeypatch, capsys):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    shelf.drop(trip)
    assert {"That could not be kept", "4 things could not be kept."} <= set(shelf.texts)
    assert not any("added" in text.lower() for text in shelf.texts)
    assert main(["add", str(trip)]) == 1
    said = capsys.readouterr()
    assert not said.out and "4 things could not be kept." in said.err
