"""What the action cards are called, and what is said and shown when one is played."""

from __future__ import annotations

from collections.abc import Sequence

from playshelf import N_, Translator
from playshelf_tabletop.eights.cards import DRAW, SKIP, TAKE_TWO, TURN, Move, View, following, owed_in
from playshelf_tabletop.rules import Mood

_ = Translator(__name__)

NAMES = {SKIP: N_("Miss a turn!"), TURN: N_("Change direction!"), TAKE_TWO: N_("Take two!")}
BURSTS = {SKIP: "🚫", TURN: "🔄", TAKE_TWO: "💥"}
_PICTURES = {SKIP: 11, TURN: 12, TAKE_TWO: 13}
_PILED_UP = {4: N_("Take four!"), 6: N_("Take six!"), 8: N_("Take eight!")}


def picture_of(number: int) -> int:
    """Where a look has no action cards, its jack, queen and king stand in."""
    return _PICTURES.get(number, number)


def just_played(view: View) -> int | None:
    acts = view.last and view.last.kind == "play" and view.to_move is not None and view.pile[-1][1] in NAMES
    return view.pile[-1][1] if acts else None


def announcement(view: View, moves: Sequence[Move]) -> str:
    if owed := owed_in(view):
        if moves and DRAW not in moves:
            return _("Answer with your own take two!")
        return _(_PILED_UP.get(owed, NAMES[TAKE_TWO]))
    if not (action := just_played(view)):
        return ""
    if action == SKIP and _missed(view) == view.seat:
        return _("You miss a turn!")
    # Said to the one whose turn it now is, "Miss a turn!" would seem to mean her.
    return _("Your turn!") if action == SKIP and moves else _(NAMES[action])


def moods(view: View) -> dict[int, Mood]:
    if not (action := just_played(view)) or not view.last or view.to_move is None:
        return {}
    if action == SKIP:
        return {view.last.seat: "thrilled", _missed(view): "let down"}
    return {view.last.seat: "thrilled", view.to_move: "surprised"}


def struck(view: View) -> int | None:
    """The seat that the card just played is aimed at."""
    action = just_played(view)
    return _missed(view) if action == SKIP else view.to_move if action == TAKE_TWO else None


def _missed(view: View) -> int:
    assert view.last
    return following(view, view.last.seat)
