"""The two computer players. They are given a seat's view, and so cannot cheat."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from playshelf import N_
from playshelf.turns import Computer
from playshelf_tabletop.eights.cards import (
    ACTIONS,
    SKIP,
    SUITS,
    TAKE_TWO,
    TURN,
    WILD,
    Card,
    Move,
    StepView,
    View,
    fits,
    following,
    match_in,
)

_AS_GOOD = 0.3
"""A move that is worth so little less than the best is sensible too."""


class Chick(Computer):
    """Plays as a beginner does: an eight at the first chance, any card that fits, and any colour."""

    id, title, picture = "chick", N_("Chick"), "🐥"

    def choose(self, view: View, moves: Sequence[Move], random: Random) -> Move:
        eights = [move for move in moves if isinstance(move, tuple) and move[1] == WILD]
        return random.choice(eights or moves)


class Raccoon(Computer):
    """Saves its eights, counts the cards that have gone, and remembers which colour the next player lacked."""

    id, title, picture = "raccoon", N_("Raccoon"), "🦝"

    def choose(self, view: View, moves: Sequence[Move], random: Random) -> Move:
        if len(moves) == 1:
            return moves[0]
        worths = _worths(view, moves)
        return max(worths, key=worths.__getitem__)


def sensible_moves(view: View, moves: Sequence[Move]) -> list[Move]:
    worths = _worths(view, moves)
    return [move for move, worth in worths.items() if worth >= max(worths.values()) - _AS_GOOD]


def _worths(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    seen = {*view.hand, *view.pile}
    numbers = (*range(1, view.highest + 1), *(view.actions if isinstance(view, StepView) else ()))
    unseen = [(suit, n) for suit in SUITS for n in numbers if (suit, n) not in seen]
    return {move: _worth(view, unseen, move if isinstance(move, tuple) else (move, 0)) for move in moves}


def _worth(view: View, unseen: Sequence[Card], top: Card) -> float:
    """How good it is to leave this on the pile. A called suit has the number 0."""
    if top[1] == WILD:
        return -100
    kept = [card for card in view.hand if card != top and card[1] != WILD]
    match = match_in(view)
    follow_ups = sum(fits(card, *top, match) for card in kept)
    # A hand with many suits and numbers can answer whatever comes back.
    answers = sum(any(fits(card, *other, match) for card in kept) for other in unseen) / max(1, len(unseen))
    worth = 0.3 * min(follow_ups, 3) + 2 * answers + 2 * _chance_stuck(view, unseen, top)
    return worth + _action_worth(view, top[1]) if top[1] in ACTIONS else worth


def _action_worth(view: View, action: int) -> float:
    """They are for stopping whoever is nearly out. Until then a lone take two is kept, as an answer."""
    ahead, behind = (view.counts[following(view, view.seat, steps)] for steps in (1, -1))
    if action == TURN:
        return 0.3 * (behind - ahead)
    if ahead <= 3 or (action == SKIP and len(view.counts) == 2):
        return 2
    return 0.5 if sum(card[1] == TAKE_TWO for card in view.hand) > 1 else -0.2


def _chance_stuck(view: View, unseen: Sequence[Card], top: Card) -> float:
    """The chance that the next player will have to draw."""
    seat = following(view, view.seat, {TURN: -1, SKIP: 2}.get(top[1], 1))
    possible = [card for card in unseen if card[0] != view.lacking[seat]]
    useless = sum(not fits(card, *top, match_in(view)) for card in possible)
    return (useless / max(1, len(possible))) ** view.counts[seat]
