"""Reading mypet.ini and the files that it names."""

import json
import shutil
import struct
from random import Random

import pytest
from PIL import Image

from playshelf import ContentError, translation
from playshelf.library import library
from playshelf.media import Source
from playshelf_screenmate.formats import PETS
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.pet import Action, Chance, Dislike, Frame

INI = """\
[Setup]
Speed=100
[Animation]
Application Name=Zoé #1
Bitmap=sheet.bmp
Bitmap Mask=mask.bmp
Bitmap Title=title.bmp
Cursor=hand.cur
Hold Cursor=hold.cur
Transparent Color=0,255,255
Num Of Image=5
Num Of Action=3
Image Height=4
Image Width=6
Start Action=2
[Action]
# It stands, walks and purrs.
action1 = 1,r2
next1 = 1-70,r2-30
same_ratio1 = 10
dislike1 = 2-10:1,1-3
action2 = 3,4
next2 = 1-100
x_step2 = -5
y_step2 = 2
x_bound2 = r2-100
y_bound2 = 1-40,2-60
x_buffer2 = -20
y_buffer2 = 8
action3 = 5
next3 = 1-100
[Playshelf]
Frame Time=120
Scale=0.5
Walks=yes
Treat=🐟
Stroke=3
Name fr=Minou
name2=walk
"""
CYAN, CLEAR = (0, 255, 255), (0, 0, 0, 0)


@pytest.fixture
def folder(tmp_path):
    """In image n the pixel (1, 1) has n for its red. The mask keeps that pixel, and the cyan one to its right."""
    folder = tmp_path / "my_pet"
    folder.mkdir()
    sheet, mask, title = Image.new("RGB", (18, 8), CYAN), Image.new("1", (18, 8)), Image.new("RGB", (2, 1))
    for n in range(6):
        x, y = n % 3 * 6 + 1, n // 3 * 4 + 1
        sheet.putpixel((x, y), (n + 1, 255, 255))
        mask.paste(1, (x, y, x + 2, y + 1))
    title.putpixel((1, 0), (0, 0, 1))
    for name, picture in {"sheet": sheet.quantize(16), "mask": mask, "title": title}.items():
        picture.save(folder / f"{name}.bmp")
    for name, spot in {"hand": (3, 4), "hold": (5, 6)}.items():
        Image.new("RGBA", (32, 32), "red").save(file := folder / f"{name}.cur", "ICO", sizes=[(32, 32)])
        data = file.read_bytes()
        file.write_bytes(b"\0\0\2\0" + data[4:10] + struct.pack("<HH", *spot) + data[14:])
    (folder / "mypet.ini").write_text(INI, "utf-8")
    return folder


def read(path, *changes):
    if changes:
        text = INI
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        (path / "mypet.ini").write_text(text, "utf-8")
    problems = []
    try:
        return PETS.read(Source(path), problems), problems
    except ContentError as error:
        return None, [*problems, error.problem()]


def top_row(image):
    return [image.getpixel((x, 1)) for x in range(3)]


def test_every_key_is_understood(folder):
    pet, problems = read(folder)
    assert (problems, pet.name, pet.size, pet.start, pet.setup) == ([], "Zoé #1", (6, 4), 2, {"Speed": "100"})
    assert pet.actions[1] == Action(
        frames=(Frame(1), Frame(2, mirrored=True)),
        next=(Chance(1, 70), Chance(2, 30, flips=True)),
        same_ratio=10,
        dislikes=(Dislike(2, 10, since=1), Dislike(1, 3, since=1)),
    )
    walk = pet.actions[2]
    assert (walk.name, walk.x_step, walk.y_step, walk.x_buffer, walk.y_buffer) == ("walk", -5, 2, -20, 8)
    assert (walk.x_bound, walk.y_bound) == ((Chance(2, 100, flips=True),), (Chance(1, 40), Chance(2, 60)))
    assert (pet.frame_seconds, pet.scale, pet.walks, pet.treat, pet.reactions) == (0.12, 0.5, True, "🐟", {"stroke": 3})
    assert (pet.cursor.hot_spot, pet.hold_cursor.hot_spot) == ((3, 4), (5, 6))
    assert [pet.title_picture.getpixel((x, 0)) for x in (0, 1)] == [CLEAR, (0, 0, 1, 255)]
    assert [image.getpixel((1, 1))[0] for image in pet.images] == [1, 2, 3, 4, 5]


