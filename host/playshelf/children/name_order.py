"""Puts children and groups in the order of their names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol, TypeVar

from playshelf.translation import _

_LONGEST_NUMBER = 9
_LAST_OF_ALL = "\uffff"
"""CLDR sorts it after every letter."""


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def by_name(named: Iterable[Named]) -> list[Named]:
    """Word by word, in the order of the language in use. Table 2 comes before Table 10."""
    everyone = [(each, each.name.casefold().split()) for each in named]
    words = sorted({word for _each, its in everyone for word in its})
    if not all(word.isascii() and word.isalnum() for word in words):  # Plain words spare the start a library.
        from feruca import collate

        letters, spellings = _own_letters(), defaultdict[str, list[str]](list)
        for word in words:
            spellings[word.translate(letters)].append(word)
        words = [word for spelling in collate(list(spellings), tailoring="default") for word in spellings[spelling]]
    places = {word: (0, int(word)) if _is_number(word) else (1, place) for place, word in enumerate(words)}
    return [each for each, _its in sorted(everyone, key=lambda pair: [places[word] for word in pair[1]])]


def _own_letters() -> dict[int, str]:
    """Where the language departs from Unicode's standard order. In Swedish, "zåäö" puts those three after z."""
    runs = str(_.table().get("letters_after", "")).casefold().split()
    return {ord(letter): run[0] + _LAST_OF_ALL * place for run in runs for place, letter in enumerate(run) if place}


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= _LONGEST_NUMBER
