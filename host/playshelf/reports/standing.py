"""How a child stands with one item, and the rule for "knows" and "misses"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playshelf.reports.items import Item, item_of
from playshelf.store.journal_sums import Sum


@dataclass(frozen=True)
class Asking:
    """How an item was asked, which is how a practice list asks it again."""

    text: str
    language: str = ""
    match: str = ""
    match_language: str = ""


@dataclass(frozen=True)
class Standing:
    item: Item
    asking: Asking
    right: int
    wrong: int
    missed: bool
    """One of the last two answers was wrong. One is not enough, since most games go on until each item is right."""
    last_at: int

    @property
    def text(self) -> str:
        return self.asking.text


def standings_in(sums: Iterable[Sum]) -> dict[Item, Standing]:
    """The sums are of one child's answers."""
    by_item = defaultdict[Item, list[Sum]](list)
    for each in sums:
        by_item[item_in(each)].append(each)
    return {item: _standing(item, its) for item, its in by_item.items()}


def item_in(answers: Sum) -> Item:
    return item_of(answers.item, picture=answers.facts.get("picture") is True)


def spelling_among(texts: Iterable[str]) -> str:
    """The one with the fewest capitals, so that a name keeps its own, and then with the most spaces."""
    return min(texts, key=lambda text: (sum(map(str.isupper, text)), -text.count(" "), text))


def _standing(item: Item, sums: Sequence[Sum]) -> Standing:
    last_two = sorted(moment for each in sums for moment in each.last_two)[-2:]
    right = round(sum(each.total for each in sums))
    wrong = sum(each.events for each in sums) - right
    missed = not all(moment.is_set for moment in last_two)
    return Standing(item, _asking(sums), right, wrong, missed, last_two[-1].at)


def _asking(sums: Sequence[Sum]) -> Asking:
    """As it was last asked, or last missed if ever it was."""
    facts = max(sums, key=lambda each: (each.total < each.events, each.last_two[-1])).facts
    texts = (facts.get(name) for name in ("language", "match", "match_language"))
    return Asking(spelling_among(each.item for each in sums), *(t if isinstance(t, str) else "" for t in texts))
