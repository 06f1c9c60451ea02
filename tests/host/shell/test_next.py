"""Next, the ladder, and what comes round again, as a child meets them."""

import os

import pytest

import stored
from playshelf import ActivitySpec, LadderStep, ScoreTable
from playshelf.children.resets import Resets
from playshelf.children.set_work import Task
from playshelf.media import PictureKind
from playshelf_ispy import STEPS as ISPY_STEPS
from toys import CLASSES, Diary, Steps, plugin

pytestmark = pytest.mark.usefixtures("no_lent_pictures")

LADDER = {
    "levels": ["Easy", "Hard"],
    "scores": [ScoreTable(id="time")],
    "steps": [
        LadderStep(id="a", title="Two things", rules={"things": 2}),
        LadderStep(id="b", title="Three things", rules={"things": 3}),
        LadderStep(id="c", title="Four things"),
        LadderStep(id="d", title="Five things", level=2, rules={"things": 5}),
        LadderStep(id="e", title="Six things", level=2, rules={"things": 6}),
    ],
}


class Quiz(Diary):
    def hint(self):
        return True

    def give_up(self):
        self.host.win()


@pytest.fixture
def shelf(open_shelf, photo):
    for age, name in enumerate(("Apple", "Boat", "Cat", "Drum")):  # The newest is offered first.
        os.utime(photo(f"home/data/library/pictures/{name}.png"), (0, 1e9 - age))
    shelf = open_shelf(plugin(Quiz, content="playshelf.media:PICTURE", **LADDER))
    shelf.set("less-motion", True)
    shelf.run("toy", seed=None)
    return shelf


def play(shelf, *, wrong=(), right=("x",), hints=0, then="Next"):
    """Wins a game, and gives the step that follows."""
    host = shelf.activity.host
    for items, was_right in ((wrong, False), (right, True)):
        for item in items:
            host.answered(item, was_right)
    for _hint in range(hints):
        shelf.click("Hint")
    host.win()
    shelf.advance(1.5)
    shelf.click(then)
    return shelf.game.step


def choose(shelf, caption):
    shelf.click("Level")
    shelf.click(caption)


def test_clean_wins_climb_one_step_each_and_a_new_level_takes_two(shelf):
    assert (shelf.game.step, shelf.game.rules) == ("a", {"things": 2})
    assert [play(shelf) for _game in range(7)] == ["b", "c", "c", "d", "e", "level-2", "level-2"]
    assert (shelf.game.level, shelf.game.rules) == (2, {})


def test_a_slip_or_a_hint_stays_and_a_struggle_goes_down_for_three_wins(shelf):
    assert [play(shelf), play(shelf, wrong="y"), play(shelf, hints=1), play(shelf, wrong="yzw")] == list("bbba")
    assert [play(shelf) for _game in range(3)] == list("aab")
    assert play(shelf, hints=3) == "a"


def test_three_wins_with_a_slip_climb_a_step_but_not_to_a_new_level(shelf):
    steps = [play(shelf, wrong="y") for _game in range(2)]
    shelf.power_cut()
    shelf.run("toy", seed=None)
    assert steps + [play(shelf, wrong="y") for _game in range(8)] == list("aabbbccccc")


def test_giving_up_goes_down_and_earns_no_tick_or_sticker(shelf):
    play(shelf)
    shelf.key("escape")
    shelf.click("Yes, show me")
    shelf.advance(1)
    assert "Stickers" not in shelf.captions
    shelf.click("Next")
    assert shelf.game.step == "a" and ticked(shelf) == ["Apple"]


def test_again_deals_the_same_step_and_content_and_keeps_the_place_that_was_earned(shelf):
    assert play(shelf, then="Again") == "a" and shelf.game.title == "Apple"
    assert play(shelf, wrong="yzw") == "b"


