"""Ludo's special squares, the house at the end of a trail, and what is said about rivals."""

from dataclasses import replace
from random import Random

import pytest

from playshelf.turns import Seat
from playshelf.ui import Rect
from playshelf_tabletop.ludo.rules import LudoRules
from playshelf_tabletop.steps import LUDO_STEPS


def thrown(id, places, die, to_move=0):
    step, rules = next(each for each in LUDO_STEPS if each.id == id), LudoRules()
    rules.level, rules.step_rules = step.level, {name: each for name, each in step.rules.items() if name != "robots"}
    seats = [Seat(name="Fox"), *[Seat(name="Badger", kind="badger")] * (len(places) - 1)]
    return rules, replace(rules.set_up(seats, Random(0)), places=places, die=die, to_move=to_move)


def pieces(scene):
    return {(i.seat, i.sequence - 1): (spot.area, i) for spot, items in scene.spots.items() for i in items}


@pytest.mark.parametrize(
    ("id", "before", "after", "said"),
    [
        ("jungle", ((27, 21), (18, 19)), ((29, 29), (18, 19)), "Here comes your other piece!"),
        ("jungle", ((27, 31), (18, 19)), ((29, 31), (18, 19)), ""),
        ("swaps", ((20, 1, 3), (1, 9, 11)), ((26, 1, 3), (1, 9, 11)), "A shortcut!"),
        ("swaps", ((20, 26, 3), (1, 9, 11)), ((22, 26, 3), (1, 9, 11)), ""),
        ("swaps", ((20, 1, 3), (6, 9, 11)), ((26, 1, 3), (-1, 9, 11)), "You caught {name}!"),
        ("swaps", ((23, 1, 3), (8, 11, 13)), ((31, 1, 3), (8, 5, 13)), "Swap places!"),
        ("swaps", ((3, 1, 0), (1, 9, 11)), ((5, 1, 0), (1, 9, 11)), ""),
        ("swaps", ((13, 1, 3), (1, 9, 11)), ((15, 1, 3), (1, 9, 11)), "A treat!"),
    ],
)
def test_a_special_square_does_its_work_and_is_announced_only_then(id, before, after, said):
    rules, board = thrown(id, before, 2)
    board = rules.apply(board, 0, Random(0))
    assert (board.places, rules.scene(board, ()).prompt) == (after, said)


def test_a_piece_on_a_shield_cannot_be_landed_on():
    for id, moves in (("exact", [0, 1, 2]), ("shields", [1, 2])):
        rules, board = thrown(id, ((26, 1, 10), (8, 11, 13)), 2)
        assert rules.legal_moves(board) == moves


def test_a_ride_begins_at_its_sign_and_a_piece_at_home_is_in_a_window():
    rules, board = thrown("dash", ((29, 43), (20, 23)), 2)
    shown = pieces(rules.scene(rules.apply(board, 0, Random(0)), ()))
    area, rider = shown[0, 0]
    assert (rider.came_from[-1].area, rider.carrier, area) == ("trail31", "🦋", "trail35")
    assert shown[0, 1][0] == "window0.1"


def test_the_robot_that_catches_her_or_wins_is_named():
    rules, board = thrown("two-badgers", ((21, 3, 4), (9, 11, 13), (9, 1, 2)), 2, to_move=2)
    scene = rules.scene(rules.apply(board, 0, Random(0)), ())
    assert (scene.prompt, scene.named, list(scene.sayings)) == ("{name} caught you!", 2, [2])
    rules, board = thrown("dash", ((25, 28), (39, 43)), 2, to_move=1)
    scene = rules.scene(rules.apply(board, 0, Random(0)), ())
    assert (scene.prompt, scene.named) == ("{name} is home first!", 1)


def test_a_tree_answers_a_tap_with_a_sound_and_moves_no_piece(open_shelf, few_frames):
    shelf = open_shelf(size=(480, 300))
    table = shelf.run("ludo", step="dash")
    table.host.clock.advance(2)
    shelf.sounds.clear()
    shelf.click_at(*table.field.camera.rect(Rect.around(364, 140, 1)).centre)
    assert shelf.sounds[0] == "hint" and not table.play.sitting.match.log
