"""With several children the program asks who is playing, and a picture password keeps each to herself."""

import math

import pytest

from playshelf import Activity, ScoreTable
from playshelf.children.household import Household
from playshelf.cli import main
from playshelf.turns import Match, Seat
from switches import scan_to
from taking_turns import SMALL, enrol, is_asking, no_pictures, seconds_played, started, tap
from toys import Steps, plugin

BOBS = "Star Apple Boat"
pytestmark = pytest.mark.usefixtures(no_pictures.__name__)


@pytest.fixture
def start(open_shelf):
    return lambda toy=None, **options: started(open_shelf(toy or plugin(Steps), **{"size": SMALL} | options))


def playing(shelf):
    return shelf._shell.household.children.playing.name


def test_one_child_is_not_asked_and_two_are_and_the_asking_is_nobodys_time(start):
    enrol("Ann")
    assert not is_asking(shelf := start())
    enrol("Bob")
    shelf = start()
    assert shelf.spoken == ["Who is playing?"] and shelf.captions == ["Ann", "Bob", "Grown-ups"]
    shelf.hover(1, 1)
    shelf.advance(100)
    shelf.key("b", "enter")
    assert shelf.run("toy").host.player.name == "Bob" and not seconds_played()


def test_a_computer_that_nobody_has_played_on_asks_once_a_class_has_arrived(start):
    shelf = start()
    assert not is_asking(shelf)
    shelf._shell.household.children.add("Ann")
    shelf.advance(0.1)
    assert is_asking(shelf)


def test_a_shortcut_asks_first_and_then_opens_its_activity_unless_it_is_hidden_from_her(start):
    household = enrol("Ann", "Bob")
    household.children.show([household.children.named("Ann")], ["toy"], False)
    for name, opens in (("Bob", True), ("Ann", False)):
        shelf = start()
        assert shelf.run("toy") is None
        shelf.click(name)
        assert bool(shelf.activity) == opens and playing(shelf) == name


def test_a_school_picks_the_group_first_and_children_who_arrive_are_shown(start):
    names = [f"Child {number}" for number in range(60)]
    household = enrol(*names, groups={"Reds": names[:30], "Blues": names[30:58]})
    shelf = start(size=(1024, 600))
    assert shelf.captions == ["Blues", "Reds", "Others", "Grown-ups"]
    shelf.click("Others")
    household.add_class(["Zoe"])
    shelf._shell.household.children.read_again()
    shelf._shell.refresh_menu()
    assert shelf.captions == ["Back", "Child 58", "Child 59", "Zoe", "Grown-ups"]
    tap(shelf, "Back Reds")
    assert not shelf.layout_faults
    shelf.click("Child 7")
    assert playing(shelf) == "Child 7" and not is_asking(shelf)


def test_the_password_is_asked_at_the_start_and_by_the_players_button_and_is_not_given_away(start):
    enrol("Ann", "Bob", passwords={"Bob": BOBS})
    shelf = start(child="Bob")
    shelf.spoken.clear()
    for picture in ("Star", "Star", "Apple"):  # A double click counts once.
        shelf.click(picture)
        shelf.advance(1)
    assert not shelf.spoken
    shelf.click("Boat")
    assert not is_asking(shelf) and playing(shelf) == "Bob"
    tap(shelf, "Bob Ann Ann Bob Apple Star Boat")
    assert playing(shelf) == "Ann" and shelf.spoken[-1] == "Not quite. Try again!"
    shelf.key("3", "1", "7")
    assert playing(shelf) == "Bob" and not shelf.dialog


def test_listen_names_every_picture(start):
    enrol("Bob", passwords={"Bob": BOBS})
    shelf = start()
    shelf.click("Listen")
    shelf.advance(12)
    assert shelf.spoken[-9:] == shelf.captions[:9] and shelf.idle


def test_wrong_tries_pause_the_pictures_across_a_restart_and_the_lock_opens_any_password(start):
    enrol("Ann", "Bob", passwords={"Bob": BOBS})
    shelf = start(child="Bob")
    shelf.key(*"123" * 3, *"317")
    assert is_asking(shelf) and "Star" not in shelf.captions
    shelf = start(child="Bob")
    assert "Star" not in shelf.captions
    shelf.advance(11)
    shelf.key(*"123")
    shelf.advance(11)
    assert "Star" not in shelf.captions
    shelf.click("Grown-ups")
    shelf.unlock()
    assert not is_asking(shelf) and playing(shelf) == "Bob"


def test_an_idle_menu_asks_again_where_there_are_passwords_and_then_sleeps(start):
    enrol("Ann", "Bob", passwords={"Bob": BOBS})
    shelf = start(child="Bob")
    tap(shelf, BOBS)
    shelf.advance(290)
    assert not is_asking(shelf)
    shelf.advance(20)
    assert is_asking(shelf) and shelf._stage.clock.wait() == math.inf
    assert shelf.run("toy") is None


