"""Sets aside the lines of a list that are about it: remarks, a sheet's blanks to fill in, and Anki's settings."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.media.lists.cells import has_letters
from playshelf.media.lists.table import Row
from playshelf.media.markup import plain_text

_REMARK = re.compile(
    r"#+\s*[^\s\d#]|#+\s|//|```|(name|nom|prénom|classe?|date|score|total|exported)\s*(:|_{2})", re.IGNORECASE
)
_OF_ANKI = re.compile(r"#(separator|html|tags|columns|deck|notetype|guid|if matches)( column)?:\s*(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Body:
    rows: list[Row]
    remarks: list[str]
    title: str | None
    """Of a first line such as `# Pets`."""
    is_cards: bool
    """Each row is a card's front and back."""


def body_of(rows: Sequence[Row]) -> Body:
    kept, remarks = [], []
    for row in rows:
        if _REMARK.match(row.cells[0]) or row.filled == ["#"]:
            remarks.append(" ".join(row.filled))
        else:
            kept.append(row)
    if settings := [found for remark in remarks if (found := _OF_ANKI.fullmatch(remark))]:
        spare = {int(found[3]) - 1 for found in settings if found[2] and re.fullmatch("[0-9]{1,3}", found[3])}
        remarks += dict.fromkeys(cell for row in kept for place, cell in enumerate(row.cells) if place in spare)
        kept = [Row(row.line, tuple(_fields(row, spare))) for row in kept]
        return Body([row for row in kept if row.filled], list(filter(has_letters, remarks)), None, is_cards=True)
    heading = re.fullmatch(r"#+\s*(.{1,40})", rows[0].cells[0]) if rows and remarks else None
    if heading and _REMARK.match(rows[0].cells[0]) and not _REMARK.match(heading[1]):
        return Body(kept, list(filter(has_letters, remarks[1:])), heading[1], is_cards=False)
    return Body(kept, list(filter(has_letters, remarks)), None, is_cards=False)


def _fields(row: Row, spare: set[int]) -> list[str]:
    return [plain_text(cell).strip() for place, cell in enumerate(row.cells) if place not in spare]
