"""The installer's life on one computer, in order: install, play from the icon, upgrade and uninstall."""

import contextlib
import json
import re
import shutil
import time
from pathlib import Path

import pytest

from desktop import rehearse
from playshelf import __version__
from window.test_slide import board_on, cells_at, patchwork, play, solution
from windows.wine import INSTALLER, Wine

pytestmark = pytest.mark.timeout(900)

KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Playshelf"
LONG_PATH = ";".join(rf"%USERPROFILE%\Outils\numéro {number}" for number in range(60))
STILL_OPEN, NOT_POSSIBLE = 3, 4


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    # Wine keeps a link's target in the code page, so it cannot follow one into the rig's usual user's folder.
    with Wine(tmp_path_factory.mktemp("windows"), user="Zoé Ng") as wine:
        wine.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", LONG_PATH)
        wine.install()
        yield wine


def icons(wine):
    folders = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs", "Desktop"
    return [folder.rpartition("/")[2] for folder in folders if (wine.profile / folder / "Playshelf.lnk").exists()]


def registry(wine, key):
    """Its text values, or None if there is no such key."""
    file = wine.drive_c / "key.reg"
    if wine.run("reg", "export", key, file, "/y").returncode:
        return None
    text = file.read_text(encoding="utf-16").replace("\\\n  ", "")
    plain = {name: json.loads(value) for name, value in re.findall(r'^"(\w+)"=(".*")$', text, re.MULTILINE)}
    expanding = re.findall(r'^"(\w+)"=hex\(2\):(.*)$', text, re.MULTILINE)
    return plain | {name: bytes.fromhex(value.replace(",", "")).decode("utf-16-le")[:-1] for name, value in expanding}


def contents(folder, *but):
    files = (path for path in folder.rglob("*") if path.is_file() and not set(but) & set(path.parts))
    return {path: path.read_bytes() for path in files}


def childrens_work(wine):
    return contents(wine.local_app_data / "playshelf", "Cache")


def is_kept(wine, work):
    """A window that closes adds its time played to the journal, whose spare has a line for each event."""

    def but_the_journal(files):
        return {path: data for path, data in files.items() if not path.name.startswith("journal.sqlite")}

    now, spare = childrens_work(wine), wine.local_app_data / "playshelf" / "journal.sqlite.spare"
    is_all_there = now.keys() == work.keys() and now[spare].startswith(work[spare])
    return is_all_there and but_the_journal(now) == but_the_journal(work)


def running(wine):
    """The processes that have this copy's Python loaded. Wine's own tasklist lists nothing."""
    found = []
    for maps in Path("/proc").glob("[0-9]*/maps"):
        with contextlib.suppress(OSError):
            if bytes(wine.installed) in maps.read_bytes() and b".exe" in maps.with_name("cmdline").read_bytes():
                found.append(maps.parent.name)
    return found


def window_from_the_icon(wine):
    wine.start("start", wine.profile / "Desktop" / "Playshelf.lnk")
    wine.desktop.window = wine.desktop.find_window()
    return wine.desktop.window


def let_a_pet_out(wine):
    wine.start(wine.installed / "Playshelf.exe", "run", "screenmate", "--set", "place=desktop")
    notes = wine.local_app_data / "playshelf" / "Cache" / "companions"
    wine.desktop.until(lambda: any(notes.glob("*.json")), "the pet")


def uninstall(wine):
    """`_?=` makes the uninstaller wait, and so give its exit code. A copy runs, as a program cannot delete itself."""
    shutil.copy(wine.installed / "Uninstall Playshelf.exe", wine.drive_c / "uninstall.exe")
    script = wine.drive_c / "uninstall.bat"
    script.write_text("start /wait C:\\uninstall.exe /S _?=%LOCALAPPDATA%\\Programs\\Playshelf\nexit %ERRORLEVEL%\n")
    return wine.run("cmd", "/c", script).returncode


def test_it_installs_for_the_user_with_icons_and_a_command(wine):
    assert icons(wine) == ["Programs", "Desktop"]
    assert registry(wine, KEY)["DisplayVersion"] == __version__
    folder = wine.windows_path(wine.command.parent)
    assert registry(wine, r"HKCU\Environment")["Path"] == f"{LONG_PATH};{folder}"
    assert __version__ in wine.run("cmd", "/c", "playshelf --version", WINEPATH=folder).stdout
    licences = (wine.installed / "LICENCES.txt").read_text(encoding="utf-8")
    assert "FFmpeg" in licences and "(Rust): BSD-3-Clause" in licences


def test_the_icon_has_no_console_and_the_command_has(wine):
    def subsystem(program):
        data = program.read_bytes()
        return data[int.from_bytes(data[60:64], "little") + 92]

    assert (subsystem(wine.installed / "Playshelf.exe"), subsystem(wine.command)) == (2, 3)


