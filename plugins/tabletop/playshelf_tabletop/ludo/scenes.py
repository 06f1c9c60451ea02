"""Turns the board into what lies on the table, and what is said and heard. It names areas, and knows no positions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import Translator
from playshelf_tabletop import Item, Scene, Spot, Trail
from playshelf_tabletop.ludo.board import CORNERS, HOME, RIDES, SIX, THROW, TRACK, TREATS, YARD, Board, Variant, square
from playshelf_tabletop.ludo.computers import risk_at
from playshelf_tabletop.rules import Mood

_ = Translator(__name__)
_SURPRISES = {"meadow": ("🦋", "🍓"), "beach": ("🐬", "🍦"), "snow": ("🛷", "🎁")}
"""What gives a ride, and what is a treat."""
_TRAIL_PIECE_SCALE, _BOARD_PIECE_SCALE = 1.35, 1.22
_ROBOTS_PACE, _OWN_PACE = {2: 0.7, 3: 0.45}, {3: 0.7}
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
        prompt=_prompt(board, moves),
        sounds=thrown,
        landing_sounds=_landing_sounds(board),
        way=_way_home(board),
        dimmed=_unused(board),
        trail=_trail(board),
        piece_scale=_TRAIL_PIECE_SCALE if board.variant.trail else _BOARD_PIECE_SCALE,
        moods=_moods(board),
        bursts=_bursts(board),
        taught=_taught(board, moves),
        routine=[_("Your turn. Tap the die."), _("Tap a piece.")] if board.level > 1 else [],
        automatic=_automatic(board, moves),
        pace=_pace(board),
    )


def _taught(board: Board, moves: Sequence[int | str]) -> int | str | None:
    """At level 1, a move that is the only one, and her first piece to move."""
    if board.level > 1 or not moves or board.to_move is None:
        return None
    unmoved = board.places[board.to_move] == board.variant.first_places(robot=False)
    return moves[0] if unmoved or len(moves) == 1 else None


def _automatic(board: Board, moves: Sequence[int | str]) -> int | str | None:
    """Above level 1, a piece moves by itself if no other can. Those in the yard are all alike."""
    if board.level == 1 or board.die is None or board.to_move is None or not moves:
        return None
    return moves[0] if len({board.places[board.to_move][piece] for piece in board.goals()}) == 1 else None


def _trail(board: Board) -> Trail | None:
    if not (landscape := board.variant.trail):
        return None
    squares = {_spot(board, 0, 0, place).area: place for place in range(board.variant.trail_start, TRACK + 1)}
    signs = {name: sign for name, place in squares.items() if (sign := _surprise_at(board, place))}
    dice = [f"die{seat}" for seat in range(len(board.places))]
    return Trail(squares=list(squares), dice=dice, landscape=landscape, signs=signs)


def _surprise_at(board: Board, place: int) -> str:
    ride, treat = _SURPRISES.get(board.variant.trail, ("", ""))
    return ride if place in RIDES else treat if place in TREATS else ""


def _surprise_met(board: Board) -> str:
    last = board.last
    return _surprise_at(board, last.start + last.die) if last and last.piece is not None else ""


def _pace(board: Board) -> float:
    """A capture is worth watching, whoever makes it."""
    if not board.last or board.last.captured:
        return 1
    return (_ROBOTS_PACE if board.last.seat in board.computers else _OWN_PACE).get(board.level, 1)


def _moods(board: Board) -> dict[int, Mood]:
    if (last := board.last) is None:
        return {}
    if last.captured:
        return {seat: "thrilled" if seat == last.seat else "surprised" for seat in range(len(board.places))}
    if _came_home(board) or _surprise_met(board) or (last.piece is None and last.die == SIX):
        return {last.seat: "thrilled"}
    return {last.seat: "let down"} if last.piece is None and board.die is None else {}


def _bursts(board: Board) -> dict[Spot, str]:
    last = board.last
    if last is None or last.piece is None:
        return {}
    symbol = "💥" if last.captured else "🎉" if _came_home(board) else _surprise_met(board)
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


def _spot(board: Board, seat: int, piece: int, place: int) -> Spot:
    if board.variant.trail:
        return Spot(element="pieceset", area=f"trail{min(place, TRACK)}")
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
        came_from=[_spot(board, seat, piece, place) for place in way],
        move=piece if piece in goals else None,
        caption=str(piece + 1),
        leads_to=_spot(board, seat, piece, goals[piece]) if piece in goals and board.variant.marks else None,
        counted_hops=_counted(board) if way else 0,
        seat=seat,
        outcome=_outcome(board, seat, piece, goals[piece]) if piece in goals else "",
    )


def _outcome(board: Board, seat: int, piece: int, goal: int) -> str:
    """A capture, a house, a surprise or, above level 1, a square that someone's next throw could reach."""
    if board.standing_on(seat, goal):
        return "💥"
    if goal in HOME:
        return "🏠"
    if surprise := _surprise_at(board, goal):
        return surprise
    return "⚠️" if board.level > 1 and risk_at(board.moved(seat, piece, goal), seat, goal) else ""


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
        return _("All the pieces are home!")
    return " ".join(filter(None, (_news(board), _request(board) if moves and _automatic(board, moves) is None else "")))


def _news(board: Board) -> str:
    last = board.last
    if last is None:
        return _new_rules(board.variant)
    if last.piece is not None:
        if _surprise_met(board) and not last.captured:
            return _("What a ride!") if last.start + last.die in RIDES else _("A treat!")
        return _("Caught! Back it goes.") if last.captured else _("Home!") if _came_home(board) else ""
    if board.die is not None:
        return f"{last.die}."
    if last.seat in board.computers:
        return f"{last.die}." if board.to_move in board.computers else ""
    waiting = YARD in (own := board.places[last.seat]) and all(place == YARD or place in HOME for place in own)
    return f"{last.die}. " + (_("You need a six.") if waiting else _("Nothing can move."))


def _new_rules(variant: Variant) -> str:
    """What sets this game apart, for its opening."""
    if variant.trail_catches:
        return _("Land on another player’s piece, and back it goes!")
    if not variant.marks:
        return _("No marks this time. Count ahead!")
    if variant.exact:
        return _("It takes the exact throw to get home.")
    return _("It takes a six to come out.") if variant.needs_six else ""


def _request(board: Board) -> str:
    if board.die is not None:
        choice = board.variant.trail and len(board.goals()) > 1
        return _("Which piece will hop?") if choice else _("Tap a piece.")
    return _("Throw again!") if board.last and board.last.seat == board.to_move else _("Your turn. Tap the die.")


def _came_home(board: Board) -> bool:
    last = board.last
    return bool(last and last.piece is not None and last.start < TRACK <= board.places[last.seat][last.piece])


def _landing_sounds(board: Board) -> list[str]:
    if board.last is None or board.last.piece is None:
        return []
    return [*["capture"] * board.last.captured, *["home"] * _came_home(board)]
