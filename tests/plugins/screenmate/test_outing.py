"""A pet's time on a make-believe desktop, by the test's clock."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

import playshelf_screenmate
from playshelf.media import Source
from playshelf.store.preferences import Values
from playshelf_screenmate.desktop.cards import Gauge
from playshelf_screenmate.desktop.outing import Outing
from playshelf_screenmate.desktop.overlays import Pointer
from playshelf_screenmate.desktop.territory import Area, Monitor
from playshelf_screenmate.pet import Action, Chance, Frame, Pet

CAT = Source(Path(playshelf_screenmate.__file__).parent / "content" / "cat")
WALK = Action(frames=(Frame(1),), next=(Chance(1, 100),), x_step=-2, x_bound=(Chance(1, 100, flips=True),))
SLEEP = Action(frames=(Frame(1),) * 8 + (Frame(2),) * 8, next=(Chance(1, 100),))
PURR = Action(frames=(Frame(2),), next=(Chance(2, 100),))


class Pane:
    area = None

    def show(self, name, draw, x, y):
        self.draw = draw
        self.area = Area.at(x, y, *(name[2] if isinstance(name, tuple) else draw().size))

    def hide(self):
        self.area = None

    def forget(self):
        pass

    def set_cursor(self, cursor, holding=False):
        pass


class Day:
    def __init__(self, action=WALK):
        self.now, self.kept, self.started, self.panes = 0.0, {}, [], []
        self.monitors = [Monitor(Area(0, 0, 1600, 900))]
        images = tuple(Image.new("RGBA", (50, 50), colour) for colour in ("red", "blue"))
        rest = {"frame_seconds": 0.1, "walks": True, "reactions": {"stroke": 2}}
        pet = Pet(name="Blob", size=(50, 50), images=images, actions={1: action, 2: PURR}, start=1, **rest)
        settings = Values(playshelf_screenmate.playshelf_activities()[0].settings, {}, self.kept.__setitem__)
        host = SimpleNamespace(
            settings=settings, source=None, offered=lambda: [CAT], start=lambda *told: self.started.append(told)
        )
        host.title = {CAT: "Tiddles"}.get
        self.outing = Outing(pet, self, host, lambda: self.now)
        self.outing.turn()
        self.pet = self.panes[0]

    def overlay(self, _title):
        self.panes.append(Pane())
        return self.panes[-1]

    def survey(self):
        return self.monitors

    def wait(self, seconds):
        """Gives how often the process would have woken."""
        end, wakings = self.now + seconds, 0
        while self.now < end:
            self.now, wakings = min(end, self.now + self.outing.patience() + 1e-9), wakings + 1
            self.outing.turn()
        return wakings

    def do(self, *deeds):
        self.outing.turn([Pointer(self.pet, deed, *self.pet.area.centre) for deed in deeds])

    def choose(self, *captions, share=0.5):
        for caption in captions:
            part = next(each for each in self.outing.menu.parts if getattr(each, "caption", "").startswith(caption))
            menu, area = self.panes[1], part.track if isinstance(part, Gauge) else part.area
            place = menu.area.left + area.left + round(area.width * share), menu.area.top + area.centre[1]
            self.outing.turn([Pointer(menu, deed, *place) for deed in ("press", "release")])

    def pace(self):
        before = self.pet.area.left
        self.wait(2)
        return abs(self.pet.area.left - before)


def test_a_sleeping_pet_wakes_the_process_only_for_a_new_picture_or_a_look_at_the_monitors():
    assert Day(SLEEP).wait(16) <= 20 + 16 + 1 and Day(WALK).wait(16) >= 160


def test_a_click_strokes_and_a_long_press_opens_the_menu_instead():
    (day := Day()).do("press")
    day.wait(1)
    day.do("release")
    assert day.panes[1].area and day.outing.roaming.life.action == 1
    day.do("press", "release")
    assert day.panes[1].area is None and day.pet.draw().getpixel((9, 9)) == (0, 0, 255, 255)


def test_speed_size_and_margins_act_at_once_and_are_kept():
    day = Day()
    assert day.pace() == pytest.approx(40, abs=2)
    day.do("right-click")
    day.choose(*["Faster"] * 4)
    assert day.pace() == pytest.approx(80, abs=2)
    day.choose(*["Bigger"] * 4, "Margins")
    day.choose("Bottom margin", share=0.25)
    assert day.pet.draw().size == (100, 100) and day.pet.area.bottom == 800
    assert day.kept == {"speed": 200, "size": 200, "margin-bottom": 100}


def test_at_200_percent_the_pet_its_steps_its_margins_and_its_menu_are_twice_the_size():
    day = Day()
    day.do("right-click")
    day.choose("Margins")
    day.choose("Bottom margin", share=0.25)
    day.monitors = [Monitor(Area(0, 0, 1600, 1200), 2)]
    day.wait(1.5)
    assert day.pet.draw().size == (100, 100) and day.pet.area.bottom == 1000
    assert day.pace() == pytest.approx(80, abs=4)
    assert day.panes[1].draw().size == (1056, 832)


def test_on_a_low_screen_the_menu_is_above_the_pet_and_not_in_its_way():
    day = Day()
    day.monitors = [Monitor(Area(0, 0, 1024, 480))]
    day.wait(1.5)
    day.do("right-click")
    assert day.panes[1].area.bottom == day.pet.area.top


def test_another_pet_is_started_and_a_refusal_is_shown():
    (day := Day()).do("right-click")
    day.choose("Another pet")
    day.choose("Tiddles")
    [(source, answer)] = day.started
    answer("No room.")
    day.wait(1)
    assert source == CAT and day.outing.menu.parts[-1].text == "No room."


def test_about_shows_a_picture_and_a_menu_left_alone_closes():
    (day := Day()).do("right-click")
    day.choose("About")
    assert day.panes[1].draw().getpixel((264, 208)) == (255, 0, 0, 255)
    day.outing.turn([Pointer(day.panes[1], "leave", 0, 0)])
    day.wait(14)
    assert day.panes[1].area is None and not day.outing.over


def test_it_stays_put_while_no_monitor_is_on_and_then_moves_to_the_new_one():
    day = Day(SLEEP)
    before, day.monitors = day.pet.area, []
    day.wait(2)
    assert day.pet.area == before
    day.monitors = [Monitor(Area(-640, 0, 0, 480))]
    day.wait(2)
    assert day.pet.area == Area(-50, 430, 0, 480)


def test_a_press_elsewhere_closes_the_menu_and_leaves_the_pet_alone():
    (day := Day()).do("right-click")
    day.outing.turn([Pointer(pane, "press-elsewhere", 5, 5) for pane in day.panes])
    assert day.panes[1].area is None and day.outing.roaming.life.action == 1
