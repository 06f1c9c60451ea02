"""The games that a list's cards make: its two columns against each other, word with word, and word with picture."""

from __future__ import annotations

import html
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from playshelf import Translator, language, language_of
from playshelf.media import dictionary
from playshelf_pairs.cards import Card, Picture, Scenario

_ = Translator(__name__)

Group = tuple[Card, ...]


def games_of(groups: Sequence[Group], *, lend_pictures: bool) -> tuple[Scenario, ...]:
    """The first is the list as it stands. The rest are Different games, so that it stays the one that is dealt."""
    is_pairs, words = len(groups[0]) > 1, [group[0] for group in groups]
    title = _("What goes together?") if is_pairs else _("Two the same")
    first = Scenario(
        number=1,
        title={"": title},
        different=is_pairs,
        group_sizes=range(2, 3 if is_pairs else 6),
        groups=tuple(groups),
    )
    pictures = [
        word.picture or (_lent(group) if lend_pictures else None) for word, group in zip(words, groups, strict=True)
    ]
    with_pictures = [
        (Card(id=f"{word.id}p", picture=picture), _bare(word, "w"))
        for word, picture in zip(words, pictures, strict=True)
        if picture
    ]
    # A plain list's first game is of twins already.
    spelt = words if is_pairs or any(word.picture for word in words) else []
    twins = [(_bare(word, "w"), _bare(word, "x")) for word in spelt if any(map(str.isalpha, word.text[""]))]
    others = [
        (2, _("Picture and word"), with_pictures),
        (3, _("Word and word"), twins),
    ]
    return first, *(
        Scenario(number=number, title={"": title}, different=True, group_sizes=range(2, 3), groups=tuple(pairs))
        for number, title, pairs in others
        if len(pairs) > 1
    )


def _bare(word: Card, mark: str) -> Card:
    return replace(word, id=word.id + mark, picture=None)


def _lent(group: Group) -> Picture | None:
    """From the dictionary, by the word or by its translation. An opposite, in the same language, lends none."""
    codes = [language_of(card.name) or language().partition("_")[0] for card in group]
    names = list(zip(codes, (html.unescape(card.text[""]).casefold() for card in group), strict=True))
    return next(filter(None, map(_pictures().get, names[: len(set(codes))])), None)


@cache
def _pictures() -> Mapping[tuple[str, str], str]:
    """By language and name."""
    things = (thing for topic in dictionary() for thing in topic.things)
    return {(code, name.casefold()): thing.picture for thing in things for code, name in thing.names.items()}
