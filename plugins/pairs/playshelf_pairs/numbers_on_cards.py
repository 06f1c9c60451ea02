"""The number that a card stands for: a numeral's, a sum's answer, or how many things it shows."""

from __future__ import annotations

import operator
import re
from fractions import Fraction

from playshelf import in_language
from playshelf.media import plain_text
from playshelf_pairs.cards import Card

_NUMBER = r"\d{1,9}(?:[.,]\d{1,2})?"
_SIGN = r"[-+−–×xX*÷/]"
_SUM = re.compile(rf"({_NUMBER}(?:{_SIGN}{_NUMBER}){{0,5}})(?:=[?_]*)?")
_FIRST = {**dict.fromkeys("×xX*", operator.mul), **dict.fromkeys("÷/", operator.truediv)}


def written_on(card: Card) -> str:
    return " ".join(plain_text(in_language(card.text)).split())


def value_of(card: Card) -> Fraction | None:
    """Of what is written on it, if that is a number or a sum."""
    if (found := _SUM.fullmatch(written_on(card).replace(" ", ""))) is None:
        return None
    first, *rest = re.split(f"({_SIGN})", found[1].replace(",", "."))
    terms = [Fraction(first)]
    for sign, number in zip(rest[::2], map(Fraction, rest[1::2]), strict=True):
        if sign not in _FIRST:
            terms.append(number if sign == "+" else -number)
        elif number or _FIRST[sign] is operator.mul:
            terms[-1] = _FIRST[sign](terms[-1], number)
        else:
            return None
    return sum(terms, Fraction(0))


def is_numeral(card: Card) -> bool:
    return bool(re.fullmatch(_NUMBER, written_on(card)))
