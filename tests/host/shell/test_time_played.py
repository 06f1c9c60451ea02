"""A child's time is entered in the journal, and nobody else's."""

import datetime
import math

import pytest

from playshelf.children.household import Household
from taking_turns import SMALL, enrol, no_pictures, seconds_played
from toys import Steps, plugin

pytestmark = pytest.mark.usefixtures(no_pictures.__name__)


@pytest.fixture
def shelf(open_shelf):
    enrol("Ann", "Bob")
    return open_shelf(plugin(Steps), child="Ann", size=SMALL)


def test_the_menu_and_each_activity_are_counted_but_not_the_grown_ups_area(shelf):
    shelf.hover(5, 5)
    shelf.advance(20)
    shelf.run("toy")
    shelf.advance(100)
    shelf.home()
    shelf.grown_ups()
    shelf.advance(100)
    assert seconds_played() == {("Ann", ""): 20, ("Ann", "toy"): 100}
    assert {event.item for event in Household().journal.find("time")} == {datetime.date.today().isoformat()}


def test_a_window_left_alone_counts_three_minutes_and_then_sleeps(shelf):
    shelf.run("toy")
    shelf.advance(3600)
    assert seconds_played() == {("Ann", "toy"): 180} and shelf._stage.clock.wait() == math.inf
    shelf.hover(5, 5)
    shelf.advance(30)
    shelf.home()
    assert seconds_played() == {("Ann", "toy"): 210}


def test_a_sleeping_computer_counts_nothing(shelf):
    shelf.run("toy")
    shelf.advance(10)
    shelf._shell.advance(8 * 3600)
    shelf.home()
    assert seconds_played() == {("Ann", "toy"): 10}


def test_a_power_cut_loses_less_than_a_minute_and_quitting_loses_nothing(shelf, open_shelf):
    shelf.run("toy")
    shelf.advance(170)
    shelf.power_cut()
    kept = seconds_played()["Ann", "toy"]
    assert 110 < kept <= 170
    shelf.run("toy")
    shelf.advance(7)
    open_shelf(size=SMALL)
    assert seconds_played()["Ann", "toy"] == kept + 7


def test_a_friend_at_the_game_is_counted_at_later_visits_too(shelf):
    shelf.run("pairs", level=4)
    for caption in ("Players", "Add a friend", "Play"):
        shelf.click(caption)
    shelf.home()
    before = seconds_played()
    shelf.run("pairs", level=4)
    shelf.advance(30)
    shelf.home()
    assert seconds_played() - before == {("Ann", "pairs"): 30, ("Bob", "pairs"): 30}
