"""An installer's request to close, and the close button, never cost an editor's work or a child's game."""

import pytest

from playshelf import Editor
from playshelf.shell.lock.gate import IDLE_SECONDS
from playshelf.shell.window.installer_request import close_for_installer
from toys import CLASSES, Diary, Steps, plugin


class Notebook(Editor):
    def open(self, source):
        self.files = {}

    def drop(self, sources):
        self.files |= {source.name: source for source in sources}
        self.under_way = True


def an_installer_asks(shelf):
    close_for_installer(shelf._shell)


@pytest.fixture
def shelf(open_shelf):
    CLASSES["Notebook"] = Notebook
    return open_shelf(plugin(Diary, content="playshelf.media:PICTURE_FOLDER", editor="toys:Notebook"))


def test_a_kiosk_closes_at_once_whatever_is_open(shelf):
    shelf.set("kiosk", True)
    shelf.run("toy")
    shelf.key("f1")
    an_installer_asks(shelf)
    assert shelf.closed


@pytest.mark.parametrize(
    ("activity", "won", "closes"), [(Diary, False, False), (Steps, False, True), (Diary, True, True)]
)
def test_a_game_under_way_keeps_it_open_only_if_it_would_be_lost(open_shelf, activity, won, closes):
    shelf = open_shelf(plugin(activity))
    game = shelf.run("toy")
    shelf.click_at(300, 300)
    if won:
        game.host.win()
    an_installer_asks(shelf)
    shelf.advance(0.5)
    assert (shelf.closed, "Finish this game" in " ".join(shelf.texts)) == (closes, not closes)


def test_an_editor_with_nothing_to_save_closes(shelf):
    shelf.edit("toy")
    an_installer_asks(shelf)
    assert shelf.closed


def test_the_close_button_asks_about_unsaved_work_under_a_dialog_too(shelf, photo):
    shelf.edit("toy")
    shelf.drop(photo())
    shelf.key("f1")
    shelf.close_window()
    assert not shelf.closed and "Leave without saving?" in shelf.texts
    shelf.click("Leave")
    assert shelf.closed


@pytest.mark.parametrize("behind", ["nothing", "a dialog", "a trial", "the lock"])
def test_unsaved_work_keeps_it_open_however_often_it_is_asked(shelf, photo, behind):
    editor = shelf.edit("toy")
    shelf.drop(photo())
    if behind == "a dialog":
        shelf.key("f1")
    elif behind == "a trial":
        editor.host.library.try_out("Draft", lambda: editor.files)
    shelf.advance(IDLE_SECONDS + 1 if behind == "the lock" else 0.1)
    for _request in range(3):
        an_installer_asks(shelf)
    shelf.advance(0.5)
    assert not shelf.closed and "An installer is waiting" in " ".join(shelf.texts)
