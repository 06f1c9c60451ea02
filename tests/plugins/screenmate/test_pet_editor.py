"""The pet editor as a grown-up uses it."""

import io
import zipfile

import pytest
from PIL import Image, ImageDraw

from playshelf.media import Source
from playshelf_screenmate.editor import guessing
from playshelf_screenmate.editor.edits import to_hundred
from playshelf_screenmate.formats import PETS
from playshelf_screenmate.pet import Chance, Dislike, Frame

CYAN = (0, 255, 255)
OLD = (
    b"# \xaa\xe1\xaa\xe1\x81 in Big5\r\n[Setup]\r\nSpeed=100\r\n[Animation]\r\nApplication Name=Blob\r\n"
    b"Bitmap=BLOB.BMP\r\nTransparent Color=0,255,255\r\nNum Of Image=7\r\nImage Width=40\r\nImage Height=30\r\n"
    b"[Action]\r\n# walking\r\naction1 = 1,2\r\nnext1 = 1-50,2-50\r\nX_Step1 = -5  # slowly\r\n"
    b"action2 = 3\r\nnext2 = 1-100\r\n[Credits]\r\nx_step1=me\r\n"
)


def drawing(size=(40, 30), columns=4, rows=2, count=7, background=CYAN):
    sheet = Image.new("RGBA", (size[0] * columns, size[1] * rows), background)
    for index in range(count):
        x, y = index % columns * size[0], index // columns * size[1]
        ImageDraw.Draw(sheet).ellipse((x + 4, y + 3 + index % 3, x + size[0] - 5, y + size[1] - 1), (200, index, 0))
    return sheet


@pytest.fixture
def sheet(tmp_path):
    drawing().convert("RGB").save(file := tmp_path / "blob.bmp")
    return file


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "old").mkdir()
    drawing().convert("RGB").save(folder / "blob.bmp")
    (folder / "mypet.ini").write_bytes(OLD)
    (folder / "readme.txt").write_text("credits")
    return folder


def saved(home):
    (file,) = home.glob("**/library/pets/[!.]*/mypet.ini")
    return file


def saved_pet(home):
    problems = []
    pet = PETS.read(Source(saved(home).parent), problems)
    assert [problem for problem in problems if "[Credits]" not in problem.message] == []
    return pet


def fill(shelf, caption, text):
    shelf.click(caption)
    shelf.key("ctrl+a")
    shelf.type(text)


@pytest.mark.parametrize("background", [CYAN, (255, 255, 255), (0, 0, 0, 0)])
@pytest.mark.parametrize(
    "layout", [((50, 50), 10, 3, 28), ((64, 40), 6, 1, 6), ((32, 48), 1, 4, 4), ((80, 60), 1, 1, 1)]
)
def test_the_frames_of_a_sheet_are_guessed(layout, background):
    picture = drawing(*layout, background)
    colour = guessing.guess_colour(picture)
    drawn = guessing.ink(picture, colour)
    assert colour == (background if len(background) == 3 else None)
    assert (guessing.guess_size(drawn), len(guessing.filled(drawn, layout[0]))) == (layout[0], layout[3])


@pytest.mark.parametrize(
    ("given", "wanted"), [([1, 1, 1], [34, 33, 33]), ([0, 0], [50, 50]), ([90, 0, 30], [75, 0, 25])]
)
def test_chances_are_made_to_add_up(given, wanted):
    assert [chance.percent for chance in to_hundred([Chance(1, each) for each in given])] == wanted


def test_a_dropped_sheet_walks_at_once_and_is_saved_for_mypet(shelf, sheet, home):
    editor = shelf.edit("screenmate")
    shelf.drop(sheet)
    start = editor.pages.preview.life.x
    shelf.advance(0.4)
    assert editor.pages.preview.life.x < start
    for caption in ("Title", "Pointer"):
        shelf.drop(sheet)
        shelf.click(caption)
    for caption in ("It walks backwards", "Pet", "Save with a BMP and a mask, for MyPet", "Save"):
        shelf.click(caption)
    shelf.type("Blob")
    shelf.key("enter")
    pet, mask = saved_pet(home), Image.open(saved(home).with_name("mask.bmp"))
    assert (pet.name, pet.size, len(pet.images), pet.actions[1].x_step > 0) == ("Blob", (40, 30), 7, True)
    assert (mask.mode, mask.getpixel((0, 0)), mask.getpixel((20, 15))) == ("1", 0, 255)
    assert Image.open(saved(home).with_name("sheet.bmp")).getpixel((0, 0)) == CYAN
    assert (pet.title_picture.size, pet.cursor.hot_spot) == ((160, 60), (16, 16))
    assert Image.open(saved(home).with_name("cursor.cur")).size == (32, 32)
    assert not editor.under_way
    shelf.click("Try")
    assert shelf.activity is not editor


