"""Writes a table as CSV that a spreadsheet opens rightly, with users' text kept as text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from playshelf.phrases import decimal_sign

_TRUTHS = {"true", "false", "vrai", "faux"}


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel needs the byte order mark to read accents, and splits at semicolons where the comma is decimal."""
    file = io.StringIO()
    csv.writer(file, delimiter=";" if decimal_sign() == "," else ",", quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def as_text(name: str) -> str:
    """An apostrophe goes before what a spreadsheet might take for a formula, a number or a date, such as "May 2"."""
    bare = re.sub(r" \(\d+\)$", "", name)
    risky = name and (not name[0].isalpha() or any(map(str.isdigit, bare)) or name.casefold() in _TRUTHS)
    return f"'{name}" if risky else name
