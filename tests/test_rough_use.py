"""Two copies on one home, a kill in the middle of Save, and stored files that hold anything."""

import errno
import math
import tempfile
from pathlib import Path

import pytest

import stored
from pairs_play import a_group, turn
from playshelf.children.household import Household
from playshelf.library import albums, copying, library, writing
from playshelf.media import PICTURE, Source
from playshelf_ispy.formats import SCENES


def test_two_copies_that_add_one_name_keep_both_pictures(photo, home, monkeypatch):
    ours, theirs, copy = Source(photo("a/cat.png", (8, 8))), Source(photo("b/cat.png", (9, 9))), copying.copy_file

    def overtaken(source, target):
        monkeypatch.setattr(copying, "copy_file", copy)
        library.keep(theirs, PICTURE)
        copy(source, target)

    monkeypatch.setattr(copying, "copy_file", overtaken)
    assert library.keep(ours, PICTURE).read_bytes() == ours.read_bytes()
    assert (library.library_folder(PICTURE) / "cat.png").read_bytes() == theirs.read_bytes()


def test_an_edited_item_is_in_the_library_at_every_moment_of_save(monkeypatch):
    old, rename, seen = writing.save("Room", {"scene.toml": b"old"}, SCENES, None), Path.rename, []

    def watched(path, target):
        moved = rename(path, target)
        seen.append({file.read_bytes() for file in old.path.parent.glob("[!.]*/scene.toml")})
        return moved

    monkeypatch.setattr(Path, "rename", watched)
    assert writing.save("Room", {"scene.toml": b"new"}, SCENES, old) == old
    assert all(seen) and seen[-1] == {b"new"}


def test_an_item_that_another_copy_removed_can_still_be_saved():
    old = writing.save("Room", {"scene.toml": b"old"}, SCENES, None)
    library.remove(old, SCENES)
    assert writing.save("Room", {"scene.toml": b"new"}, SCENES, old).member("scene.toml").read_bytes() == b"new"


def test_a_child_removed_in_another_copy_while_playing_keeps_their_progress():
    here = Household()
    _ann, bo = here.children.add_class(["Ann", "Bo"])
    stored.count(here, bo, "pairs")
    Household().children.remove([bo])
    stored.count(here, bo, "pairs")
    here.children.settings(bo)["calm"] = True
    Household().children.bring_back([bo])
    assert stored.total(again := Household(), "Bo").won == 2 and again.children.settings(bo)["calm"]


@pytest.mark.parametrize("name", ["children.toml", "children.toml.spare", ".lock"])
def test_a_folder_in_a_files_place_does_not_stop_saving(home, name):
    Household().children.add_class(["Ann"])
    (home / "data" / name).unlink(missing_ok=True)
    (home / "data" / name).mkdir()
    Household().children.add("Bo")
    assert [child.name for child in Household().children.all] == ["Ann", "Bo"]


def test_damaged_albums_and_plugin_switches_are_told_of(open_shelf, home):
    albums.rename("", ["pictures/cat.png"], "Tiddles")
    (home / "settings").mkdir()
    for name in ("data/albums.toml", "settings/plugins.toml"):
        (home / name).write_bytes(b"???")
    assert len(open_shelf().dialogs) == 2
    assert albums.read()["names"] == {"pictures/cat.png": "Tiddles"}


def test_the_pet_editor_says_so_when_there_is_no_room_even_for_a_temporary_folder(shelf, photo, monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    editor = shelf.edit("screenmate", photo(size=(40, 40)))
    monkeypatch.setattr(tempfile, "mkdtemp", refuse)
    shelf.click("Try")
    assert shelf.activity is editor and any("The disk is full." in text for text in shelf.texts)
    shelf.key("escape")
    shelf.click("Columns: more")
    assert "disk is full" in editor.state.artwork.problems[0][1].message


def test_pairs_plays_whatever_its_files_hold(shelf):
    storage = shelf.run("pairs").host.storage
    turn(shelf, *a_group(shelf))
    game = shelf.activity.saved_state() | {"level": 1}
    shelf.key("ctrl+n")
    shelf.click("Start again")
    numbered = [{"name": 5, "picture": [], "kind": "human"}]
    for wrong in (
        {"cards": []},
        {"seconds": math.nan},
        {"seconds": 10**400},
        {"match": game["match"] | {"seats": numbered}},
        {"match": game["match"] | {"seats": [], "moves": []}},
    ):
        shelf.home()
        storage.save("game", game | wrong)
        assert shelf.run("pairs", seed=None).play.match.seats[0].name == "Fox"
        assert 0 <= shelf.activity.host.scores.seconds < 60
    storage.save("choices", {"playlist": 5, "seats": numbered})
    custom = shelf._installed("pairs").spec._last_level
    assert shelf.run("pairs", level=custom, settings={"random-set": True}).play.match.seats[0].name == "Fox"