def test_another_pythons_settings_do_not_reach_it(wine):
    (other := wine.drive_c / "other").mkdir()
    (other / "pluggy.py").write_text("raise SystemExit('the wrong library')")
    listed = wine.run(wine.command, "list", "--json", cwd=other, PYTHONHOME=other, PYTHONPATH=other)
    assert "slide" in [each["id"] for each in json.loads(listed.stdout)["activities"]], listed.stderr


def test_a_game_is_played_from_the_icon_and_nothing_is_compiled(wine, shelf, home):
    (library := home / "data" / "library" / "pictures").mkdir(parents=True)
    patchwork(600, size=2).save(picture := library / "Grand-mère & co.png")
    added = wine.run(wine.command, "add", "slide", picture)
    assert added.returncode == 0, added.stderr
    desktop = wine.desktop
    desktop.xdotool("windowmove", window_from_the_icon(wine), 0, 0)
    shelf.resize(*desktop.window_size())
    steps = rehearse(shelf, "Picture Slide", "More", picture.stem, "Play")
    cells = cells_at(shelf, desktop.window_size())

    desktop.follow(steps)
    desktop.until(lambda: (board := board_on(desktop, cells)) and len(solution(board)) == 2, "the tiles to be mixed")
    time.sleep(1)  # Until the last has come to rest.
    play(desktop, cells, solution(board_on(desktop, cells)))
    desktop.until(lambda: json.loads(wine.run(wine.command, "scores", "--json").stdout)["tables"], "the score")
    made_at = (wine.installed / "bin").stat().st_mtime
    compiled = [path.name for path in wine.installed.rglob("*.pyc") if path.stat().st_mtime > made_at]
    assert all(name.startswith("sitecustomize.") for name in compiled)


def test_an_upgrade_closes_the_window_and_the_pet_and_keeps_the_work(wine):
    let_a_pet_out(wine)
    (older := wine.installed / "python" / "Lib" / "site-packages" / "playshelf" / "of_an_older_version.py").touch()
    (wine.profile / "Desktop" / "Playshelf.lnk").rename(aside := wine.drive_c / "taken off.lnk")
    work = childrens_work(wine)
    assert any(path.name == "Grand-mère & co.png" for path in work) and len(running(wine)) >= 2
    wine.install()
    assert not running(wine) and not older.exists() and is_kept(wine, work)
    assert sorted(path.name for path in wine.installed.iterdir() if path.is_dir()) == ["bin", "python"]
    assert icons(wine) == ["Programs"]
    assert registry(wine, r"HKCU\Environment")["Path"].count("Playshelf") == 1
    aside.rename(wine.profile / "Desktop" / "Playshelf.lnk")


def test_a_folder_with_other_files_is_refused(wine):
    (theirs := wine.drive_c / "Tools" / "python").mkdir(parents=True)
    (theirs / "mine.txt").write_text("mine")
    assert wine.run(INSTALLER, "/S", r"/D=C:\Tools").returncode == NOT_POSSIBLE
    assert contents(theirs.parent) == {theirs / "mine.txt": b"mine"}


def test_work_that_is_not_saved_stops_the_uninstaller(wine, shelf):
    editor = wine.start(wine.installed / "Playshelf.exe", "edit", "wordsearch", "--mute")
    wine.desktop.window = wine.desktop.find_window()
    wine.desktop.xdotool("windowmove", wine.desktop.window, 0, 0, "windowfocus", wine.desktop.window)
    shelf.resize(*wine.desktop.window_size())
    shelf.edit("wordsearch")
    shelf.advance(1)
    empty = shelf.screenshot()
    wine.desktop.until(lambda: wine.desktop.shows(empty), "the editor")
    wine.desktop.key(*"cat", "Return", *"dog", "Return", *"pig", "Return")
    wine.desktop.until(lambda: not wine.desktop.shows(empty), "the words")
    before = set(wine.installed.rglob("*"))
    assert uninstall(wine) == STILL_OPEN
    assert editor.poll() is None and set(wine.installed.rglob("*")) == before and len(icons(wine)) == 2
    wine.run("taskkill", "/f", "/im", "Playshelf.exe")


def test_uninstalling_closes_all_and_leaves_only_the_work(wine):
    wine.desktop.until(lambda: not running(wine), "the editor to end")
    window_from_the_icon(wine)
    let_a_pet_out(wine)
    work = childrens_work(wine)
    assert uninstall(wine) == 0
    assert not wine.installed.exists() and not icons(wine) and registry(wine, KEY) is None
    assert registry(wine, r"HKCU\Environment")["Path"] == LONG_PATH
    assert not running(wine) and is_kept(wine, work)
