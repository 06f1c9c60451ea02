"""Which deals suit a beginner. She has the first seat."""

from __future__ import annotations

from random import Random
from typing import Any

from playshelf.turns import Rules

_LONGEST = 14
"""In moves. It keeps a first game short, and the search small."""


def turns_with_a_choice(rules: Rules[Any, Any], state: Any) -> int:
    """How often she has several cards to pick from, if everyone makes the first move on offer."""
    turns, random = 0, Random(0)
    while (seat := rules.to_move(state)) is not None:
        moves = rules.legal_moves(state)
        turns += seat == 0 and len(moves) > 1 and isinstance(moves[0], tuple)
        state = rules.apply(state, moves[0], random)
    return turns


def cannot_be_lost(rules: Rules[Any, Any], state: Any, moves_left: int = _LONGEST) -> bool:
    """Whatever she plays, the robot can let her be out before the stock is shuffled."""
    if rules.to_move(state) is None:
        return not state.hands[0] and not state.reshuffled
    following = (rules.apply(state, move, Random(0)) for move in rules.legal_moves(state))
    enough = all if state.seat == 0 else any
    return moves_left > 0 and enough(cannot_be_lost(rules, each, moves_left - 1) for each in following)
