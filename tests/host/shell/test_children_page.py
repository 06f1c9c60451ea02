import csv
import shutil

import pytest

import stored
from playshelf import ScoreTable, Setting
from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.media import Source
from playshelf.play.companions import content_of_last_time
from playshelf.plugins import companions
from playshelf.sharing.classroom import membership
from playshelf.shell.grown_ups.settings import GROUPS
from playshelf.store.preferences import FOR_THE_COMPUTER
from toys import Diary, plugin

pytestmark = pytest.mark.usefixtures("no_lent_pictures")

CLASS = [f"Kid {a}{b}" for a in "abcdefgh" for b in "vwxyz"]


def click(shelf, *captions):
    for caption in captions:
        shelf.click(caption)


def go_to(shelf, page):
    shelf.grown_ups()
    shelf.click(page)


def names(shelf):
    return [child.name for child in stored.household(shelf).children.all]


def play_as(shelf, name):
    click(shelf, "Home", stored.playing(shelf).name, name)


@pytest.fixture
def family():
    return Household().children.add_class(["Ann", "Bo", "Cy"])


def test_a_pasted_class_gets_different_animals_and_fits_the_chooser_at_once(shelf):
    go_to(shelf, "Children")
    shelf.clipboard = "\r\n".join(CLASS)
    shelf.key("ctrl+v", "enter")
    assert names(shelf) == CLASS and len({child.picture for child in Household().children.all}) == 40
    click(shelf, "Home", "Kid av")
    for size in (1024, 600), (600, 1024):
        shelf.resize(*size)
        tiles = [tile for tile in shelf.controls if tile.caption in CLASS]
        assert len(tiles) == 40 and all(tile._kit_seen_rect().height > 90 for tile in tiles)
        assert not shelf.dialog._kit_body.farthest and shelf.layout_faults == []


def test_a_dropped_list_adds_only_who_is_new_and_tells_namesakes_apart(family, shelf, tmp_path):
    (file := tmp_path / "class.CSV").write_bytes("Name\nann\nZoé\nZoé\n".encode("utf-16"))
    go_to(shelf, "Children")
    shelf.drop(file)
    shelf.type("Ζωή")
    shelf.click("Add them")
    assert names(shelf) == ["Ann", "Bo", "Cy", "Zoé", "Zoé (2)", "Ζωή"]


@pytest.mark.parametrize(
    ("text", "why"),
    [("12\n13\n", "No names were found"), ("Jo\n" * 201, "more than 200 names"), ("Jo\n" * 70_000, "too long")],
    ids=["numbers", "crowd", "pages"],
)
def test_a_list_that_is_no_class_is_refused_and_the_names_so_far_stay(shelf, text, why):
    go_to(shelf, "Children")
    shelf._stage.paste = iter(("Ann\nBo", text)).__next__
    shelf.key("ctrl+v", "ctrl+v")
    assert why in " ".join(shelf.texts)
    shelf.click("Add them")
    assert names(shelf) == ["Ann", "Bo"]


def test_removing_keeps_the_work_and_can_be_undone_even_later_and_one_child_stays(family, open_shelf):
    shelf = open_shelf(plugin())
    shelf.run("toy").host.storage.save("mine", {"stars": 3})
    go_to(shelf, "Children")
    click(shelf, "Tick all", "Remove")
    assert names(shelf) == ["Ann", "Bo", "Cy"]
    click(shelf, "Cy", "Remove")
    assert names(shelf) == ["Cy"] and stored.playing(shelf).name == "Cy" and "Remove" not in shelf.captions
    click(shelf, "Undo", "Bo", "Remove")
    shelf = open_shelf(plugin())
    go_to(shelf, "Children")
    click(shelf, "Bring back", "Ann", "OK")
    play_as(shelf, "Ann")
    assert sorted(names(shelf)) == ["Ann", "Bo", "Cy"] and shelf.run("toy").host.storage.load("mine") == {"stars": 3}


def test_a_new_name_reaches_the_high_scores_and_the_caret_follows_arabic(family, shelf):
    board = stored.household(shelf).scoreboard
    board.enter("toy", table := ScoreTable(id="t"), 1, 9, family[1])
    go_to(shelf, "Children")
    click(shelf, "Bo", "Name, animal")
    assert "Fox" not in shelf.captions
    shelf.type("للى")
    shelf.key("home", "left")
    shelf.type("ي")
    click(shelf, "Owl", "OK")
    assert [(entry.name, entry.picture) for entry in board.top("toy", table, 1)] == [("ليلى", "🦉")]


