"""On a full disk nothing is dropped, and a mark shows until all is safe."""

import errno
import os
from contextlib import contextmanager
from unittest import mock

import pytest

from playshelf.children.activity_storage import ActivityStorage, ActivityStores
from playshelf.store.notices import Notices
from playshelf.testing import Driver

MARK = "Not saved yet"


@contextmanager
def full_disk():
    with mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield


@pytest.fixture
def shelf():
    with Driver() as shelf:
        yield shelf


def marks(shelf):
    return list(shelf.activity.paint_area.painting.marks)


@pytest.mark.slow
def test_a_painting_is_there_to_come_back_to_and_is_saved_once_there_is_room(shelf):
    shelf.run("colouring")
    with full_disk():
        shelf.click_at(*shelf.activity.paint_area.rect.centre)
        shelf.advance(1)
        shelf.click("OK")
        painted = marks(shelf)
        shelf.home()
        assert painted and MARK in shelf.captions and not any("overlaps" in each for each in shelf.layout_faults)
        shelf.run("colouring", seed=None)
        assert marks(shelf) == painted
        shelf.home()
        shelf.click(MARK)
        assert any("The disk is full." in text for text in shelf.texts)
    shelf.advance(3)
    assert MARK not in shelf.captions and not shelf.dialog and shelf.idle
    shelf.power_cut()
    shelf.run("colouring", seed=None)
    assert marks(shelf) == painted


def test_quitting_asks_first_and_only_a_grown_up_may_go_on(shelf):
    with full_disk():
        shelf.set("music", 35)
        for _press in range(3):
            shelf.close_window()
        shelf.click("Quit")
        assert not shelf.closed
        shelf.unlock()
        assert shelf.closed


def test_what_waits_is_saved_at_exit(home):
    with Driver() as shelf, full_disk():
        shelf.set("music", 35)
    assert "music = 35" in (home / "settings/settings.toml").read_text()


def storage():
    stores = ActivityStores(Notices())
    return stores, ActivityStorage(stores, "ann", "toy")


def test_work_keeps_its_newest_files_and_what_another_copy_saved_meanwhile(home):
    stores, ours = storage()
    ours.keep_work("cat", {"page": b"lines", "marks": b"1"})
    with full_disk():
        ours.keep_work("cat", {"marks": b"2"})
        work = ours.keep_work("cat", {"marks": b"3"})
    assert [file.read_bytes() for file in work.walk()] == [b"3", b"lines"]
    storage()[1].keep_work("cat", {"marks": b"theirs"})
    assert stores.notices.retry()
    kept = {file.parent.name: file.read_bytes() for file in home.glob("data/children/ann/toy/work/*/marks")}
    assert kept == {"cat": b"theirs", "cat (2)": b"3"}


def test_nothing_of_a_forgotten_child_is_written_later(home):
    stores, ours = storage()
    with full_disk():
        ours.keep_work("cat", {"marks": b"1"})
        ours.save("garden", {"flowers": 3})
    stores.forget("ann")
    assert stores.notices.retry() and ours.load("garden") == {}
    assert not [file for file in home.glob("data/children/**/[!.]*") if file.is_file()]
