"""Puts children and groups in the order of their names."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, TypeVar

_LONGEST_NUMBER = 9


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def by_name(named: Iterable[Named]) -> list[Named]:
    """Word by word, in Unicode's standard order, which is that of English and French. Table 2 comes before Table 10."""
    everyone = [(each, each.name.casefold().split()) for each in named]
    words = sorted({word for _each, its in everyone for word in its})
    if not all(word.isascii() and word.isalnum() for word in words):  # Plain words spare the start a library.
        from feruca import collate

        words = collate(words, tailoring="default")
    places = {word: (0, int(word)) if _is_number(word) else (1, place) for place, word in enumerate(words)}
    return [each for each, _its in sorted(everyone, key=lambda pair: [places[word] for word in pair[1]])]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) <= _LONGEST_NUMBER
