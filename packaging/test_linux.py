"""The archive that `scripts/package linux` has left in dist/, as a family would start it."""

import json
import os
import subprocess

import pytest

from desktop import Desktop
from packager.tools import ROOT
from playshelf import __version__
from playshelf.testing import Driver

MODULES = "bz2, ctypes, hashlib, lzma, pyexpat, sqlite3, ssl, uuid, zlib"


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Mes jeux (été)")
    subprocess.run(["tar", "-xf", ROOT / f"dist/Playshelf-{__version__}-linux-amd64.tar.xz", "-C", folder], check=True)
    return folder / f"Playshelf-{__version__}"


def test_a_first_start_draws_the_whole_menu_and_writes_nothing_into_the_package(unpacked, tmp_path):
    with Driver(home=tmp_path / "rehearsal") as shelf:
        menu = shelf.screenshot()
    before = set(unpacked.rglob("*"))
    with Desktop() as desktop:
        settings = {"PLAYSHELF_HOME": str(tmp_path / "home"), "LANGUAGE": "en", "PYTHONHOME": "/another/python"}
        desktop.program = desktop.spawn([unpacked / "playshelf", "--mute"], desktop.environment(**settings))
        desktop.until(lambda: desktop.shows(menu), "the menu")
    assert not (tmp_path / "home/cache/playshelf.log").exists() and set(unpacked.rglob("*")) == before


def test_the_extras_are_there_and_cannot_be_taken_out_of_the_package(unpacked, tmp_path):
    def playshelf(*words):
        settings = os.environ | {"PLAYSHELF_HOME": str(tmp_path), "LANGUAGE": "en"}
        return subprocess.run([unpacked / "playshelf", *words], env=settings, capture_output=True, text=True)

    assert "cannot be removed" in playshelf("uninstall", "maze").stderr
    listed = json.loads(playshelf("list", "--json").stdout)
    assert {each["id"] for each in listed["activities"]} >= {"jigsaw", "letters", "maze", "numbers"}


def test_python_and_a_graphics_driver_each_keep_their_own_libraries(unpacked):
    driver = (
        "theirs = ctypes.CDLL('libexpat.so.1', ctypes.RTLD_GLOBAL).XML_ExpatVersion; theirs.restype = ctypes.c_char_p"
    )

    def versions(python, first):
        code = f"import ctypes; {first}; import {MODULES}; {driver}; print(pyexpat.EXPAT_VERSION, theirs().decode())"
        return subprocess.run([python, "-I", "-c", code], capture_output=True, text=True, check=True).stdout.split()

    ours, theirs = versions(unpacked / "python/python", "pass")
    assert versions(unpacked / "python/python", driver) == [ours, theirs]
    assert ours.removeprefix("expat_") in (unpacked / "LICENCES.txt").read_text(encoding="utf-8")
    assert not list((unpacked / "python/lib").glob("libexpat.so*"))
