"""Ludo's rules, its computer players, and what it puts on the table."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from ludo_referee import dealt, refereed
from playshelf_tabletop.ludo.board import Board
from playshelf_tabletop.ludo.computers import Badger, Caterpillar
from playshelf_tabletop.ludo.rules import LudoRules

RULES = LudoRules()


def thrown(die, level, *places):
    board = Board(level=level, places=places, to_move=0)
    return RULES.apply(board, "throw", SimpleNamespace(randint=lambda *_: die))


def after(piece, board):
    return RULES.apply(board, piece, Random(0))


def shown(board):
    scene = RULES.scene(board, [] if board.to_move is None else RULES.legal_moves(board))
    return scene, {spot.area: items[0] for spot, items in scene.spots.items() if items}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_games_end_by_the_rules(level):
    seen = Counter()
    for seed in range(6):
        refereed(level, ["human", "caterpillar", "badger", "human"][: 2 + seed % 3], seed, seen)
    assert seen["captures"] > 0


def test_the_badger_beats_the_caterpillar():
    seatings = ["badger", "caterpillar"], ["caterpillar", "badger"]
    assert Counter(refereed(2, seatings[seed % 2], seed, Counter()) for seed in range(40))["badger"] > 24


def test_the_badger_captures_and_the_caterpillar_spares():
    board = thrown(3, 3, (32, 5, -1, -1), (28, -1, -1, -1))
    assert Badger().choose(board, [0, 1], Random(0)) == 1
    assert {Caterpillar().choose(board, [0, 1], Random(seed)) for seed in range(9)} == {0}


def test_a_six_brings_a_piece_out_and_throws_again():
    board = after(2, thrown(6, 3, (-1,) * 4, (-1,) * 4))
    assert (board.places[0], board.to_move, shown(board)[0].prompt) == ((-1, -1, 0, -1), 0, "Throw again!")


def test_a_throw_with_no_move_stays_in_sight_and_passes():
    scene, items = shown(thrown(4, 3, (-1,) * 4, (-1,) * 4))
    assert (items["die0"].sequence, items["die0"].spins, items["die1"].move) == (4, True, "throw")
    assert scene.prompt == "4. You need a six. Your turn. Tap the die."


def test_a_computers_bad_luck_is_not_explained_to_the_child():
    board = replace(thrown(4, 3, (-1,) * 4, (-1,) * 4), computers=(0,))
    assert shown(board)[0].prompt == "Your turn. Tap the die."


@pytest.mark.parametrize(("level", "back"), [(1, 20), (2, -1), (3, -1)])
def test_a_captured_piece_goes_back_to_a_star_only_in_the_short_game(level, back):
    board = after(0, thrown(3, level, (5, -1), (28, -1)))
    assert board.places == ((8, -1), (back, -1))
    assert shown(board)[0].landing_sounds == ["capture"]


def test_only_the_classic_game_needs_an_exact_throw():
    assert thrown(5, 3, (39, 43), (0, -1)).to_move == 1
    board = after(0, thrown(5, 1, (39, 43), (0, -1)))
    assert (board.places[0], board.to_move, RULES.scores(board)) == ((42, 43), None, [2, 0])


def test_a_piece_is_shown_its_goal_and_hops_there_square_by_square():
    board = thrown(4, 3, (38, -1), (0, -1))
    scene, items = shown(board)
    assert scene.prompt == "4. Only this one can move."
    assert (items["track38"].leads_to.area, items["yard0.1"].move) == ("home0.2", None)
    assert scene.automatic == items["track38"].move
    scene, items = shown(after(0, board))
    assert [spot.area for spot in items["home0.2"].came_from] == ["track38", "track39", "home0.0", "home0.1"]
    assert scene.landing_sounds == ["home"]


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="no level 4"):
        dealt(4, ["badger", "badger"], 0)


def test_the_rules_need_no_screen():
    code = "import sys, playshelf_tabletop.ludo.rules; sys.exit('pyglet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
