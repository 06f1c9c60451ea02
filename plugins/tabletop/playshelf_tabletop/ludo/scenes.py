"""Turns the board into what lies on the table, and what is heard. It names areas, and knows no positions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import Translator
from playshelf_tabletop import Item, Scene, Spot, Trail
from playshelf_tabletop.ludo import words
from playshelf_tabletop.ludo.board import CORNERS, HOME, SIX, THROW, TRACK, YARD, Board, StepBoard, square
from playshelf_tabletop.ludo.computers import risk_at, sensible_pieces
from playshelf_tabletop.ludo.events import came_home, caught_seat, surprise_used
from playshelf_tabletop.ludo.surprises import sign_of
from playshelf_tabletop.rules import Mood

_ = Translator(__name__)
_TRAIL_PIECE_SCALE, _BOARD_PIECE_SCALES = 1.35, {1: 1.22, 2: 1.1, 3: 1.0}
_ROBOTS_PACE, _OWN_PACE = {1: 0.7, 2: 0.7, 3: 0.45}, {3: 0.7}
"""By level. Older children wait less."""


def scene_of(board: Board, moves: Sequence[int | str]) -> Scene:
    spots: dict[Spot, list[Item]] = {}
    for seat, own in enumerate(board.places):
        if not board.variant.trail:
            spots[Spot(element="partset", type="ludo.badges", area=f"badge{seat}")] = [Item(colour=f"badge{seat}")]
        spots[Spot(element="partset", type="ludo.dice", area=f"die{seat}")] = _die(board, seat, moves)
        for piece, place in enumerate(own):
            spots.setdefault(_spot(board, seat, piece, place), []).append(_piece(board, seat, piece, moves))
    thrown = ["roll"] if board.last and board.last.piece is None else []
    return Scene(
        spots=spots,
        prompt=words.prompt(board, asked=bool(moves), automatic=_automatic(board, moves) is not None),
        named=words.named(board),
        sayings=words.sayings(board),
        signs=_signs(board) if board.variant.surprises else {},
        sounds=thrown,
        landing_sounds=_landing_sounds(board),
        way=_way_home(board),
        dimmed=_unused(board),
        trail=_trail(board),
        piece_scale=_TRAIL_PIECE_SCALE if board.variant.trail else _BOARD_PIECE_SCALES[board.level],
        moods=_moods(board),
        bursts=_bursts(board),
        taught=_taught(board, moves),
        routine=words.routine() if board.level > 1 else [],
        automatic=_automatic(board, moves),
        pace=_pace(board),
    )


def _taught(board: Board, moves: Sequence[int | str]) -> int | str | None:
    """At level 1, a move that is the only one, and her first piece to move."""
    if board.level > 1 or not moves or board.to_move is None:
        return None
    unmoved = board.places[board.to_move] == board.variant.first_places(robot=False)
    return (sensible_pieces(board) or moves)[0] if unmoved or len(moves) == 1 else None


def _automatic(board: Board, moves: Sequence[int | str]) -> int | str | None:
    """Above level 1, a piece moves by itself if no other can. Those in the yard are all alike."""
    if board.level == 1 or board.die is None or board.to_move is None or not moves:
        return None
    return moves[0] if len({board.places[board.to_move][piece] for piece in board.goals()}) == 1 else None


def _trail(board: Board) -> Trail | None:
    if not (landscape := board.variant.trail):
        return None
    squares = [_square(board, 0, place).area for place in range(board.variant.trail_start, TRACK + 1)]
    seats, pieces = range(len(board.places)), range(board.variant.pieces)
    windows = [_spot(board, seat, piece, TRACK).area for seat in seats for piece in pieces]
    dice = [f"die{seat}" for seat in seats]
    return Trail(squares=squares, dice=dice, landscape=landscape, signs=_signs(board), windows=windows)


def _signs(board: Board) -> dict[str, str]:
    places = range(board.variant.trail_start if board.variant.trail else 0, TRACK)
    return {_square(board, 0, place).area: sign for place in places if (sign := _sign_at(board, 0, place))}


def _sign_at(board: Board, seat: int, place: int) -> str:
    return sign_of(board.variant.surprise_at(seat, place), board.variant.trail)


def _surprise_met(board: Board) -> str:
    return sign_of(surprise_used(board), board.variant.trail)


def _pace(board: Board) -> float:
    """A capture is worth watching, whoever makes it."""
    if not board.last or board.last.captured or surprise_used(board) == "swap":
        return 1
    return (_ROBOTS_PACE if board.last.seat in board.computers else _OWN_PACE).get(board.level, 1)


def _moods(board: Board) -> dict[int, Mood]:
    if (last := board.last) is None:
        return {}
    if last.captured:
        seats = range(len(board.places)) if (caught := caught_seat(board)) is None else (last.seat, caught)
        return {seat: "thrilled" if seat == last.seat else "surprised" for seat in seats}
    if came_home(board) or _surprise_met(board) or (last.piece is None and last.die == SIX):
        return {last.seat: "thrilled"}
    return {last.seat: "let down"} if last.piece is None and board.die is None else {}


def _bursts(board: Board) -> dict[Spot, str]:
    last = board.last
    if last is None or last.piece is None:
        return {}
    symbol = "💥" if last.captured else "🎉" if came_home(board) else _surprise_met(board)
    return {_spot(board, last.seat, last.piece, board.places[last.seat][last.piece]): symbol} if symbol else {}


def _is_first_board(board: Board) -> bool:
    return board.level == 1 and not board.variant.trail


def _unused(board: Board) -> list[str]:
    """On level 1's board, the yards and the houses of the colours that are not playing."""
    absent = range(len(board.places), len(CORNERS)) if _is_first_board(board) else ()
    return [area for seat in absent for area in (f"corner{seat}", *(f"home{seat}.{n}" for n in range(len(HOME))))]


