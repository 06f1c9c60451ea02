"""Crazy Eights on the screen, with its own configuration."""

import pytest

from playshelf.media import Source
from playshelf.testing import Driver
from playshelf_tabletop.eights import EIGHTS


def test_its_configuration_has_no_fault_and_names_everything_in_both_languages():
    problems = []
    table = EIGHTS.read(Source(EIGHTS.own), problems)
    assert problems == []
    shown = [each for each in (*table.materials, *table.sounds) if not each.hidden]
    names = {each.name for each in (*shown, *table.arrangements, *table.sound_arrangements, *table.player_types)}
    assert names <= table.messages["en"].keys() & table.messages["fr"].keys()
    assert [len(each.members) for each in shown if each.type == "game.cardset"] == [52, 52]


@pytest.mark.slow
def test_a_child_taps_through_a_game_and_is_told_what_to_do(few_frames):
    with Driver(size=(400, 640)) as shelf:
        table = shelf.run("eights", seed=3, settings={"hints": False, "speed": "fast"})
        tapped = []
        while not table.play.step.over:
            if table.play.waiting:
                tapped.append(table.play.step.moves[-1])
                shelf.click_at(*table.field.point_of(tapped[-1]))
                assert table.play.sitting.match.log[-1] == tapped[-1]
            shelf.advance(1)
        assert {"draw", "blue"} <= set(tapped)
        assert {"An eight! Pick a colour.", "Nothing fits. Take a card."} <= set(shelf.spoken)
        shelf.advance(4)
        assert "Again" in shelf.captions, "no table of figures comes between the last card and the celebration"


def test_each_of_its_own_tips_comes_by_itself_only_once():
    with Driver(size=(400, 640)) as shelf:
        tips = shelf.run("eights", settings={"opening": True}).play.tips
        due = [tips.due("application") for _ in range(5)]
        assert [page and page.stem for page in due] == ["tip0", "tip1", "tip2", None, None]


def test_a_tip_waits_for_its_tap_and_no_tap_on_it_plays_a_card(shelf):
    table = shelf.run("eights", seed=3, settings={"opening": True})
    shelf.advance(60)
    assert "OK" in shelf.captions
    while not table.play.waiting:
        if "OK" in shelf.captions:
            place = shelf.control("OK")._kit_seen_rect().centre
            shelf.click("OK")
            assert shelf._stage.would_drop_press(*place), "the second half of a double tap"
        shelf.advance(1)
    assert table.play.sitting.match.log == []
