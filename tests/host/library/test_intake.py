"""What is dropped or added arrives in the library once, whole, and under a fit name."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from playshelf.library import library
from playshelf.library.intake import Intake
from playshelf.media import PICTURE, PICTURE_FOLDER


@pytest.fixture
def kept(home):
    folder = home / "data" / "library"
    return lambda: sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def take(*paths, kinds=(PICTURE,)):
    return Intake(kinds).run(paths)


def titles():
    return [offer.title(PICTURE) for offer in library.offers(PICTURE, [])]


def test_the_same_photo_twice_is_kept_once(photo, kept, home):
    cat = photo("Cat.jpg")
    assert len(take(cat, cat).taken) == len(take(cat).taken) == 1
    assert kept() == ["pictures/Cat.jpg"] and titles() == ["Cat"]
    assert (home / "data/library/pictures/Cat.jpg").read_bytes() == cat.read_bytes()


@pytest.mark.parametrize("name", ["IMG_0001", "20240102_101500", "100_0001", "abcdef0123456789abcdef0123456789"])
def test_two_photos_with_one_camera_name_are_both_kept_and_neither_has_a_title(photo, name):
    take(photo(f"one/{name}.jpg"), photo(f"two/{name}.jpg", (200, 100)))
    assert titles() == ["", ""]


def test_a_tile_brings_its_icon_even_when_it_is_renamed(photo, kept):
    for folder, size in (("one", (30, 30)), ("two", (40, 40))):
        photo(f"{folder}/BOAT.ICON", format="PNG")
        take(photo(f"{folder}/Boat.tile", size, format="PNG").parent)
    assert [name.lower() for name in kept()] == [
        f"pictures/boat{n}.{end}" for n in (" (2)", "") for end in ("icon", "tile")
    ]
    assert len(titles()) == 2


@pytest.mark.parametrize("zipped", [False, True])
def test_an_album_gives_its_good_pictures_and_a_warning(photo, kept, zipped):
    album = photo("album/Cat.png").parent
    photo("album/deeper/Dog.png")
    for name in ("Torn.jpg", "notes.txt", "Thumbs.db", "._Cat.png"):
        (album / name).write_text("no picture")
    intake = take(Path(shutil.make_archive(album, "zip", album.parent, "album")) if zipped else album)
    assert kept() == ["pictures/Cat.png", "pictures/Dog.png"] and intake.done == intake.total == 3
    told = [(each.severity, Path(each.file).name) for each in intake.problems]
    assert told == [("warning", "Torn.jpg"), ("warning", "notes.txt")]


def test_a_folder_is_kept_whole_for_one_kind_and_in_pieces_for_another(photo, kept):
    for _again in range(2):
        take(photo("Pets/Cat.png").parent, kinds=[PICTURE, PICTURE_FOLDER, PICTURE])
    assert kept() == ["picture-folders/Pets/Cat.png", "pictures/Cat.png"]


def test_all_that_cannot_be_used_is_named_at_once(tmp_path, photo, kept):
    for name in ("torn.png", "torn.zip", "notes.txt"):
        (tmp_path / name).write_text("words")
    names = ["torn.png", "torn.zip", "notes.txt", "absent.png"]
    intake = take(*(tmp_path / name for name in names), photo())
    assert [(each.severity, Path(each.file).name) for each in intake.problems] == [("error", name) for name in names]
    assert kept() == ["pictures/photo.png"]


@pytest.mark.parametrize("method", ["owns", "claims", "read"])
def test_a_faulty_kind_costs_only_itself(photo, kept, method):
    faulty = type("Faulty", (type(PICTURE),), {"name": "faulty", "claims": lambda *_: True, method: lambda *_: 1 / 0})
    take(photo(), kinds=[faulty(), PICTURE])
    assert "pictures/photo.png" in kept()


def test_on_a_full_disk_the_originals_are_played_with_after_one_message(photo, kept, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    paths = [photo("album/a.png"), photo("album/b.png")]
    monkeypatch.setattr(os, "fsync", full)
    intake = take(paths[0].parent)
    [problem] = intake.problems
    assert [(each.source.path, each.kept) for each in intake.taken] == [(path, False) for path in paths]
    assert kept() == [] and problem.severity == "error" and "The disk is full." in problem.message


def test_stopping_keeps_what_was_done(photo, kept):
    intake = Intake([PICTURE], progress=lambda done, total: setattr(intake, "stopped", True))
    intake.run([photo("a.png"), photo("b.png")])
    assert kept() == ["pictures/a.png"] and intake.problems == []