def test_the_mask_decides_what_is_clear_or_else_the_colour(folder):
    assert top_row(read(folder)[0].images[0]) == [CLEAR, (1, 255, 255, 255), (*CYAN, 255)]
    assert top_row(read(folder, ("mask.bmp", ""))[0].images[0]) == [CLEAR, (1, 255, 255, 255), CLEAR]


def test_a_png_keeps_its_own_alpha_and_its_black(folder):
    Image.new("RGBA", (18, 8), (0, 0, 0, 90)).save(folder / "sheet.png")
    pet, problems = read(folder, ("sheet.bmp", "sheet.png"), ("mask.bmp", ""), ("title.bmp", "sheet.png"))
    assert (problems, pet.images[4].getpixel((0, 0)), pet.title_picture.getpixel((0, 0))) == ([], *[(0, 0, 0, 90)] * 2)


def test_folder_zip_and_ini_are_the_same_in_any_letter_case(folder):
    expected = PETS.describe(read(folder)[0])
    assert json.loads(json.dumps(expected))["actions"]["1"]["next"][1] == {"action": 2, "percent": 30, "flips": True}
    for file in list(folder.iterdir()):
        file.rename(folder / file.name.upper())
    shutil.copy(folder / "MYPET.INI", folder / "other.ini")
    zipped = shutil.make_archive(folder.parent / "pet", "zip", folder.parent, folder.name)
    for path in folder, zipped, folder / "MYPET.INI", folder / "other.ini":
        assert PETS.claims(Source(path))
        assert PETS.describe(read(path)[0]) == expected
    assert len(PETS.sidecars(Source(folder / "MYPET.INI"))) == 5
    assert not any(PETS.claims(Source(path)) for path in (folder.parent, folder / "SHEET.BMP"))


