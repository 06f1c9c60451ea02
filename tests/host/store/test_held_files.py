"""Saving while another program has a file open, as virus scanners and sync tools do.

On Windows the files are really held. Other systems allow what Windows refuses, so there its refusals are imitated.
"""

import errno
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import numpy
import pytest
import soundfile

from playshelf import ContentError
from playshelf.children.household import Household
from playshelf.library import library, my_content, writing
from playshelf.library.intake import Intake
from playshelf.media import PICTURE, Source
from playshelf.portable import held_files
from playshelf.sharing.backup.archive import back_up
from playshelf.sharing.backup.restore import restore
from playshelf.store import disk
from playshelf.store.pin import Pin, clear_pin, pin_file


class Scanner:
    """It lets go once Playshelf has waited `seconds`, on a clock that only counts."""

    def __init__(self, opened):
        self._opened, self.held, self.seconds, self.waited = opened, [], 0, 0

    def hold(self, path, seconds=3600):
        self.held, self.seconds, self.waited = [path], seconds, 0
        self._opened.enter_context(path.open("rb"))

    def let_go(self):
        self.held = []
        self._opened.close()

    def sleep(self, seconds):
        self.waited += seconds
        if self.waited >= self.seconds:
            self.let_go()

    def refusing(self, step):
        def as_windows_does(*paths, **options):
            if any(held.is_relative_to(path) for held in self.held for path in paths):
                error = OSError(errno.EACCES, "Access is denied", str(paths[0]), None, str(paths[-1]))
                error.winerror = 5
                raise error
            return step(*paths, **options)

        return as_windows_does


@pytest.fixture
def scanner(monkeypatch):
    with ExitStack() as opened:
        scanner = Scanner(opened)
        monkeypatch.setattr(held_files, "time", SimpleNamespace(sleep=scanner.sleep))
        if sys.platform != "win32":
            monkeypatch.setattr(held_files, "_is_open", lambda path: path in scanner.held)
            for name in ("rename", "replace", "unlink"):
                monkeypatch.setattr(os, name, scanner.refusing(getattr(os, name)))
        yield scanner


@pytest.fixture
def boat(photo):
    """A picture in the library, with a sidecar. They differ, or they would be one file and be held together."""
    photo("Boat.icon", (8, 8), format="PNG")
    return Intake([PICTURE]).run([photo("Boat.tile", format="PNG")]).taken[0].source


def test_a_setting_is_saved_once_the_scanner_lets_go(home, scanner):
    (family := Household()).settings["music"] = 10
    scanner.hold(home / "settings/settings.toml", seconds=2)
    family.settings["music"] = 20
    assert scanner.waited >= 2 and Household().settings["music"] == 20 and family.notices.take() == []


def test_a_file_that_stays_held_is_named_waited_for_once_and_saved_later(home, scanner):
    (family := Household()).settings["music"] = 10
    scanner.hold(home / "settings/settings.toml")
    family.settings["music"] = 20
    [notice] = family.notices.take()
    assert "Another program has “settings.toml” open." in notice and "read-only" not in notice
    scanner.waited = 0
    family.settings["music"] = 30
    assert scanner.waited < 0.1 and Household().settings["music"] == 10
    scanner.let_go()
    family.settings["voice"] = 40
    assert (Household().settings["music"], Household().settings["voice"]) == (30, 40)
    assert not list(home.rglob("*.draft"))


def test_a_read_only_folder_is_still_called_so_without_a_wait(scanner, tmp_path):
    def refuse():
        raise PermissionError(errno.EACCES, "Permission denied", str(tmp_path / "new.toml"))

    with pytest.raises(PermissionError) as refusal:
        held_files.patiently(refuse)
    assert disk.why_not_written(refusal.value) == "The folder is read-only." and scanner.waited < 0.1


@pytest.mark.parametrize(
    "remove",
    [lambda boat: library.remove(boat, PICTURE), lambda _boat: my_content.remove(*my_content.entries([PICTURE]))],
    ids=["from the requester", "from My content"],
)
def test_an_item_is_removed_whole_or_not_at_all(boat, scanner, remove):
    scanner.hold(boat.path.with_suffix(".icon"))
    with pytest.raises(ContentError, match=r"Another program has “Boat\.icon” open"):
        remove(boat)
    assert sorted(os.listdir(boat.path.parent)) == ["Boat.icon", "Boat.tile"]  # noqa: PTH208
    scanner.seconds = scanner.waited
    remove(boat)
    assert not any(boat.path.parent.iterdir())