def _way_home(board: Board) -> list[str]:
    """On level 1's board, the squares that a child who plays alone has still to go."""
    people = [seat for seat in range(len(board.places)) if seat not in board.computers]
    if not _is_first_board(board) or len(people) != 1 or board.to_move is None:
        return []
    own = board.places[people[0]]
    last = board.last
    moved_from = [last.start] if last and last.seat == people[0] and last.piece is not None else []
    places = range(max(0, min(*own, *moved_from, TRACK)), HOME[-1] + 1)
    return [area for place in places if (area := _spot(board, people[0], 0, place).area)]


def _square(board: Board, seat: int, place: int) -> Spot:
    """On a trail, every place at home is the square at the door."""
    if board.variant.trail:
        return Spot(element="pieceset", area=f"trail{min(place, TRACK)}")
    return _spot(board, seat, 0, place)


def _spot(board: Board, seat: int, piece: int, place: int) -> Spot:
    if board.variant.trail:
        return Spot(element="pieceset", area=f"window{seat}.{piece}" if place in HOME else f"trail{place}")
    if place == YARD:
        return Spot(element="pieceset", area=f"yard{seat}.{piece}")
    area = f"home{seat}.{place - TRACK}" if place in HOME else f"track{square(seat, place)}"
    return Spot(element="pieceset", area=area)


def _piece(board: Board, seat: int, piece: int, moves: Sequence[int | str]) -> Item:
    place, came_from = board.places[seat][piece], _came_from(board, seat, piece)
    item = Item(
        colour=f"piece{seat}",
        sequence=piece + 1,
        came_from=came_from,
        caption=str(piece + 1),
        counted_hops=_counted(board) if came_from else 0,
        seat=seat,
        carrier=_carrier(board, seat, piece),
    )
    if seat != board.to_move or piece not in moves or (goal := board.goals().get(piece)) is None:
        return item
    return replace(
        item,
        move=piece,
        leads_to=_square(board, seat, goal) if board.variant.marks else None,
        passes=[_square(board, seat, each) for each in range(place + 1, min(goal, TRACK))],
        outcome=_outcome(board, seat, piece, goal),
    )


def _came_from(board: Board, seat: int, piece: int) -> list[Spot]:
    last, end = board.last, board.places[seat][piece]
    if not last or (last.seat, last.piece) != (seat, piece):
        return []
    if _carrier(board, seat, piece):
        end = last.start + last.die + 1
    elif board.variant.trail and end in HOME:
        return [_square(board, seat, place) for place in range(last.start, TRACK + 1)]
    return [_spot(board, seat, piece, place) for place in range(last.start, end)]


def _carrier(board: Board, seat: int, piece: int) -> str:
    """The sign of the surprise that has just moved this piece."""
    last, place = board.last, board.places[seat][piece]
    if not last or not isinstance(board, StepBoard) or not (sign := _surprise_met(board)):
        return ""
    if (last.seat, last.piece) == (seat, piece):
        return sign if place != last.start + last.die else ""
    return sign if place != board.before[seat][piece] and not last.captured else ""


def _outcome(board: Board, seat: int, piece: int, goal: int) -> str:
    """A capture, a house or, above level 1, a square that someone's next throw could reach."""
    if board.standing_on(seat, goal):
        return "💥"
    if goal in HOME:
        return "🏠"
    after = board.moved(seat, piece, goal)
    return "⚠️" if board.level > 1 and risk_at(after, seat, after.places[seat][piece]) else ""


def _counted(board: Board) -> int:
    """A six that brings a piece out is no six hops. Robots are not counted for, and nobody at level 3."""
    last = board.last
    if not last or board.level == 3 or last.seat in board.computers or (last.start == YARD and board.variant.needs_six):
        return 0
    return min(last.die, TRACK - last.start) if board.variant.trail else last.die


def _die(board: Board, seat: int, moves: Sequence[int | str]) -> list[Item]:
    """Each seat has its own, so a throw stays to be seen while the next player's die is waiting."""
    key, last, throws_next = f"die{seat}", board.last, seat == board.to_move and board.die is None
    die = Item(key=key, move=THROW if throws_next and THROW in moves else None, caption=_("Tap the die."))
    if last and last.seat == seat and (last.piece is None or not throws_next):
        return [replace(die, colour=f"die{seat}", sequence=last.die, spins=last.piece is None)]
    return [replace(die, colour=f"ready{seat}")] if throws_next else []


def _landing_sounds(board: Board) -> list[str]:
    if board.last is None or board.last.piece is None:
        return []
    return [*["capture"] * board.last.captured, *["home"] * came_home(board)]
