"""The editor as a grown-up uses it."""

import tomllib
from pathlib import Path

import pytest
from PIL import Image

import playshelf_ispy
from playshelf.media import Source
from playshelf_ispy.formats import SCENES
from playshelf_ispy.scene import Box

FARM = Path(playshelf_ispy.__file__).parent / "content" / "01-farm"


def at(shelf, x, y):
    return shelf.activity.board.scene_view.place(Box(x, y, 0, 0)).centre


def name_it(shelf, name):
    shelf.type(name)
    shelf.key("enter")


def objects(shelf):
    return [(*thing.name.values(), *thing.boxes) for thing in shelf.activity.scene.objects]


def saved(home):
    (file,) = home.glob("**/library/scenes/[!.]*/scene.toml")
    return file


def test_a_box_is_drawn_moved_resized_renamed_and_deleted(shelf, photo):
    shelf.edit("ispy")
    shelf.drop(photo(size=(1000, 500)))
    shelf.drag(at(shelf, 300, 200), at(shelf, 100, 100))
    name_it(shelf, "cat")
    assert objects(shelf) == [("cat", (100, 100, 200, 100))]
    assert "1 object: mark 3 more to play" in shelf.texts
    shelf.drag(at(shelf, 200, 150), at(shelf, 250, 160))
    shelf.drag(at(shelf, 350, 210), at(shelf, 400, 600))
    shelf.click_at(*at(shelf, 200, 300))
    name_it(shelf, "dog")
    assert objects(shelf) == [("dog", (150, 110, 250, 390))]
    shelf.click_at(*at(shelf, 200, 300))
    shelf.key("backspace", "enter")
    assert objects(shelf) == []
    shelf.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert objects(shelf) == [("cat", (150, 110, 200, 100))]
    shelf.click("Redo")
    shelf.click_at(*at(shelf, 200, 300))
    shelf.click("Delete")
    assert objects(shelf) == []


def test_the_same_by_keyboard(shelf, photo):
    shelf.edit("ispy", photo(size=(1000, 500)))
    shelf.key("n")
    name_it(shelf, "cat")
    ((_, first),) = objects(shelf)
    shelf.key("left", hold=0.5)
    shelf.key("r", "down", "enter")
    name_it(shelf, "dog")
    ((name, box),) = objects(shelf)
    assert (name, box.top, box.left < first.left - 50, box.height > first.height) == ("dog", first.top, True, True)
    shelf.key("space", "delete")
    assert objects(shelf) == []
    shelf.key(*["ctrl+z"] * 4)
    assert objects(shelf) == [("cat", first)]


def test_a_draft_is_kept_but_offered_only_once_it_has_four(shelf, photo, home):
    editor = shelf.edit("ispy", photo("IMG_2034.jpg", (1000, 500)))
    for number in range(4):
        if number == 3:
            shelf.click("Save")
            name_it(shelf, 'Our "class"')
            assert "Saved as a draft. 3 objects: mark 1 more to play." in shelf.texts
            assert not SCENES.playable(Source(saved(home).parent))
        shelf.drag(at(shelf, number * 100 + 25, 100), at(shelf, number * 100 + 75, 150))
        name_it(shelf, f"thing {number}")
    shelf.click("Save")
    assert tomllib.loads(saved(home).read_text())["title"] == {"en": 'Our "class"'}
    assert SCENES.playable(Source(saved(home).parent))
    assert not editor.under_way
    shelf.click("Try")
    assert shelf.activity.clue.letter == "t"


def test_a_bundled_scene_keeps_its_spots_and_its_french(shelf, home):
    expected = SCENES.describe(SCENES.read(Source(FARM), []))
    expected["objects"][0]["name"]["en"] = "heavens"
    shelf.edit("ispy", FARM)
    shelf.key("space", "enter")
    name_it(shelf, "heavens")
    shelf.click("Save")
    problems = []
    assert (SCENES.describe(SCENES.read(Source(saved(home).parent), problems)), problems) == (expected, [])


def test_a_kids_only_picture_keeps_its_tall_pixels(shelf, amiga_picture, home):
    editor = shelf.edit("ispy", amiga_picture("ISpyFiles/zoo.iff"))
    assert any("marked again" in text for text in shelf.texts)
    shelf.click("OK")
    rect = editor.board.scene_view.rect
    assert rect.width / rect.height == pytest.approx(1.25)
    shelf.drag(rect.centre, (rect.right + 9, rect.bottom + 9))
    name_it(shelf, "lion")
    shelf.click("Save")
    again = SCENES.read(Source(saved(home).parent), [])
    assert (again.shape, again.objects[0].boxes) == (pytest.approx(1.25), ((320, 128, 320, 128),))


def test_what_cannot_be_opened_leaves_the_work_alone(shelf, scene, tmp_path):
    editor = shelf.edit("ispy", scene())
    (tmp_path / "notes.txt").write_text("no picture")
    shelf.drop(tmp_path / "notes.txt")
    assert any("not a picture" in text for text in shelf.texts)
    assert editor.scene.count == 10


def test_a_name_that_begins_with_a_digit_must_be_mended(shelf, photo):
    shelf.edit("ispy", photo(size=(1000, 500)))
    shelf.key("n")
    name_it(shelf, "3 ducks")
    assert objects(shelf) == [] and "A name must begin with a letter. Write the number as a word." in shelf.texts
    shelf.key("ctrl+a")
    name_it(shelf, "ducks")
    assert [name for name, _box in objects(shelf)] == ["ducks"]


def test_a_new_scene_starts_from_a_photo_in_an_album_and_shares_its_file(shelf, photo, home):
    album = home / "data/library/card-sets/Holiday"
    album.mkdir(parents=True)
    exif = Image.Exif()
    exif[0x0112] = 6
    kept = photo("Granny.jpg", (400, 300), exif=exif).rename(album / "Granny.jpg")
    (album / "Granny again.jpg").hardlink_to(kept)
    shelf.edit("ispy")
    assert "From a file" in shelf.captions
    (caption,) = [each for each in shelf.captions if "Granny" in each]
    shelf.click(caption)
    shelf.key("n")
    name_it(shelf, "hat")
    shelf.click("Save")
    assert saved(home).with_name("picture.jpg").samefile(kept)


def test_a_photo_dropped_on_the_offered_photos_is_opened(shelf, photo, home):
    (pictures := home / "data/library/pictures").mkdir(parents=True)
    photo("cat.png").rename(pictures / "cat.png")
    editor = shelf.edit("ispy")
    assert shelf.dialog
    shelf.drop(photo(size=(200, 100)))
    assert (shelf.dialog, editor.scene.size) == (None, (200, 100))
