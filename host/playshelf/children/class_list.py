"""Finds the names in a class list, as it was typed, pasted from a spreadsheet or saved by one."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from playshelf.children.class_notes import only_names
from playshelf.children.profiles import tidy_name
from playshelf.media import Source
from playshelf.media.lists.files import TEXT_SUFFIXES, read_tables
from playshelf.media.lists.table import Table
from playshelf.problems import ContentError
from playshelf.translation import _

_NUMBERING = re.compile(r"^\W*(?:\d+\s*[.):°\-–—]*\s*(?=[^\W\d])|[-–—•*·◦▪]\s*)")
_NUMBER_IN_LINE = re.compile(r"(?<!\s)\s+\d+[.)]\s+(?=\w)")
_GIVEN = {"firstname", "givenname", "forename", "first", "prenom", "prenoms", "имя", "ονομα", "الاسم"}
_FAMILY = {"lastname", "surname", "familyname", "last", "nom", "nomdefamille", "фамилия", "επωνυμο", "اللقب"}
_WHOLE = {"name", "names", "fullname", "pupil", "pupils", "student", "students", "studentname", "child", "children"}
_WHOLE |= {"eleve", "eleves", "enfant", "enfants", "noms", "nomprenom", "nometprenom"}
_ROWS_OF_TITLE = 6
MOST_NAMES = 200
LONGEST = MOST_NAMES * 1000
"""In characters. Looking for names in megabytes of text would hold the window still for many seconds."""

Rows = Sequence[Sequence[str]]


def too_long() -> str:
    return _("That is too long for a class list. Copy only the names, then paste them here.")


def read_class_list(file: Source) -> list[Table]:
    if file.suffix in TEXT_SUFFIXES and file.size > 4 * LONGEST:  # A character takes at most four bytes.
        raise ContentError(str(file), too_long())
    return read_tables(file)


def readings(tables: Sequence[Table]) -> list[list[str]]:
    """Each way of taking the names, the likeliest first. Other sheets and encodings give their likeliest too."""
    found = [[*_readings(only_names(table)), *_readings(table)[:1]] for table in tables]
    first, *others = list(filter(None, found)) or [[]]
    return _different([*first[:1], *(ways[0] for ways in others), *first[1:]])


def _readings(table: Table) -> list[list[str]]:
    """ "Smith, Jo" may be one child or two."""
    rows = _rows(table)
    for number, row in enumerate(rows[:_ROWS_OF_TITLE]):
        if names := _under_headings([_heading(cell) for cell in row], rows[number + 1 :]):
            return _different([names, *_columns(rows[number + 1 :])])
    if len(rows) == 1 and any(_heading(cell) in _GIVEN | _FAMILY | _WHOLE for cell in rows[0]):
        return []
    every_cell = [cell for row in rows for cell in row if _is_name(cell)]
    widths = Counter(sum(map(_is_name, row)) for row in rows)
    if len(rows) < 2 or max(widths) < 2:
        return _different([every_cell])
    width, alike = widths.most_common(1)[0]
    lines = [" ".join([cell for cell in row if _is_name(cell)][:2]) for row in rows]
    one_a_line = alike > len(rows) / 2 and (width == 2 or (width > 2 and table.separator != ","))
    return _different([lines, *_columns(rows), every_cell] if one_a_line else [every_cell, lines, *_columns(rows)])


def _rows(table: Table) -> list[list[str]]:
    lines: Rows = [row.cells for row in table.rows if not row.cells[0].startswith("# ")]
    if len(lines) == 1:
        lines = [[name for cell in lines[0] for name in _NUMBER_IN_LINE.split(cell)]]
    rows = [[_NUMBERING.sub("", " ".join(cell.split())) for cell in cells] for cells in lines]
    # A line such as "Class 2B:" is a title.
    return [row for row in rows if any(map(_is_name, row)) and not "".join(row).endswith(":")]


def _is_name(cell: str) -> bool:
    """Whether the cell is none of: a number, a date, an address, a lone M or F."""
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and "@" not in cell and not (len(cell) == 1 and cell.isascii())


def _heading(cell: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", cell.casefold())))


def _under_headings(headings: Sequence[str], rows: Rows) -> list[str]:
    """First names, with the family name's initial where two are the same."""

    def column(*kinds: set[str]) -> list[str]:
        place = next((place for kind in kinds for place, each in enumerate(headings) if each in kind), None)
        return [row[place] if place is not None and place < len(row) else "" for row in rows]

    given = column(_GIVEN, _WHOLE, _FAMILY)
    family, count = column(_FAMILY), Counter(map(str.casefold, given))
    return [
        f"{name} {other[0]}." if count[name.casefold()] > 1 and other not in ("", name) else name
        for name, other in zip(given, family, strict=True)
        if any(map(str.isalpha, name))
    ]


def _columns(rows: Rows) -> list[list[str]]:
    places = range(min(20, max(map(len, rows))))
    columns = [[row[place] for row in rows if place < len(row) and _is_name(row[place])] for place in places]
    return [column for column in columns if len(column) > len(rows) / 2][:3]


def _different(ways: Rows) -> list[list[str]]:
    tidy = (tuple(tidy_name(name.strip(",; ")) for name in names) for names in ways)
    return [list(names) for names in dict.fromkeys(tidy) if names]
