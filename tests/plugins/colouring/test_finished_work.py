"""No button that a child can reach destroys a picture that was finished, or made on an earlier visit."""

import pytest
from PIL import Image, ImageDraw

from playshelf.plugins.discovery import Catalogue

pytestmark = pytest.mark.usefixtures("few_frames")

RED, BLUE, GREEN = "Red", "Blue", "Green"
CORNERS = [[24, 24], [216, 24], [120, 136]]


@pytest.fixture
def shelf(open_shelf, monkeypatch):
    """Everything is small, and no bundled picture is listed."""
    monkeypatch.setattr(Catalogue, "packs_for", lambda *_any: [])
    monkeypatch.setattr("playshelf_colouring.page.SIDE", 240)
    monkeypatch.setattr("playshelf_colouring.spots._CELLS", 90)
    monkeypatch.setattr("playshelf_colouring.work_saver.HUNG_SIZE", 60)
    return open_shelf(size=(640, 400))


@pytest.fixture(params=["colouring", "dot2dot"])
def id(request):
    return request.param


@pytest.fixture
def painted(shelf, id, tmp_path):
    """A page with two fills, in Colouring or in Dot to Dot."""
    (folder := tmp_path / "Kite").mkdir()
    page = Image.new("RGB", (240, 160), "white")
    ImageDraw.Draw(page).line((0, 148, 240, 148), "black", 3)
    page.save(folder / "lines.png")
    (folder / "dots.toml").write_text(f'format = 1\npicture = "lines.png"\npoints = {CORNERS}\n')
    shelf.run(id, folder if id == "dot2dot" else folder / "lines.png")
    if id == "dot2dot":
        shelf.key("2", "3", "1")
        shelf.advance(2.9)
    paint(shelf, RED, 0.5)
    paint(shelf, BLUE, 0.98)
    return shelf


def paint(shelf, colour, down):
    shelf.click(colour)
    rect = shelf.activity.paint_area.rect
    shelf.click_at(rect.centre[0], rect.y + down * rect.height)


def pictures(home):
    return sorted((file.read_text() for file in home.glob("**/work/*/marks.txt")), key=len)


def undo_all(shelf):
    shelf.key(*["ctrl+z"] * 12)


def undo_and_paint(shelf):
    undo_all(shelf)
    paint(shelf, GREEN, 0.5)


def wipe_and_paint(shelf):
    shelf.click("Start again")
    paint(shelf, GREEN, 0.5)


def scribble_and_finish(shelf):
    paint(shelf, GREEN, 0.5)
    shelf.click("Done!")


@pytest.mark.parametrize("spoil", [undo_and_paint, wipe_and_paint, scribble_and_finish])
def test_what_is_painted_after_done_goes_to_a_copy(painted, home, spoil):
    painted.click("Done!")
    (finished,) = pictures(home)
    spoil(painted)
    painted.click("Home")
    assert finished in pictures(home) and len(set(pictures(home))) == 2


@pytest.mark.parametrize("done", [True, False])
def test_undoing_it_all_on_the_next_visit_loses_nothing(painted, open_shelf, id, home, done):
    if done:
        painted.click("Done!")
    marks = painted.activity.paint_area.painting.marks
    painted.click("Home")
    shelf = open_shelf(size=(640, 400))
    shelf.run(id, seed=None)
    undo_all(shelf)
    assert shelf.activity.paint_area.painting.is_blank
    shelf.click("Home")
    assert shelf.run(id, seed=None).paint_area.painting.marks == marks
    assert len(pictures(home)) == 1


def test_the_start_card_offers_to_carry_on_until_it_is_done(painted, id):
    painted.run(id, seed=None, intro=True)
    assert painted.spoken[-1].endswith("Your game is waiting!")
    painted.click("Carry on")
    assert len(painted.activity.paint_area.painting.marks) == 2
    painted.click("Done!")
    painted.run(id, seed=None, intro=True)
    assert "Play" in painted.captions and "Carry on" not in painted.captions


def test_a_finished_picture_is_not_painted_over_on_a_later_visit(painted, id, home):
    painted.click("Done!")
    (finished,) = pictures(home)
    painted.run(id, seed=None)
    paint(painted, GREEN, 0.5)
    assert pictures(home)[0] == finished
    assert len(painted.run(id, seed=None).paint_area.painting.marks) == 3


def test_done_twice_keeps_one_picture(painted, home):
    for _time in range(2):
        painted.click("Done!")
        painted.advance(1)
    assert len(pictures(home)) == 1


def test_done_after_an_undo_keeps_both(painted, home):
    for caption in ("Done!", "Undo", "Done!"):
        painted.click(caption)
    assert [len(marks.splitlines()) for marks in pictures(home)] == [1, 2]
