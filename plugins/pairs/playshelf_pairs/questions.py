"""What a group of cards asks of a child, as it goes into their record."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from playshelf import in_language, language_of
from playshelf.media import is_sum, plain_text
from playshelf_pairs.cards import Card, CardSet, Scenario


class Question(NamedTuple):
    item: str
    """Empty if the cards have neither a text nor a name."""
    language: str = ""
    match: str = ""
    match_language: str = ""
    picture: bool = False


def question_of(group: Sequence[Card], cards: CardSet, scenario: Scenario) -> Question:
    """The sum, or else the first thing written, beside the next. Cards with no writing go by a picture's name."""
    written = {
        text: language_of(card.text) or language_of(card.name) or scenario.language
        for card in group
        if (text := " ".join(plain_text(in_language(card.text)).split()))
    }
    if not written:
        return Question(max(sorted(cards.name_of(card).strip() for card in group), key=len), picture=True)
    first, *others = sorted(written, key=lambda text: (not is_sum(text), text.isdecimal()))
    # Other games ask for a letter in lower case, whichever way they show it.
    item = first.lower() if len(first.lower()) == 1 else first
    match = next((text for text in (first, *others) if text != item), "") if others else ""
    return Question(item, written[first], match, written.get(match, ""))
