"""Unsaved work in an editor that gives only `read` and `write`."""

import errno
import json
import os
import shutil
import zipfile
from typing import NamedTuple

import pytest

from playshelf import DraftEditor
from playshelf.cli import main
from playshelf.library import library, my_content, removals
from playshelf.media import PICTURE_FOLDER
from playshelf.testing import Driver
from playshelf.testing.draft_checks import draft_faults
from playshelf.ui import Column, Headed, LiveText
from toys import CLASSES, Diary, plugin


class Album(NamedTuple):
    note: str = ""
    photos: tuple = ()


class AlbumEditor(DraftEditor):
    blank = Album()

    def read(self, source, problems):
        photos = tuple(file for file in source.children() if file.suffix == ".png")
        return Album(source.member("note.txt").read_bytes().decode(), photos)

    def write(self, draft):
        return {"note.txt": draft.note.encode(), **{photo.name: photo for photo in draft.photos}}

    def take(self, sources):
        self.change(self.draft._replace(photos=(*self.draft.photos, *sources)))

    def key(self, name):
        self.change(self.draft._replace(note=self.draft.note + name))
        if name == "x":
            raise ZeroDivisionError


def albums():
    CLASSES["AlbumEditor"] = AlbumEditor
    return plugin(Diary, content="playshelf.media:PICTURE_FOLDER", editor="toys:AlbumEditor")


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(albums())


def save_as(shelf, title):
    shelf.click("Save")
    shelf.type(title)
    shelf.click("OK")
    return shelf.activity.source.path


def kept(shelf, home):
    shelf.advance(1.1)
    return list(home.glob("data/drafts/toy/*/draft.json"))


def test_a_draft_outlives_its_photo_and_still_replaces_its_item(shelf, photo, home):
    shelf.edit("toy")
    shelf.drop(photo("a.png"))
    trip = save_as(shelf, "Trip")
    shelf.drop(second := photo("b.png", (9, 9)))
    data = second.read_bytes()
    assert kept(shelf, home)
    second.unlink()
    shelf.key("h", "i")
    shelf.advance(2)
    shelf.power_cut()
    editor = shelf.edit("toy", trip)
    shelf.click("Carry on")
    assert editor.under_way and editor.draft.note == "hi"
    shelf.click("Save")
    assert [each.name for each in trip.parent.glob("[!.]*")] == ["Trip"] and (trip / "b.png").read_bytes() == data
    assert not kept(shelf, home) and not editor.under_way


def test_a_draft_that_cannot_be_drawn_waits_without_shutting_the_editor(shelf, monkeypatch):
    shelf.edit("toy")
    shelf.key("a")
    shelf.home()
    shelf._shell.raises = False
    with monkeypatch.context() as patch:
        patch.setattr(AlbumEditor, "draw", lambda editor, _canvas: 1 / (editor.draft.note != "a"))
        assert shelf.edit("toy") is None
        assert shelf.edit("toy").draft.note == ""
    for caption in ("Unsaved", "Open", "Carry on"):
        shelf.click(caption)
    assert shelf.edit("toy").draft.note == "a"


def test_a_draft_that_kills_the_program_is_got_past_and_can_be_discarded_unopened(shelf, home, monkeypatch):
    def crash(_editor, _folder):
        shutil.copytree(home / "data/drafts", home / "at the crash")
        return Album("a")

    shelf.edit("toy")
    shelf.key("a")
    monkeypatch.setattr(AlbumEditor, "read_unsaved", crash)
    shelf.edit("toy")
    shelf.home()
    shutil.copytree(home / "at the crash", home / "data/drafts", dirs_exist_ok=True)
    assert shelf.edit("toy").draft == Album() and not shelf.dialog
    shelf.advance(0.5)
    assert any("waiting under Unsaved" in text for text in shelf.texts)
    for caption in ("Unsaved", "Discard", "No", "Discard", "Discard"):
        assert kept(shelf, home)
        shelf.click(caption)
    assert not kept(shelf, home) and "Unsaved" not in shelf.captions


