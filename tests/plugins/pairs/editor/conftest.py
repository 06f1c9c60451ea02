"""A teacher at the editor, and the files that she brings."""

import wave
from pathlib import Path

import pytest
from PIL import Image

import playshelf_pairs
from playshelf.media import Source
from playshelf_pairs.formats import SETS

COLOURS = {"cat": (255, 0, 0), "cow": (0, 255, 0), "dog": (0, 0, 255)}


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(playshelf_pairs)


@pytest.fixture
def sound(tmp_path):
    def sound(name):
        (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(file), "wb") as writer:
            writer.setparams((1, 2, 8000, 0, "NONE", ""))
            writer.writeframes(name.encode() * 40)
        return file

    return sound


@pytest.fixture
def farm(tmp_path):
    """A folder of three plain pictures."""
    (folder := tmp_path / "Farm").mkdir()
    for name, colour in COLOURS.items():
        Image.new("RGB", (60, 60), colour).save(folder / f"{name}.png")
    return folder


@pytest.fixture
def bundled():
    return lambda name: next((Path(playshelf_pairs.__file__).parent / "content").rglob(f"[0-9][0-9]-{name}.pairs.toml"))


@pytest.fixture
def save(shelf, home):
    """Clicks Save, and gives the one set in the library as the game reads it, and its folder."""

    def save(*, warnings=0):
        shelf.click("Save")
        (folder,) = [file.parent for file in home.glob("data/library/card-sets/*/Cards.txt")]
        problems = []
        cards = SETS.read(Source(folder), problems)
        assert len(problems) == warnings, problems
        return cards, folder

    return save
