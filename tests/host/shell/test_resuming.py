"""An activity that gives its state finds its game waiting, on the start card."""

import pytest

from playshelf import ContentError, ScoreTable
from playshelf.media import PictureKind
from playshelf.testing import Driver
from playshelf.testing.selftest import SelfTest
from playshelf.translation import language
from toys import Diary, Steps, plugin

pytestmark = pytest.mark.usefixtures("no_lent_pictures")

SPEC = {"levels": ["Few", "Many"], "scores": [ScoreTable(id="time")], "content": "playshelf.media:PICTURE"}


class FiledPictures(PictureKind):
    """Each is filed under a level: a wreck, which cannot be read, under the third, and none under the fourth."""

    def level(self, source):
        return {"Star": 2, "Wreck": 3}.get(source.stem, 1)

    def read(self, source, problems):
        if source.stem == "Wreck":
            raise ContentError(str(source), "It has sunk.")
        return super().read(source, problems)


FILED = FiledPictures()


@pytest.fixture
def filed_shelf(open_shelf, photo):
    for name in ("Boat", "Kite", "Star", "Wreck"):
        photo(f"home/data/library/pictures/{name}.png")
    return open_shelf(plugin(Steps, **SPEC | {"levels": ["A", "B", "C", "D"], "content": f"{__name__}:FILED"}))


@pytest.fixture
def shelf(open_shelf, photo):
    for name in ("Boat", "Kite"):
        photo(f"home/data/library/pictures/{name}.png")
    return open_shelf(plugin(Steps, **SPEC))


def begin(shelf, *choices):
    shelf.run("toy", seed=None, intro=True)
    for caption in choices:
        shelf.click(caption)
    return shelf.activity


def step(shelf, times=1):
    for _step in range(times):
        shelf.click_at(300, 300)


@pytest.mark.parametrize("way", ["Home", "closing", "a power cut"])
def test_the_same_game_comes_back(shelf, way):
    goal = begin(shelf, "Level 2", "Boat", "Play").goal
    shelf.advance(20)
    step(shelf, 2)
    shelf.advance(0.5)
    if way == "Home":
        shelf.click("Home")
        assert shelf.activity is None
    elif way == "closing":
        shelf.key("f1")
        shelf.close_window()
        assert shelf.closed
    shelf.power_cut()
    game = begin(shelf, "Carry on")
    assert "Toy Your game is waiting!" in shelf.spoken
    assert (game.goal, game.taken, shelf.game.level, shelf.game.title) == (goal, [1, 2], 2, "Boat")
    assert game.host.scores.seconds == pytest.approx(20.5, abs=1.1)
    shelf.click("New game")
    assert "Start a new game?" in shelf.texts


@pytest.mark.parametrize("choices", [["New game"], ["Level 2", "Play"], ["Kite", "Play"]])
def test_looking_into_another_game_costs_nothing(shelf, choices):
    begin(shelf, "Boat", "Play")
    step(shelf, 3)
    shelf.home()
    assert begin(shelf, *choices).taken == [] and not shelf.game.saved_state
    shelf.advance(30 if choices == ["New game"] else 10)
    shelf.home()
    assert begin(shelf, "Carry on").taken == [1, 2, 3]
    shelf.home()
    begin(shelf, *choices)
    step(shelf)
    shelf.home()
    assert begin(shelf, "Carry on").taken == [1]
    assert begin(shelf, "Level 1", "Boat", "Carry on").taken == ([1] if choices == ["New game"] else [1, 2, 3])


def test_a_picture_whose_game_waits_is_marked_among_the_others(shelf):
    def pictures_after(*choices):
        begin(shelf, *choices)
        shelf.click("Pictures")
        shelf.advance(1)
        shot = shelf.screenshot()
        return {name: shot.crop(corner(name)).tobytes() for name in ("Boat", "Kite")}

    def corner(name):
        x, y = shelf.pixel_of(name)
        size = shelf.control(name).rect
        return x - size.width / 2 + 14, y - size.height / 2, x - size.width / 2 + 38, y - size.height / 2 + 36

    before = pictures_after("Kite", "Play")
    begin(shelf, "Boat", "Play")
    step(shelf)
    after = pictures_after("Kite", "Play")
    assert after["Boat"] != before["Boat"] and after["Kite"] == before["Kite"]


def test_changing_level_or_picture_asks_nothing_and_loses_nothing(shelf):
    game = begin(shelf, "Boat", "Play")
    step(shelf, 3)
    for route, taken in ((["Level", "Level 2"], 0), (["Pictures", "Kite"], 0), (["Pictures", "Boat"], 1)):
        for caption in route:
            shelf.click(caption)
        assert len(game.taken) == taken
        step(shelf)
    shelf.click("Level")
    shelf.click("Level 1")
    assert game.taken == [1, 2, 3]
    shelf.click("Level")
    shelf.click("Level 1")
    assert "Start a new game?" in shelf.texts


