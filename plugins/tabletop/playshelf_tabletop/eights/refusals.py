"""Why a card cannot be played, in words and in pictures."""

from __future__ import annotations

import re

from playshelf import N_, Translator
from playshelf_tabletop import Item, Refusal, Spot
from playshelf_tabletop.eights.cards import ACTIONS, SUITS, WILD, Card, View, match_in, numbers_after, owed_in

_ = Translator(__name__)

_THAT_IS = {
    "red": N_("That is a red {number}."),
    "yellow": N_("That is a yellow {number}."),
    "green": N_("That is a green {number}."),
    "blue": N_("That is a blue {number}."),
}
_YOU_NEED = {
    "red": N_("You need red"),
    "yellow": N_("You need yellow"),
    "green": N_("You need green"),
    "blue": N_("You need blue"),
}
_BETWEEN_CLIPS = re.compile(r"(?<=[.,]) |(?<! a)(?<! an) (?=\d)")


def refusal_of(card: Card, view: View, *, must_draw: bool = False) -> Refusal:
    if owed_in(view):
        return Refusal(words=_("Only a take two can answer that."))
    top = view.pile[-1][1]
    numbers = [WILD] if top == WILD else [n for n in numbers_after(top, match_in(view)) if 1 <= n <= view.highest]
    others = "".join(
        ", " + (_("or an {number}") if number in (8, 11) else _("or a {number}")).format(number=number)
        for number in numbers
    )
    words = f"{_(_YOU_NEED[view.suit])}{others}."
    if card[1] not in ACTIONS:
        words = f"{_(_THAT_IS[card[0]]).format(number=card[1])} {words}"
    if must_draw:
        words, colourless = f"{words} {_('Take a card.')}", _("Nothing fits. Take a card.")
        return Refusal(words=words, spoken=_BETWEEN_CLIPS.split(words), colourless_words=colourless)
    colour = Spot(type="eights.tokens"), [Item(colour=view.suit, sequence=1)]
    cards = [(Spot(), [Item(colour=suit, sequence=n) for suit in SUITS if suit != view.suit]) for n in numbers]
    return Refusal(
        words=words,
        spoken=_BETWEEN_CLIPS.split(words),
        colourless_words=_("That card does not fit. You need one like these."),
        wanted=[colour, *cards],
    )
