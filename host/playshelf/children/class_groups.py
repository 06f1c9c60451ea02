"""Finds the ways in which a class list may say who is in which group."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playshelf.children.class_notes import is_of_a_grown_up
from playshelf.children.profiles import tidy_name
from playshelf.media.lists.lines import split_at_colon, texts_of
from playshelf.media.lists.table import Row, Table
from playshelf.translation import _

_HEADINGS = (
    *("group", "groupe", "table", "set", "team", "equipe", "atelier", "ilot", "house", "groups", "groupes"),
    *("class", "classe", "form", "section", "niveau", "year", "grade", "группа", "класс", "ομαδα", "ταξη"),
)
"""The smaller kinds of group come first."""
_LABEL = re.compile(r"\b(table|group|groupe|team|équipe|set|class|classe)\b", re.IGNORECASE)
_COLOUR_OR_ARTICLE = re.compile(
    r"(red|blue|green|yellow|orange|purple|pink|gold|silver|rouge|bleue?|verte?|jaune)s?$|(the|les) ", re.IGNORECASE
)
_LONGEST_CODE = 2


class Grouping(NamedTuple):
    caption: str
    """Tells it from the list's other groupings."""
    by_line: dict[int, str]


def bare_heading(cell: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", cell.casefold())))


def under_headings(table: Table, line: int) -> list[Grouping]:
    """One for each column of groups under the headings on that line. One that parts the class comes first."""
    headings = next(row for row in table.rows if row.line == line).cells
    rows = [row for row in table.rows if row.line > line]
    ranked = []
    for place, heading in enumerate(headings):
        words = [bare_heading(word) for word in heading.split()]
        if ranks := [_HEADINGS.index(word) for word in words if word in _HEADINGS]:
            cells = _column(rows, place, heading)
            ranked.append((len(set(cells.values())) < 2, min(ranks), place, cells))
    return [way for *_rank, place, cells in sorted(ranked) if cells for way in _with_gaps(headings[place], cells, rows)]


def repeating_column(table: Table) -> tuple[int, Grouping] | None:
    """With no headings, a column in which a few words come again and again, and its place."""
    for place in reversed(range(min(20, max(len(row.cells) for row in table.rows)))):
        cells = _column(table.rows, place, "")
        count = Counter(map(str.casefold, cells.values()))
        # A lone letter is more often M or F, and a number an age.
        are_words = all(len(cell) > 1 and any(map(str.isalpha, cell)) for cell in count)
        most = max(len(cells) / 2, 2 if place else 0)  # The first column is more often of names.
        if are_words and len(cells) > max(len(table.rows) / 2, len(count)) and 1 < len(count) <= most:
            return place, Grouping(", ".join(list(dict.fromkeys(cells.values()))[:2]) + "…", cells)
    return None


def from_labels(table: Table) -> list[Grouping]:
    """As in "Red table: Tom, Ali", or with "Red table" on a line over its children. One label alone is a title."""
    by_line, above = {}, ""
    for row in table.rows:
        split, text = split_at_colon(row), row.filled[0]
        if is_of_a_grown_up(" ".join(row.cells)):
            continue
        if split and (names := texts_of(split[1])) and all(name[:1].isupper() for name in names):
            by_line[row.line] = tidy_name(split[0])
        elif len(row.filled) == 1 and (text.endswith(":") or _LABEL.search(text)):
            above = tidy_name(text.rstrip(": "))
        elif above:
            by_line[row.line] = above
    labels = list(dict.fromkeys(by_line.values()))
    return [Grouping(", ".join(labels[:2]) + "…", by_line)] if labels[1:] else []


def look_like_groups(headings: Sequence[str], lengths: Sequence[int]) -> bool:
    """`lengths` are those of their columns. "James, Jones" over two columns as long as each other is a child."""
    if all(_LABEL.search(heading) or _COLOUR_OR_ARTICLE.match(heading) for heading in headings):
        return True
    are_plurals = all(heading.lower().endswith(("s", "x")) for heading in headings)
    return are_plurals and (len(headings) > 2 or len(set(lengths)) > 1)


def _column(rows: Sequence[Row], place: int, heading: str) -> dict[int, str]:
    """A bare "2" under "Table" is "Table 2"."""
    cells = {row.line: tidy_name(row.cells[place]) for row in rows if place < len(row.cells)}
    word = heading.capitalize() if heading.isupper() else heading
    return {
        line: tidy_name(f"{word[:20]} {cell}") if len(cell) <= _LONGEST_CODE and _is_code(cell) else cell
        for line, cell in cells.items()
        if any(map(str.isalnum, cell))
    }


def _is_code(cell: str) -> bool:
    return cell.isdecimal() or (len(cell) == 1 and cell.isascii())


def _with_gaps(heading: str, cells: dict[int, str], rows: Sequence[Row]) -> list[Grouping]:
    """An empty cell may mean no group, or the one above, as merged cells do. They name each group only once."""
    filled, above = {}, ""
    for row in rows:
        if above := cells.get(row.line, above):
            filled[row.line] = above
    ways = [Grouping(heading, cells)]
    if filled != cells:
        are_merged = len(set(cells.values())) == len(cells) <= len(filled) / 2
        ways.insert(0 if are_merged else 1, Grouping(_("{heading}, filled down").format(heading=heading), filled))
    return ways