def test_a_power_cut_before_the_question_is_answered_changes_nothing(shelf):
    shelf.edit("toy")
    shelf.key("a")
    shelf.edit("toy")
    shelf.power_cut()
    assert shelf.edit("toy").draft.note == "a" and shelf.dialog.title == "Carry on?"


def test_the_driver_says_when_there_is_no_editor(shelf):
    with pytest.raises(LookupError, match="'slide' has no editor"):
        shelf.edit("slide")


def test_work_that_an_editor_kept_by_itself_changes_hands_even_if_it_cannot_be_shown(shelf, monkeypatch):
    its_own = [Album("old")]
    shelf._shell.raises = False
    with monkeypatch.context() as patch:
        patch.setattr(AlbumEditor, "show", lambda editor: 1 / (editor.draft.note != "old"))
        editor = shelf.edit("toy")
        editor.host.clock.after(0, lambda: editor.carry_on(its_own[0], its_own.clear))
        shelf.advance(0.1)
        assert shelf.activity is None and not its_own
        assert shelf.edit("toy").draft == Album()
    for caption in ("Unsaved", "Open"):
        shelf.click(caption)
    assert shelf.activity.draft.note == "old"


def test_a_photo_that_has_gone_is_still_saved_and_was_copied_once(shelf, photo, home):
    shelf.edit("toy")
    shelf.drop(original := photo("a.png"))
    shelf.advance(1.1)
    [copy] = [file for file in home.glob("data/drafts/toy/*/files/*") if file.stat().st_size]
    before = copy.stat()
    shelf.key("h", "i")
    shelf.advance(1.1)
    assert (copy.stat().st_ino, copy.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    original.unlink()
    assert (save_as(shelf, "Trip") / "a.png").read_bytes() == copy.read_bytes()


def test_a_photo_that_is_touched_up_is_copied_again(shelf, photo, home):
    shelf.edit("toy")
    shelf.drop(photo("a.png"))
    assert kept(shelf, home)
    os.utime(touched_up := photo("a.png", (9, 9)), (1, 1))
    shelf.key("a")
    assert shelf.edit("toy").draft.photos[0].read_bytes() == touched_up.read_bytes()


def test_a_draft_waits_while_another_item_is_edited_until_it_is_discarded(shelf, photo, home):
    shelf.edit("toy")
    shelf.drop(photo())
    trip = save_as(shelf, "Trip")
    shelf.key("a")
    assert shelf.edit("toy").draft == Album()
    shelf.key("b")
    for caption in ("Unsaved", "Open"):
        shelf.click(caption)
    assert (shelf.activity.draft.note, shelf.activity.source.path, len(kept(shelf, home))) == ("a", trip, 2)
    shelf.click("Discard")
    assert shelf.activity.draft.note == "b"
    shelf.click("Not now")
    assert (shelf.activity.draft, len(kept(shelf, home))) == (Album(), 1)


def test_a_removed_item_takes_its_draft_along_and_undo_brings_both_back(shelf, photo, home):
    shelf.edit("toy")
    shelf.drop(photo())
    trip = save_as(shelf, "Trip")
    shelf.key("a")
    shelf.edit("toy")
    shelf.key("b")
    shelf.home()
    [entry] = my_content.entries([PICTURE_FOLDER])
    removal = my_content.remove(entry)
    assert len(kept(shelf, home)) == 1
    trip.mkdir()  # Its name is taken meanwhile.
    removals.put_back(removal)
    editor = shelf.edit("toy", trip.with_name("Trip (2)"))
    assert editor.draft.note == "a"
    shelf.home()
    library.remove(editor.source, PICTURE_FOLDER)
    assert len(list(home.glob("data/removed/**/draft.json"))) == 1
    assert shelf.edit("toy").draft.note == "b" and "Unsaved" not in shelf.captions


def test_a_live_field_on_a_page_follows_undo_and_is_kept_as_it_is_typed(shelf, monkeypatch):
    def opened(editor):
        field = LiveText(lambda: editor.draft.note, lambda text: editor.change(Album(text.strip())))
        editor.use_page(Column(Headed("Note", field)))

    monkeypatch.setattr(AlbumEditor, "opened", opened)
    shelf.edit("toy")
    shelf.click("Note")
    for letter in "a b":
        shelf.type(letter)
    assert shelf.control("Note").value == "a b"
    shelf.click("Undo")
    assert shelf.control("Note").value == "a"
    shelf.power_cut()
    assert shelf.edit("toy").draft.note == "a"


def test_leaving_without_saving_removes_it_but_a_fault_does_not(shelf, home):
    shelf.edit("toy")
    with pytest.raises(ZeroDivisionError):
        shelf.key("x")
    assert shelf.edit("toy").draft.note == "x"
    for caption in ("Carry on", "Home", "Leave"):
        shelf.click(caption)
    assert not list(home.glob("data/drafts/toy/[!.]*"))


def test_undoing_every_change_removes_it(shelf, home):
    shelf.edit("toy")
    shelf.key("a")
    assert kept(shelf, home)
    shelf.click("Undo")
    assert not kept(shelf, home)


def test_two_copies_of_the_program_keep_a_draft_each(shelf, home):
    shelf.edit("toy")
    shelf.key("a")
    assert kept(shelf, home)
    with Driver(albums()) as other:
        assert other.edit("toy").draft == Album() and "Unsaved" not in other.captions
        other.key("b")
    assert len(kept(shelf, home)) == 2


def test_a_draft_that_a_full_disk_refuses_is_offered_again_and_saved_once_there_is_room(shelf, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf.edit("toy")
    shelf.key("a")
    shelf.advance(1.1)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        shelf.key("b")
        shelf.advance(1.1)
        assert any("The disk is full." in text for text in shelf.texts)
        shelf.click("OK")
        shelf.key("c")
        shelf.advance(1.1)
        assert not shelf.dialog and "Not saved yet" in shelf.captions
        assert shelf.edit("toy").draft.note == "abc"
        shelf.run("toy")
    shelf.advance(2.1)
    assert "Not saved yet" not in shelf.captions
    shelf.power_cut()
    assert shelf.edit("toy").draft.note == "abc"


def test_a_draft_that_cannot_be_read_is_kept_until_it_is_discarded(shelf, home):
    shelf.edit("toy")
    shelf.key("a")
    shelf.run("toy")
    [index] = kept(shelf, home)
    shutil.rmtree(index.with_name("files"))
    data = json.loads(index.read_text())
    data["draft"]["files"] = {}
    index.write_text(json.dumps(data))
    shelf.edit("toy")
    for caption in ("Not now", "Unsaved", "Open", "Discard"):
        assert kept(shelf, home)
        shelf.click(caption)
    assert not kept(shelf, home) and shelf.activity.draft == Album()


def test_backups_leave_drafts_out(shelf, home, tmp_path):
    shelf.edit("toy")
    shelf.key("a")
    assert kept(shelf, home) and main(["backup", str(tmp_path / "all.zip")]) == 0
    assert not [name for name in zipfile.ZipFile(tmp_path / "all.zip").namelist() if "drafts" in name]


def test_the_selftest_names_what_an_editor_loses(shelf, monkeypatch):
    shelf.edit("toy")
    shelf.key("a")
    assert not list(draft_faults(shelf, "toy"))
    monkeypatch.setattr(AlbumEditor, "write", lambda self, draft: {"note.txt": b""})
    shelf.activity.key("b")
    [fault] = draft_faults(shelf, "toy")
    assert fault.startswith("Unsaved work came back changed, at draft.note.")


def test_the_selftest_tries_write_even_where_drafts_are_kept_field_by_field(shelf, monkeypatch):
    monkeypatch.setattr(AlbumEditor, "draft_classes", (Album,))
    shelf.edit("toy")
    shelf.key("a")
    assert not list(draft_faults(shelf, "toy"))
    monkeypatch.setattr(AlbumEditor, "write", lambda self, draft: {"note.txt": b""})
    [fault] = draft_faults(shelf, "toy")
    assert fault.startswith("Saved work came back changed, at draft.note.")
    monkeypatch.setattr(AlbumEditor, "saved_part", lambda self, draft: draft.photos)
    assert not list(draft_faults(shelf, "toy"))
