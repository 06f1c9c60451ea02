"""Reads a list of sums from the same files as a list of words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from playshelf.media.lists.entries import ListEntry
from playshelf.media.lists.files import LIST_SUFFIXES, TEXT_SUFFIXES, read_tables
from playshelf.media.lists.table import Row, Table
from playshelf.media.lists.titles import STATED_TITLE
from playshelf.media.source import Source
from playshelf.problems import ContentError, Problem
from playshelf.translation import _

_MARK = r"(?:\d+[.)]\s+|[Qq]\d+[.):]?\s+|[a-z][.)]\s*|[-•×]\s+|=)?"
_SUM = re.compile(_MARK + r"(\d{1,6})\s*([-+×÷])\s*(\d{1,6})\s*(?:=\s*(?:(\d{1,9})|[?_.□☐]*))?")
_GAP = re.compile(_MARK + r"(?:(\d{1,6})\s*\+\s*[?_.□☐]+|[?_□☐]+\s*\+\s*(\d{1,6}))\s*=\s*(\d{1,6})")
_BETWEEN_SUMS = re.compile(r"[,;\t\n]|(?<=[=?_□☐\d] ) +(?=Q?\d+[.)] +\d+ *[^\d ] *\d)")
_THOUSANDS = re.compile(r"(?:^|,)\d{1,3},\d{3}\s*[^\d\s,]|\d,0\d\d")
_SIGNS = str.maketrans("−–xX*·/:", "--××××÷÷")
_LARGEST_TEXT = 100_000


@dataclass(frozen=True)
class ListedSum:
    """Two whole numbers and a sign, as `read_sums` gives them."""

    line: int
    a: int
    sign: str
    """One of `+-×÷`, however it was typed."""
    b: int
    answer: int | None = None
    """The one that the list gives, which may be wrong."""
    is_gap: bool = False
    """It was written as `b + ? = a` or `? + b = a`, and its sign is `-`."""

    @property
    def text(self) -> str:
        """Such as `3 + 4`, or `7 + ? = 10`."""
        return f"{self.b} + ? = {self.a}" if self.is_gap else f"{self.a} {self.sign} {self.b}"


def is_sum_list(file: Source) -> bool:
    """Whether half of its first lines are sums. One beside a name, such as 7/10, is a mark."""
    with suppress(ContentError):
        is_too_long = file.suffix in TEXT_SUFFIXES and not file.is_folder and file.size > _LARGEST_TEXT
        if not file.is_folder and file.suffix in LIST_SUFFIXES and not is_too_long:
            return _are_sums(read_tables(file, start_only=True))
    return False


def read_sums(file: Source, problems: list[Problem]) -> list[ListedSum]:
    """In order, with a warning for each other line that has digits. A lone number beside one sum is its answer."""
    sums: list[ListedSum] = []
    for row, cells in _lines(read_tables(file)):
        if (found := _sums_in(row, cells)) is None:
            text = _("“{line}” was left out. A sum is two whole numbers and a sign.").format(line=", ".join(row.filled))
            problems.append(Problem(severity="warning", file=str(file), line=row.line, message=text))
        sums += found or ()
    return sums


def sum_entries(tables: Sequence[Table]) -> tuple[list[ListEntry], str | None, list[str]] | None:
    """Each sum with its answer for a partner, the title, and the other lines. None unless it is a list of sums."""
    if not _are_sums(tables):
        return None
    entries, others = list[ListEntry](), []
    for row, cells in _lines(tables):
        found = _sums_in(row, cells) or []
        entries += (ListEntry(row.line, each.text, _answer_to(each)) for each in found)
        others += [] if found else [", ".join(row.filled)]
    return entries, _title_of(tables) or None, others


def stated_title(file: Source) -> str:
    """What the `Title:` line of a list of sums says, or else a heading on its first line. Empty if it has neither."""
    with suppress(ContentError):
        return _title_of(read_tables(file, start_only=True))
    return ""


def _title_of(tables: Sequence[Table]) -> str:
    return next(filter(None, map(_title_in, tables[0].rows)), "") or _heading_of(tables[0])


def _heading_of(table: Table) -> str:
    """A first line that has a word in it and no sum, such as "Week 3 sums"."""
    text, *more = table.rows[0].filled if table.rows else [""]
    is_heading = re.search(r"[^\W\d_]{3}", text) and not (more or _SUM.search(text.translate(_SIGNS)))
    return text.strip("#: ") if is_heading else ""


def _title_in(row: Row) -> str:
    stated = STATED_TITLE.fullmatch(", ".join(row.filled).lstrip("# "))
    return stated[1].strip(' ,"') if stated else ""


def _are_sums(tables: Sequence[Table]) -> bool:
    lines = [cells for _row, cells in _lines(tables)]
    plain = [cells for cells in lines if not any(cell.isalpha() and not _is_sign(cell) for cell in cells)]
    return 2 * sum(any(map(_sum_in, cells)) for cells in plain) >= max(1, len(lines))


def _sums_in(row: Row, cells: list[str]) -> list[ListedSum] | None:
    """None if it has digits that are neither in a sum nor the answer to its only one."""
    numeric = [cell for cell in cells if any(unicodedata.category(sign) in ("Nd", "No") for sign in cell)]
    found = list(filter(None, map(_sum_in, numeric)))
    numbers = [int(cell) for cell in numeric if cell.isdecimal() and len(cell) < 10]
    if len(found) + len(numbers) < len(numeric) or len(numbers) > (len(found) == 1):
        return None
    if found and _THOUSANDS.search(",".join(cells)):
        return None
    return [_listed(row.line, each, next(iter(numbers), None)) for each in found]


def _listed(line: int, found: re.Match[str], beside: int | None) -> ListedSum:
    if found.re is _GAP:
        return ListedSum(line, int(found[3]), "-", int(found[1] or found[2]), beside, is_gap=True)
    return ListedSum(line, int(found[1]), found[2], int(found[3]), int(found[4]) if found[4] else beside)


def _answer_to(listed: ListedSum) -> str:
    """The list's own, or else the right one if that is a whole number."""
    a, b = listed.a, listed.b
    right = {"+": a + b, "-": a - b, "×": a * b, "÷": a // b if b and not a % b else ""}[listed.sign]
    return str(right if listed.answer is None else listed.answer)


def _lines(tables: Sequence[Table]) -> Iterator[tuple[Row, list[str]]]:
    """The rows of every sheet with their cells, but for titles and remarks."""
    for table in tables if tables[0].sheet else tables[:1]:
        for row in table.rows[bool(_heading_of(table)) :]:
            if not row.filled[0].startswith("#") and not _title_in(row):
                yield row, _cells(row, is_grid=table.separator == "\t")


def _cells(row: Row, *, is_grid: bool) -> list[str]:
    """A grid may number its rows in a column, or give each part of a sum a cell. After a comma, 5 may be a half."""
    filled = ["".join(map(_plain, cell)) for cell in row.filled]
    if is_grid and len(filled) > 1 and re.fullmatch(r"\d+[.)]?", filled[0]) and not _is_sign(filled[1]):
        filled = filled[1:]
    if any(map(_is_sign, filled)) and _sum_in(whole := " ".join(filled)):
        return [whole]
    return [cell for each in filled for part in _BETWEEN_SUMS.split(each) if (cell := part.strip('" '))]


def _plain(sign: str) -> str:
    """A wide digit becomes an ordinary one. A raised, lowered or ringed one does not, since 3² is not 32."""
    is_kept = unicodedata.category(sign) == "No" or unicodedata.decomposition(sign).startswith(("<super", "<sub"))
    return sign if is_kept else unicodedata.normalize("NFKC", sign)


def _is_sign(cell: str) -> bool:
    return cell.translate(_SIGNS) in ("+", "-", "×", "÷")


def _sum_in(cell: str) -> re.Match[str] | None:
    return _SUM.fullmatch(plain := cell.translate(_SIGNS)) or _GAP.fullmatch(plain)
