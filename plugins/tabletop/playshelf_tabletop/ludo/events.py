"""Reads from the board what the last move brought about."""

from __future__ import annotations

from playshelf_tabletop.ludo.board import TRACK, Board, StepBoard
from playshelf_tabletop.ludo.surprises import Surprise


def came_home(board: Board) -> bool:
    last = board.last
    return bool(last and last.piece is not None and last.start < TRACK <= board.places[last.seat][last.piece])


def caught_seat(board: Board) -> int | None:
    """Whose piece was captured. A level's own board can tell only when two play."""
    if not (last := board.last) or not last.captured:
        return None
    others = [seat for seat in range(len(board.places)) if seat != last.seat]
    if isinstance(board, StepBoard) and board.before:
        others = [seat for seat in others if board.before[seat] != board.places[seat]]
    return others[0] if len(others) == 1 else None


def surprise_used(board: Board) -> Surprise | None:
    """The one that was landed on, unless it had nothing to move."""
    last, surprise = board.last, board.surprise_met(board.last)
    if not last or last.piece is None or not isinstance(board, StepBoard) or not board.before:
        return None
    own = board.places[last.seat]
    if surprise in ("shortcut", "swap") and own[last.piece] == last.start + last.die:
        return None
    moved = sum(now != then for now, then in zip(own, board.before[last.seat], strict=True))
    return None if surprise == "magnet" and moved < 2 else surprise
