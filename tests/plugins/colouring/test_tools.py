"""Stamps, patterns, mirrors and blank paper."""

import numpy as np
import pytest
from PIL import Image

from playshelf.media import Source
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.marks import Brush, Clear, Fill, Stamp
from playshelf_colouring.page import blank_page
from playshelf_colouring.painting import Painting
from playshelf_colouring.steps import PAGES as FOLDER

pytestmark = pytest.mark.usefixtures("small_pages", "few_frames")

PAPER = FOLDER / "6-paper" / "blank_paper.svg"
RED, WHITE = (238, 59, 59), (255, 255, 255)


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(size=(640, 400))


def at(shelf, across, down):
    rect = shelf.activity.paint_area.rect
    return rect.x + across * rect.width, rect.y + down * rect.height


@pytest.mark.slow
def test_every_tool_is_saved_resumed_exported_and_undone(shelf, home):
    shelf.run("colouring", PAPER)
    for captions, place in [
        (["Blue", "Patterns", "Hearts"], (0.5, 0.5)),
        (["Mirror", "Two mirrors", "Brush", "Thick", "Red"], (0.1, 0.1)),
        (["Mirror", "One mirror", "Stamps", "Large", "Sun"], (0.3, 0.6)),
    ]:
        for caption in captions:
            shelf.click(caption)
        shelf.click_at(*at(shelf, *place))
    marks = shelf.activity.paint_area.painting.marks
    assert shelf.run("colouring", seed=None).paint_area.painting.marks == marks and len(marks) == 3
    shelf.click("Export")
    shelf.advance(1)
    with Image.open(next(home.glob("**/Blank paper*.png"))) as file:
        picture = np.asarray(file.convert("RGB").resize((100, 100), Image.Resampling.NEAREST)).astype(int)
    assert {tuple(picture[y, x]) for x in (10, 89) for y in (10, 89)} == {RED}
    assert all(picture[57, x, 0] > picture[57, x, 2] + 100 for x in (30, 69))
    assert {(47, 114, 228), (222, 232, 251)} <= set(map(tuple, picture[20:40].reshape(-1, 3)))
    shelf.click("OK")
    shelf.key(*["ctrl+z"] * 3)
    assert shelf.activity.paint_area.painting.is_blank


def test_what_is_shown_step_by_step_is_what_is_painted_at_once():
    painting, pixels = Painting(blank_page(1.5, "")), np.empty((200, 300, 4), np.uint8)

    def agree():
        return np.array_equal(pixels[..., :3], np.asarray(painting.image(300)))

    painting.attach(pixels)
    for mark in Stamp(0.02, 0.5, "cat", 0.3, 4), Fill(0.5, 0.5, "#22A052", "stars"), Clear(), Stamp(0, 0, "car", 0.2):
        painting.add(mark)
        assert agree()
    painting.undo()
    painting.undo()
    painting.add(Brush(((0.1, 0.3),), "#EE3B3B", 0.05, 2))
    painting.extend((0.7, 0.6))
    assert agree()
    for _mark in range(3):
        painting.undo()
        assert agree()
    assert pixels.min() == 255


def test_a_tools_choices_show_when_it_is_picked_and_the_next_touch_paints(shelf):
    pad = shelf.run("colouring", PAPER, step="big-shapes").paint_area
    assert not {"Thick", "Patterns", "Mirror", "Rocket"} & set(shelf.captions)
    shelf.click("Brush")
    assert "Thick" in shelf.captions
    shelf.click_at(*at(shelf, 0.8, 0.8))
    assert "Thick" not in shelf.captions and len(pad.painting.marks) == 1
    shelf.click("More tools")
    assert {"Patterns", "Mirror"} <= set(shelf.captions)


def test_white_is_not_left_in_her_hand_for_a_new_page(shelf):
    pad = shelf.run("colouring", PAPER).paint_area
    shelf.click("White")
    shelf.key("ctrl+n")
    shelf.click_at(*at(shelf, 0.5, 0.5))
    assert pad.painting.image(100).getpixel((50, 27)) == RED


def test_in_portrait_the_page_fills_the_width_and_blank_paper_the_room(open_shelf):
    pad = (shelf := open_shelf(size=(800, 1280))).run("colouring", PAPER).paint_area
    assert pad.rect.width > 0.97 * shelf.activity.host.area.rect.width and pad.rect.height > 0.8 * pad.rect.width


def test_marks_that_cannot_be_read_cost_only_themselves(shelf, home):
    shelf.run("colouring", PAPER)
    shelf.click_at(*at(shelf, 0.5, 0.5))
    (file,) = home.glob("**/marks.txt")
    bad = ["stamp yeti 0.1 0.5 0.5", "stamp cat 9 0.5 0.5", "mirror", "mirror clear", "tartan #FF0000 0.5 0.5"]
    file.write_text("\r\n".join([*bad, "mirrors stamp cat 0.1 9 -9"]))
    work = PAGES.read(Source(file.parent), problems := [])
    assert len(problems) == len(bad) and work.marks == (Stamp(9, -9, "cat", 0.1, 4),)
    assert Painting(work.page, work.marks).image(60).getpixel((5, 5)) == WHITE