def test_a_game_left_for_one_that_was_won_waits_without_coming_first(shelf):
    begin(shelf, "Level 2", "Boat", "Play")
    step(shelf)
    game = begin(shelf, "Level 1", "Kite", "Play")
    step(shelf, game.goal)
    assert begin(shelf, "Play").taken == [] and (shelf.game.level, shelf.game.title) == (1, "Boat")
    assert begin(shelf, "Level 2", "Boat", "Carry on").taken == [1]


def test_a_game_that_was_left_behind_comes_first_again_once_it_is_played_in(shelf):
    begin(shelf, "Level 2", "Boat", "Play")
    step(shelf)
    game = begin(shelf, "Level 1", "Boat", "Play")
    step(shelf, game.goal)
    begin(shelf, "Level 2", "Boat", "Carry on")
    step(shelf)
    shelf.set("skip-level", True)
    assert begin(shelf, "Carry on").taken == [1, 2]


@pytest.mark.parametrize("picture", ["Boat", "Kite"])
def test_going_back_to_a_level_finds_the_item_whose_game_waits_there(filed_shelf, picture):
    game = begin(filed_shelf, picture, "Play")
    step(filed_shelf)
    for caption in ("Level", "Level 2", "Level", "Level 1"):
        filed_shelf.click(caption)
    assert (filed_shelf.game.title, game.taken) == (picture, [1])


def test_a_level_with_no_item_of_its_own_asks_before_the_game_is_dealt_again(filed_shelf, home):
    for name in ("Kite", "Star", "Wreck"):
        (home / f"data/library/pictures/{name}.png").unlink()
    game = begin(filed_shelf, "Boat", "Play")
    step(filed_shelf)
    for caption in ("Level", "Level 4"):
        filed_shelf.click(caption)
    assert game.taken == [1] and "Start a new game?" in filed_shelf.texts


def test_a_game_keeps_its_level_when_another_levels_item_is_broken(filed_shelf):
    game = begin(filed_shelf, "Boat", "Play")
    for caption in ("Level", "Level 3", "OK"):
        filed_shelf.click(caption)
    step(filed_shelf, game.goal)
    filed_shelf.run("toy", level=1)
    assert len(filed_shelf.scores) == 1


def test_the_ninth_waiting_game_takes_the_place_of_the_longest_unplayed(shelf, photo):
    pictures = [photo(f"{number}.png") for number in range(9)]
    for picture in [*pictures[:8], pictures[0], pictures[8]]:
        shelf.run("toy", picture, seed=None)
        step(shelf)
    assert [len(shelf.run("toy", each, seed=None).taken) for each in pictures] == [2, 0, 1, 1, 1, 1, 1, 1, 1]


def test_a_game_of_another_language_waits_for_its_own(open_shelf):
    class Wordy(Steps):
        def new_game(self, game):
            if game.saved_state and game.saved_state["language"] != language():
                raise ValueError
            super().new_game(game)

        def saved_state(self):
            return super().saved_state() | {"language": language()}

    for code, taken, steps in (("en", 0, 3), ("fr", 0, 1), ("en", 3, 1), ("fr", 1, 0)):
        with Driver(plugin(Wordy), language=code) as shelf:
            assert len(shelf.run("toy", seed=None).taken) == taken
            step(shelf, steps)


@pytest.mark.parametrize("end", [[], ["New game", "Start again"], ["Show me", "Yes, show me"]])
def test_a_game_that_has_ended_does_not_wait(shelf, end):
    game = begin(shelf, "Play")
    step(shelf)
    shelf.advance(1)
    step(shelf, 0 if end else game.goal - 1)
    for caption in end:
        shelf.click(caption)
    shelf.power_cut()
    assert begin(shelf, "Play").taken == []


def test_a_game_of_a_level_that_has_gone_is_not_offered(shelf, open_shelf):
    begin(shelf, "Level 2", "Boat", "Play")
    step(shelf)
    shelf = open_shelf(plugin(Steps, **SPEC | {"levels": []}))
    assert begin(shelf, "Boat", "Play").taken == [] and shelf.game.level == 1


def test_a_puzzle_that_was_only_pondered_waits_too(shelf):
    goal = begin(shelf, "Play").goal
    shelf.advance(30)
    shelf.home()
    assert begin(shelf, "Carry on").goal == goal


def test_a_seed_and_a_removed_picture_take_up_nothing(shelf, home):
    begin(shelf, "Boat", "Play")
    step(shelf)
    assert shelf.run("toy", seed=3).taken == []
    (home / "data/library/pictures/Boat.png").unlink()
    assert begin(shelf, "Play").taken == []


def test_a_named_file_resumes_only_for_itself(shelf, photo):
    one, other = photo("one/Boat.png"), photo("other/Boat.png")
    shelf.run("toy", one, seed=None)
    step(shelf)
    assert shelf.run("toy", other, seed=None).taken == []
    assert shelf.run("toy", one, seed=None).taken == [1]


def test_each_child_has_a_game_of_their_own(shelf):
    begin(shelf, "Play")
    step(shelf)
    shelf.home()
    shelf.click("Fox")
    shelf.click("New child")
    shelf.unlock()
    shelf.click("OK")
    assert begin(shelf, "Play").taken == []