def test_each_child_keeps_her_own_place_through_a_power_cut_until_it_is_reset(shelf):
    play(shelf)
    shelf.power_cut()
    first = stored.household(shelf).children.playing
    assert shelf.run("toy", seed=None).game.step == "b" and shelf.game.title == "Boat"
    Resets(stored.household(shelf).journal).reset(first.id)
    assert shelf.run("toy", seed=None).game.step == "a" and ticked(shelf) == []
    assert play(shelf) == "b" and shelf.run("toy", seed=None).game.step == "b"
    assert shelf.run("toy", seed=None, child="Maya").game.step == "a"


def test_a_named_level_or_seed_deals_the_levels_own_game_and_leaves_her_place(shelf):
    for named in ({"level": 1, "seed": None}, {"seed": 5}):
        assert shelf.run("toy", **named).game.rules == {}
        assert [play(shelf) for _game in range(2)] == ["c", "c"]
    assert shelf.run("toy", seed=None).game.step == "a"


def test_a_level_set_for_a_child_keeps_her_to_its_steps(shelf):
    shelf.set("level", "1")
    shelf.run("toy", seed=None, intro=True)
    assert "Level 2" not in shelf.captions
    shelf.click("Play")
    assert [play(shelf) for _game in range(5)] == list("bcccc")
    shelf.set("level", "3")
    assert shelf.run("toy", seed=None).game.step == "d" and play(shelf, hints=3) == "d"


def test_her_own_place_comes_back_when_a_set_level_is_lifted(shelf):
    choose(shelf, "Six things")
    shelf.set("level", "1")
    assert shelf.run("toy", seed=None).game.step == "c" and play(shelf, hints=3) == "b"
    assert shelf.run("toy", seed=None).game.step == "b"
    shelf.set("level", "own")
    assert shelf.run("toy", seed=None).game.step == "e"


def test_a_child_who_jumps_too_high_comes_half_way_back(shelf):
    choose(shelf, "Level 2")
    assert [shelf.game.step, play(shelf, hints=3), play(shelf, hints=3)] == ["level-2", "c", "b"]
    choose(shelf, "Six things")
    assert [play(shelf, wrong="y"), play(shelf, hints=3)] == ["e", "d"]


def test_an_easier_step_does_not_enter_the_levels_table(shelf):
    play(shelf, then="Again")
    assert len(shelf.scores) == 1
    choose(shelf, "Level 1")
    assert shelf.scores == []


def ticked(shelf):
    shelf.click("Pictures")
    titles = [tile.caption for tile in shelf.controls if getattr(tile, "finished", False)]
    shelf.click("Back")
    return titles


def test_next_leads_through_all_that_is_not_finished_and_then_to_the_oldest(shelf):
    titles = [play(shelf) and shelf.game.title for _game in range(2)]
    assert ticked(shelf) == ["Apple", "Boat"]
    shelf.click("New game")
    titles += [shelf.game.title, *(play(shelf) and shelf.game.title for _game in range(2))]
    assert titles == ["Boat", "Cat", "Drum", "Cat", "Apple"]


def test_picked_content_stays_for_a_new_game_and_named_content_for_next_too(shelf, photo):
    shelf.click("Pictures")
    shelf.click("Cat")
    shelf.click("New game")
    assert shelf.game.title == "Cat" and play(shelf) and shelf.game.title == "Drum"
    shelf.run("toy", photo("Mine.png"), seed=None)
    assert play(shelf) == "c" and shelf.game.title == "Mine"


def test_what_was_missed_comes_round_again_until_it_is_right_in_another_game(shelf):
    play(shelf, wrong=["owl"], right=["owl", "cat"])
    assert shelf.game.missed == ("owl",)
    play(shelf), play(shelf)
    assert shelf.run("toy").game.missed == ()
    shelf.run("toy", seed=None)
    play(shelf, right=["owl"])
    assert shelf.game.missed == ()


