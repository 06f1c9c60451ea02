"""`playshelf add` on a whole Kids Only folder, laid out as its manual says."""

import re
import shutil

import pytest
from PIL import Image, ImageDraw

from amiga import save_iff
from playshelf.cli import main

GOES_TO = {
    "teddy.iff": "colouring",
    **{f"star{level}.iff": "dot2dot" for level in range(4)},
    **{f"moon{level}.iff": "dot2dot" for level in range(4)},
    "pond.iff": "colouring",
    "farm.deck": "pairs",
    "clown.tile": "jigsaw, slide",
    "train.tile": "jigsaw, slide",
    "WordSearchFiles": "letters, wordsearch",
    "garden.iff": "ispy",
    "beach.iff": "ispy",
    "attic.iff": "ispy",
    "zoo.iff": "ispy",
}


def drawing(size, shade=0):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).ellipse((4, 4, size[0] - 5 - shade, size[1] - 5), outline="black", width=2)
    return image


def deck():
    sheet = Image.new("RGB", (640, 256), "grey")
    for card in range(24):
        x, y = 10 + card % 8 * 56, 10 + card // 8 * 46
        ImageDraw.Draw(sheet).rectangle((x, y, x + 49, y + 39), "white")
        ImageDraw.Draw(sheet).ellipse((x + 5, y + 5, x + 44, y + 34), (card * 10, 250 - card * 9, card % 3 * 120))
    return sheet


@pytest.fixture
def kids_only(tmp_path):
    def put(drawer, name, picture, *, data=False):
        file = save_iff(picture, tmp_path / "KidsOnly" / drawer / name)
        save_iff(drawing((45, 35)), file.with_suffix(".icon"))
        if data:
            file.with_suffix(".data").write_bytes(bytes(range(40)))

    screen = drawing((640, 256))
    for one, other in [("teddy.iff", "clown.tile"), ("pond.iff", "train.tile")]:
        put("ColourPadFiles", one, screen)
        put("SlideFiles", other, drawing((320, 160)))
    for level in range(4):
        for name in ("star", "moon"):
            put(f"Dot2DotFiles{level}", f"{name}{level}.iff", screen, data=level > 0)
    put("PairsFiles", "farm.deck", deck())
    for shade, word in enumerate(["cat", "dog", "sun", "hat", "pig", "bus", "egg", "fox", "cow", "hen"]):
        save_iff(drawing((50, 40), shade), tmp_path / "KidsOnly" / "WordSearchFiles" / f"{word}.card")
    for drawer, names in [("ISpyFiles", ("garden", "beach")), ("ISpyFilesEd", ("attic", "zoo"))]:
        for name in names:
            put(drawer, f"{name}.iff", screen, data=drawer == "ISpyFiles")
    (tmp_path / "KidsOnly" / "ColourPadFiles.info").write_bytes(b"\xe3\x10\0\1" + bytes(80))
    return tmp_path / "KidsOnly"


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.slow
def test_each_drawer_goes_to_its_own_activity_and_to_no_other(kids_only, capsys, zipped):
    given = shutil.make_archive(kids_only, "zip", kids_only) if zipped else kids_only
    assert main(["add", str(given)]) == 0
    said = capsys.readouterr().out
    assert sorted(re.findall(r"Added (.+) for (.+)\.", said)) == sorted(GOES_TO.items())
    drafts = [(name, id) for name, id in GOES_TO.items() if id in ("dot2dot", "ispy")]
    assert sorted(re.findall(r"(.+) needs the editor: playshelf edit (\w+)", said)) == sorted(drafts)


def test_a_drawer_with_one_oversized_card_is_still_word_searchs(tmp_path, capsys):
    save_iff(drawing((320, 200)), tmp_path / "KidsOnly" / "WordSearchFiles" / "cat.card")
    assert main(["add", str(tmp_path / "KidsOnly")]) == 0
    assert re.findall(r"Added (.+) for (.+)\.", capsys.readouterr().out) == [("WordSearchFiles", "letters, wordsearch")]
