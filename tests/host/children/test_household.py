"""Scores, children, settings and stores, as they are found the next time the program starts."""

import numpy as np
import pytest

import stored
from playshelf import ScoreTable, Setting
from playshelf.children.activity_storage import ActivityStorage
from playshelf.children.household import Household
from playshelf.children.progress import Progress
from playshelf.children.scoreboard import show_value
from playshelf.store.preferences import parse_assignment

TIME, POINTS = ScoreTable(id="time"), ScoreTable(id="points", unit="points", per_level=False)
SETTINGS = [
    Setting(id="on", title="On", kind="switch", default=False),
    Setting(id="size", title="Size", kind="range", default=1, low=-2, high=9),
    Setting(id="pet", title="Pet", kind="choice", default="cat", choices={"cat": "Cat", "dog": "Dog"}),
]


def enter(value, table=TIME, level=1):
    household = Household()
    household.children.settle()
    return household.scoreboard.enter("game", table, level, value, household.children.playing)


def top(table=TIME, level=1):
    return Household().scoreboard.top("game", table, level)


@pytest.mark.parametrize(("table", "best", "poor"), [(TIME, range(1, 11), 99), (POINTS, range(12, 2, -1), 0)])
def test_the_top_ten_in_both_directions(table, best, poor):
    for value in (7, 12, 1, 5, 9, 3, 11, 2, 8, 4, 10, 6):
        enter(value, table)
    assert enter(poor, table) is None and enter(best[-1], table) is None
    assert [entry.value for entry in top(table)] == list(best)


def test_an_equal_score_goes_below_and_levels_are_apart():
    first, second, other, points = enter(5), enter(5), enter(1, level=2), enter(3, POINTS, level=2)
    assert (top(), top(level=2), top(POINTS, level=1)) == ((first, second), (other,), (points,))


def test_an_entry_is_signed_with_the_animal_until_it_is_changed():
    mine, _other = enter(5), enter(6)
    Household().scoreboard.sign("game", mine, "Zoë", "🐼")
    assert [(entry.name, entry.picture) for entry in top()] == [("Zoë", "🐼"), ("Fox", "🦊")]


def test_any_finite_number_is_a_score():
    assert [enter(value).value for value in (np.int64(3), np.float32(1.5), 2.34567)] == [3, 1.5, 2.35]
    with pytest.raises(ValueError, match="finite"):
        enter(float("nan"))


def test_values_are_shown_as_a_clock_or_a_number():
    assert [show_value(value, "seconds") for value in (0, 65.9, 600)] == ["0:00", "1:05", "10:00"]
    assert [show_value(value, "points") for value in (0, 100, 2.5)] == ["0", "100", "2.5"]


def test_the_first_child_needs_no_setting_up(home):
    [child] = Household().children.all
    assert (child.name, child.picture, stored.total(Household())) == (
        "Fox",
        "🦊",
        Progress(0, 0, 0),
    ) and not home.exists()


def test_children_keep_their_own_names_progress_and_settings():
    children = (household := Household()).children
    ada = children.add("  Ada   Mae ")
    children.switch_to(ada)
    stored.count(household, ada, "one", score=10)
    stored.count(household, ada, "two", won=False)
    children.settings(ada)["calm"] = True
    again = Household().children
    fox, ada = again.all
    assert again.playing == ada == again.named("ada mae") and (ada.name, ada.picture) == ("Ada Mae", "🐻")
    assert (stored.total(Household()), stored.total(Household(), "Fox")) == (Progress(2, 1, 10), Progress(0, 0, 0))
    assert (again.settings(ada)["calm"], again.settings(fox)["calm"]) == (True, False)
    again.switch_to(fox, remember=False)
    again.change(ada, "", "🐼")
    assert Household().children.playing.name == "Panda"


@pytest.mark.parametrize(
    "wrong",
    [
        "children = 3",
        "[children.a]\nname = 3\npicture = ''",
        "[children.'../a']\nname = ''\npicture = ''",
        "[children.a]\nname = ''\npicture = ''\nsettings = { a = 1 }",
    ],
)
def test_children_of_the_wrong_shape_are_damage(home, wrong):
    Household().children.add("Ada")
    (home / "data" / "children.toml").write_text(f"format = 1\n{wrong}")
    assert [child.name for child in Household().children.all] == ["Fox", "Ada"]


def test_two_copies_merge_their_settings_and_an_override_is_not_stored():
    one, other = Household({"sound": False}).settings, Household().settings
    one["music"], other["voice"] = 20, 30
    again = Household().settings
    assert (one["sound"], again["sound"], again["music"], again["voice"]) == (False, True, 20, 30)
    with pytest.raises(ValueError, match=r"0\.\.100"):
        one["music"] = 101


def test_one_wrong_setting_costs_only_itself(home):
    (home / "settings").mkdir(parents=True)
    (home / "settings" / "settings.toml").write_text("format = 1\nmusic = 'loud'\nvoice = 5")
    assert (Household().settings["music"], Household().settings["voice"]) == (80, 5)


def test_settings_as_typed():
    typed = [parse_assignment(SETTINGS, each) for each in ("ON = Yes", "size=-2", "pet=DOG")]
    assert typed == [("on", True), ("size", -2), ("pet", "dog")]
    for wrong, told in {"on": "The settings are", "on=maybe": "true", "size=10": "-2..9", "pet=": "dog"}.items():
        with pytest.raises(ValueError, match=told):
            parse_assignment(SETTINGS, wrong)


def test_keepsakes_belong_to_one_child_and_one_activity():
    def storage(child="a", activity="game"):
        return ActivityStorage(Household().stores, child, activity)

    storage().save("tune", {"old": 1})
    storage().save("tune", {"notes": [1, 2.5, "c"], "format": 9})
    with pytest.raises(TypeError):
        storage().save("tune", {"notes": None})
    with pytest.raises(ValueError, match="small letters"):
        storage().save("../tune", {})
    assert storage().load("tune") == {"notes": [1, 2.5, "c"], "format": 9}
    assert storage("b").load("tune") == storage(activity="other").load("tune") == {}


def test_play_goes_on_where_no_folder_can_be_made(home):
    home.write_text("a file in the folder's place")
    household = Household()
    ada = household.children.add("Ada")
    entry = household.scoreboard.enter("game", TIME, 1, 5, ada)
    ActivityStorage(household.stores, ada.id, "game").save("tune", {"notes": 3})
    assert household.scoreboard.top("game", TIME, 1) == (entry,) and entry.name == "Ada"
    assert ActivityStorage(household.stores, ada.id, "game").load("tune") == {"notes": 3}
    assert len(household.notices.take()) == 1
