"""An activity that only says what can be pressed is played by pointer and by keys."""

import sys
from functools import partial
from random import Random
from types import ModuleType

import pytest

from playshelf import Activity, ActivitySpec, Target, hookimpl
from playshelf.play.target_focus import TargetFocus
from playshelf.ui import ARROWS, Rect, theme


class Bubbles(Activity):
    def new_game(self, game):
        self.left = dict(zip("abcdef", Rect(100, 100, 600, 400).cells(3, 2, 40), strict=True))
        self.popped, self.asked = "", 0

    def targets(self):
        self.asked += 1
        return [
            Target(rect, partial(self.pop, name), name, spoken="" if name == "f" else None)
            for name, rect in self.left.items()
        ]

    def pop(self, name):
        self.popped += name
        del self.left[name]


def plugin_of(activity):
    plugin = ModuleType("bubbles")
    spec = ActivitySpec(id="bubbles", title="Bubbles", icon="🎈", activity=activity)
    plugin.playshelf_activities = hookimpl(lambda: [spec])
    return plugin


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(plugin_of(f"{__name__}:Bubbles"))


def test_clicks_and_keys_press_targets_and_the_focus_goes_to_the_nearest_that_is_left(shelf):
    game = shelf.run("bubbles")
    shelf.key("right", "right", "right", "down", "enter", "space")
    shelf.click_at(150, 150)
    shelf.click_at(5, 5)
    shelf.key("right", "enter")
    assert game.popped == "feac"
    shelf.key("tab", "left")
    assert len(game.left) == 2
    assert not game.host.area.keyboard


def test_the_ring_shows_only_for_the_keyboard_and_an_idle_game_is_not_asked(shelf):
    game = shelf.run("bubbles")
    focus = tuple(bytes.fromhex(theme.FOCUS[1:]))

    def rings():
        picture = shelf.screenshot().convert("RGB")
        return sum(count for count, colour in picture.getcolors(1 << 24) if colour == focus) > 1000

    game.asked = 0
    shelf.advance(5)
    assert not rings()
    assert game.asked == 0
    shelf.key("down")
    assert rings()


def test_a_name_is_said_when_the_pointer_or_the_focus_rests_unless_it_is_secret(shelf):
    game = shelf.run("bubbles")
    shelf.advance(5)
    shelf.spoken.clear()
    for name in "abf":
        shelf.hover(*game.left[name].centre)
        shelf.advance(0.1 if name == "a" else 3)
    shelf.key("down")
    shelf.advance(3)
    assert shelf.spoken == ["b", "d"]


def test_the_arrows_reach_every_target_however_they_lie():
    for seed in range(30):
        random = Random(seed)
        rects = [Rect(*(random.uniform(20, most) for most in (900, 600, 200, 200))) for _ in range(25)]
        targets = [Target(rect, lambda: None) for rect in rects]
        reached, focus = [targets[0]], TargetFocus()
        for start in reached:
            focus.put_on(start)
            reached += {focus.towards(targets, *way) for way in ARROWS.values()} - {None, *reached}
        assert len(reached) == len(targets)


def test_a_turned_target_is_pressed_where_it_is_seen():
    plank = Target(Rect.around(0, 0, 200, 20), lambda: None, angle=45)
    assert plank.contains(60, 60)
    assert not plank.contains(60, -60)
    assert not plank.contains(90, 0)


@pytest.mark.parametrize(
    "own",
    [
        "targets = [1, 2]",
        "targets = property(lambda self: 1 / 0)",
        "def targets(self) -> list[Target]: raise AssertionError",
        "def start(self): self.targets = 3",
    ],
)
def test_a_plugin_keeps_a_targets_of_its_own(open_shelf, monkeypatch, own):
    monkeypatch.setitem(sys.modules, "archery", archery := ModuleType("archery"))
    source = f"""
from playshelf import Activity
class Target: ...
class Archery(Activity):
    heard = ()
    {own}
    def key(self, name): self.heard += (name,)
    def press(self, x, y): self.heard += ("press",)
"""
    exec(source, vars(archery))
    shelf = open_shelf(plugin_of("archery:Archery"))
    game = shelf.run("bubbles")
    shelf.key("left", "enter")
    shelf.click_at(50, 50)
    assert game.heard == ("left", "enter", "press")
