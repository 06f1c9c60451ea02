"""The file chooser's places, and what it leaves out."""

import ctypes
import os
import stat
import sys
from pathlib import Path

import pytest

from playshelf.media import PICTURE
from playshelf.shell.requester import browser


@pytest.fixture
def browse(open_shelf, tmp_path):
    def browse():
        shelf = open_shelf(size=(1024, 600))
        shelf._shell.prompts.last_browsed = tmp_path / "mine"
        shelf._stage.open(browser.Browser(shelf._shell.prompts, [PICTURE], print))
        shelf.advance(1)
        return shelf

    return browse


def test_a_drive_is_opened_and_one_that_is_out_of_reach_says_so(browse, photo, tmp_path, monkeypatch):
    photo("mine/Dog.png")
    drives = [("STICK (E:)", photo("stick/Cat.png").parent), ("S:", tmp_path / "far away")]
    monkeypatch.setattr(browser, "drives", lambda: drives)
    shelf = browse()
    for place, seen in (("STICK (E:)", "Cat"), ("S:", "There is no such file or folder.")):
        shelf.click("Places")
        shelf.click(place)
        shelf.advance(1)
        assert seen in shelf.texts


@pytest.mark.skipif(sys.platform == "linux", reason="Linux hides files only by a dot")
def test_what_the_system_hides_is_left_out(browse, photo):
    photo("mine/Dog.png")
    hidden = photo("mine/AppData/Cat.png").parent
    if sys.platform == "win32":
        assert ctypes.windll.kernel32.SetFileAttributesW(str(hidden), stat.FILE_ATTRIBUTE_HIDDEN)
    else:
        os.chflags(hidden, stat.UF_HIDDEN)
    assert {"Dog", "AppData"} & set(browse().texts) == {"Dog"}


def test_the_home_folder_and_the_disk_that_holds_it_are_places():
    assert {Path.home(), Path(Path.home().anchor)} <= {path for _title, _icon, path in browser.places()}
