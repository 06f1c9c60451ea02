"""Tells letters, words, numbers and sums apart, and which spellings are one item."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from playshelf.translation import _

_NUMBER = re.compile(r"[-−]?\d+([.,]\d+)?")
_SIGNS = str.maketrans({"−": "-", "–": "-", "x": "×", "X": "×", "*": "×", "·": "×", ":": "÷", " ": None})


class Sort(IntEnum):
    LETTER = 0
    WORD = 1
    NUMBER = 2
    SUM = 3
    PICTURE = 4
    """Only its picture was asked, as in a game of memory. That says nothing of the word."""

    @property
    def heading(self) -> str:
        return (_("Letters"), _("Words"), _("Numbers"), _("Sums"), _("Pictures"))[self]


class Item(NamedTuple):
    """Equal for "Because" and "because", and for "3+4" and "3 + 4 =". A lone letter keeps its case, and all accents."""

    sort: Sort
    key: str


@lru_cache(maxsize=16384)
def item_of(text: str, *, picture: bool = False) -> Item:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    # Not `casefold`, which would make one word of Maße and Masse.
    word = text.replace("İ", "i").lower().replace("’", "'")
    letters = [sign for sign in text if sign.isalpha()]
    if picture:
        return Item(Sort.PICTURE, word)
    if _NUMBER.fullmatch(text):
        return Item(Sort.NUMBER, text.translate(_SIGNS))
    if any(map(str.isdecimal, text)) and set(letters) <= {"x", "X"}:
        return Item(Sort.SUM, text.translate(_SIGNS).removesuffix("?").removesuffix("="))
    if text[:1].isalpha() and all(unicodedata.category(sign).startswith("M") for sign in text[1:]):
        return Item(Sort.LETTER, text)
    return Item(Sort.WORD, word)


def in_order(item: Item) -> tuple[Sort, list[tuple[int, str]], str]:
    """For sorting: 9 comes before 10, and é beside e."""
    parts = re.findall(r"(\d{1,18})|(\D+)", unicodedata.normalize("NFD", item.key.lower()))
    return item.sort, [(int(digits or -1), rest) for digits, rest in parts], item.key