def test_a_hidden_activity_leaves_the_menu_and_what_a_drop_offers(family, shelf, photo):
    go_to(shelf, "Children")
    click(shelf, "Ann", "Activities", "Picture Slide", "OK", "Tick all", "Activities")
    assert shelf.texts.count("Mixed") == 1
    click(shelf, "OK", "Home")
    assert "Picture Slide" not in shelf.captions and "Pairs" in shelf.captions
    shelf.drop(photo())
    assert "Picture Slide" not in shelf.captions and type(shelf.activity).__module__ != "playshelf_slide.view"
    shelf.home()
    click(shelf, "Ann", "Bo")
    assert "Picture Slide" in shelf.captions


def test_only_the_ticked_content_shows_and_later_content_follows_the_rule(family, open_shelf, photo, home):
    def offered():
        return sorted(source.stem for source in shelf.run("toy").host.requester.offered())

    (library := home / "data" / "library" / "pictures").mkdir(parents=True)
    for name in "cat", "dog":
        shutil.copy(photo(), library / f"{name}.png")
    shelf = open_shelf(plugin(Diary, content="playshelf.media:PICTURE"))
    go_to(shelf, "Children")
    click(shelf, "Ann", "Bo", "Content", "Toy", "cat", "OK", "OK", "Bo", "Content", "Toy")
    shelf.click("Also show what is added later")
    shutil.copy(photo(), library / "eel.png")
    assert offered() == ["dog"] and shelf.activity.game.source == Source(library / "dog.png")
    for child, expected in (family[1], ["dog", "eel"]), (family[2], ["cat", "dog", "eel"]):
        stored.household(shelf).children.switch_to(child)
        assert offered() == expected


def test_with_everything_hidden_one_built_in_pet_is_left_for_the_room_and_the_desktop(shelf):
    shell = shelf._shell
    go_to(shelf, "Children")
    click(shelf, "Content", "My Pet", "Hide all")
    [left] = shelf.run("screenmate").host.requester.offered()
    assert content_of_last_time(shell.visit.session.installed, shell.catalogue, shell.household) == left
    assert shell.visit.session.game.source == left


def test_options_show_as_mixed_until_they_are_set_for_all(family, open_shelf):
    declared = [Setting(id="big", title="Big", kind="switch", default=False)]
    Household().children.settings(family[0], "toy", declared)["big"] = True
    shelf = open_shelf(plugin(settings=declared), language=None)
    go_to(shelf, "Children")
    click(shelf, "Ann", "Bo", "Options", "Calm: no clocks or scores", "Toy")
    assert "Mixed" in shelf.texts
    shelf.click("Big")
    assert "Mixed" not in shelf.texts
    click(shelf, "OK", "Français")
    assert "Pour 2 enfants" in shelf.texts
    for child, chosen in (family[1], True), (family[2], False):
        stored.household(shelf).children.switch_to(child)
        host = shelf.run("toy").host
        assert host.settings["big"] is host.player.calm is chosen


def test_every_setting_of_the_computer_is_in_one_group():
    assert sorted(id for _icon, ids, _note in GROUPS.values() for id in ids) == sorted(s.id for s in FOR_THE_COMPUTER)


def test_the_switches_have_their_effect(open_shelf, monkeypatch):
    shelf, stopped = open_shelf(plugin(Diary, levels=["a", "b"])), []
    monkeypatch.setattr(companions, "stop", lambda: stopped.append(True))
    go_to(shelf, "Settings")
    click(shelf, "Read things aloud", "Screen and kiosk", "Less motion")
    assert not stopped
    click(shelf, "Kiosk: only a grown-up can quit", "Fewer questions", "Skip the start card", "Skip confirmations")
    click(shelf, "Home", "Toy")
    host = shelf.activity.host
    assert stopped and not host.companions.allowed and host.area.less_motion and not shelf._shell.speaker.enabled
    assert len(shelf.dialogs) == 1 and "Play" not in shelf.captions  # The level question is still asked.
    shelf.key("escape")
    shelf.click_at(300, 300)
    shelf.click("Home")
    assert shelf.activity is None


def test_a_reset_asks_first_spares_the_others_and_comes_back_joined_to_newer_scores(family, open_shelf):
    def play(child, seconds):
        stored.count(household, child, "toy", score=10)
        household.scoreboard.enter("toy", table, 1, seconds, child)

    shelf, table = open_shelf(plugin()), ScoreTable(id="t", length=2)
    household = stored.household(shelf)
    household.settings["skip-confirm"] = True
    for child, seconds in zip(family, (20, 30, 65), strict=True):
        play(child, seconds)
    go_to(shelf, "Progress")
    shelf.click("Scores")
    shelf.click("Cy")
    assert "Best at level 1: 1:05" in shelf.texts  # Though it is not in the table of two.
    click(shelf, "OK", "Reset all", "No", "Ann", "Reset", "Reset")
    assert [stored.total(household, child.name).played for child in household.children.all] == [0, 1, 1]
    assert [entry.name for entry in household.scoreboard.top("toy", table, 1)] == ["Bo", "Cy"]
    click(shelf, "Reset all", "Reset")
    assert not household.scoreboard.top("toy", table, 1)
    play(family[0], 25)
    click(shelf, *["Undo reset", "Bring back"] * 2)
    assert [stored.total(household, child.name).played for child in household.children.all] == [
        2,
        1,
        1,
    ] and "Undo reset" not in shelf.captions
    assert [entry.value for entry in household.scoreboard.top("toy", table, 1)] == [20, 25]


