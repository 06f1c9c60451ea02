from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from playshelf.turns import Match, Seat
from playshelf_pairs.computers import COMPUTERS
from playshelf_pairs.rules import PairsRules, points

BY_ID = {computer.id: computer for computer in COMPUTERS}


def seats(*kinds):
    return [Seat(name=kind, kind=kind) for kind in kinds]


def played_out(kinds, seed, rules=None):
    """A human plays as Beginner would."""
    match, random = Match(rules or PairsRules(8, 2), seats(*kinds), seed, COMPUTERS), Random(seed)
    while not match.over:
        move = match.computer_move()
        match.play(BY_ID["beginner"].choose(match.view(0), match.legal_moves(), random) if move is None else move)
    return match


@pytest.mark.parametrize(("stronger", "weaker"), list(pairwise(["perfect", "advanced", "beginner", "firstgame"])))
@pytest.mark.slow
def test_over_many_games_the_better_memory_wins_more(stronger, weaker):
    winners = [list(played_out([stronger, weaker], seed).winners) for seed in range(300)]
    assert winners.count([0]) > 1.3 * winners.count([1])


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_replayed_log_gives_the_same_table(size):
    for seed in range(10):
        match = played_out(["perfect", "teacher", "human", "advanced"], seed, PairsRules(5, size))
        assert Match.resume(match.rules, match.save(), COMPUTERS).state == match.state
        assert sum(match.totals) == 5


def test_a_match_gives_another_go_and_a_miss_passes_the_turn_on():
    match = Match(rules := PairsRules(4, 3), seats("human", "human", "human"), 2)
    first = match.to_move
    for place in (0, *rules.mates(match.state, 0)):
        match.play(place)
    assert (match.to_move, match.totals[first]) == (first, 1)
    one = match.legal_moves()[0]
    for place in (
        one,
        rules.mates(match.state, one)[0],
        *[p for p in match.legal_moves()[1:] if p not in rules.mates(match.state, one)][:1],
    ):
        assert match.to_move == first
        match.play(place)
    assert match.to_move == (first + 1) % 3


def test_any_player_but_a_teacher_may_be_first():
    four = seats("human", "teacher", "perfect", "human")
    assert {Match(PairsRules(3, 2), four, seed, COMPUTERS).state.player for seed in range(40)} == {0, 2, 3}


def test_no_computer_sees_a_card_that_was_never_turned():
    match = Match(rules := PairsRules(20, 2), seats("perfect"), 1, COMPUTERS)
    for _move in range(6):
        match.play(match.computer_move())
    hidden = [place for place, move in enumerate(match.state.turned_at) if not move]
    swapped = dict(zip(hidden, reversed(hidden), strict=True))
    other = replace(match.state, cards=tuple(match.state.cards[swapped.get(place, place)] for place in range(40)))
    assert other != match.state and rules.view(other, 0) == match.view(0)


@pytest.mark.slow
def test_a_teacher_never_takes_a_group_and_saves_a_forgetful_child_tries():
    helped = [played_out(["human", "teacher"], seed, PairsRules(12, 2)) for seed in range(150)]
    alone = [played_out(["human"], seed, PairsRules(12, 2)) for seed in range(150)]
    assert all(match.totals == [12, 0] for match in helped)
    assert sum(match.state.tries for match in helped) < 0.9 * sum(match.state.tries for match in alone)


def test_sides_apart_keeps_first_cards_before_second_ones():
    table = PairsRules(5, 2, sides_apart=True).set_up(seats("human"), Random(1))
    assert [card % 2 for card in table.cards] == [0] * 5 + [1] * 5


def test_the_score_follows_its_documented_formula():
    usual = {"cards": 12, "size": 2, "level": 1, "tries": 6, "side": 100}
    changes = [{}, {"cards": 24, "tries": 12}, {"size": 3, "tries": 4}, {"level": 5}, {"tries": 24}, {"side": 400}]
    assert [points(**usual | change) for change in changes] == [120, 240, 240, 240, 60, 85]
