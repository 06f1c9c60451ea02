from pathlib import Path

import pytest

from playshelf import Activity, Editor
from playshelf.testing.selftest import SelfTest
from playshelf.ui import Button, Rect
from toys import plugin

HOARD = []


def with_buttons(*rects):
    class Buttons(Activity):
        def start(self):
            for rect in rects:
                self.host.area.add(button := Button("Odd", "🎈"))
                button.place(rect)

    return Buttons


class Crashing(Activity):
    def press(self, x, y):
        raise KeyError("pop")


class Leaking(Activity):
    def start(self):
        HOARD.append(self)


class Missing(Activity):
    def new_game(self, game):
        self.host.mixer.play(Path("moo.ogg"))

    def draw(self, canvas):
        canvas.picture(Path("cow.png"), self.host.area.rect)
        canvas.picture("hen.png", self.host.area.rect)


class Misusing(Activity):
    def press(self, x, y):
        self.host.mixer.play("no-such-sound")


def faults(open_shelf, activity, **fields):
    test = SelfTest(open_shelf(plugin(activity, **fields)), "toy", 0, None)
    test.run(45, lambda *progress: None)
    return "\n".join(test.faults)


def test_an_empty_activity_passes(open_shelf):
    assert faults(open_shelf, Activity) == ""


@pytest.mark.parametrize(
    ("activity", "fault"),
    [
        (Crashing, "KeyError: 'pop'"),
        (Leaking, "still in memory"),
        (with_buttons(Rect(0, 0, 40, 90)), "too small"),
        (with_buttons(Rect(900, 0, 90, 90)), "off screen"),
        (with_buttons(Rect(0, 0, 90, 90), Rect(50, 50, 90, 90)), "overlaps"),
    ],
)
def test_each_kind_of_fault_is_found(open_shelf, activity, fault):
    assert fault in faults(open_shelf, activity)


def test_a_missing_icon_picture_or_sound_fails(open_shelf):
    found = faults(open_shelf, Missing, icon="icon.svg")
    assert all(name in found for name in ("icon.svg", "cow.png", "hen.png", "moo.ogg"))


def test_another_plugins_missing_icon_is_no_fault(open_shelf):
    other = plugin(ids=["other"], icon="gone.png", category="puzzles", order=0)
    type(other).__module__ = "playshelf_other"
    test = SelfTest(open_shelf(plugin(), other), "toy", 0, None)
    test.run(3, lambda *progress: None)
    assert test.faults == {}


def test_an_exception_within_the_host_is_named_by_the_authors_line(open_shelf, monkeypatch):
    monkeypatch.setitem(globals(), "__name__", "toys.view")  # The plugin's package.
    found = faults(open_shelf, Misusing)
    assert 'self.host.mixer.play("no-such-sound")' in found and "library.py" not in found


class CrashingEditor(Editor):
    def press(self, x, y):
        raise KeyError("smudge")


def test_an_editor_is_tried_when_asked_for(open_shelf):
    editor = f"{__name__}:CrashingEditor"
    test = SelfTest(open_shelf(plugin(Activity, content="playshelf.media:PICTURE", editor=editor)), "toy", 0, None)
    test.run(45, lambda *progress: None, editor=True)
    assert "smudge" in "\n".join(test.faults)
