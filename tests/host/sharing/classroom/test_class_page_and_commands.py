"""The Class folder page, the sync behind the window, and the `class` commands."""

import json
import threading

import pytest

from classroom import PHRASE, Room, names
from playshelf.cli import main
from playshelf.sharing.classroom import label, membership, sync
from stored import household


@pytest.fixture
def room(tmp_path, monkeypatch):
    room = Room(tmp_path, monkeypatch)
    room.at("desk").add_class(["Ada", "Ben"])
    return room


def elsewhere(room, deed):
    """While the window is open on the computer called home."""
    deed(room.at("desk"))
    room.sync("desk")
    room.at("home")


def join(shelf, room):
    shelf.grown_ups()
    shelf.drop(room.folder() / "Playshelf class")
    shelf.type(PHRASE), shelf.key("enter")
    shelf.click("OK")


def test_a_teacher_shares_the_class_and_is_told_if_the_phrase_is_too_short(room, open_shelf):
    room.at("home").add_class(["Cleo"])
    shelf = open_shelf(size=(1024, 600))
    shelf.grown_ups(), shelf.click("Class folder"), shelf.drop(room.folder())
    shelf.type("cat"), shelf.key("enter")
    assert "at least 8 letters" in " ".join(shelf.texts) and not membership.read()
    shelf.type(" on a hot day"), shelf.key("enter"), shelf.click("OK")
    assert {"Up to date", "This computer"} <= set(shelf.texts) and not shelf.layout_faults
    assert label.label_in(room.folder() / "Playshelf class")


def test_what_is_done_elsewhere_shows_by_itself_and_leaving_stops_that(room, open_shelf):
    room.share("desk"), room.at("home")
    shelf = open_shelf()
    shelf.grown_ups(), shelf.click("Class folder"), shelf.drop(room.folder())
    shelf.type("not the phrase"), shelf.key("enter")
    assert "not this class's pass phrase" in " ".join(shelf.texts)
    shelf.key("escape"), shelf.home(), join(shelf, room)
    assert "Just now" in shelf.texts
    shelf.click("Children")
    elsewhere(room, lambda desk: desk.add_class(["Cleo"]))
    shelf.advance(21)
    assert {"Ada", "Ben", "Cleo"} <= set(shelf.captions)
    shelf.click("Class folder"), shelf.click("Leave class"), shelf.click("Leave class")
    elsewhere(room, lambda desk: desk.add_class(["Dev"]))
    shelf.advance(21)
    assert names() == ["Ada", "Ben", "Cleo"]


def test_quitting_sends_what_is_new(room, open_shelf):
    room.share("desk"), room.at("home")
    join(shelf := open_shelf(), room)
    household(shelf).add_class(["Cleo"])
    open_shelf()
    room.sync("desk")
    assert "Cleo" in names()


def test_a_game_opens_while_the_folder_hangs(room, open_shelf, monkeypatch):
    room.share("desk"), room.at("home")
    join(shelf := open_shelf(), room)
    hangs, let_go = threading.Event(), threading.Event()
    monkeypatch.setattr(sync, "_find", lambda _member: hangs.set() or (let_go.wait(60) and None))
    (thread := threading.Thread(target=sync.Sync().run)).start()
    try:
        hangs.wait(60)
        household(shelf).add_class(["Cleo"])
        assert shelf.run("slide", child="Cleo") and thread.is_alive()
    finally:
        let_go.set(), thread.join()


def test_the_commands(room, monkeypatch, capsys):
    def command(*words, status=0):
        assert main(["class", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    assert "PLAYSHELF_PHRASE" in command("share", room.folder(), status=2)
    assert "in no class" in command("sync", status=1)
    monkeypatch.setenv("PLAYSHELF_PHRASE", PHRASE)
    assert "No class is there" in command("join", room.folder(), status=1)
    command("share", room.folder())
    room.at("corner")
    assert "A class is there already" in command("share", room.folder(), status=1)
    monkeypatch.setenv("PLAYSHELF_PHRASE", "some other words")
    assert "not this class's pass phrase" in command("join", room.folder(), status=1)
    monkeypatch.setenv("PLAYSHELF_PHRASE", PHRASE)
    command("join", room.folder())
    assert names() == ["Ada", "Ben"]
    assert [each["this"] for each in json.loads(command("--json"))["computers"]] == [True, False]

    assert main(["children", "erase", "Ben", "--yes"]) == 0
    assert b"Ben" not in (membership.own_folder() / "replica.sqlite").read_bytes()
    command("sync"), command("leave"), room.at("desk"), command("sync")
    assert names() == ["Ada"] and len(json.loads(command("--json"))["computers"]) == 1