def test_content_with_a_miss_comes_back_after_five_games_and_before_what_is_new(shelf, photo):
    for age, name in enumerate(("Egg", "Fig", "Gate")):
        os.utime(photo(f"home/data/library/pictures/{name}.png"), (0, 9e8 - age))
    titles = [shelf.run("toy", seed=None).game.title]
    for game in range(6):
        play(shelf, wrong=["owl"] if game == 0 else [])
        titles.append(shelf.game.title)
    assert titles == ["Apple", "Boat", "Cat", "Drum", "Egg", "Fig", "Apple"]


def test_a_waiting_game_comes_back_with_its_own_step(open_shelf):
    shelf = open_shelf(plugin(Steps, **LADDER))
    shelf.run("toy", seed=None).host.answered("owl", False)
    choose(shelf, "Five things")
    shelf.click_at(10, 10)
    shelf.activity.host.answered("cat", False)
    choose(shelf, "Two things")
    shelf.power_cut()
    assert shelf.run("toy", seed=None).taken == [1]
    assert (shelf.game.rules, shelf.game.missed) == ({"things": 5}, ("owl",))


def test_new_game_ends_the_game_on_screen_though_it_leads_to_other_content(open_shelf, photo):
    for name in ("Apple", "Boat"):
        photo(f"home/data/library/pictures/{name}.png")
    shelf = open_shelf(plugin(Steps, content="playshelf.media:PICTURE"))
    game, first = shelf.run("toy", seed=None), shelf.game.title
    shelf.click_at(10, 10)
    for caption in ("New game", "Start again", "New game"):
        shelf.click(caption)
    assert shelf.game.title == first and game.taken == []


def test_a_levels_stars_lead_to_its_starred_step_and_its_own_game_stays_in_reach(shelf):
    shelf.run("ispy", seed=None, intro=True)
    for caption in ("Level 3", "Play"):
        shelf.click(caption)
    assert shelf.game.step == "teasers"
    choose(shelf, next(step.title for step in ISPY_STEPS if step.level == 3 and not step.rules))
    assert (shelf.game.level, shelf.game.rules) == (3, {})
    shelf.run("ispy", seed=None, child="Maya")
    choose(shelf, "Level 3")
    assert shelf.game.step == "teasers"


def test_stars_stand_for_thirds_of_a_ladder_that_has_no_levels(open_shelf):
    steps = [LadderStep(id=f"s{n}", title=f"Up to {n}", rules={"most": n}) for n in range(9)]
    shelf = open_shelf(plugin(Diary, steps=steps))
    for stars, step in (("Level 1", "s0"), ("Level 3", "s6"), ("Level 3", "s7"), ("Level 2", "s3")):
        shelf.run("toy", seed=None, intro=True)
        shelf.click(stars)
        shelf.click("Play")
        assert shelf.game.step == step
        shelf.activity.host.win()


def test_work_set_at_a_level_is_not_ticked_or_begun_by_an_easier_step(open_shelf):
    shelf = open_shelf(plugin(Steps, **LADDER))
    household = stored.household(shelf)
    household.work.add(Task("toy", level=1), everyone=True)
    shelf.run("toy", seed=None).host.win()
    assert not household.work.done_of(household.children.playing)
    shelf.run("toy", seed=None)
    shelf.click_at(10, 10)
    shelf.run("toy", level=1, seed=None).host.win()
    assert shelf.game.step == "c" and household.work.done_of(household.children.playing)


def test_an_activity_with_levels_alone_climbs_those(open_shelf):
    shelf = open_shelf(plugin(Diary, levels=["Easy", "Hard"]))
    shelf.run("toy", seed=None)
    assert [play(shelf) and shelf.game.level for _game in range(3)] == [1, 2, 2]


def test_after_a_win_with_no_card_next_takes_the_place_of_new_game(shelf):
    place = shelf.control("New game").rect
    shelf.activity.host.win(card=False)
    shelf.advance(0.1)
    assert shelf.control("Next").rect == place and "New game" not in shelf.captions
    shelf.click("Next")
    assert shelf.game.step == "b" and "New game" in shelf.captions


