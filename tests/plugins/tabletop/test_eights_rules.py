"""Crazy Eights without a screen: whole games watched by a referee, and what each seat is shown."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from eights_referee import COLOURS, new_match, refereed
from playshelf.turns import Match, Seat
from playshelf_tabletop.eights.cards import SKIP, TAKE_TWO, TURN
from playshelf_tabletop.eights.computers import Raccoon
from playshelf_tabletop.eights.rules import EightsRules


def test_computer_games_end_by_the_rules_and_the_raccoon_wins_more():
    seen, wins = Counter(), Counter()
    for seed in range(200):
        level = 1 if seed < 176 else 2 + seed % 2
        kinds = [("raccoon", "chick")[(seed // 6 + seat) % 2] for seat in range(2 + seed // 2 % 3)]
        wins.update(refereed(level, kinds, seed, seen))
    assert seen["reshuffled"] > 5
    assert wins["raccoon"] > 1.3 * wins["chick"]


def position(hands, pile, **changes):
    match = new_match(1, ["human"] * len(hands), 0)
    match.state = replace(match.state, hands=hands, pile=pile, suit=pile[-1][0], **changes)
    return match


def test_a_round_in_which_nobody_can_play_goes_to_the_fewest_cards():
    hands = ((("red", 1), ("red", 2)), (("green", 7),), (("red", 3), ("red", 4), ("green", 1)))
    match = position(hands, (("blue", 2), ("blue", 5)), stock=(), reshuffled=True)
    for _seat in hands:
        assert match.legal_moves() == ["pass"]
        match.play("pass")
    assert (match.over, match.totals, match.winners) == (True, [0, 5, 0], [1])
    assert "Nobody can play" in match.rules.scene(match.view(0), ()).prompt


def test_an_eight_offers_four_colours_and_the_chosen_one_lies_on_the_pile():
    match = position(((("red", 8), ("red", 2)), (("green", 7), ("red", 7))), (("blue", 5),))
    match.play(("red", 8))
    offered = match.rules.scene(match.view(0), match.legal_moves()).spots.values()
    assert [item.move for items in offered for item in items if item.move] == list(COLOURS)
    match.play("green")
    scene = match.rules.scene(match.view(1), match.legal_moves())
    assert (match.legal_moves(), scene.prompt) == ([("green", 7)], "Now play green.")
    tokens = [(spot.area, item.colour) for spot, items in scene.spots.items() if spot.type for item in items]
    assert tokens == [("pile", "green")]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_is_the_same_however_the_hidden_cards_lie(players):
    match, random = new_match(2, ["chick"] * players, players), Random(0)
    while match.to_move is not None:
        state = match.play(match.computer_move()).after
        hidden = [*state.stock, *(card for hand in state.hands[1:] for card in hand)]
        random.shuffle(hidden)
        others = [tuple(hidden.pop() for _card in hand) for hand in state.hands[1:]]
        drawn = state.drawn if state.last.seat == 0 else ("red", 99)
        swapped = replace(state, hands=(state.hands[0], *others), stock=tuple(hidden), drawn=drawn)
        assert match.rules.view(swapped, 0) == match.view(0)


def with_actions(*hands, **changes):
    rules = EightsRules()
    rules.level, rules.step_rules = 3, {"actions": True, "highest": 8}
    match = Match(rules, [Seat(name=str(seat)) for seat in range(len(hands))], 0)
    changes = {"stock": tuple(("yellow", number) for number in range(1, 7))} | changes
    hands = tuple((*hand, ("green", seat + 1)) for seat, hand in enumerate(hands))
    match.state = replace(match.state, hands=hands, pile=(("red", 5),), suit="red", **changes)
    return match


def test_a_take_two_is_answered_only_by_another_and_they_add_up():
    match = with_actions([("red", TAKE_TWO)], [("blue", TAKE_TWO), ("red", 8), ("red", 1)], [("blue", 1)])
    match.play(("red", TAKE_TWO))
    assert match.legal_moves() == [("blue", TAKE_TWO)]
    match.play(("blue", TAKE_TWO))
    assert match.rules.scene(match.view(2), match.legal_moves()).prompt == "Take four!"
    match.play("draw")
    assert (match.view(0).counts, match.to_move, match.view(0).owed, match.view(0).taken) == ((1, 3, 6), 0, 0, ())


def test_a_take_two_with_nothing_left_to_take_is_passed():
    match = with_actions([("red", TAKE_TWO)], [], stock=(), reshuffled=True)
    match.play(("red", TAKE_TWO))
    match.play("pass")
    assert (match.view(0).counts, match.to_move, match.view(0).owed) == ((1, 1), 0, 0)


def test_a_turn_is_missed_and_the_direction_changes():
    match = with_actions([("red", SKIP)], [("red", 2)], [("red", TURN)])
    turns = []
    for move in (("red", SKIP), ("red", TURN), ("red", 2)):
        match.play(move)
        turns.append(match.to_move)
    assert turns == [2, 1, 0]


@pytest.mark.parametrize(("others", "played"), [(1, TAKE_TWO), (6, 2)])
def test_raccoon_keeps_its_take_two_for_a_player_who_is_nearly_out(others, played):
    match = with_actions([("red", 2), ("red", TAKE_TWO)], [("blue", number + 1) for number in range(others)])
    assert Raccoon().choose(match.view(0), match.legal_moves(), Random(0)) == ("red", played)
