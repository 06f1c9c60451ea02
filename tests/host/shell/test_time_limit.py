"""A daily limit warns, lets the game end, saves and says goodbye. The lock gives more time."""

from argparse import Namespace

import pytest

from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.cli.play import _household
from taking_turns import SMALL, enrol, is_asking, no_pictures, play_on, played_elsewhere, seconds_played, started, tap
from toys import Steps, plugin

GOODBYE = "Ann That's all for today. See you tomorrow!"
pytestmark = pytest.mark.usefixtures(no_pictures.__name__)


@pytest.fixture
def start(open_shelf):
    enrol("Ann", "Bob", minutes={"Ann": 10})
    return lambda child="Ann": started(open_shelf(plugin(Steps), size=SMALL, child=child))


def into_the_last_game(start):
    played_elsewhere("Ann", 590)
    shelf = start()
    shelf.run("toy", seed=None)
    shelf.click_at(9, 9)
    play_on(shelf, 11)
    assert shelf.spoken[-1] == "Ann Time to finish."
    return shelf


def test_a_game_that_never_ends_is_warned_of_saved_and_there_again_with_more_time(start):
    played_elsewhere("Ann", 360)
    shelf = start()
    shelf.run("toy", seed=None)
    shelf.click_at(9, 9)
    play_on(shelf, 530)
    assert shelf.spoken == ["Ann Nearly time to stop.", "Ann Time to finish.", "Ann Nearly time to stop."]
    play_on(shelf, 20)
    assert shelf.activity is None and shelf.spoken[-1] == GOODBYE
    shelf.click("More time")
    shelf.unlock()
    shelf.click("15 min")
    assert shelf.run("toy", seed=None).taken == [1]
    household = shelf._shell.household
    assert household.limits.seconds_left(household.children.playing) == pytest.approx(900, abs=3)


def test_the_last_game_is_celebrated_and_then_another_child_takes_over(start):
    shelf = into_the_last_game(start)
    shelf.activity.host.win()
    shelf.advance(5)
    assert "Well done!" in shelf.texts
    shelf.advance(6)
    assert shelf.spoken[-1] == GOODBYE
    tap(shelf, "Bye-bye! Ann Bye-bye! Bob")
    assert shelf.run("toy").host.player.name == "Bob"
    tap(shelf, "Home Bob Ann Bye-bye! OK")
    assert shelf.run("toy").host.player.name == "Bob"


def test_no_new_game_begins_and_the_old_one_waits_for_tomorrow(start, monkeypatch):
    shelf = into_the_last_game(start)
    tap(shelf, "New game, Start again")
    assert shelf.activity is None and shelf.spoken[-1] == GOODBYE
    monkeypatch.setattr("playshelf.children.time_limits.today", lambda: "2999-01-01")
    tap(shelf, "Bye-bye! Ann")
    assert shelf.run("toy", seed=None).taken == [1]


def test_a_power_cut_in_the_last_game_wins_no_second_one(start):
    shelf = into_the_last_game(start)
    shelf.power_cut()
    assert shelf.run("toy") is None and shelf.spoken[-1] == GOODBYE


def test_neither_a_restart_nor_a_reset_of_scores_nor_a_new_profile_gives_time_back(start):
    played_elsewhere("Ann", 600)
    Records(Household()).reset(None)
    shelf = start()
    assert shelf.run("toy") is None and shelf.spoken[-1] == GOODBYE
    assert not _household(Namespace(profile="Annie")).children.named("Annie")
    shelf._shell.attendance.start(shelf._shell.home, named=True, newcomer="Annie")
    shelf.unlock()
    assert shelf.run("toy").host.player.name == "Annie"


def test_time_from_another_window_or_computer_counts_once_it_has_arrived(start):
    shelf = start()
    play_on(shelf, 30)
    played_elsewhere("Ann", 600)
    play_on(shelf, 60)
    assert is_asking(shelf) and shelf.spoken[-1] == GOODBYE


def test_a_child_with_no_time_left_takes_no_seat(start):
    played_elsewhere("Ann", 600)
    shelf = start("Bob")
    shelf.run("pairs", level=4)
    tap(shelf, "Players, Add a friend, Ann")
    assert shelf.spoken[-1] == GOODBYE
    tap(shelf, "Bye-bye! Guest Play")
    play_on(shelf, 60)
    assert not seconds_played()["Ann", "pairs"] and seconds_played()["Bob", "pairs"]


def test_a_childs_own_limit_beats_her_groups(open_shelf):
    def limits():
        household = Household()
        return [household.limits.minutes_of(child) for child in household.children.all]

    enrol("Ann", "Bob", groups={"Reds": ["Ann", "Bob"]})
    shelf = open_shelf(size=SMALL)
    shelf.grown_ups()
    tap(shelf, "Children, Ann, Options, Time limit")
    [each for each in shelf.controls if each.caption == "30 min"][-1].click()
    assert limits() == [30, 30]
    for caption, minutes in (("60 min", 60), ("No limit", 0), ("As the group", 30)):
        shelf.click(caption)
        assert limits() == [minutes, 30]
    tap(shelf, "More time, 5 min")
    assert "Ann: 0 min played, 35 min left" in " ".join(shelf.texts)


@pytest.mark.parametrize("minutes", ["ten", -5, 1.5, True])
def test_a_limit_that_is_not_whole_minutes_is_none(minutes):
    household = enrol("Ann")
    household.children.edit(household.children.all, lambda entry: entry.update(minutes=minutes))
    assert not Household().limits.in_use


def test_a_picture_that_is_being_painted_at_the_goodbye_waits_for_tomorrow(start, monkeypatch):
    played_elsewhere("Ann", 599)
    monkeypatch.setattr("playshelf.shell.attendance.last_minutes._GRACE_SECONDS", 1)
    shelf = start()
    shelf.run("colouring", seed=None)
    shelf.click_at(600, 330)
    for _step in range(3):
        play_on(shelf, 2)
    assert shelf.activity is None and shelf.spoken[-1] == GOODBYE
    monkeypatch.setattr("playshelf.children.time_limits.today", lambda: "2999-01-01")
    tap(shelf, "Bye-bye! Ann")
    assert not shelf.run("colouring", seed=None).paint_area.painting.is_blank
