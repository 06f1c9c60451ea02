"""An installer's request to close, and the close button, never cost an editor's work or a child's game."""

import pytest

from playshelf import Editor
from playshelf.shell.lock.gate import IDLE_SECONDS
from playshelf.shell.window.installer_request import close_for_installer
from toys import CLASSES, Diary, plugin


class Notebook(Editor):
    def open(self, source):
        self.files = {}

    def drop(self, sources):
        self.files |= {source.name: source for source in sources}
        self.under_way = True


@pytest.fixture
def shelf(open_shelf):
    CLASSES["Notebook"] = Notebook
    shelf = open_shelf(plugin(Diary, content="playshelf.media:PICTURE_FOLDER", editor="toys:Notebook"))
    shelf.quits = []
    shelf._shell.quit = lambda: shelf.quits.append(True)
    return shelf


def test_a_kiosk_closes_at_once_whatever_is_open(shelf):
    shelf._shell.household.settings["kiosk"] = True
    shelf.run("toy")
    shelf.key("f1")
    close_for_installer(shelf._shell)
    assert shelf.quits


@pytest.mark.parametrize(
    ("resumes", "won", "closes"), [(False, False, False), (True, False, True), (False, True, True)]
)
def test_a_game_under_way_keeps_it_open_only_if_it_would_be_lost(open_shelf, resumes, won, closes):
    shelf, quits = open_shelf(), []
    shelf._shell.quit = lambda: quits.append(True)
    game = shelf.run("slide")
    game.under_way, game.resumes = True, resumes
    if won:
        game.host.win()
    close_for_installer(shelf._shell)
    shelf.advance(0.5)
    assert (bool(quits), "Finish this game" in " ".join(shelf.texts)) == (closes, not closes)


def test_an_editor_with_nothing_to_save_closes(shelf):
    shelf.edit("toy")
    close_for_installer(shelf._shell)
    assert shelf.quits


def test_the_close_button_asks_about_unsaved_work_under_a_dialog_too(shelf, photo):
    shelf.edit("toy")
    shelf.drop(photo())
    shelf.key("f1")
    shelf._shell.ask_to_quit()
    assert not shelf.quits and "Leave without saving?" in shelf.texts
    shelf.click("Leave")
    assert shelf.quits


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
        close_for_installer(shelf._shell)
    shelf.advance(0.5)
    assert not shelf.quits and "An installer is waiting" in " ".join(shelf.texts)
