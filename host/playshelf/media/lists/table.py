"""Rows of cells: what every list becomes, however it was typed or saved."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_SEPARATORS = "\t;,|"
_STATED_SEPARATOR = re.compile(r'\s*"?sep=(.)"?[\t;, ]*', re.IGNORECASE)
_INVISIBLE = "\0\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_PLAIN_SIGNS = str.maketrans("،，、؛；", ",,,;;", _INVISIBLE)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    """Without blank ones, which show as gaps in the lines' numbers."""
    separator: str = "\t"
    sheet: str = ""
    """Its name in a workbook."""
    encoding: str = ""
    """The one that was taken, if the file was not Unicode."""


def table_of_cells(rows: Iterable[Sequence[str]], sheet: str = "") -> Table:
    records = ((line, [_plain(cell) for cell in cells]) for line, cells in enumerate(rows, start=1) if any(cells))
    return Table(_rows(records), sheet=sheet)


def table_of_text(text: str) -> Table:
    lines = re.split("\r\n|[\r\n\v\f\u2028]", _plain(text))
    if stated := _STATED_SEPARATOR.fullmatch(lines[0]):
        separator, lines[0] = stated[1], ""
    else:
        bare = [re.sub('"[^"]*"', "", line) for line in lines[:200] if not line.startswith("#")]
        separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in bare))
    # A remark is not cut up, and its quotes need not pair.
    lines = [line.replace('"', "").replace(separator, " ") if line.startswith("# ") else line for line in lines]
    try:
        records = _records(lines, separator)
    except (csv.Error, ValueError):  # Typed quotes keep to no rules.
        records = [(number, line.split(separator)) for number, line in enumerate(lines, start=1)]
    return Table(_rows(records), separator)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_PLAIN_SIGNS)


def _rows(records: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
    rows = (Row(line, tuple(map(str.strip, cells))) for line, cells in records)
    return tuple(row for row in rows if any(row.cells))


def _records(lines: list[str], separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(
        (f"{line.strip(' ')}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    records, line = [], 1
    for cells in reader:
        records.append((line, cells))
        line = reader.line_num + 1
    return records
