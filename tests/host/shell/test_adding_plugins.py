"""Add and Remove on the Plugins page, with real wheels and the real pip."""

import shutil
import sys
import threading
from importlib.machinery import EXTENSION_SUFFIXES
from types import SimpleNamespace

import pytest

from package_index import package_index
from playshelf.plugins.discovery import unloading
from throwaway import EXTRAS, wheel

pytestmark = pytest.mark.slow


@pytest.fixture
def index(tmp_path, monkeypatch):
    with package_index(tmp_path / "index", monkeypatch) as index:
        yield index


@pytest.fixture(autouse=True)
def _forgotten_afterwards(monkeypatch):
    monkeypatch.setattr(unloading, "_stuck", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    unloading.unload(["playshelf_kites", "playshelf_string"])


def view(number):
    return {"view.py": f"from playshelf import Activity\n\nclass View(Activity):\n    number = {number}\n"}


def said(shelf):
    return " ".join(" ".join(shelf.texts).split())


def folders(home):
    return [each for each in (home / "data/plugins").glob("*") if each.is_dir()]


def test_a_name_is_looked_up_shown_added_with_its_library_and_removed(shelf, index, tmp_path, home):
    ran = tmp_path / "ran"
    code = f"import playshelf_string; open({str(ran)!r}, 'w').close()"
    needs, says = ["playshelf", "numpy>=1", "playshelf-string"], "Author: A. \x1b\u202eFlyer\n"
    index.publish(wheel(tmp_path, "kites", before=code, requires=needs, says=says))
    index.publish(wheel(tmp_path, "string", "", plugin=False))
    shelf.click("Grown-ups")
    shelf.unlock()
    shelf.click("Plugins")
    shelf.click("Add")
    shelf.type("Kites")
    shelf.key("enter")
    assert {"playshelf-kites", "Version 1.0", "Author: A. Flyer"} <= set(shelf.texts)
    assert "This is a program." in said(shelf) and "other packages too: playshelf-string" in said(shelf)
    assert not ran.exists() and not folders(home)

    index.publish(wheel(tmp_path, "kites", version="2.0"))
    shelf.click("Add")
    assert {path.split("/")[1] for path in index.asked} == {"playshelf-kites", "playshelf-string"}
    [folder] = folders(home)
    brought = {each.stem for each in folder.glob("*.dist-info")}
    assert brought == {"playshelf_kites-1.0", "playshelf_string-1.0"} and sys.path[-1] == str(folder)
    assert shelf.captions == ["Kites", "OK"]
    shelf.click("OK")

    (saved := home / "data/children/ada/kites/game.toml").parent.mkdir(parents=True)
    saved.write_text("format = 1\n")
    removes = [each for each in shelf.controls if each.caption == "Remove"]
    assert len(removes) == len(EXTRAS) + 1
    shelf._click_on(removes[-1])
    shelf.click("Remove")
    shelf.click("OK")
    assert not folders(home) and str(folder) not in sys.path and saved.exists()
    assert "kites" not in shelf._shell.menu._tiles


def test_a_dropped_wheel_needs_the_lock_and_an_update_runs_no_old_code(shelf, tmp_path, monkeypatch):
    def update(number):
        shelf.click("Home")
        shelf.drop(wheel(tmp_path, "kites", version=f"{number}.0", files=view(number)))
        shelf.unlock()
        assert f"Version {number}.0, in place of {number - 1}.0" in shelf.texts
        shelf.click("Update")

    dropped = wheel(tmp_path, "kites", files=view(1)).rename(tmp_path / "playshelf_kites-1.0-py3-none-any (1).WHL")
    shelf.drop(dropped)
    assert "Add" not in shelf.captions
    shelf.unlock()
    shelf.key("enter")  # The answer that is ready is No.
    assert "kites" not in shelf.captions
    shelf.drop(dropped)
    dropped.write_bytes(b"swapped while the question was showing")
    shelf.click("Add")
    shelf.click("Kites")
    assert shelf.activity.number == 1

    shelf.resize(1024, 600)
    update(2)
    assert "playshelf-kites was updated to 2.0" in shelf.texts
    shelf.click("OK")
    shelf.drop(wheel(tmp_path, "kites"))
    assert "Version 1.0, which is older than the 2.0 that you have" in shelf.texts and "Update" not in shelf.captions
    shelf.click("No")
    shelf.click("Home")
    assert "Kites" in shelf.captions
    shelf.click("Kites")
    assert shelf.activity.number == 2

    compiled = SimpleNamespace(__file__=f"{sys.path[-1]}/playshelf_kites/fast{EXTENSION_SUFFIXES[0]}")
    monkeypatch.setitem(sys.modules, "playshelf_kites.fast", compiled)
    update(3)
    assert "Close Playshelf and open it again" in said(shelf) and "kites" not in shelf._shell.menu._tiles


def test_a_zipped_wheel_is_to_be_unpacked_and_the_chooser_opens_in_downloads(shelf, tmp_path, monkeypatch):
    (downloads := tmp_path / "Downloads").mkdir()
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: downloads)
    shelf._shell.prompts.last_browsed = tmp_path
    wheel(downloads, "kites")
    shelf.drop(shutil.move(shutil.make_archive(tmp_path / "built", "zip", downloads), downloads))
    shelf.unlock()
    assert "inside built.zip. Unpack" in said(shelf)
    for caption in ("OK", "Add", "Choose a file", "built.zip"):
        shelf.click(caption)
    assert "inside built.zip. Unpack" in said(shelf) and shelf._shell.prompts.last_browsed == tmp_path


def test_cancel_ends_pip_and_a_wrong_name_can_be_corrected(shelf, index, home):
    def press_cancel():
        shelf.dialog._stop()  # What Cancel does. The driver cannot click while it waits for the work.
        ended.wait()

    ended, index.on_request = threading.Event(), press_cancel
    shelf.grown_ups()
    shelf.click("Plugins")
    shelf.click("Add")
    shelf.type("kytes")
    shelf.key("enter")
    ended.set()
    assert not shelf.dialogs and not folders(home)

    index.on_request = lambda: None
    shelf.click("Add")
    shelf.type("kytes")
    shelf.key("enter")
    assert "No plugin called playshelf-kytes was found." in said(shelf)
    shelf.click("OK")
    assert "kytes" in shelf.texts and "Find" in shelf.captions


def test_a_dependency_that_is_source_code_is_never_built(shelf, index, tmp_path, home):
    (source := tmp_path / "string").mkdir()
    (source / "pyproject.toml").write_text('[build-system]\nrequires=[]\nbuild-backend="it"\nbackend-path=["."]\n')
    (source / "it.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    shelf.grown_ups()
    shelf.drop(wheel(tmp_path, "kites", requires=[f"playshelf-string @ {source.as_uri()}"]))
    shelf.click("Add")
    assert "only as source code" in said(shelf) and not (tmp_path / "ran").exists() and not folders(home)