def test_a_wrong_cut_and_colour_are_corrected(shelf, sheet):
    editor = shelf.edit("screenmate", sheet)
    shelf.click("Columns: less")
    assert any("no multiple" in text for text in shelf.texts)
    shelf.click("Trim the sheet")
    assert (editor.state.artwork.sheet.size, editor.draft.actions[1].frames[-1]) == ((159, 60), Frame(3))
    assert "Ready to play" in shelf.texts
    shelf.key("ctrl+z", "ctrl+z")
    paper = editor.pages.sheet.view.paper
    shelf.click_at(paper.x + paper.width / 8, paper.y + paper.height / 4)
    assert (editor.draft.size, editor.draft.colour) == ((40, 30), (200, 0, 0))


def test_an_action_is_built_by_clicking(shelf, old, home):
    editor = shelf.edit("screenmate", old)
    for caption in ("Frames", "New action", "Frame 5", "Frame 6", "Mirror", "Frame 7", "Earlier", "Step 1"):
        shelf.click(caption)
    shelf.click("Remove frame")
    fill(shelf, "Its name", "hop along")
    for caption in ("What next", "Add a choice", "Action 2", "120 in all: make it 100"):
        shelf.click(caption)
    for caption in ("Same way", "How soon it tires of repeating this: more", "Add an action to avoid", "Action 2"):
        shelf.click(caption)
    shelf.click("Movement")
    fill(shelf, "Step across", "-12")
    shelf.click("Save")
    action = saved_pet(home).actions[3]
    assert (action.name, action.frames, action.x_step) == ("hop along", (Frame(7), Frame(6, True)), -12)
    assert (action.next, action.x_bound) == ((Chance(1, 83, True), Chance(2, 17)), (Chance(3, 100, True),))
    assert (action.same_ratio, action.dislikes, editor.pages.preview.life.action) == (1, (Dislike(2, 10, 2),), 3)
    shelf.click("Remove action")
    shelf.click("Save")
    assert saved_pet(home).actions == PETS.read(Source(old), []).actions


def test_only_the_changed_line_differs_and_the_original_is_untouched(shelf, old, home):
    shelf.edit("screenmate", old)
    for caption in ("Movement", "Step across: less", "Save", "Export"):
        shelf.click(caption)
    wanted = OLD.replace(b"-5  #", b"-6  #")
    assert (saved(home).read_bytes(), (old / "mypet.ini").read_bytes()) == (wanted, OLD)
    (export,) = home.glob("**/Blob.zip")
    with zipfile.ZipFile(io.BytesIO(export.read_bytes())) as archive:
        assert (sorted(archive.namelist()), archive.read("mypet.ini")) == (
            ["blob.bmp", "mypet.ini", "readme.txt"],
            wanted,
        )


def test_a_click_on_an_error_leads_to_its_place(shelf, old):
    (old / "mypet.ini").write_bytes(OLD.replace(b"1-100", b"1-60").replace(b"1,2", b"1,two"))
    shelf.edit("screenmate", old)
    shelf.click(next(caption for caption in shelf.captions if "add up to 60" in caption))
    shelf.click("60 in all: make it 100")
    shelf.click("Try")
    shelf.type("action1 = 1,2")
    shelf.key("enter")
    assert [problem.severity for problem in shelf.activity.draft.problems] == ["warning"]


def test_a_broken_draft_is_saved_beside_the_pet_that_plays(shelf, old, home):
    shelf.edit("screenmate", old)
    shelf.click("Save")
    good = saved(home)
    for caption in ("What next", "Chance 1: more", "Save"):
        shelf.click(caption)
    assert (good.read_bytes(), len(list(home.glob("**/library/pets/[!.]*/mypet.ini")))) == (OLD, 2)


def test_unsaved_work_is_there_next_time_until_it_is_discarded(shelf, sheet):
    draft = shelf.edit("screenmate", sheet).draft
    again = shelf.edit("screenmate")
    shelf.key("escape")
    assert (again.draft.text, again.draft.files) == (draft.text, draft.files)
    shelf.edit("screenmate")
    shelf.click("Discard")
    assert shelf.edit("screenmate").draft.text == ""
