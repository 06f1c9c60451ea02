"""What is said during a game of Ludo: the prompts, the news, and the robots' speech bubbles."""

from __future__ import annotations

from playshelf import N_, Translator
from playshelf_tabletop.ludo.board import HOME, TRACK, YARD, Board
from playshelf_tabletop.ludo.events import came_home, caught_seat, surprise_used

_ = Translator(__name__)
_SURPRISED = {
    "ride": N_("What a ride!"),
    "treat": N_("A treat!"),
    "magnet": N_("Here comes your other piece!"),
    "shortcut": N_("A shortcut!"),
    "shield": N_("Safe on a shield!"),
    "swap": N_("Swap places!"),
}
_INTRODUCED = {
    "jungle": N_("A magnet pulls your other piece along!"),
    "shortcut": N_("A rocket is a shortcut. A strawberry or a catch gives another throw."),
    "shield": N_("Nobody can catch you on a shield."),
    "swap": N_("Land on the arrows to swap with the next rival ahead!"),
}
_CATCHING = (N_("Got you!"), N_("Sorry! Back you go."), N_("Did you see me coming?"))
_CAUGHT = (N_("Oh no! My piece!"), N_("Well played!"), N_("I’ll get you for that!"))
_ARRIVING = (N_("Home, sweet home!"), N_("Catch me if you can!"))


def prompt(board: Board, *, asked: bool, automatic: bool) -> str:
    if board.to_move is None:
        return _("All the pieces are home!") if named(board) is None else _("{name} is home first!")
    request = _("Only this one can move.") if automatic else _request(board) if asked else ""
    return " ".join(filter(None, (_news(board), request)))


def routine() -> list[str]:
    return [_("Your turn. Tap the die."), _("Tap a piece."), _("Only this one can move.")]


def named(board: Board) -> int | None:
    """The winner, or the other party to a capture, unless that is the only person at the table."""
    if not (last := board.last):
        return None
    people = [seat for seat in range(len(board.places)) if seat not in board.computers]
    if board.to_move is None:
        return None if people == [last.seat] else last.seat
    caught = caught_seat(board)
    return caught if people == [last.seat] else last.seat if people == [caught] else None


def sayings(board: Board) -> dict[int, str]:
    """Level 1 has none, since its players do not read yet."""
    if board.level == 1 or board.to_move is None:
        return {}
    if not (last := board.last):
        return dict.fromkeys(board.computers[:1], _("Race you home!"))
    lines: dict[int | None, tuple[str, ...]] = {}
    if last.captured:
        lines = {last.seat: _CATCHING, caught_seat(board): _CAUGHT}
    elif came_home(board):
        lines = {last.seat: _ARRIVING}
    turn = last.start + last.die
    return {seat: _(lines[seat][turn % len(lines[seat])]) for seat in board.computers if seat in lines}


def _news(board: Board) -> str:
    last = board.last
    if last is None:
        return _new_rules(board)
    if last.captured:
        if (other := named(board)) is None:
            return _("Caught! Back it goes.")
        return _("{name} caught you!") if other == last.seat else _("You caught {name}!")
    if last.piece is not None:
        surprise = surprise_used(board)
        if last.seat in board.computers and surprise != "swap":
            return ""
        return _(_SURPRISED[surprise]) if surprise else _("Home!") if came_home(board) else ""
    if board.die is not None:
        return f"{last.die}."
    if last.seat in board.computers:
        return f"{last.die}." if board.to_move in board.computers else ""
    if board.variant.exact and any(place < TRACK and place + last.die > HOME[-1] for place in board.places[last.seat]):
        return f"{last.die}. " + _("It takes the exact throw to get home.")
    waiting = YARD in (own := board.places[last.seat]) and all(place == YARD or place in HOME for place in own)
    return f"{last.die}. " + (_("You need a six.") if waiting else _("Nothing can move."))


def _new_rules(board: Board) -> str:
    """What sets this game apart, for its opening."""
    variant = board.variant
    if variant.trail_catches:
        return _("Land on another player’s piece, and back it goes!")
    if variant.trail:
        return _(_INTRODUCED[variant.trail]) if variant.trail in _INTRODUCED else ""
    six = _("It takes a six to come out.") if variant.needs_six else ""
    if not variant.marks:
        return f"{_('No marks this time. Count ahead!')} {six}".strip()
    if (newest := variant.surprises.rpartition(" ")[2]) in _INTRODUCED:
        return _(_INTRODUCED[newest])
    exact = _("It takes the exact throw to get home.") if variant.exact else ""
    has_rings = board.level == 1 and len(board.places) - len(board.computers) == 1
    return _("The big board! Follow the red rings home.") if has_rings else f"{six} {exact}".strip()


def _request(board: Board) -> str:
    if board.die is not None:
        choice = board.variant.trail and len(board.goals()) > 1
        return _("Which piece will hop?") if choice else _("Tap a piece.")
    return _("Throw again!") if board.last and board.last.seat == board.to_move else _("Your turn. Tap the die.")
