"""Words, and the tiles that spell them in any script."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from playshelf.media import Source

SIGNS = "-‐'’"
_JOINERS = "\u200c\u200d"
_VIRAMA = 9
"""The combining class of the sign that joins two consonants in the scripts of India."""


@dataclass(frozen=True)
class Word:
    """`parts` make up the text. Each is a tile, or a space."""

    parts: tuple[str, ...]
    picture: str | Source | None = None
    sound: Source | None = None

    @property
    def text(self) -> str:
        return "".join(self.parts)

    @property
    def tiles(self) -> list[str]:
        return [part for part in self.parts if part != " "]

    @property
    def is_right_to_left(self) -> bool:
        return any(unicodedata.bidirectional(character) in ("R", "AL") for character in self.text)


@dataclass(frozen=True)
class WordList:
    """With no words it stands for the alphabet. An empty `language` is the player's."""

    title: str
    words: tuple[Word, ...] = ()
    language: str = ""
    left_out: tuple[str, ...] = ()
    is_homework: bool = False
    """Someone typed it, to be learnt whole."""


def letters_of(text: str) -> tuple[str, ...]:
    """A letter keeps its accents and vowel signs, and a conjunct stays whole."""
    letters: list[str] = []
    for character in " ".join(unicodedata.normalize("NFC", text).split()):
        category = unicodedata.category(character)
        is_joined = letters and category == "Lo" and unicodedata.combining(letters[-1][-1]) == _VIRAMA
        if letters and (is_joined or category[0] == "M" or character in _JOINERS):
            letters[-1] += character
        elif category != "Cf":
            letters.append(character)
    return tuple(letters)


def as_typed(text: str) -> str:
    """The same for all the ways to type it: in either case, with either apostrophe, and œ as oe."""
    plain = text.replace("İ", "i").casefold().replace("’", "'").replace("‐", "-").replace("œ", "oe").replace("æ", "ae")
    return unicodedata.normalize("NFD", plain)


def side_by_side(written: Sequence[str], right: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs her letters with the word's. One that is missing, or too many, is paired with empty text."""
    matcher = SequenceMatcher(None, [*map(as_typed, written)], [*map(as_typed, right)])
    aligned = [
        pair
        for _kind, start, end, right_start, right_end in matcher.get_opcodes()
        for pair in zip_longest(written[start:end], right[right_start:right_end], fillvalue="")
    ]
    in_order = list(zip_longest(written, right, fillvalue=""))
    return min(in_order, aligned, key=lambda pairs: sum(as_typed(one) != as_typed(other) for one, other in pairs))
