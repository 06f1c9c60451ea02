"""Turns the board into what lies on the table, and what is said and heard. It names areas, and knows no positions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import Translator
from playshelf_tabletop import Item, Scene, Spot
from playshelf_tabletop.ludo.board import CORNERS, HOME, THROW, TRACK, YARD, Board, square

_ = Translator(__name__)
_LONE_PIECE_SCALE = 1.45


def scene_of(board: Board, moves: Sequence[int | str]) -> Scene:
    spots: dict[Spot, list[Item]] = {}
    for seat, own in enumerate(board.places):
        spots[Spot(element="partset", type="ludo.badges", area=f"badge{seat}")] = [Item(colour=f"badge{seat}")]
        spots[Spot(element="partset", type="ludo.dice", area=f"die{seat}")] = _die(board, seat, moves)
        for piece, place in enumerate(own):
            spots[_spot(seat, piece, place)] = [_piece(board, seat, piece, moves)]
    thrown = ["roll"] if board.last and board.last.piece is None else []
    yards = {f"yard{seat}.{nest}": seat for seat in range(len(board.places)) for nest in range(len(HOME))}
    return Scene(
        spots=spots,
        prompt=_prompt(board, moves),
        sounds=thrown,
        landing_sounds=_landing_sounds(board),
        seat_areas={} if board.variant.start else yards,
        way=_way_home(board),
        dimmed=_unused(board),
        piece_scale=_LONE_PIECE_SCALE if board.variant.pieces == 1 else 1,
    )


def _unused(board: Board) -> list[str]:
    """In a race of one piece each, the empty yards and the houses of the colours that are not playing."""
    if board.variant.pieces > 1:
        return []
    seats = range(len(CORNERS))
    yards = [f"corner{seat}" for seat in seats if seat >= len(board.places) or YARD not in board.places[seat]]
    return yards + [f"home{seat}.{house}" for seat in seats[len(board.places) :] for house in range(len(HOME))]


def _way_home(board: Board) -> list[str]:
    """In a short race, the squares that a child who plays alone has still to go."""
    people = [seat for seat in range(len(board.places)) if seat not in board.computers]
    if not board.variant.start or len(people) != 1 or board.to_move is None:
        return []
    own = board.places[people[0]]
    last = board.last
    moved_from = [last.start] if last and last.seat == people[0] and last.piece is not None else []
    places = range(max(0, min(*own, *moved_from, TRACK)), HOME[-1] + 1)
    return [area for place in places if (area := _spot(people[0], 0, place).area)]


def _spot(seat: int, piece: int, place: int) -> Spot:
    if place == YARD:
        return Spot(element="pieceset", area=f"yard{seat}.{piece}")
    area = f"home{seat}.{place - TRACK}" if place in HOME else f"track{square(seat, place)}"
    return Spot(element="pieceset", area=area)


def _piece(board: Board, seat: int, piece: int, moves: Sequence[int | str]) -> Item:
    last, goals = board.last, board.goals() if seat == board.to_move and piece in moves else {}
    way = range(last.start, board.places[seat][piece]) if last and (last.seat, last.piece) == (seat, piece) else ()
    return Item(
        colour=f"piece{seat}",
        sequence=piece + 1,
        came_from=[_spot(seat, piece, place) for place in way],
        move=piece if piece in goals else None,
        caption=str(piece + 1),
        leads_to=_spot(seat, piece, goals[piece]) if piece in goals and board.variant.marks else None,
        counted_hops=_counted(board) if way else 0,
        seat=seat,
    )


def _counted(board: Board) -> int:
    """A six that brings a piece out is no six hops. Robots are counted for at level 1 alone, and nobody at 3."""
    last = board.last
    if not last or board.level == 3 or (last.start == YARD and board.variant.needs_six):
        return 0
    return last.die if board.level == 1 or last.seat not in board.computers else 0


def _die(board: Board, seat: int, moves: Sequence[int | str]) -> list[Item]:
    """Each seat has its own, so a throw stays to be seen while the next player's die is waiting."""
    key, last, throws_next = f"die{seat}", board.last, seat == board.to_move and board.die is None
    die = Item(key=key, move=THROW if throws_next and THROW in moves else None, caption=_("Tap the die."))
    if last and last.seat == seat and (last.piece is None or not throws_next):
        return [replace(die, colour=f"die{seat}", sequence=last.die, spins=last.piece is None)]
    return [replace(die, colour=f"ready{seat}")] if throws_next else []


def _prompt(board: Board, moves: Sequence[int | str]) -> str:
    if board.to_move is None:
        return _("Home!") if board.variant.pieces == 1 else _("All the pieces are home!")
    return " ".join(filter(None, (_news(board), _request(board) if moves else "")))


def _news(board: Board) -> str:
    last = board.last
    if last is None:
        return ""
    if last.piece is not None:
        return _("Caught! Back it goes.") if last.captured else _("Home!") if _came_home(board) else ""
    if board.die is not None:
        return f"{last.die}."
    if last.seat in board.computers:
        return f"{last.die}." if board.to_move in board.computers else ""
    waiting = YARD in (own := board.places[last.seat]) and all(place == YARD or place in HOME for place in own)
    return f"{last.die}. " + (_("You need a six.") if waiting else _("Nothing can move."))


def _request(board: Board) -> str:
    if board.die is not None:
        return _("Tap a piece.")
    return _("Throw again!") if board.last and board.last.seat == board.to_move else _("Your turn. Tap the die.")


def _came_home(board: Board) -> bool:
    last = board.last
    return bool(last and last.piece is not None and last.start < TRACK <= board.places[last.seat][last.piece])


def _landing_sounds(board: Board) -> list[str]:
    if board.last is None or board.last.piece is None:
        return []
    return [*["capture"] * board.last.captured, *["home"] * _came_home(board)]
