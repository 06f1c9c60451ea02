"""Making a dot picture in the editor."""

import math
import tomllib
import zipfile

import numpy as np
import pytest
from PIL import Image, ImageDraw

from amiga import save_iff
from playshelf.cli import main

pytestmark = pytest.mark.usefixtures("small_pages")

ORANGE = "#FF8800"


@pytest.fixture
def picture(drawn, star, tmp_path):
    drawn((star + star[:2], ORANGE), ([(280, 200), (320, 200)], "black")).save(file := tmp_path / "Star.png")
    return file


def place(editor, point):
    return editor.board.on_screen((point[0] / 600, point[1] / 400))


def save(shelf, home):
    shelf.click("Save")
    (file,) = home.glob("**/library/dot-pictures/*/dots.toml")
    listed = tomllib.loads(file.read_text())
    return listed, Image.open(file.parent / listed["picture"]).convert("RGB"), file.parent


def trace(shelf, *keys):
    shelf.click("Trace")
    shelf.key(*keys)
    shelf.click("OK")


def test_tracing_by_hand_with_undo_and_a_moved_point(shelf, picture, star, home):
    editor, before = shelf.edit("dot2dot"), picture.read_bytes()
    shelf.drop(picture)
    for point, colour in [(star[1], ORANGE), ((300, 200), "#000000"), ((20, 20), "#FFFFFF")]:
        shelf.hover(*place(editor, point))
        assert editor.board.colour == colour
    for point in [star[0], (500, 50), *star[2:], star[-1], (50, 50), (60, 300)]:
        shelf.click_at(*place(editor, point))
    shelf.click("Undo")
    shelf.drag(place(editor, (50, 50)), place(editor, (-60, 50)))
    shelf.drag(place(editor, (500, 50)), place(editor, (400, 100)), place(editor, star[1]))
    assert "10 dots: level 1" in shelf.texts
    listed, lines, folder = save(shelf, home)
    assert max(map(math.dist, listed["points"], star)) < 1
    assert (listed["title"], listed["closed"]) == ("Star", True)
    left, top, right, bottom = lines.point(lambda value: 255 - value).getbbox()
    assert 277 < left < right < 323
    assert 196 < top < bottom < 204
    assert (folder / listed["original"]).read_bytes() == before == picture.read_bytes()


def test_a_saved_picture_opens_with_its_orange_and_is_filed_anew(shelf, picture, star, home):
    shelf.edit("dot2dot", picture)
    trace(shelf)
    editor = shelf.edit("dot2dot", save(shelf, home)[2])
    shelf.hover(*place(editor, star[1]))
    assert editor.board.colour == ORANGE
    shelf.click("Undo")
    assert "11 dots: level 1" in shelf.texts
    trace(shelf, "right")
    shelf.click("Closed")
    assert "13 dots: level 2" in shelf.texts
    listed, _lines, folder = save(shelf, home)
    assert (len(listed["points"]), listed["closed"]) == (13, False)
    shelf.click("Export")
    (export,) = home.glob("**/*.zip")
    assert sorted(zipfile.ZipFile(export).namelist()) == ["dots.toml", "lines.png", "original.png"]
    shelf.run("dot2dot", folder, level=1)
    assert shelf.game.level == 2


def test_a_kids_only_picture_keeps_its_tall_pixels(shelf, tmp_path, home):
    screen, corners = Image.new("RGB", (640, 256), "white"), [(120, 30), (440, 30), (440, 190), (120, 190)]
    ImageDraw.Draw(screen).line(corners + corners[:1], ORANGE)
    ImageDraw.Draw(screen).rectangle((200, 100, 239, 119), "black")
    shelf.edit("dot2dot", save_iff(screen, tmp_path / "Dot2DotFiles0" / "box.iff"))
    trace(shelf, *["left"] * 8)
    listed, lines, _folder = save(shelf, home)
    assert all(min(math.dist(corner, point) for point in listed["points"]) < 2.5 for corner in corners)
    assert sorted(lines.getcolors()) == [(40 * 40, (0, 0, 0)), (640 * 512 - 40 * 40, (255, 255, 255))]


def test_a_traced_silhouette_loses_its_edge_and_keeps_the_rest(shelf, drawn, star, tmp_path, home):
    drawn((star + star[:2], "black"), ([(280, 200), (320, 200)], "black")).save(file := tmp_path / "Star.png")
    shelf.edit("dot2dot", file)
    trace(shelf)
    lines = save(shelf, home)[1]
    rows, columns = np.nonzero(np.asarray(lines.convert("L").resize((600, 400))) < 128)
    assert 275 < columns.min() < columns.max() < 325
    assert 194 < rows.min() < rows.max() < 206


def test_by_keyboard_alone_and_then_tried(shelf, picture):
    editor = shelf.edit("dot2dot", picture)
    shelf.key("enter", *["right"] * 4, "enter", *["down"] * 4, "enter", *["left"] * 4, "enter", "delete")
    shelf.key("n", "space", "up", "shift+up", "enter")
    x, y = editor.board.rect.centre
    wanted = [(x, y - 11), (x + 40, y), (x + 40, y + 40)]
    assert list(map(editor.board.on_screen, editor.draft.points)) == [pytest.approx(point) for point in wanted]
    shelf.click("Try")
    shelf.key("2", "3")
    assert "win" in shelf.sounds


def test_adding_a_plain_picture_points_to_the_editor(picture, capsys):
    assert main(["add", "dot2dot", str(picture)]) == 1
    assert "Star.png needs the editor: playshelf edit dot2dot" in capsys.readouterr().err


def test_what_is_no_picture_is_refused_by_name(shelf, tmp_path):
    (file := tmp_path / "notes.png").write_text("hello")
    shelf.edit("dot2dot", file)
    assert "notes.png" in shelf.texts and any("not a picture" in text for text in shelf.texts)
