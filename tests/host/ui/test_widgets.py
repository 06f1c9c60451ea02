from functools import partial

import pytest

from playshelf import Activity
from playshelf.ui import Choice, Column, Dialog, Gallery, Line, Slider, Switch, TextField, Tile, Widget
from toys import plugin


@pytest.fixture
def show(open_shelf):
    def show(body, **options):
        shelf = open_shelf(plugin())
        dialog = Dialog("Form", "✏️", body, **options)
        dialog.button("OK", "yes", default=True)
        shelf.run("toy").host.open(dialog)
        shelf.advance(1)
        return shelf

    return show


def test_typing_replaces_what_was_there_and_the_caret_edits(show):
    field = TextField("Fox", longest=6)
    shelf = show(field)
    shelf.type("Zoe\u0301\r")
    assert field.value == "Zoé"
    shelf.key("home", "right", "delete", "end", "backspace")
    shelf.type("ara and more")
    assert field.value == "Zara a"
    shelf.key("backspace", hold=2)
    assert field.value == ""
    shelf.key("enter")
    assert "OK" not in shelf.captions


def test_every_field_works_by_keyboard_alone(show):
    heard = []
    fields = Switch(False, heard.append), Slider(5, 0, 6, heard.append), Choice("a", {"a": "A", "b": "B"}, heard.append)
    shelf = show(Column(*(Line("Line", field) for field in fields)))
    shelf.key("tab", "space", "tab", "right", "right", "tab", "right", "enter")
    assert heard == [True, 6, 6, "b"]


def test_a_slider_reports_once_when_it_is_let_go(show):
    heard = []
    slider = Slider(50, 0, 100, heard.append, step=10)
    shelf = show(Line("Volume", slider))
    shelf.drag(slider.rect.centre, (600, 400), (0, 400))
    assert heard == [0]


def test_a_gallery_of_thousands_makes_only_what_is_in_view_and_scrolls_every_way(show):
    made, picked = [], []

    def make(index):
        made.append(index)
        return Tile(str(index), "⭐", partial(picked.append, index))

    gallery = Gallery(5000, make)
    shelf = show(gallery, tall=True)
    assert len(made) < 20
    shelf.drag((640, 500), (640, 400), (640, 200))
    assert (gallery.position, picked) == (300, [])
    gallery.focus_cell(0)
    shelf.key("down", *["down"] * 10, "enter")
    assert picked == [30]
    bar = gallery.rect.right - 10
    shelf.drag((bar, 300), (bar, 799))
    shelf.click("4999")
    assert picked == [30, 4999] and len(made) < 120


def test_a_press_that_is_let_go_elsewhere_does_nothing(show):
    switch = Switch(False, pytest.fail)
    shelf = show(Line("Switch", switch))
    shelf.drag(switch.rect.centre, (10, switch.rect.centre[1]))
    assert switch.value is False


def test_the_key_that_opens_a_dialog_is_not_typed_into_it(open_shelf):
    field = TextField()

    class Naming(Activity):
        def key(self, name):
            self.host.open(Dialog("Name", "✏️", field))

    shelf = open_shelf(plugin(Naming))
    shelf.run("toy")
    for letter in "nab":
        shelf.key_down(letter)
        shelf.type(letter)
        shelf.key_up(letter)
    assert field.value == "ab"


def test_a_switch_that_is_set_looks_like_one_that_began_so(show):
    shelf = show(switch := Switch(False, print))
    switch.value = True
    shelf.advance(1)
    shelf.resize(1280, 800)
    assert shelf.screenshot().tobytes() == show(Switch(True, print)).screenshot().tobytes()


def test_an_authors_slips_are_explained(open_shelf):
    class Forgetful(Widget):
        def __init__(self): ...

    shelf = open_shelf(plugin())
    host = shelf.run("toy").host
    with pytest.raises(TypeError, match=r"Forgetful .* super\(\)"):
        host.area.add(Forgetful())
    with pytest.raises(ValueError, match=r"'linear'.* even"):
        host.clock.tween(host.area, 1, ease="linear")
    with pytest.raises(KeyError, match="declares no setting 'sped'"):
        host.settings["sped"]
    with pytest.raises(ValueError, match=r"'Return'.* enter"):
        shelf.key("Return")
