"""Switch scanning, large text, high contrast, the big pointer, and a long press."""

from functools import partial

import pytest

from playshelf import Target
from playshelf.shell.together.keypads import AddressPad
from playshelf.ui import Button, Dialog, Rect, Row, TextField, theme
from playshelf_slide.solver import solve
from switches import scan_to
from toys import Diary, plugin


@pytest.mark.parametrize(("switches", "seconds"), [("one", 2), ("two", None)])
@pytest.mark.slow
def test_switches_alone_lead_from_the_menu_through_a_game_to_the_next_and_home(shelf, switches, seconds):
    shelf.set("less-motion", True)
    shelf.set("switches", switches)
    press = partial(scan_to, shelf, seconds=seconds)
    press("Picture Slide")
    assert [caption for caption, _place in shelf.scanned] == ["Play"]
    press("Play")
    slide = shelf.activity
    for cell in solve(slide.board):
        press(slide.cell_rect(cell))
    shelf.advance(1.5)
    assert [caption for caption, _place in shelf.scanned] == ["Next"]
    for caption in ("Next", "More", "Numbers", "Home"):
        press(caption)
    assert shelf.activity is None and slide.host.settings["numbers"]


class Grid(Diary):
    def targets(self):
        cells = self.host.area.rect.pack(144)
        return [Target(cell, partial(self.calls.append, n), f"Cell {n}") for n, cell in enumerate(cells)]


def test_any_of_144_targets_is_under_twenty_steps_away_and_is_named_on_the_way(open_shelf):
    shelf = open_shelf(plugin(Grid))
    shelf.set("switches", "two")
    toy = shelf.run("toy")
    for number in (0, 77, 143):
        shelf.sounds.clear()
        scan_to(shelf, f"Cell {number}")
        assert toy.calls[-1] == number and shelf.sounds.count("hover") < 20
        assert f"Cell {number}" in shelf.spoken


def test_one_switchs_ring_comes_to_rest_and_the_next_press_only_wakes_it(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("switches", "one")
    toy = shelf.run("toy")
    shelf.advance(20)
    assert shelf.idle and not shelf.scanned
    shelf.key("space")
    assert shelf.scanned and shelf.activity is toy and ("key", "space") not in toy.calls


def test_a_grown_up_sets_aids_for_one_child_and_is_spared_them_herself(shelf):
    shelf.grown_ups()
    for caption in ("Settings", "Seeing and pressing", "Two switches", "Big pointer"):
        shelf.click(caption)
    assert not shelf.scanned and shelf._stage.cursor is None
    shelf.click("Home")
    assert shelf.scanned and shelf._stage.cursor is not None
    shelf.run("slide", child="Maya")
    assert not shelf.scanned and shelf._stage.cursor is None


class Page(Diary):
    def draw(self, canvas):
        canvas.box(Rect(100, 100, 400, 200), theme.PLATE, shadow=True)
        canvas.text("Hello", Rect(120, 120, 360, 160), size=20, colour=theme.SOFT_INK)


def test_large_text_is_larger_and_high_contrast_is_black_with_edges(open_shelf):
    def ink():
        return shelf.screenshot().convert("L").crop((120, 120, 480, 280))

    def width():
        left, _top, right, _bottom = ink().point(lambda grey: grey < 160).getbbox()
        return right - left

    shelf = open_shelf(plugin(Page))
    shelf.run("toy")
    usual, darkest = width(), ink().getextrema()[0]
    shelf.set("large-text", True)
    shelf.set("high-contrast", True)
    assert width() > usual * 1.25 and darkest > 90 and ink().getextrema()[0] == 0
    assert [shelf.screenshot().getpixel(point) for point in ((101, 200), (700, 500))] == [(0, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize(("rests", "held", "presses"), [(0, 0.8, True), (0, 2, False), (0.2, 2, True)])
def test_a_long_press_says_the_name_and_a_finger_that_stays_on_does_not_press(open_shelf, rests, held, presses):
    shelf = open_shelf(plugin(Diary))
    shelf.run("toy")
    point = shelf.pixel_of("Home")
    shelf.hover(*point)
    shelf.advance(rests)
    shelf.press(*point)
    shelf.advance(held)
    assert shelf.spoken[-1] == "Home"
    shelf.release(*point)
    assert (shelf.activity is None) == presses


def test_switches_reach_what_a_dialog_has_scrolled_out_of_sight(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("switches", "two")
    toy = shelf.run("toy")
    buttons = [Button(f"Child {n}", "🦊", partial(toy.calls.append, n)) for n in range(60)]
    shelf._stage.open(dialog := Dialog("Who?", "🦊", Row(*buttons, width=150, height=150)))
    dialog.button("Back", "no")
    scan_to(shelf, "Child 59")
    assert toy.calls[-1] == 59


def test_switches_lead_out_of_the_pad_for_an_address(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("switches", "two")
    shelf.run("toy")
    shelf._stage.open(AddressPad("", "", int, lambda: None))
    scan_to(shelf, "Back")
    assert shelf.dialog is None


def test_a_text_field_gets_the_switches_only_once_a_helper_types_in_it(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("switches", "two")
    shelf.run("toy")
    (dialog := Dialog("Name", "🦊", field := TextField())).button("Back", "no")
    shelf._stage.open(dialog)
    for key, text in (("space", " "), ("a", "a"), ("space", " "), ("b", "b")):
        shelf._stage.key(key)
        shelf._stage.typed(text)
        shelf._stage.key_up(key)
    assert field.value == "a b" and not shelf.scanned