@pytest.mark.parametrize(("old", "new"), [("taken", "eaten"), ("level = 1", "level = 9"), ('seed = "', 'seed = "x')])
def test_a_saved_game_that_no_longer_fits_gives_a_fresh_one(shelf, home, old, new):
    begin(shelf, "Play")
    step(shelf)
    shelf.home()
    [file] = home.glob("data/children/*/_games/1-toy.toml")
    file.write_text(file.read_text().replace(old, new))
    assert shelf.run("toy", seed=None).taken == []
    assert begin(shelf, "Play").taken == []
    step(shelf, 2)
    assert shelf.run("toy", seed=None).taken == [1, 2]


@pytest.mark.parametrize(("faults", "button", "taken"), [(1, "Carry on", [1]), (2, "Play", [])])
def test_a_saved_game_outlives_one_fault_but_does_not_fail_for_ever(open_shelf, faults, button, taken):
    class Brittle(Steps):
        def draw(self, canvas):
            assert not (broken and shelf.game.saved_state)

    broken = True
    shelf = open_shelf(plugin(Brittle))
    shelf._shell.raises = False
    begin(shelf, "Play")
    step(shelf)
    shelf.home()
    for _fault in range(faults):
        begin(shelf, "Carry on")
        assert "Oops!" in shelf.texts
    broken = False
    assert begin(shelf, button).taken == taken


def test_a_game_that_ends_as_it_is_taken_up_is_scored_once(open_shelf):
    class LeftBeforeTheFanfare(Steps):
        def new_game(self, game):
            super().new_game(game)
            if self.taken:
                self.host.win()

    shelf = open_shelf(plugin(LeftBeforeTheFanfare, scores=SPEC["scores"]))
    begin(shelf, "Play")
    step(shelf)
    begin(shelf, "Carry on")
    begin(shelf, "Play")
    assert len(shelf.scores) == 1


def test_none_and_odd_numbers_come_back(shelf):
    begin(shelf, "Play").taken += [None, 10**30, float("inf")]
    shelf.advance(1)
    shelf.power_cut()
    assert begin(shelf, "Carry on").taken == [None, 10**30, float("inf")]


def test_a_state_that_cannot_be_saved_stops_its_author_but_not_the_child(shelf):
    begin(shelf, "Play").taken.append({1})
    with pytest.raises(RuntimeError, match=r"Steps\.saved_state.* set is not"):
        shelf.advance(1)
        step(shelf)
    shelf._shell.raises = False
    shelf.run("toy").taken.append({1})
    step(shelf)
    shelf.advance(1)
    shelf.click("Home")
    assert "Leave this game?" in shelf.texts


@pytest.mark.parametrize("won", [False, True])
def test_an_idle_copy_of_the_program_undoes_nothing_as_it_closes(shelf, won):
    begin(shelf, "Play")
    step(shelf)
    begin(shelf, "Carry on")
    with Driver(plugin(Steps, **SPEC)) as other:
        game = begin(other, "Carry on")
        game.goal = 2 if won else 3
        step(other)
    shelf.home()
    assert shelf.run("toy", seed=None).taken == ([] if won else [1, 2])


def test_what_an_activity_says_as_it_starts_is_not_cut_off(open_shelf):
    class Greeter(Steps):
        def start(self):
            self.host.voice.say("Well done!")

    shelf = open_shelf(plugin(Greeter))
    shelf.run("toy")
    assert shelf.sounding


def test_saving_leaves_no_timer_running(open_shelf):
    shelf = open_shelf(plugin(Steps))
    shelf.run("toy")
    step(shelf)
    shelf.advance(5)
    assert shelf.idle


def test_closing_over_a_dialog_asks_about_a_game_that_cannot_resume(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.run("toy")
    step(shelf)
    shelf.key("f1")
    shelf.close_window()
    assert not shelf.closed and "Leave this game?" in shelf.texts
    shelf.close_window()
    assert shelf.closed


@pytest.mark.slow
def test_selftest_notes_progress_that_is_drawn_and_not_saved(open_shelf):
    class Counting(Steps):
        give_up = Diary.give_up
        presses = 0

        def press(self, x, y):
            self.under_way, self.presses = True, self.presses + 1

        def draw(self, canvas):
            canvas.text(f"{self.presses} presses", self.host.area.rect)

    test = SelfTest(open_shelf(plugin(Counting)), "toy", 1, None)
    test.run(60, lambda *_progress: None)
    [note] = test.resuming.notes()
    assert not test.faults and "looked different, as in: 0 presses" in note


def test_selftest_names_what_comes_back_different(open_shelf):
    class Forgetful(Steps):
        def new_game(self, game):
            self.goal, self.taken = 10**6, []

        give_up = Diary.give_up

    test = SelfTest(open_shelf(plugin(Forgetful)), "toy", 1, None)
    test.run(45, lambda *_progress: None)
    assert list(test.faults) == ["The game came back different after Home, in: taken"]
