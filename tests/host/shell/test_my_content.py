"""The pages My content and Backup, as a parent uses them."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

import stored
from playshelf.cli import main

WORDS = ["cat", "dog", "pig", "hen"]


@pytest.fixture
def album(tmp_path):
    def album(name, stems=WORDS, shade=0):
        (tmp_path / name).mkdir()
        exif = Image.Exif()
        exif[0x010F] = "Secret camera"
        for number, stem in enumerate(stems):
            image = Image.radial_gradient("L").resize((64, 48)).convert("RGB")
            image.paste((60 * number, 200, shade), (0, 0, 64, 30))
            image.save(tmp_path / name / f"{stem}.jpg", exif=exif)
        return tmp_path / name

    return album


def behind_the_lock(shelf, page="My content"):
    shelf.grown_ups()
    shelf.click(page)
    return shelf


def click(shelf, *captions):
    for caption in captions:
        shelf.click(caption)


def add(shelf, path):
    shelf.drop(path)
    click(shelf, "Add", "Later")


def library(home):
    return sorted(path.relative_to(home / "data/library").as_posix() for path in home.glob("data/library/*/*"))


def rename(shelf, old, new):
    click(shelf, old, "Rename")
    shelf.type(new)
    shelf.key("enter")


def test_a_folder_becomes_three_games_with_one_confirmation(shelf, album, home):
    behind_the_lock(shelf, "Settings").drop(album("Farm"))
    assert {"Add “Farm”?", "Pairs", "Picture Slide", "Word Search", "Pictures: 4"} <= set(shelf.texts)
    assert not library(home)
    shelf.key("enter")
    assert library(home) == ["card-sets/Farm", *(f"pictures/{word}.jpg" for word in sorted(WORDS)), "word-lists/Farm"]
    shelf.click("Pairs")
    assert shelf.game.title == "Farm" and not shelf._shell.unlocked


def test_camera_names_make_no_word_list_and_the_browser_finds_the_folder(shelf, album, home):
    shelf._shell.prompts.last_browsed = album("Trip", ["IMG_2034", "IMG_2035", "DSC00012"]).parent
    click(behind_the_lock(shelf), "Choose a folder", "Trip", "Use this folder")
    assert "Word Search" not in shelf.texts
    click(shelf, "Add", "Later")
    assert {name.partition("/")[0] for name in library(home)} == {"card-sets", "pictures"}
    assert "Trip" in shelf.captions and "IMG_2034" not in shelf.captions


def test_a_renamed_album_is_exported_without_exif_and_gives_the_same_games(open_shelf, album, home, tmp_path):
    shelf = behind_the_lock(open_shelf())
    (album("Farm") / "film.mp4").write_bytes(b"Secret place")
    add(shelf, tmp_path / "Farm")
    click(shelf, "Farm", "Look inside")
    rename(shelf, "cat", "Tiddles")
    rename(shelf, "Farm", "At Grandma's")
    click(shelf, "At Grandma's", "Export")
    [exported] = (home / "exports").iterdir()
    with zipfile.ZipFile(exported) as archive:
        photos = [archive.read(name) for name in archive.namelist() if name.endswith(".jpg")]
    assert b"Secret" not in exported.read_bytes()
    assert len(photos) == 4 and not any(Image.open(io.BytesIO(photo)).getexif() for photo in photos)
    shelf.run("slide", home / "data/library/pictures/cat.jpg")
    assert shelf.game.title == "Tiddles"

    (other := tmp_path / "other").mkdir()
    (other / "cache").symlink_to(home / "cache")
    shelf = behind_the_lock(open_shelf(home=other))
    add(shelf, exported.rename(tmp_path / "download.zip"))
    click(shelf, "At Grandma's", "Word Search")
    game = shelf.game
    assert game.title == "At Grandma's" and {word.text for word in game.content.words} == {"Tiddles", *WORDS[1:]}
    shelf.run("slide", other / "data/library/pictures/cat.jpg")
    assert shelf.game.title == "Tiddles" and len(library(other)) == 6


def test_removing_spares_what_another_album_holds_and_undo_brings_all_back(shelf, album, home):
    add(behind_the_lock(shelf), album("Farm"))
    add(shelf, album("Pets", WORDS[:2]))
    rename(shelf, "Farm", "Yard")
    before = library(home)
    click(shelf, "Yard", "Remove")
    assert library(home) == ["card-sets/Pets", "pictures/cat.jpg", "pictures/dog.jpg", "word-lists/Pets"]
    assert "Yard" not in shelf.captions
    shelf.click("Undo")
    assert library(home) == before and "Yard" in shelf.captions and "Undo" not in shelf.captions


def test_an_edited_set_stays_in_its_album_and_home_leads_back(shelf, album):
    add(behind_the_lock(shelf), album("Farm"))
    click(shelf, "Farm", "Edit", "Pairs", "Save", "Home")
    assert shelf.captions.count("Farm") == 1
    click(shelf, "Make new", "Word Search")
    assert type(shelf.activity).__name__ == "ListEditor"
    shelf.click("Home")
    assert "Make new" in shelf.captions


@pytest.mark.skipif(sys.platform != "linux", reason="the fake file manager is a shell script")
def test_the_folder_is_shown_or_else_named(shelf, home, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    behind_the_lock(shelf).click("Show folder")
    assert f"No file manager could be opened. The folder is {home / 'data/library'}." in shelf.texts
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/shown"\n')
    (tmp_path / "xdg-open").chmod(0o755)
    click(shelf, "OK", "Show folder")
    assert (tmp_path / "shown").read_text() == f"{home / 'data/library'}{os.linesep}"


def test_a_backup_dropped_on_a_fresh_computer_shows_at_once(open_shelf, album, home, tmp_path):
    shelf = behind_the_lock(open_shelf())
    add(shelf, album("Farm"))
    stored.household(shelf).children.change(stored.playing(shelf), "Ada", "🐼")
    shelf.set("less-motion", True)
    click(shelf, "Backup", "Back up")
    [backup] = (home / "exports").iterdir()

    (other := tmp_path / "other").mkdir()
    (other / "cache").symlink_to(home / "cache")
    (shelf := open_shelf(home=other)).drop(backup)
    assert not library(other), "a child's drop restores nothing"
    behind_the_lock(shelf).drop(backup)
    assert {"Children: Ada", "6 items of content"} <= set(shelf.texts) and not library(other)
    shelf.click("Restore")
    assert "This was brought back:" in shelf.texts
    assert stored.playing(shelf).name == "Ada" and shelf._stage.less_motion
    click(shelf, "OK", "My content")
    assert "Farm" in shelf.captions and library(other) == library(home)
    shelf.drop(backup)
    assert "Nothing to restore" in shelf.texts


def test_a_photo_that_is_cut_short_is_named_and_the_rest_are_added(shelf, album, home):
    photo = album("Farm") / "pig.jpg"
    photo.write_bytes(photo.read_bytes()[:-150])
    behind_the_lock(shelf).drop(photo.parent)
    shelf.click("Add")
    assert {"Not everything could be used", "pig.jpg"} <= set(shelf.texts)
    assert "pictures/pig.jpg" not in library(home) and "pictures/cat.jpg" in library(home)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="reading a PDF back needs poppler")
def test_a_new_name_reaches_the_game_the_worksheets_and_the_editors(shelf, album, home):
    add(behind_the_lock(shelf), album("Farm"))
    rename(shelf, "Farm", "Holiday")
    for activity, kind in ("pairs", "card-sets"), ("wordsearch", "word-lists"):
        path = home / "data/library" / kind / "Farm"
        for show in shelf.run, shelf.edit:
            show(activity, path)
            assert "Farm" not in shelf.texts
        assert "Holiday" in shelf.texts
        pdf = home / f"{activity}.pdf"
        assert main(["print", activity, str(path), "-o", str(pdf)]) == 0
        printed = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True, check=True).stdout
        assert "Holiday" in printed and "Farm" not in printed
