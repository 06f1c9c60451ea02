"""The two computer players."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from playshelf import N_
from playshelf.turns import Computer
from playshelf_tabletop.ludo.board import HOME, QUARTER, SIX, TRACK, YARD, Board, Variant, square

_BEING_OUT, _BEING_HOME = 16, 14
"""What each is worth, in steps."""
_AS_GOOD = 1.5
"""A move that is worth so few steps less than the best is sensible too."""


class Caterpillar(Computer):
    """Moves any piece, and captures or takes a ride only when it has no other move."""

    id, title, picture = "caterpillar", N_("Caterpillar"), "🐛"

    def choose(self, view: Board, moves: Sequence[int | str], random: Random) -> int | str:
        if (seat := view.to_move) is None or len(moves) == 1:
            return moves[0]
        goals = view.goals().items()
        gentle = [piece for piece, at in goals if not view.standing_on(seat, at) and view.carried(seat, at) == at]
        return random.choice(gentle or moves)


class Badger(Computer):
    """Weighs the board after each move: how far everyone has come, and who is within a throw of whom."""

    id, title, picture = "badger", N_("Badger"), "🦡"

    def choose(self, view: Board, moves: Sequence[int | str], random: Random) -> int | str:
        if (seat := view.to_move) is None or len(moves) == 1:
            return moves[0]
        after = {piece: view.moved(seat, piece, place) for piece, place in view.goals().items()}
        return max(after, key=lambda piece: _lead(after[piece], seat))


def sensible_pieces(board: Board) -> list[int]:
    if (seat := board.to_move) is None:
        return []
    leads = {piece: _lead(board.moved(seat, piece, place), seat) for piece, place in board.goals().items()}
    return [piece for piece, lead in leads.items() if lead >= max(leads.values()) - _AS_GOOD]


def _lead(board: Board, seat: int) -> float:
    if all(place in HOME for place in board.places[seat]):
        return float("inf")
    others = [_standing(board, each) for each in range(len(board.places)) if each != seat]
    return _standing(board, seat) - sum(others) / len(others)


def _standing(board: Board, seat: int) -> float:
    total, variant = 0.0, board.variant
    for place in board.places[seat]:
        back = YARD if variant.back_to_yard else max(YARD, (place - 1) // QUARTER * QUARTER)
        risk = risk_at(board, seat, place)
        total += (1 - risk) * _worth(variant, place) + risk * _worth(variant, back)
    return total


def _worth(variant: Variant, place: int) -> float:
    if place == YARD:
        return YARD
    out = _BEING_OUT if variant.needs_six else 0
    if place in HOME:
        # Moving up the column makes room for the rest. Where any throw gets home, steps beyond the door are wasted.
        return out + TRACK + (_BEING_HOME + (place - TRACK) * variant.exact if variant.back_to_yard else 1)
    # A step counts for more near home, so the piece with most to lose is brought in first.
    return out + place * (0.8 + 0.2 * place / TRACK)


def risk_at(board: Board, seat: int, place: int) -> float:
    """The chance that someone's next throw lands here."""
    if (
        (here := square(seat, place)) is None
        or board.variant.trail
        or board.variant.surprise_at(seat, place) == "shield"
    ):
        return 0
    spared, variant = 1.0, board.variant
    for other, own in enumerate(board.places):
        if other != seat:
            steps = (here - (square(other, 0) or 0)) % TRACK
            throws = {steps - each for each in own if each != YARD or not variant.needs_six}
            if steps == 0 and YARD in own and variant.needs_six:
                throws.add(SIX)
            spared *= 1 - sum(1 <= each <= SIX for each in throws) / SIX
    return 1 - spared
