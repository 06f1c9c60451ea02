"""Right-to-left text: the order of a line's parts, by Unicode's bidirectional algorithm."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby


def has_leftward(text: str) -> bool:
    return max(text, default="") >= "\u0590" and any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def stretches(pieces: Sequence[str], between: str = "") -> list[tuple[range, bool]]:
    """Groups a line's letters or words by direction: from the left, each group's places and whether it reads leftwards.

    The line itself reads leftwards only if it both begins and ends so, since a name may open an English sentence.
    """
    from bidi import get_display

    line = between.join(map(_stand_in, pieces))
    leftward = re.fullmatch("[^aא]*א(.*א)?[^aא]*", line, re.DOTALL)
    # In an English line, a score stays after the name that it follows.
    line = line if leftward else re.sub(r"\d(?![^a]*א)", "a", line)
    # python-bidi gives the levels only in this report, one for each byte. Its `algorithm` module pairs no brackets.
    report = str(get_display(line, base_dir="R" if leftward else "L", debug=True))
    by_byte = zip(line.encode(), re.findall(r"Level\(\s*(\d+)", report), strict=False)
    levels = [int(level) for byte, level in by_byte if byte >> 6 != 2][:: 1 + len(between)]
    groups = [(level, list(places)) for level, places in groupby(range(len(pieces)), levels.__getitem__)]
    parts = [list(part)[:: -1 if inner else 1] for inner, part in groupby(groups, lambda group: group[0] > 0)]
    return [(range(places[0], places[-1] + 1), level == 1) for part in parts for level, places in part]


def _stand_in(piece: str) -> str:
    """One character that takes the direction that the piece does."""
    sign = next(filter(str.isdecimal, piece), piece[0] if piece and piece[0].isprintable() else " ")
    return "א" if has_leftward(piece) else "a" if any(map(str.isalpha, piece)) else sign
