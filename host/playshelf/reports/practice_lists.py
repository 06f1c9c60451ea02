"""Sorts missed items into lists that can be played: one for each sort of item and language."""

from __future__ import annotations

import operator
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from playshelf.media import ListEntry, ListReading, dictionary, written_list
from playshelf.reports.items import Sort, item_of
from playshelf.reports.standing import Asking, Standing
from playshelf.translation import _, language

MOST = 12
_FEWEST = 3
"""Fewer make no game. More would crowd the missed ones out of a first level's deal."""
_OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.truediv, "/": operator.truediv}


@dataclass(frozen=True)
class PracticeList:
    sort: Sort
    missed: Sequence[Asking]
    fillers: Sequence[Asking]

    @property
    def title(self) -> str:
        """It names no child, group or item, any of which might be a child's name."""
        titles = _("Letters to practise"), _("Words to practise"), _("Numbers to practise"), _("Sums to practise")
        return titles[self.sort]

    def as_csv(self) -> bytes:
        askings = sorted([*self.missed, *self.fillers], key=lambda asking: asking.text)
        reading = ListReading(
            entries=tuple(ListEntry(line, each.text, each.match) for line, each in enumerate(askings, 1)),
            language=askings[0].language,
            partner_language=askings[0].match_language or askings[0].language,
        )
        return written_list(reading, self.title)


def lists_for(missed: Sequence[Standing], known: Sequence[Standing]) -> list[PracticeList]:
    """Of the first `MOST` that can be asked on cards. What is known fills a list that is too short."""
    usable = [(each.item.sort, asking) for each in missed if (asking := _on_cards(each.item.sort, each.asking))]
    lists = defaultdict[tuple[object, ...], list[Asking]](list)
    for sort, asking in usable[:MOST]:
        lists[sort, *_shape(asking)].append(asking)
    found = []
    for askings in lists.values():
        sort, first = item_of(askings[0].text).sort, askings[0]
        easy = (each.asking for each in sorted(known, key=lambda each: -each.last_at) if each.item.sort == sort)
        others = (_on_cards(sort, each) for each in chain(easy, _neighbours(sort, first)))
        found.append(PracticeList(sort, askings, _fillers(askings, filter(None, others))))
    return found


def _shape(asking: Asking) -> tuple[object, ...]:
    """What all the rows of one list share."""
    return asking.language, asking.match_language, bool(asking.match)


def _on_cards(sort: Sort, asking: Asking) -> Asking | None:
    """With what it is to be paired with. A word may stand alone, and is then paired with itself."""
    text, match = asking.text, asking.match
    if sort == Sort.WORD:
        return asking if match else replace(asking, match_language="")
    if sort == Sort.LETTER:
        other = {"i": "İ"}.get(text, "") if asking.language in ("tr", "az") else ""
        other = other or (text.swapcase() if len(text.swapcase()) == len(text) else text)
        return Asking(text, asking.language, match or other, asking.match_language or asking.language)
    if sort == Sort.NUMBER:
        return Asking(text, match=match or text)
    return Asking(text, match=match) if sort == Sort.SUM and (match := match or _answer_to(text)) else None


def _answer_to(text: str) -> str:
    """Empty unless it is two whole numbers and a sign, and comes to a whole number."""
    found = re.fullmatch(r"(\d{1,6})([-+×÷/])(\d{1,6})", item_of(text).key)
    if not found or (found[2] in "÷/" and not int(found[3])):
        return ""
    answer = _OPERATORS[found[2]](int(found[1]), int(found[3]))
    return str(int(answer)) if answer == int(answer) else ""


def _neighbours(sort: Sort, asking: Asking) -> Iterator[Asking]:
    """Others like it, for a child who knows none yet."""
    if sort == Sort.WORD:
        code, other = asking.language or language().partition("_")[0], asking.match_language
        for names in (thing.names for topic in dictionary() for thing in topic.things):
            if code in names and len(names[code]) <= 4 and (not asking.match or (other in names and other != code)):
                yield replace(asking, text=names[code], match=names[other] if asking.match else "")
    elif sort == Sort.LETTER:
        near = (chr(max(0, ord(asking.text[0]) + step)) for step in (1, -1, 2, -2, 3, -3))
        yield from (replace(asking, text=letter, match="") for letter in near if letter.isalpha())
    else:
        yield from (Asking(f"{number} + 1" if sort == Sort.SUM else str(number)) for number in range(1, 6))


def _fillers(askings: Sequence[Asking], others: Iterator[Asking]) -> list[Asking]:
    """Two rows with the same answer are never dealt together, so it is the different answers that count."""
    texts, answers = {each.text.lower() for each in askings}, {(each.match or each.text).lower() for each in askings}
    fillers = []
    while len(answers) < _FEWEST and (other := next(others, None)):
        faces = {other.text.lower(), (other.match or other.text).lower()}
        if _shape(other) == _shape(askings[0]) and faces.isdisjoint(texts | answers):
            fillers.append(other)
            texts.add(other.text.lower())
            answers.add((other.match or other.text).lower())
    return fillers