def test_an_editor_saves_over_a_held_item_or_leaves_it_as_it_was(boat, scanner):
    scanner.hold(boat.path)
    with pytest.raises(ContentError, match=r"“Boat\.tile” open"):
        writing.save("Ship", {"ship.txt": b"new"}, PICTURE, boat)
    assert [each.name for each in Source(boat.path.parent).children()] == ["Boat.icon", "Boat.tile"]
    scanner.let_go()
    writing.save("Raft", {"raft.txt": b"new"}, PICTURE, None)
    scanner.hold(boat.path, seconds=1)
    writing.save("Ship", {"ship.txt": b"new"}, PICTURE, boat)
    assert [each.name for each in Source(boat.path.parent).children()] == ["Raft", "Ship"]


def test_a_backup_and_a_restore_wait(home, tmp_path, scanner):
    game = Household().stores.store("ada", "game", "state")
    game.replace({"values": {"room": 1}}, counted=True)
    (target := tmp_path / "backup.zip").touch()
    scanner.hold(target, seconds=1)
    back_up(target, lambda *_: None)
    game.replace({"values": {"room": 0}})
    scanner.hold(game.path, seconds=1)
    restore(target, lambda *_: None)
    assert scanner.waited >= 1 and game.read()["values"] == {"room": 1}


def test_a_held_pin_is_cleared(scanner):
    Pin(Household().notices).set("2580")
    scanner.hold(pin_file(), seconds=1)
    assert clear_pin() and not pin_file().exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a program keep readers out")
def test_a_file_that_may_not_even_be_read_for_a_moment_is_waited_for(home, scanner):
    import _winapi

    Household().settings["music"] = 10
    (home / "settings/settings.toml.spare").unlink()
    alone = _winapi.CreateFile(str(home / "settings/settings.toml"), _winapi.GENERIC_READ, 0, 0, 3, 0, 0)
    scanner._opened.callback(_winapi.CloseHandle, alone)
    scanner.seconds = 1
    assert (family := Household()).settings["music"] == 10 and family.notices.take() == []


@pytest.mark.parametrize(("target", "seconds"), [("free", 3), ("folder", 0)])
def test_a_denial_with_no_holder_in_sight_is_waited_out_unless_its_cause_is_plain(tmp_path, scanner, target, seconds):
    def deny():
        error = OSError(errno.EACCES, "Access is denied", str(tmp_path / "draft"), None, str(tmp_path / target))
        error.winerror = 5
        raise error

    (tmp_path / "folder").mkdir()
    with pytest.raises(PermissionError):
        held_files.patiently(deny)
    assert scanner.waited == pytest.approx(seconds, abs=0.1)


def open_here(folder):
    """The files below it that this process has open."""
    if sys.platform == "win32":
        return list(filter(held_files._is_open, folder.rglob("*")))
    if not Path("/proc/self/fd").is_dir():
        pytest.skip("this system does not list a process's open files")
    return [path for link in Path("/proc/self/fd").iterdir() if (path := link.resolve()).is_relative_to(folder)]


def test_playshelf_itself_holds_nothing_open_that_it_has_read(shelf, home, tmp_path, photo):
    album = photo("given/Farm/cow.jpg").parent
    for name in ("hen.png", "pig.webp", "dog.gif", "cat.tiff", "ram.pdf"):
        photo(f"given/Farm/{name}")
    for name in ("cow.wav", "hen.mp3", "pig.ogg"):
        soundfile.write(album / name, numpy.sin(numpy.arange(8000) / 9) / 2, 16000)
    (album / "words.csv").write_text("cow\nhen\npig\n", encoding="utf-8")
    for activity, given in (("pairs", album), ("slide", album / "dog.gif"), ("wordsearch", album / "words.csv")):
        shelf.run(activity, given)
        shelf.advance(1)
        assert open_here(album.parent) == open_here(home / "data") == []
    shelf.run("pairs", shutil.make_archive(album, "zip", album))
    assert open_here(album.parent) == []