@pytest.mark.parametrize("levels", [(2, 1), (1, 3)])
def test_steps_must_climb_through_the_levels_that_there_are(levels):
    steps = [LadderStep(id=f"s{n}", title="Step", level=level) for n, level in enumerate(levels)]
    with pytest.raises(ValueError, match="in the order of their levels"):
        ActivitySpec(id="toy", title="Toy", icon="🎈", activity="toys:Diary", levels=["A", "B"], steps=steps)


def test_next_passes_a_broken_item_by(shelf, home):
    (boat := home / "data/library/pictures/Boat.png").write_bytes(boat.read_bytes()[:60])
    os.utime(boat, (0, 1e9 - 1))
    assert [play(shelf) and shelf.game.title for _game in range(4)] == ["Cat", "Drum", "Apple", "Cat"]


@pytest.mark.parametrize("by", ["New game", "Pictures", "the activity"])
def test_no_way_on_from_a_struggle_at_a_levels_first_step_is_harder(shelf, by):
    assert [play(shelf) for _game in range(4)][-1] == "d"
    shelf.click("Pictures")
    shelf.click("Cat")
    for _hint in range(3):
        shelf.click("Hint")
    if by != "New game":
        shelf.activity.host.win(card=False)
    if by == "the activity":
        shelf.activity.host.new_game()
        shelf.advance(0.1)
    else:
        shelf.click(by)
    if by == "Pictures":
        shelf.click("Boat")
    assert shelf.game.step == ("d" if by == "the activity" else "c")


def test_a_named_step_is_dealt_though_a_game_waits_at_another_level(open_shelf):
    shelf = open_shelf(plugin(Steps, **LADDER))
    shelf.run("toy", seed=None)
    shelf.click_at(10, 10)
    assert shelf.run("toy", seed=None, step="e").taken == [] and shelf.game.step == "e"


class Themed(PictureKind):
    """Written before the host had topics."""

    topic = "animals"

    def topics(self):
        return [self.topic]


def test_a_kind_may_have_topics_of_its_own_making(open_shelf, photo):
    photo("home/data/library/pictures/Apple.png")
    CLASSES["THEMED"] = Themed()
    shelf = open_shelf(plugin(Diary, content="toys:THEMED"))
    shelf.run("toy")
    shelf.click("Pictures")
    assert "Apple" in shelf.captions


def test_a_chosen_step_brings_its_own_content_and_another_game_of_its_level_waits_on(open_shelf):
    shelf = open_shelf()
    shelf.run("pairs", seed=None)
    choose(shelf, "Level 3")
    shelf.advance(3)
    shelf.activity.targets()[0].press()
    seed, title = shelf.game.seed, shelf.game.title
    choose(shelf, "4 cards")
    choose(shelf, "Dividing")
    assert shelf.game.step == "dividing" and "dividing" in shelf.game.source.name
    shelf.click("Cards")
    shelf.click(title)
    assert shelf.game.seed == seed


def test_the_menu_has_no_ribbon_for_a_game_at_a_level_that_she_is_kept_from(open_shelf):
    shelf = open_shelf(plugin(Steps, **LADDER))
    shelf.run("toy", seed=None)
    shelf.click_at(10, 10)
    for level, waits in (("own", True), ("2", False)):
        shelf.set("level", level)
        shelf.home()
        assert shelf.control("Toy")._kit_bookmarked is waits


@pytest.mark.parametrize("by", ["--step", "the dialog"])
def test_a_named_step_is_dealt_and_another_steps_game_waits_on_beside_it(open_shelf, by):
    shelf = open_shelf(plugin(Steps, **LADDER))
    shelf.run("toy", seed=None, step="d")
    shelf.click_at(10, 10)
    shelf.run("toy", seed=None, step="e" if by == "--step" else "a")
    if by == "the dialog":
        choose(shelf, "Six things")
    assert (shelf.game.step, shelf.activity.taken) == ("e", [])
    shelf.click_at(10, 10)
    assert shelf.run("toy", seed=None, step="d").taken == [1] and shelf.game.step == "d"
