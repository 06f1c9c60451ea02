"""Colouring, as a child plays it."""

import json
import shutil
import subprocess
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from playshelf.cli import main
from playshelf.media import plop_note
from playshelf_colouring.paints import PAINTS

pytestmark = pytest.mark.usefixtures("small_pages", "few_frames")

RED, BLUE, WHITE, BLACK = (238, 59, 59), (47, 114, 228), (255, 255, 255), (0, 0, 0)
LEFT, RIGHT, LINE = (0.25, 0.5), (0.75, 0.5), (0.4, 0.5)


def halves(folder, scale):
    """Two areas, either side of an upright line."""
    picture = Image.new("L", (180 * scale, 100 * scale), 255)
    ImageDraw.Draw(picture).line((72 * scale, 0, 72 * scale, 100 * scale), 0, round(1.6 * scale))
    picture.save(folder / "Halves.png")
    return folder / "Halves.png"


@pytest.fixture
def page(tmp_path):
    return halves(tmp_path, 4)


@pytest.fixture
def pad(shelf, page):
    shelf.run("colouring", page)
    return shelf


def at(shelf, place):
    rect = shelf.activity.paint_area.rect
    return rect.x + place[0] * rect.width, rect.y + place[1] * rect.height


def tap(shelf, place, paint=None):
    if paint:
        shelf.click(paint)
    shelf.click_at(*at(shelf, place))


def seen(shelf, *places):
    shelf.hover(1, 1)
    shelf.advance(0.6)
    picture = shelf.screenshot()
    return [picture.getpixel(tuple(map(int, shelf.pixel(*at(shelf, place)))))[:3] for place in places]


def works(home):
    return sorted(home.glob("**/colouring/work/*"))


def test_a_tap_fills_one_area_and_never_the_line(pad):
    tap(pad, RIGHT, "Blue")
    assert pad.spoken[-1] == "Blue"
    assert pad.sounds[-1] == "plop"
    tap(pad, (0.398, 0.5), "Red")
    assert seen(pad, LEFT, LINE, RIGHT) == [RED, BLACK, BLUE]


def test_the_brush_stays_where_it_began_and_is_one_thing_to_undo(pad):
    pad.click("Brush")
    pad.click("Thick")
    pad.drag(at(pad, LEFT), at(pad, (0.3, 0.5)), at(pad, RIGHT))
    assert seen(pad, LEFT, (0.38, 0.5), (0.25, 0.7), LINE, (0.5, 0.5)) == [RED, RED, WHITE, BLACK, WHITE]
    pad.click("Undo")
    assert seen(pad, LEFT, (0.38, 0.5)) == [WHITE, WHITE]


def test_undo_and_redo_go_all_the_way_and_a_double_click_counts_once(pad):
    for paint in ["Red", "Blue"] * 6:
        tap(pad, LEFT, paint)
        tap(pad, LEFT)
    pad.key(*["ctrl+z"] * 11)
    assert seen(pad, LEFT) == [RED]
    pad.key("ctrl+z", "ctrl+z")
    assert seen(pad, LEFT) == [WHITE]
    pad.key(*["ctrl+y"] * 11)
    pad.click("Redo")
    assert seen(pad, LEFT) == [BLUE]


def test_starting_again_can_be_undone(pad):
    tap(pad, LEFT)
    pad.click("Start again")
    assert seen(pad, LEFT) == [WHITE]
    pad.click("Undo")
    assert seen(pad, LEFT) == [RED]


def test_by_keyboard_alone(pad):
    pad.key("space")
    pad.key("left", hold=1.2)
    pad.key(*["tab"] * 7, "enter", "enter")
    assert seen(pad, (0.02, 0.9), (0.9, 0.9)) == [BLUE, RED]
    pad.key("b", *["x"] * 7, "space")
    start = pad.activity.paint_area.painting.marks[-1].points[0]
    pad.key("up", hold=0.9)
    pad.key("space")
    pad.key("right", hold=1)
    assert seen(pad, start, (start[0], start[1] - 0.2), (start[0] + 0.1, start[1] - 0.2)) == [WHITE, WHITE, BLUE]


def test_one_enter_too_many_on_undo_paints_nothing(pad):
    tap(pad, LEFT)
    pad.key(*["tab"] * 20, "enter", "enter")
    assert seen(pad, LEFT, RIGHT) == [RED, WHITE]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_paints_move_stay_moved_and_never_cover_the_page(open_shelf, page, size):
    def pots_above_page():
        paint_area = shelf.activity.paint_area
        for button in (each for each in paint_area.paintbox.children if each.visible):
            overlap = button.rect.overlap(paint_area.rect)
            assert overlap.width * overlap.height == 0
            assert min(button.rect[2:]) >= 64
        return next(each for each in shelf.controls if each.caption == "Red").rect.y < paint_area.rect.y

    shelf = open_shelf(size=size)
    shelf.run("colouring", page)
    assert not pots_above_page()
    shelf.click("Paints up")
    assert pots_above_page()
    shelf = open_shelf(size=size)
    shelf.run("colouring", page)
    assert pots_above_page()


def test_fifteen_paints_are_far_apart_and_lines_show_on_each():
    colours = [np.array(list(bytes.fromhex(paint[1:]))) for paint in PAINTS]
    assert len(colours) == 15
    assert min(np.linalg.norm(one - other) for one, other in combinations(colours, 2)) > 60
    assert min(colour.max() for colour in colours) > 48


