"""Turns a seat's view into what lies on the table, and what is said and heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import N_, Translator
from playshelf_tabletop import Item, Refusal, Scene, Spot
from playshelf_tabletop.eights import actions
from playshelf_tabletop.eights.cards import (
    DRAW,
    NEIGHBOUR,
    PASS,
    SAME,
    SUITS,
    TEN,
    WILD,
    Move,
    StepView,
    View,
    match_in,
    owed_in,
)
from playshelf_tabletop.eights.refusals import refusal_of
from playshelf_tabletop.rules import Mood

_ = Translator(__name__)

STOCK, PILE = Spot(area="stock"), Spot(area="pile")
_CALLED, _PASSING, _LEFT, _RIGHT = (
    Spot(type="eights.tokens", area=area) for area in ("pile", "stock", "choice.left", "choice.right")
)
_BRISK = 0.7
_DEEPEST = 4
"""How many cards of a stack are shown."""
_COLOURS = {"red": N_("Red"), "yellow": N_("Yellow"), "green": N_("Green"), "blue": N_("Blue")}
_CALLS = {
    "red": N_("Now play red."),
    "yellow": N_("Now play yellow."),
    "green": N_("Now play green."),
    "blue": N_("Now play blue."),
}
_SAME_COLOUR = {
    "red": N_("Red on red!"),
    "yellow": N_("Yellow on yellow!"),
    "green": N_("Green on green!"),
    "blue": N_("Blue on blue!"),
}
_RULES = {
    SAME: N_("Play the same colour or the same number."),
    NEIGHBOUR: N_("Play the same colour, or one more or one less."),
    TEN: N_("Play the same colour, or make 10."),
}


def scene_of(view: View, moves: Sequence[Move], *, lit: bool = True, teaches: bool = False) -> Scene:
    unlit = not lit and bool(view.suit) and PASS not in moves and not owed_in(view)
    spots = {Spot(player=seat): _backs(view, seat) for seat in range(len(view.counts))}
    spots |= {Spot(player=view.seat): _hand(view, moves, lit), STOCK: _stock(view, moves), PILE: _pile(view)}
    prompt = (_for_a_beginner(view, moves) if teaches else "") or _prompt(view, moves, unlit)
    colourless = _("Now play the suit that was picked.") if prompt in map(_, _CALLS.values()) else ""
    if colourless and view.pile[-1][1] != WILD:
        colourless = _(_RULES[SAME])
    elif prompt in map(_, _SAME_COLOUR.values()):
        colourless = _("That one fits.")
    return Scene(
        spots=spots | _tokens(view, moves),
        prompt=prompt,
        colourless_prompt=colourless,
        sounds=_sounds(view),
        unlit=unlit,
        moods=actions.moods(view) or _moods(view),
        pace=_BRISK if isinstance(view, StepView) and view.actions and not actions.just_played(view) else 1,
        bursts=_bursts(view),
        taught=_taught(view, moves) if teaches else None,
    )


def _for_a_beginner(view: View, moves: Sequence[Move]) -> str:
    """Names the match that she has made, or the one to look for."""
    cards, top = [move for move in moves if isinstance(move, tuple)], view.pile[-1]
    eights = [card for card in cards if card[1] == WILD]
    if view.last is None:
        return _("An eight goes on anything. Then you pick a colour.") if eights else ""
    if eights and eights == cards:
        return _("An eight goes on anything.")
    if view.to_move is None or top[1] == WILD:
        return ""
    if not moves and (view.last.seat, view.last.kind) == (view.seat, "play"):
        under = view.pile[-2]
        return _("The same number!") if under[1] == top[1] else _(_SAME_COLOUR[top[0]])
    kinds = {card[0] == view.suit for card in cards if card not in eights}
    if view.drawn or len(kinds) != 1:
        return ""
    return _(_CALLS[view.suit]) if True in kinds else _("Find the same number.")


def _bursts(view: View) -> dict[Spot, str]:
    if action := actions.just_played(view):
        seat = actions.struck(view)
        return {PILE if seat is None else Spot(player=seat): actions.BURSTS[action]}
    return {PILE: "✨"} if view.last and view.last.kind == "play" and view.pile[-1][1] == WILD else {}


def _taught(view: View, moves: Sequence[Move]) -> Move | None:
    """The first card of a game, and whatever is not a card. After that, finding a card that fits is the game."""
    if view.last is None and moves and view.hand[-1][1] == WILD:
        return view.hand[-1]
    return moves[0] if moves and view.suit and (view.last is None or moves[0] in (DRAW, PASS)) else None


def _moods(view: View) -> dict[int, Mood]:
    if (last := view.last) is None:
        return {}
    if last.kind != "play":
        return {last.seat: "pleased" if last.kind == "call" else "let down"}
    if view.pile[-1][1] == WILD or view.counts[last.seat] <= 1:
        return {seat: "thrilled" if seat == last.seat else "surprised" for seat in range(len(view.counts))}
    return {last.seat: "pleased"}


def _hand(view: View, moves: Sequence[Move], lit: bool) -> list[Item]:
    new = (view.drawn, *(view.taken if isinstance(view, StepView) else ()))
    must_draw = lit and DRAW in moves
    return [
        Item(
            colour=card[0],
            sequence=actions.picture_of(card[1]),
            came_from=[STOCK] if view.last is None or card in new else [],
            move=card if card in moves else None,
            caption=f"{_(_COLOURS[card[0]])} {_(actions.NAMES[card[1]]) if card[1] in actions.NAMES else card[1]}",
            refusal=refusal_of(card, view, must_draw=must_draw) if moves and view.suit and card not in moves else None,
        )
        for card in view.hand
    ]


def _backs(view: View, seat: int) -> list[Item]:
    """They are keyed by place, so that nobody can follow one card through a hand."""
    count = view.counts[seat]
    took = view.took if isinstance(view, StepView) else 1
    new = count if view.last is None else took * ((view.last.seat, view.last.kind) == (seat, "draw"))
    return [Item(key=f"hand/{seat}/{place}", came_from=[STOCK] * (place >= count - new)) for place in range(count)]


def _stock(view: View, moves: Sequence[Move]) -> list[Item]:
    # An empty stock that the pile will refill keeps one back to tap.
    depth = min(view.stock, _DEEPEST) or int(DRAW in moves)
    came_from = [PILE] if view.last and view.last.reshuffled else []
    cards = [Item(key=f"stock/{place}", came_from=came_from, caption=_("Take a card.")) for place in range(depth)]
    if DRAW in moves:
        cards[-1] = replace(cards[-1], move=DRAW)
    elif cards and any(isinstance(move, tuple) for move in moves):
        cards[-1] = replace(cards[-1], refusal=Refusal(words=_("One of your cards fits. Look again!")))
    return cards


def _pile(view: View) -> list[Item]:
    *under, top = view.pile[-_DEEPEST:]
    source = STOCK if view.last is None else Spot(player=view.last.seat)
    arrived = view.last is None or view.last.kind == "play"
    cards = [Item(colour=suit, sequence=actions.picture_of(number)) for suit, number in under]
    return [*cards, Item(colour=top[0], sequence=actions.picture_of(top[1]), came_from=[source] * arrived)]


def _tokens(view: View, moves: Sequence[Move]) -> dict[Spot, list[Item]]:
    offered = [
        Item(colour=suit, sequence=1, came_from=[PILE], move=suit, caption=_(_COLOURS[suit]))
        for suit in SUITS
        if suit in moves
    ]
    called = view.suit and view.pile[-1][1] == WILD and all(view.counts)
    caller = [Spot(player=view.last.seat)] if view.last and view.last.kind == "call" else []
    return {
        _LEFT: offered[:2],
        _RIGHT: offered[2:],
        _CALLED: [Item(colour=view.suit, sequence=1, came_from=caller)] if called else [],
        _PASSING: [Item(colour=PASS, sequence=1, move=PASS, caption=_("Tap the arrow."))] if PASS in moves else [],
    }


def _prompt(view: View, moves: Sequence[Move], unlit: bool) -> str:
    if view.to_move is None:
        if all(view.counts):
            return _("Nobody can play. The fewest cards win.")
        return _("That was the last card!") if view.hand else _("You played all your cards!")
    if (news := actions.announcement(view, moves)) and (
        unlit or not moves or (owed_in(view) and PASS not in moves) or isinstance(moves[0], tuple)
    ):
        return news
    if not moves:
        return ""
    if not view.suit:
        return _("An eight! Pick a colour.")
    if DRAW in moves and not unlit:
        return _("Nothing fits. Take a card.")
    if PASS in moves:
        return _("Nothing fits. Tap the arrow.")
    if view.drawn:
        return _("That one fits. Play it!")
    if isinstance(view, StepView) and view.actions and view.match == SAME and view.last and view.pile[-1][1] != WILD:
        return _("Your turn!")
    return _(_CALLS[view.suit]) if view.pile[-1][1] == WILD else _(_RULES[match_in(view)])


def _sounds(view: View) -> list[str]:
    if view.last is None:
        return ["shuffle"]
    if view.last.kind != "play":
        return ["shuffle" if view.last.reshuffled else view.last.kind]
    left = view.counts[view.last.seat]
    return [
        "play",
        *["eight"] * bool(not view.suit or actions.just_played(view)),
        *["one_left"] * (left == 1),
        *["out"] * (left == 0),
    ]
