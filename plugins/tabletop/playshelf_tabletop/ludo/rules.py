"""The rules of Ludo: throw, move, capture, and be first to bring every piece home."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from playshelf.turns import Seat
from playshelf_tabletop import Scene, TableRules
from playshelf_tabletop.ludo.board import CORNERS, HOME, SIX, THROW, VARIANTS, YARD, Board, Deed, StepBoard
from playshelf_tabletop.ludo.computers import sensible_pieces
from playshelf_tabletop.ludo.scenes import scene_of


class LudoRules(TableRules[Board, int | str]):
    view_type = Board

    @property
    def look_variant(self) -> str:
        return "night" if self.step_rules.get("night") else ""

    def set_up(self, seats: Sequence[Seat], random: Random) -> Board:
        if self.level not in VARIANTS or len(seats) not in self.players:
            raise ValueError(f"Ludo has no level {self.level} for {len(seats)} players")
        variant = replace(VARIANTS[self.level], **self.step_rules)
        places = tuple(variant.first_places(robot=not seat.human) for seat in seats)
        computers = tuple(number for number, seat in enumerate(seats) if not seat.human)
        if self.step_rules:
            return StepBoard(level=self.level, places=places, to_move=0, computers=computers, changed=variant)
        return Board(level=self.level, places=places, to_move=0, computers=computers)

    def to_move(self, state: Board) -> int | None:
        return state.to_move

    def legal_moves(self, state: Board) -> Sequence[int | str]:
        return [THROW] if state.die is None else list(state.goals())

    def apply(self, state: Board, move: int | str, random: Random) -> Board:
        return _move(state, move) if isinstance(move, int) else _throw(state, random.randint(1, SIX))

    def view(self, state: Board, seat: int) -> Board:
        return state

    def scores(self, state: Board) -> Sequence[int]:
        return [sum(place in HOME for place in own) for own in state.places]

    def is_possible(self, view: Board, seats: int) -> bool:
        last = view.last or Deed(seat=0, die=SIX)
        places = (last.start, *(place for own in view.places for place in own))
        return (
            view.level == self.level
            and [len(own) for own in view.places] == [view.variant.pieces] * seats
            and all(YARD <= place < HOME.stop for place in places)
            and all(seat in range(seats) for seat in (last.seat, view.to_move or 0, *view.computers))
            and all(die is None or 1 <= die <= SIX for die in (view.die, last.die))
        )

    def sensible_moves(self, view: Board, moves: Sequence[int | str]) -> Sequence[int | str]:
        return sensible_pieces(view) or moves

    def scene(self, view: Board, moves: Sequence[int | str]) -> Scene:
        return scene_of(view, moves)


def _throw(board: Board, die: int) -> Board:
    """A throw that no piece can use passes by itself."""
    assert board.to_move is not None
    last = Deed(seat=board.to_move, die=die)
    thrown = replace(board, die=die, last=last)
    if isinstance(thrown, StepBoard):
        own, tried = board.places[last.seat], thrown.tried + 1
        none_out = YARD in own and all(place == YARD or place in HOME for place in own)
        if none_out and not thrown.goals() and tried < board.variant.tries:
            return replace(thrown, die=None, tried=tried)
        thrown = replace(thrown, tried=0)
    return thrown if thrown.goals() else _handed_on(thrown, last)


def _move(board: Board, piece: int) -> Board:
    seat, place = board.to_move, board.goals()[piece]
    assert seat is not None
    assert board.die is not None
    captured = board.standing_on(seat, place) is not None
    last = Deed(seat=seat, die=board.die, piece=piece, start=board.places[seat][piece], captured=captured)
    if isinstance(board, StepBoard):
        board = replace(board, before=board.places)
    return _handed_on(board.moved(seat, piece, place), last)


def _handed_on(board: Board, last: Deed) -> Board:
    clockwise = sorted(range(len(board.places)), key=CORNERS.__getitem__)
    treat = board.surprise_met(last) == "treat"
    again = last.die == SIX or treat or (last.captured and board.variant.catch_throws)
    following = last.seat if again else clockwise[(clockwise.index(last.seat) + 1) % len(clockwise)]
    won = all(place in HOME for place in board.places[last.seat])
    return replace(board, to_move=None if won else following, die=None, last=last)