def test_a_plop_is_heard_and_ends_without_a_click():
    for note in range(15):
        samples = np.abs(np.frombuffer(plop_note(note).pcm, "<i2").astype(int))
        assert 8000 < samples.max() < 20000
        assert max(samples[0], samples[-20:].max()) < 100


@pytest.mark.slow
def test_after_resizing_lines_are_sharp_and_redo_still_works(shelf, tmp_path):
    (pad := shelf).run("colouring", halves(tmp_path, 10))
    tap(pad, LEFT)
    tap(pad, RIGHT, "Blue")
    pad.click("Undo")
    pad.resize(2560, 1600)
    pad.click("Redo")
    assert seen(pad, LEFT, RIGHT) == [RED, BLUE]
    x, y = map(int, pad.pixel(*at(pad, LINE)))
    row = np.asarray(pad.screenshot())[y, x - 40 : x, 0]
    assert np.count_nonzero((row > 20) & (row < 220)) <= 1


def test_an_untouched_page_makes_no_work(pad, home):
    tap(pad, LEFT, "White")
    pad.click("Home")
    assert works(home) == []


def test_work_is_on_the_disk_at_once_and_the_next_visit_carries_on(shelf, open_shelf, home):
    shelf.run("colouring")
    tap(shelf, (0.5, 0.02))
    assert (works(home)[0] / "marks.txt").read_text().startswith("fill #EE3B3B 0.5 0.02")
    shelf = open_shelf()
    shelf.run("colouring", seed=None)
    assert seen(shelf, (0.5, 0.02)) == [RED]
    assert shelf.activity.host.requester.offered()[0].path == works(home)[0]
    tap(shelf, (0.5, 0.02), "Blue")
    assert [len((work / "marks.txt").read_text().splitlines()) for work in works(home)] == [2]


def test_work_is_named_as_its_page_was(open_shelf):
    shelf = open_shelf(language="fr")
    shelf.run("colouring")
    tap(shelf, LEFT)
    shelf.click("Images")
    assert shelf.dialog.gallery.children[0].caption == "Pomme"


def test_the_blank_page_again_is_a_new_piece(pad, page, home):
    tap(pad, LEFT)
    pad.run("colouring", page)
    tap(pad, RIGHT, "Blue")
    assert sorted((work / "marks.txt").read_text()[:12] for work in works(home)) == ["fill #2F72E4", "fill #EE3B3B"]


def test_a_copy_of_a_piece_does_not_overwrite_it(pad, home, tmp_path):
    tap(pad, LEFT)
    (first,) = works(home)
    before = (first / "marks.txt").read_text()
    pad.run("colouring", shutil.copytree(first, tmp_path / first.name))
    tap(pad, RIGHT, "Blue")
    assert (first / "marks.txt").read_text() == before
    assert len(works(home)) == 2


def test_a_piece_that_is_deleted_while_open_is_saved_whole_again(pad, home):
    tap(pad, LEFT)
    shutil.rmtree(works(home)[0])
    tap(pad, RIGHT, "Blue")
    pad.run("colouring", works(home)[0])
    assert seen(pad, LEFT, RIGHT) == [RED, BLUE]


def test_done_celebrates_each_time_and_painting_goes_on(pad):
    assert "Done!" not in pad.captions
    tap(pad, LEFT)
    pad.click("Done!")
    pad.advance(8)
    tap(pad, RIGHT, "Blue")
    assert seen(pad, LEFT, RIGHT) == [RED, BLUE]
    pad.click("Done!")
    assert pad.sounds.count("win") == 2


def test_export_writes_a_png(pad, home):
    tap(pad, LEFT)
    pad.click("Export")
    pad.advance(1)
    with Image.open(next(home.glob("**/Halves*.png"))) as picture:
        assert picture.size == (2400, 1333)
        assert [picture.convert("RGB").getpixel((x, 600)) for x in (600, 960, 1800)] == [RED, BLACK, WHITE]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")
@pytest.mark.parametrize(("choice", "colour"), [("As it is coloured", RED), ("Blank, for crayons", WHITE)])
def test_printing(pad, home, tmp_path, choice, colour):
    tap(pad, LEFT)
    pad.click("Print")
    pad.click(choice)
    pad.unlock()
    pad.click("Save as PDF")
    pad.advance(1)
    subprocess.run(["pdftoppm", "-r", "20", "-singlefile", next(home.glob("**/*.pdf")), tmp_path / "out"], check=True)
    with Image.open(tmp_path / "out.ppm") as paper:
        assert paper.width > paper.height
        assert paper.getpixel((paper.width // 4, paper.height * 6 // 10)) == pytest.approx(colour, abs=6)


def test_the_print_command_gives_different_blank_pages(capsys):
    assert main(["print", "colouring", "--count", "3", "--json"]) == 0
    pages = json.loads(capsys.readouterr().out)
    assert len({page["title"] for page in pages}) == 3
    assert not any(page["coloured"] for page in pages)


def test_a_work_that_another_window_has_coloured_meanwhile_is_not_written_over(pad, home):
    tap(pad, LEFT, "Red")
    [work] = works(home)
    theirs = (work / "marks.txt").read_text() + "fill #00FF00 0.75 0.5\n"
    (work / "marks.txt").write_text(theirs)
    tap(pad, RIGHT, "Blue")
    tap(pad, LEFT)
    [ours] = set(works(home)) - {work}
    assert (work / "marks.txt").read_text() == theirs
    pad.run("colouring", ours)
    assert seen(pad, LEFT, RIGHT) == [BLUE, BLUE]
