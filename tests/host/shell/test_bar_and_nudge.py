"""The six buttons under a game, and the nudge for a child who is doing nothing."""

import pytest

from playshelf import Target
from playshelf.ui import Rect
from toys import Diary, plugin

PLACES = [Rect(100, 100, 80, 80), Rect(300, 100, 80, 80)]


def bar(shelf):
    return {each.caption: each.rect for each in shelf.controls if each.caption and each.rect.y > 670}


@pytest.mark.slow
def test_every_activity_has_six_buttons_at_most_each_in_its_one_place(shelf):
    places = {}
    for installed in shelf._shell.catalogue.activities:
        shelf.run(installed.spec.id)
        buttons = list(shelf._shell.visit.frame.toolbar._kit_controls())
        assert len(buttons) <= 6
        for button in buttons:
            assert places.setdefault(button.caption, button.rect) == button.rect
    assert len(set(places.values())) == 6


def test_an_activitys_own_action_is_under_more_and_is_found_there(open_shelf):
    shelf = open_shelf(plugin(Diary))
    toy = shelf.run("toy")
    assert list(bar(shelf)) == ["New game", "Help", "Home"]
    button = toy.host.toolbar.add("duck", "Duck", "🦆", lambda: toy.calls.append("duck"))
    assert "Duck" not in bar(shelf) and "Duck" in shelf.captions and shelf.control("Duck") is button
    shelf.click("Duck")
    shelf.click("More")
    shelf.key("enter")
    assert toy.calls[-6:] == ["pause", "resume", "duck"] * 2 and not shelf.dialogs
    toy.host.toolbar.show("duck", False)
    assert "More" not in shelf.captions


class Two(Diary):
    def targets(self):
        return [Target(place, lambda: None) for place in PLACES]


def nudges_in(shelf, seconds):
    seen = []
    for _second in range(seconds):
        shelf.advance(1)
        seen.append(bool(shelf.nudged))
    return [second for second, now in enumerate(seen, 1) if now and not seen[second - 2]]


def test_targets_pulse_three_times_and_then_nothing_runs_until_the_next_input(open_shelf):
    shelf = open_shelf(plugin(Two))
    shelf.set("less-motion", True)
    shelf.run("toy")
    assert nudges_in(shelf, 60) == [6, 16, 32] and len(shelf._shell.visit.frame.nudge.clock) == 0
    shelf.hover(5, 5)
    shelf.advance(7)
    assert shelf.nudged == PLACES
    shelf.click_at(5, 5)
    assert shelf.nudged == []
    shelf.click("Help")
    assert nudges_in(shelf, 20) == []


def test_an_activity_says_where_to_point_or_that_there_is_only_watching_to_do(open_shelf):
    class Pointing(Two):
        places = ()

        def nudge_places(self, count):
            self.count = count
            return self.places

    shelf = open_shelf(plugin(Pointing))
    toy = shelf.run("toy")
    assert nudges_in(shelf, 10) == []
    toy.places = PLACES[1:]
    shelf.advance(3)
    assert (shelf.nudged, toy.count) == (PLACES[1:], 1)
    toy.host.win()
    assert nudges_in(shelf, 20) == []