def test_names_stay_text_in_the_csv(shelf, home):
    children = stored.household(shelf).children
    risky, plain = ["=1+1", "+33", "-x", "@me", "007", "May 2", "1-2", "TRUE"], ['Zoé "Z", B', "ليلى", "Jo (2)"]
    stored.count(stored.household(shelf), children.add_class(risky + plain)[0], "slide", score=10)
    go_to(shelf, "Progress")
    shelf.click("Scores")
    shelf.click("Export CSV")
    [file] = (home / "exports").glob("*.csv")
    rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
    assert file.read_bytes().startswith(b"\xef\xbb\xbf") and rows[1][1:5] == ["Picture Slide", "1", "1", "10"]
    assert [row[0] for row in rows[1:]] == [f"'{name}" for name in risky] + plain
    assert Records(Household()).as_csv({}).count(b"\r\n") == 12


def test_what_a_child_saves_shows_to_them_though_other_new_content_does_not(open_shelf, photo):
    shelf, saved = open_shelf(plugin(Diary, content="playshelf.media:PICTURE_FOLDER")), []
    stored.household(shelf).content_rules.change(
        "toy", [stored.playing(shelf).id], lambda rule: rule.with_later(False, [])
    )
    host = shelf.run("toy").host
    shelf._do(host.library.save, "mine", lambda: {"a.png": photo().read_bytes()}, saved.append)
    assert host.requester.offered() == saved != []


def test_a_mixed_slider_shows_nobodys_number(family, open_shelf):
    declared = [Setting(id="size", title="Size", kind="range", default=17, low=11, high=99)]
    Household().children.settings(family[0], "toy", declared)["size"] = 42
    shelf = open_shelf(plugin(settings=declared))
    go_to(shelf, "Children")
    click(shelf, "Ann", "Bo", "Options", "Toy")
    assert "Mixed" in shelf.texts and not {"17", "42"} & set(shelf.texts)
    shelf.click("Size")
    [size] = {Household().children.settings(child, "toy", declared)["size"] for child in family[:2]}
    assert "Mixed" not in shelf.texts and str(size) in shelf.texts


def test_an_unused_fox_who_is_named_is_nobody_on_a_copy_of_the_home(shelf):
    go_to(shelf, "Children")
    fox = stored.playing(shelf)
    click(shelf, "Name, animal")
    shelf.type("Emma")
    click(shelf, "OK")
    assert [(child.name, child.id == fox.id) for child in Household().children.all] == [("Emma", False)]


def test_ticks_go_with_the_page_and_those_who_are_removed_are_named(open_shelf):
    Household().add_class(["Bo", "Cy", "Emma", "Zofia"])
    shelf = open_shelf(child="Bo")
    shelf.grown_ups()
    for caption in "Children", "Emma", "Set work", "Children", "Zofia", "Cy", "Remove":
        shelf.click(caption)
    shelf.advance(0.5)
    assert "Emma" in shelf.captions and "Cy, Zofia are in the Bin." in shelf.texts


def test_tiles_show_who_has_a_password_or_a_time_limit(open_shelf):
    household = Household()
    _ann, bo, cy = household.add_class(["Ann", "Bo", "Cy"])
    household.passwords.draw([bo])
    household.limits.set_for([cy], 30)
    shelf = open_shelf(child="Ann")
    shelf.grown_ups()
    shelf.click("Children")
    badges = [(tile.has_password, tile.has_limit) for tile in map(shelf.control, ["Ann", "Bo", "Cy"])]
    assert badges == [(False, False), (True, False), (False, True)]


def test_in_a_class_erasing_says_that_it_reaches_every_computer(shelf, tmp_path):
    def is_warned():
        shelf.click("End of year")
        texts = shelf.texts
        shelf.click("No")
        return "This erases on every computer of the class." in texts

    shelf.grown_ups()
    shelf.click("Bin")
    assert not is_warned()
    membership.save(membership.Membership(tmp_path, bytes(64), "here"))
    assert is_warned()