def test_a_child_whose_profile_is_removed_does_not_become_the_next_one(start):
    household = enrol("Ann", "Bob", passwords={"Ann": BOBS})
    shelf = start(child="Bob")
    household.children.remove([household.children.named("Bob")])
    assert shelf.run("toy") is None and is_asking(shelf)


class Winner(Activity):
    def press(self, x, y):
        self.host.win(5)


def test_a_score_cannot_be_signed_with_the_name_or_animal_of_a_child_who_has_a_password(start):
    enrol("Ann", "Bob", passwords={"Bob": BOBS})
    shelf = start(plugin(Winner, scores=[ScoreTable(id="points", unit="points")]), child="Ann")
    shelf.run("toy")
    shelf.click_at(9, 9)
    shelf.advance(2)
    tap(shelf, "That's me, Name")
    shelf.key(*["backspace"] * 3)
    shelf.type(" bOB")
    assert not {"OK", "Bear"} & set(shelf.captions) and "That is another child's name." in shelf.texts
    shelf.key("escape")
    assert [score.name for score in shelf.scores] == ["Fox"]


def test_a_seat_takes_the_password_and_a_remembered_one_takes_it_again(start):
    enrol("Ann", "Bob", passwords={"Bob": BOBS})
    shelf = start(child="Ann")
    shelf.run("pairs", level=4)
    tap(shelf, "Players, Add a friend, Guest, Name 2")
    shelf.type("bob")
    tap(shelf, f"Play {BOBS}")
    shelf.advance(10)
    shelf.run("pairs", level=4)
    tap(shelf, "Back Back")
    shelf.advance(30)
    shelf.home()
    assert seconds_played()["Bob", "pairs"] == 10


class Impostor(Activity):
    """It seats whom it likes, and tells the host nothing beforehand."""

    def press(self, x, y):
        from high_card import HighCard

        match = Match(HighCard(), [Seat(name="Ann"), bob := Seat(name="Bob")], 1)
        self.host.answered("7", False, seat=bob)
        self.host.scores.enter(bob, 3)
        self.host.scores.credit(bob, 3)
        while not match.over:
            match.next_round() if match.to_move is None else match.play(match.legal_moves()[0])
        self.host.announce(match)


def test_nothing_is_recorded_for_a_child_who_has_not_given_her_password(start):
    bob = enrol("Ann", "Bob", passwords={"Bob": BOBS}).children.named("Bob")
    shelf = start(plugin(Impostor, scores=[ScoreTable(id="points", unit="points")]), child="Ann")
    shelf.run("toy")
    shelf.click_at(9, 9)
    assert [score.name for score in shelf.scores] == ["Guest"]
    assert [event for event in Household().journal.events() if event.child == bob.id] == []


def test_a_grown_up_draws_chooses_prints_and_removes_passwords(start, tmp_path, monkeypatch):
    def stored():
        household = Household()
        return [household.passwords.of(child) for child in household.children.all]

    monkeypatch.setattr("playshelf.shell.grown_ups.passwords.documents_folder", lambda: tmp_path)
    enrol("Ann", "Bob", "Cy")
    shelf = start()
    shelf.grown_ups()
    tap(shelf, "Children, Tick all, Options, Password, Bob, Star, Apple, Boat, At random, Cards, OK")
    assert stored()[1] == ("star", "apple", "boat") and len(set(stored())) == 3
    assert all(len(set(each)) == 3 for each in stored()) and len(list(tmp_path.glob("Picture passwords*.pdf"))) == 1
    tap(shelf, "Remove Remove")
    assert stored() == [(), (), ()]


def test_a_backup_carries_passwords_and_limits_and_does_not_bring_back_removed_ones(tmp_path, monkeypatch):
    household = enrol("Ann", "Bob", passwords={"Bob": BOBS}, minutes={"Bob": 20}, groups={"Reds": ["Ann"]})
    household.limits.set_for_group(household.groups.named("Reds"), 45)
    assert main(["backup", backup := str(tmp_path / "class.zip")]) == 0
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    for password, minutes in ((("star", "apple", "boat"), 20), ((), 0)):
        assert main(["restore", backup]) == 0
        household = Household()
        ann, bob = household.children.named("Ann"), household.children.named("Bob")
        assert household.passwords.of(bob) == password
        assert (household.limits.minutes_of(ann), household.limits.minutes_of(bob)) == (45, minutes)
        household.passwords.set([bob], ())
        household.limits.set_for([bob], None)


def test_a_child_with_switches_says_who_she_is_whoever_played_last_and_the_others_keep_the_keyboard(start):
    children = enrol("Ann", "Bob", "Cy").children
    children.settings(children.named("Cy"))["switches"] = "two"
    shelf = start()
    assert not shelf.scanned
    shelf.key("b", "enter")
    assert playing(shelf) == "Bob" and not shelf.scanned
    shelf = start()
    scan_to(shelf, "Cy")
    assert playing(shelf) == "Cy" and shelf.scanned
