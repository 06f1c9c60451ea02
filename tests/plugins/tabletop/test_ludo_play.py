"""Ludo on the screen, with its own configuration."""

import math
from itertools import pairwise

import pytest

from ludo_referee import ROUTES
from playshelf.media import Source
from playshelf.testing import Driver
from playshelf_tabletop.ludo import LUDO


@pytest.fixture(scope="module")
def configuration():
    problems = []
    read = LUDO.read(Source(LUDO.own), problems)
    assert problems == []
    return read


def test_everything_is_named_in_both_languages(configuration):
    choices = *configuration.materials, *configuration.sounds, *configuration.player_types
    names = {each.name for each in (*choices, *configuration.arrangements, *configuration.sound_arrangements)}
    assert names <= configuration.messages["en"].keys() & configuration.messages["fr"].keys()


def test_in_every_layout_each_square_touches_the_next(configuration):
    assert len(configuration.layouts) == 3
    for layout in configuration.layouts:
        corners = {area.name: (area.x.value, area.y.value) for area in layout.areas}
        steps = {math.dist(corners[a], corners[b]) for route in ROUTES for a, b in pairwise(route[1:])}
        assert steps == {80}


@pytest.mark.slow
def test_a_child_taps_the_die_and_then_a_piece_and_the_computer_answers():
    with Driver() as shelf:
        table = shelf.run("ludo", level=1, seed=3, settings={"hints": False, "speed": "fast"})
        match = table.play.sitting.match
        shelf.advance(2)
        shelf.click_at(*table.field.point_of("throw"))
        shelf.advance(1)
        die = match.state.die
        opening = "The big board! Follow the red rings home. Your turn. Tap the die."
        assert shelf.spoken[-2:] == [opening, f"{die}. Tap a piece."]
        shelf.click_at(*table.field.point_of(1))
        assert match.state.places[0] == (-1, die - 1)
        shelf.advance(8)
        assert match.state.places[1] != (-1, -1)
        assert table.play.waiting


@pytest.mark.parametrize("sounds", [True, False])
@pytest.mark.slow
def test_hops_follow_the_look_and_the_switch_even_with_less_motion(sounds):
    with Driver(size=(400, 640)) as shelf:
        shelf.set("less-motion", True)
        table = shelf.run("ludo", level=1, seed=3, settings={"hints": False, "sounds": sounds})
        assert "Players" not in shelf.texts
        shelf.advance(2)
        shelf.key("enter")
        shelf.advance(1.2)
        die = table.play.sitting.match.state.die
        shelf.sounds.clear()
        shelf.key("enter")
        assert all(sprite.steady for sprite in table.field.sprites)
        shelf.advance(0.55 * die + 0.3)
        assert "click" not in shelf.sounds
        assert sum("hop" in each for each in shelf.sounds) == die * sounds
        shelf.click("More")
        assert "Players" in shelf.texts


def test_an_older_child_hears_the_rule_and_one_prompt_and_a_lone_piece_moves_by_itself(open_shelf, few_frames):
    shelf = open_shelf(size=(480, 300))
    table = shelf.run("ludo", step="six", seed=3, settings={"hints": False, "speed": "fast", "sounds": False})
    match = table.play.sitting.match
    for _ in range(2):
        table.host.clock.advance(20)
        assert table.play.waiting and match.legal_moves() == ["throw"]
        table.targets()[0].press()
    assert match.state.places[0][0] > 0
    told = [line for line in shelf.spoken if "Tap" in line]
    assert told[0] == "It takes a six to come out. Your turn. Tap the die." and not any(
        "piece" in each for each in told
    )
