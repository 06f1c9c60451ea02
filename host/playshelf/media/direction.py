"""Right-to-left text: the order of a line's parts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m"}


def has_leftward(text: str) -> bool:
    return max(text, default="") >= "\u0590" and "R" in _kinds(text)


def stretches(pieces: Sequence[str]) -> list[tuple[range, bool]]:
    """Groups a line's letters or words by direction: from the left, each group's places and whether it reads leftwards.

    The line itself reads leftwards only if it both begins and ends so, since a name may open an English sentence.
    """
    kinds = "".join(next((kind for kind in "RL9m" if kind in _kinds(piece)), " ") for piece in pieces)
    strong = re.sub("[^LR]", "", kinds)
    leftward = strong[:1] == strong[-1:] == "R"
    inner: set[int] = set()
    for run in re.finditer("L(?:[^R]*[L9])?m*" if leftward else "R(?:[^L]*R)?m*", kinds):
        start, end = run.span()
        text = "".join(pieces[start:end])
        closes_bracket = text.count("(") > text.count(")") and "".join(pieces[end : end + 1]) == ")"
        inner.update(range(start, end + closes_bracket))
    groups = [(list(places), way) for way, places in groupby(range(len(pieces)), lambda at: (at in inner) != leftward)]
    return [(range(places[0], places[-1] + 1), way) for places, way in (groups[::-1] if leftward else groups)]


def _kinds(text: str) -> str:
    return "".join(_KINDS.get(unicodedata.bidirectional(letter), " ") for letter in text)
