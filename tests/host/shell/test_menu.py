from collections import defaultdict

import pytest

import stored
from playshelf.ui.drawing import lettering
from switches import scan_to
from toys import Diary, plugin


def test_two_clicks_lead_from_the_menu_to_play(open_shelf):
    shelf = open_shelf(plugin(Diary, about="Pop them all."))
    shelf.click("Toy")
    assert "Pop them all." in shelf.texts and shelf.activity.calls == []
    shelf.click("Play")
    assert shelf.activity.calls == ["start", "new_game", "resize"]


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600), (600, 1024), (3840, 2160), (900, 900)])
def test_every_one_of_many_tiles_is_on_some_page(open_shelf, size):
    ids = [f"toy{n}" for n in range(31)]
    shelf, seen = open_shelf(plugin(ids=ids), size=size), set()
    for _page in range(6):
        seen |= set(shelf.captions)
        assert shelf.layout_faults == []
        shelf.click("More")
    assert seen >= {id.title() for id in ids}


def test_the_second_half_of_a_double_click_does_not_land_on_the_next_screen(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.set("skip-about", True)
    where = shelf.control("Toy").rect.centre
    for _click in range(2):
        shelf._do(shelf._stage.press, *where)
        shelf._do(shelf._stage.release, *where)
    assert not shelf.activity.under_way


def test_settings_take_effect_and_are_kept(open_shelf):
    shelf = open_shelf()
    shelf.click("Grown-ups")
    shelf.unlock()
    for caption in (
        *("Sound", "Fewer questions", "Skip the start card", "Skip the level question"),
        *("Activities", "Picture Slide", "Numbers on the tiles", "OK", "Level and language", "Français"),
    ):
        shelf.click(caption)
    assert shelf._shell.mixer.muted and "Réglages" in shelf.texts
    shelf = open_shelf(language=None)
    shelf.click("Taquin")
    assert shelf._shell.mixer.muted and shelf.activity.board.size == 2 and "3" in shelf.texts


def test_in_a_kiosk_only_the_lock_can_quit(shelf):
    shelf.set("kiosk", True)
    shelf.run("slide")
    for _press in range(3):
        shelf.close_window()
    assert not shelf.closed and len(shelf.dialogs) == 1
    shelf.unlock()
    assert shelf.closed


def test_leaving_the_grown_ups_area_locks_it_again(shelf):
    for _visit in range(2):
        shelf.click("Grown-ups")
        assert "Sound" not in shelf.captions
        shelf.unlock()
        assert "Sound" in shelf.captions
        shelf.key("escape")


def test_a_child_picks_an_animal_and_a_sibling_gets_their_own_profile(open_shelf):
    shelf = open_shelf()
    for caption in ("Fox", "Change me", "Owl", "OK", "Owl", "New child"):
        shelf.click(caption)
    shelf.unlock()
    shelf.click("Name")
    shelf.type("Zoé")
    shelf.click("OK")
    shelf = open_shelf()
    shelf.click("Zoé")
    shelf.click("Owl")
    assert shelf.run("slide").host.player.picture == "🦉"


def test_an_idle_menu_asks_for_no_frames(shelf):
    shelf.hover(640, 400)
    shelf.advance(1)
    assert shelf.idle
    shelf.screenshot()
    assert shelf._shell.draw().strokes == shelf._shell.draw().strokes


def test_a_long_name_is_shown_whole_at_full_size(shelf):
    name, children = "Marie-Charlotte Dubois", stored.household(shelf).children
    children.switch_to(children.add(name))
    shelf._shell.menu.refresh()
    assert shelf.control(name).rect.width > lettering.width_of(name, 24, True) + 92


def tiles(shelf):
    return {each.caption: each for each in shelf.controls if hasattr(each, "installed")}


def test_all_fourteen_and_two_more_are_in_sight_in_their_groups(open_shelf):
    shelf = open_shelf(plugin(ids=["kite", "top"]))
    for size in (1280, 800), (1024, 600), (800, 1280):
        shelf.resize(*size)
        assert len(tiles(shelf)) == 16 and "More" not in shelf.captions and shelf.layout_faults == []
        assert min(tile.rect.width for tile in tiles(shelf).values()) > 115
        shelves = defaultdict(set)
        for tile in tiles(shelf).values():
            shelves[tile.installed.spec.category].add(tile.rect.y)
        assert all(len(each) == 1 for each in shelves.values())


def test_the_sign_over_a_tile_says_its_group_and_the_keyboard_passes_it_by(shelf):
    for caption in "Pairs", "Ludo":
        rect = shelf.control(caption).rect
        shelf.click_at(rect.centre[0], rect.y - 20)
    assert shelf.spoken == ["Puzzles", "Friends"] and shelf.activity is None
    shelf.control("Pairs").take_focus()
    shelf.key("down", "down", "up")
    assert shelf.focus.caption in tiles(shelf)


def test_a_few_tiles_are_large_and_have_no_signs_and_none_is_said_to_be_none(shelf):
    children, ids = stored.household(shelf).children, [tile.installed.spec.id for tile in tiles(shelf).values()]
    children.show([children.playing], set(ids) - {"pairs", "music", "ludo"}, shown=False)
    shelf.home()
    assert [tile.rect.width > 250 for tile in tiles(shelf).values()] == [True] * 3 and "Puzzles" not in shelf.texts
    children.show([children.playing], ids, shown=False)
    shelf.home()
    assert "There are no activities on the shelf." in shelf.texts


def test_switches_reach_the_last_of_sixty(open_shelf):
    shelf = open_shelf(plugin(Diary, ids=[f"toy{n}" for n in range(46)]), size=(1024, 600))
    assert len(tiles(shelf)) >= 14
    shelf.set("switches", "two")
    scan_to(shelf, "Back")
    scan_to(shelf, "Toy45")
    assert shelf.activity is not None


def marked_new(shelf):
    shelf.advance(0.1)
    return {tile.installed.spec.id for tile in tiles(shelf).values() if tile.is_new}


def test_a_late_arrival_is_new_until_each_child_has_played_it(open_shelf, monkeypatch):
    monkeypatch.setattr("playshelf.shell.menu.menu.late_arrivals", lambda: ["toy"])
    shelf = open_shelf(plugin(Diary), child="Ada")
    assert marked_new(shelf) == {"toy"} and shelf.idle
    shelf.click("Toy")
    shelf.click("Play")
    shelf.home()
    assert marked_new(shelf) == set()
    shelf.run("pairs", child="Bo")
    shelf.home()
    assert marked_new(shelf) == {"toy"}


def test_the_cat_greets_each_child_once_as_she_arrives_and_then_rests(open_shelf):
    shelf = open_shelf(plugin(Diary), child="Ada")
    stored.household(shelf).children.add("Bo")
    shelf.screenshot()
    shelf.ask_who()
    shelf.advance(1)
    [greeting] = shelf.spoken
    assert greeting.endswith("! Ada") and greeting.removesuffix(" Ada") in shelf.texts
    shelf.advance(4)
    assert shelf.idle and greeting.removesuffix(" Ada") not in shelf.texts
    shelf.run("toy")
    shelf.home()
    shelf.advance(1)
    assert shelf.spoken == [greeting]
    for caption in ("Ada", "Bo"):
        shelf.click(caption)
    assert shelf.spoken[-1].endswith("! Bo") and shelf.spoken[-1][:-2] != greeting[:-3]
    shelf.click("Stroke the cat")
    shelf.advance(4)  # If the toy is new to Bo, its mark twinkles meanwhile.
    assert "purr" in shelf.sounds and shelf.idle


def test_a_tile_shows_this_childs_step_and_a_ribbon_while_her_game_waits(shelf):
    game = shelf.run("pairs", seed=None, child="Ada")
    for card in (0, 1):
        shelf.click_at(*game.targets()[card].rect.centre)
        shelf.advance(1)
    shelf.home()
    assert [each.caption for each in shelf.controls if each._kit_bookmarked] == ["Pairs"]
    assert shelf.control("Pairs").step[0] == 1 and shelf.control("Ludo").step is None
    shelf.run("slide", child="Bo")
    shelf.home()
    assert not any(each._kit_bookmarked for each in shelf.controls) and shelf.control("Pairs").step is None
