"""`shortcut` on Windows itself, with a Start menu and a desktop of the test's own."""

import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


@pytest.fixture
def folders(tmp_path, monkeypatch):
    from playshelf.system import windows_shell

    assert [folder.is_dir() for folder in windows_shell.link_folders()] == [True, True]
    folders = [tmp_path / "Programs", tmp_path / "Bureau de Zoë"]
    for folder in folders:
        folder.mkdir()
    monkeypatch.setattr(windows_shell, "link_folders", lambda: folders)
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "Class 日本"))
    return folders


def test_links_start_a_script_that_sets_the_home_and_are_removed(command, folders, tmp_path):
    assert command("shortcut").status == 0
    [script] = tmp_path.rglob("start.pyw")
    assert ascii(str(tmp_path / "Class 日本")) in script.read_text(encoding="utf-8")
    for folder in folders:
        link = (folder / "Playshelf (Class 日本).lnk").read_bytes()
        assert str(script).encode("utf-16-le") in link and b"pythonw.exe" in link
    assert command("shortcut", "--remove").out.count("Removed") == 2
    assert not list(tmp_path.rglob("*.lnk")) and not script.exists()


def test_a_link_that_an_installer_made_is_left(command, folders):
    from playshelf.system.windows_shell import write_link

    write_link(theirs := folders[0] / "Playshelf (Class 日本).lnk", [sys.executable], Path(sys.executable), "")
    before = theirs.read_bytes()
    for words in (["shortcut"], ["shortcut", "--remove"]):
        assert f"{theirs} came with an installed Playshelf" in command(*words).out
    assert theirs.read_bytes() == before


def test_a_link_that_cannot_be_made_is_a_failure(command, folders):
    folders[0].rmdir()
    folders[0].touch()
    status, out, err = command("shortcut")
    assert (status, out) == (1, "") and "The launcher could not be changed." in err and str(folders[0]) in err