def test_title_and_thumbnail(folder, monkeypatch):
    thumbnail = PETS.thumbnail(Source(folder), 40)
    assert (PETS.title(Source(folder)), thumbnail.size, thumbnail.getpixel((0, 9))[0]) == ("Zoé #1", (40, 20), 3)
    monkeypatch.setattr(translation, "_language", "fr")
    assert PETS.title(Source(folder)) == "Minou"
    read(folder, ("Zoé #1", ""), ("Minou", ""))
    assert PETS.title(Source(folder / "mypet.ini")) == Source(folder).title


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("[Animation]", " [ ANIMATION ] ; the pictures"),
        ("Transparent Color=0,255,255", "transparent  colour = 0, 255, 255 # cyan"),
        ("1-70,r2-30", "1 \u2013 70%, R 2-30, ; mostly stands"),
        ("x_step2 = -5", "X_Step 02\t=\t\u22125"),
        ("sheet.bmp", '"sheet.bmp"'),
        ("mask.bmp", "mask.bmp  # white is the pet"),
        ("Zoé #1", '"Zoé #1" ; her name'),
        ("0.5", "0,5"),
    ],
)
def test_other_ways_to_write_the_same(old, new):
    problems = []
    assert (read_script(INI.replace(old, new), "", problems), problems) == (read_script(INI, "", []), [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("1-70", "1-60", 19, "next1 add up to 90"),
        ("r2-100", "r2-101", 26, "x_bound2 add up to 101"),
        ("1-40", "9-40", 27, "no action 9"),
        ("2-10:1", "2-10:8", 21, "no action 8"),
        ("Start Action=2", "Start Action=7", 15, "no action 7"),
        ("Stroke=3", "Stroke=4", 37, "no action 4"),
        ("3,4", "3,6", 22, "no image 6"),
        ("3,4", "0,4", 22, "no image 0"),
        ("3,4", "3;4", 22, "“3;4” cannot be used"),
        ("next3 = 1-100", "", 30, "no way on"),
        ("next3 = 1-100", "next3 = 1", 31, "such as 1-70"),
        ("Width=6", "Width=7", 14, "no multiple"),
        ("Height=4", "Height=3", 13, "no multiple"),
        ("Width=6", "Width=0", 14, "from 1 to 1024"),
        ("Image Width=6", "", 3, "“Image Width” is missing"),
        ("Image=5", "Image=7", 11, "6 or less"),
        ("mask.bmp", "title.bmp", 6, "2x1 pixels, but the sheet is 18x8"),
        ("0,255,255", "0,256,255", 10, "0 to 255"),
        ("sheet.bmp", "gone.bmp", 5, "“gone.bmp” is missing"),
        ("sheet.bmp", '""', 5, "“Bitmap” is missing"),
        ("sheet.bmp", "mypet.ini", 5, "mypet.ini: This is not a picture"),
        ("sheet.bmp", "..\\my_pet\\sheet.bmp", 5, "outside"),
        ("-5", "9" * 5000, 24, "whole number"),
        ("3,4", "3," * 1001, 22, "more than 1000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_has_its_line_and_comes_alone(folder, old, new, line, words):
    pet, [problem] = read(folder, (old, new))
    assert (pet, problem.severity, problem.file, problem.line) == (None, "error", str(folder / "mypet.ini"), line)
    assert words in problem.message


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Stroke=3", "", 30, "Action 3 can never be reached"),
        ("Action=3", "Action=4", 12, "Make it 3"),
        ("y_step2", "y_stpe2", 25, "Did you mean “y_step2”?"),
        ("y_step2", "y_step9", 25, "no action9"),
        ("y_step2", "x_step2", 25, "already set on line 24"),
        ("y_step2 =", "y_step2", 25, "no “=”"),
        ("[Setup]", "[Other]", 1, "[Other] is unknown"),
        ("hand.cur", "title.bmp", 8, "not a cursor"),
        ("title.bmp", "gone.bmp", 7, "missing"),
        ("🐟", "fish", 36, "one emoji"),
    ],
)
def test_a_warning_leaves_the_pet_usable(folder, old, new, line, words):
    pet, [problem] = read(folder, (old, new))
    assert (pet.actions[2].x_step, problem.severity, problem.line) == (-5, "warning", line)
    assert words in problem.message


def test_all_problems_come_at_once(folder):
    changes = ("mask.bmp", "title.bmp"), ("Num Of Image=5", ""), ("1-70", "1-7"), ("3,4", "7"), ("next3", "#")
    assert [problem.line for problem in read(folder, *changes)[1]] == [6, 19, 22, 30]


def test_a_pet_with_a_box_round_it_or_nothing_to_see_is_told_so(folder):
    assert "box round it" in read(folder, ("mask.bmp", ""), ("0,255,255", "1,2,3"))[1][0].message
    Image.new("1", (18, 8)).save(folder / "black.bmp")
    assert "cannot be seen" in read(folder, ("mask.bmp", "black.bmp"))[1][0].message


def test_a_huge_sheet_is_refused_by_its_header_and_a_link_is_not_followed_out(folder):
    (folder / "mask.bmp").rename(folder.parent / "mask.bmp")
    (folder / "mask.bmp").symlink_to(folder.parent / "mask.bmp")
    data = (folder / "sheet.bmp").read_bytes()
    (folder / "sheet.bmp").write_bytes(data[:18] + struct.pack("<ii", 6000, 6000) + data[26:])
    huge, outside = read(folder)[1]
    assert "32 megapixels" in huge.message
    assert "outside" in outside.message


def test_a_flood_of_problems_is_cut_short_but_keeps_the_errors():
    problems = []
    read_script(INI + "what\n" * 20_000, "", problems)
    assert (len(problems), problems[-1].severity) == (200, "error")


def test_an_overlong_file_is_not_blamed_for_what_lies_beyond_the_cut():
    read_script("\n" * 20_000 + INI, "", problems := [])
    assert [problem.message for problem in problems] == ["This file has more than 20000 lines. Shorten it."]


def test_a_mangled_script_is_either_sound_or_has_an_error():
    random, sound = Random(3), 0
    for _ in range(400):
        text = INI
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            scrap = random.choice([*"\n=,-:r#[]09 ²٣İ\0", "", "9" * 30, "\nname", "\nnext1="])
            text = text[:at] + scrap + text[at + random.randrange(4) :]
        problems = []
        script = read_script(text, "", problems)
        assert all(1 <= (problem.line or 1) <= text.count("\n") + 1 for problem in problems)
        if all(problem.severity == "warning" for problem in problems):
            sound += 1
            for action in script.actions.values():
                assert action.frames
                assert sum(way.percent for way in action.next if way.action in script.actions) == 100
    assert 0 < sound < 400


def test_lone_inis_whose_files_have_the_same_names_are_kept_apart(folder):
    first = library.keep(Source(folder / "mypet.ini"), PETS)
    assert library.keep(Source(folder / "mypet.ini"), PETS) == first
    Image.new("RGB", (18, 8), "red").save(folder / "sheet.bmp")
    second = library.keep(Source((folder / "mypet.ini").rename(folder / "zoe.ini")), PETS)
    assert [each.name for each in (first, second)] == ["Zoé #1", "Zoé #1 (2)"]
    seen = [PETS.read(each, []).images[0].getpixel((1, 1)) for each in (first, second)]
    assert seen == [(1, 255, 255, 255), (255, 0, 0, 255)]
