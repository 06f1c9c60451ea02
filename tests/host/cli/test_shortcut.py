"""`shortcut`. On Linux, the desktop's own tools judge the launcher and start it."""

import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from playshelf.system import launchers

ODD = 'Zoë\'s "100%f" $HOME `a` b\\c=d;'
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's desktop tools")


@pytest.fixture
def user(tmp_path, monkeypatch):
    (tmp_path / "user/Desktop").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "share"))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "user"


@pytest.fixture
def odd_places(tmp_path, monkeypatch):
    """Python and the home are in a folder with an odd name. Gives what that Python prints if it is started rightly."""
    (python := tmp_path / ODD / "python").parent.mkdir()
    python.write_text('#!/bin/sh\nprintf "%s|%s" "$PLAYSHELF_HOME" "$*"\n')
    python.chmod(0o755)
    monkeypatch.setattr(launchers, "sys", SimpleNamespace(executable=str(python)))
    monkeypatch.setenv("PLAYSHELF_HOME", str(python.parent))
    return f"{python.parent}|-P -m playshelf"


def output_of(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"it needs {command[0]}")
    result = subprocess.run(command, env={"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}, capture_output=True, text=True)
    return result.stdout + result.stderr


def test_it_is_made_and_removed(command, user, monkeypatch):
    monkeypatch.delenv("PLAYSHELF_HOME")
    assert command("shortcut").status == 0
    entry = (user / ".local/share/applications/playshelf.desktop").read_text()
    values = dict(line.split("=", 1) for line in entry.splitlines()[1:])
    assert Path(values["Icon"]).exists() and "PLAYSHELF_HOME" not in entry
    assert (user / "Desktop/playshelf.desktop").read_text() == entry
    assert command("shortcut", "--remove").out.count("Removed") == 2
    assert not [file for file in user.rglob("*") if file.is_file()]
    assert "no launcher" in command("shortcut", "--remove").out


def test_odd_paths_are_valid_and_arrive_whole(command, user, odd_places):
    assert command("shortcut").status == 0
    [entry] = user.glob("Desktop/*.desktop")
    assert output_of("desktop-file-validate", entry) == ""
    assert output_of("gio", "launch", entry) == odd_places


def test_a_folder_that_cannot_be_written_is_told(command, user):
    (user / ".local").touch()
    status, _out, err = command("shortcut")
    assert status == 1 and ".local" in err


def test_the_mac_application_starts_with_its_home(user, odd_places):
    [application] = launchers.launcher_for("darwin").make()
    about = plistlib.loads((application / "Contents/Info.plist").read_bytes())
    assert output_of(application / "Contents/MacOS" / about["CFBundleExecutable"]) == odd_places
    assert Image.open(application / "Contents/Resources" / about["CFBundleIconFile"]).format == "ICNS"
    assert launchers.launcher_for("darwin").remove() == [application] and not application.exists()


def test_the_mac_application_does_not_ask_for_rosetta(user):
    [application] = launchers.launcher_for("darwin").make()
    about = plistlib.loads((application / "Contents/Info.plist").read_bytes())
    assert about["LSArchitecturePriority"][0] == "arm64" and about["LSRequiresNativeExecution"]


def test_the_packaged_mac_application_is_neither_replaced_nor_removed(user, monkeypatch):
    monkeypatch.delenv("PLAYSHELF_HOME")
    (about := user / "Applications/Playshelf.app/Contents/Info.plist").parent.mkdir(parents=True)
    about.write_bytes(packaged := plistlib.dumps({"CFBundleIdentifier": "org.playshelf.Playshelf"}))
    launcher = launchers.launcher_for("darwin")
    assert launcher.make() == launcher.remove() == [] and launcher.installers() == [about.parents[1]]
    assert about.read_bytes() == packaged


def test_a_packages_menu_entry_is_not_hidden_and_a_home_still_gets_its_own(command, user, tmp_path, monkeypatch):
    (packaged := tmp_path / "share/applications/playshelf.desktop").parent.mkdir(parents=True)
    packaged.touch()
    assert command("shortcut").out.count("Made") == 2
    monkeypatch.delenv("PLAYSHELF_HOME")
    left = f"{packaged} came with an installed Playshelf, and was left as it is.\n"
    assert command("shortcut").out == f"Made {user}/Desktop/playshelf.desktop.\n{left}"
    assert command("shortcut", "--remove").out == f"Removed {user}/Desktop/playshelf.desktop.\n{left}"
    assert command("shortcut", "--remove").out == left and packaged.exists()
