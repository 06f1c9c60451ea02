"""Finds the names and groups in a class list, as it was typed, pasted from a spreadsheet or saved by one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.children import class_groups
from playshelf.children.class_groups import Grouping, bare_heading
from playshelf.children.class_notes import only_names
from playshelf.children.profiles import tidy_name
from playshelf.media import Source
from playshelf.media.lists.files import TEXT_SUFFIXES, read_tables
from playshelf.media.lists.table import Row, Table
from playshelf.problems import ContentError
from playshelf.translation import _

_NUMBERING = re.compile(r"^\W*(?:\d+\s*[.):°\-–—]*\s*(?=[^\W\d])|[-–—•*·◦▪]\s*)")
_NUMBER_IN_LINE = re.compile(r"(?<!\s)\s+\d+[.)]\s+(?=\w)")
_GIVEN = {"firstname", "givenname", "forename", "first", "prenom", "prenoms", "имя", "ονομα", "الاسم"}
_FAMILY = {"lastname", "surname", "familyname", "last", "nom", "nomdefamille", "фамилия", "επωνυμο", "اللقب"}
_WHOLE = {"name", "names", "fullname", "pupil", "pupils", "student", "students", "studentname", "child", "children"}
_WHOLE |= {"eleve", "eleves", "enfant", "enfants", "noms", "nomprenom", "nometprenom"}
_NOTES = {"note", "notes", "comment", "comments", "remarks", "remarque", "remarques", "commentaires", "observations"}
_ROWS_OF_TITLE = 6
MOST_NAMES = 200
LONGEST = MOST_NAMES * 1000
"""In characters. Looking for names in megabytes of text would hold the window still for many seconds."""

_Names = list[tuple[str, int]]
"""Each with the line that it stands on."""


@dataclass(frozen=True)
class Reading:
    names: list[str]
    groups: dict[str, list[str]]
    """By a caption, each way to take their groups, the likeliest first: a group's name or "" for each child."""


def too_long() -> str:
    return _("That is too long for a class list. Copy only the names, then paste them here.")


def read_class_list(file: Source) -> list[Table]:
    if file.suffix in TEXT_SUFFIXES and file.size > 4 * LONGEST:  # A character takes at most four bytes.
        raise ContentError(str(file), too_long())
    return read_tables(file)


def readings(tables: Sequence[Table]) -> list[Reading]:
    """Each way of taking the names, the likeliest first. Other sheets and encodings give their likeliest too."""
    found = [[*_readings(only_names(table), table), *_readings(table, table)[:1]] for table in tables]
    first, *others = list(filter(None, found)) or [[]]
    return _different([*first[:1], *(ways[0] for ways in others), *first[1:]])


def _readings(table: Table, as_written: Table) -> list[Reading]:
    """ "Smith, Jo" may be one child or two, and "Jo, Reds" one child or one with her group."""
    rows = _rows(table)
    for number, row in enumerate(rows[:_ROWS_OF_TITLE]):
        if names := _under_headings([bare_heading(cell) for cell in row.cells], rows[number + 1 :]):
            groupings = class_groups.under_headings(as_written, row.line) or class_groups.from_labels(as_written)
            likeliest, *others = _grouped([names, *_columns(rows[number + 1 :])], groupings) or [Reading([], {})]
            return _different([likeliest, *(way for way in others if way.names not in way.groups.values())])
    if not rows or (len(rows) == 1 and any(bare_heading(cell) in _GIVEN | _FAMILY | _WHOLE for cell in rows[0].cells)):
        return []
    likelier, less_likely = _column_for_each_group(rows, as_written)
    return _different([*likelier, *_unheaded_readings(rows, table.separator, as_written), *less_likely])


def _column_for_each_group(rows: Sequence[Row], as_written: Table) -> tuple[list[Reading], list[Reading]]:
    """With the groups' names as headings. It is in the first list if it is the likeliest reading."""
    tops = (row for row in as_written.rows[:_ROWS_OF_TITLE] if len(list(filter(_is_name, row.cells))) > 1)
    if not (top := next(tops, None)):
        return [], []
    below = [row.cells for row in rows if row.line > top.line]
    columns = [
        (tidy_name(heading.rstrip(": ")), names)
        for place, heading in enumerate(top.cells[:20])
        if bare_heading(heading) not in _NOTES
        if (names := [tidy_name(cells[place]) for cells in below if place < len(cells) and _is_name(cells[place])])
    ]
    headings = [heading for heading, _names in columns]
    if len(set(headings)) < max(2, len(headings)) or not all(headings):
        return [], []
    groups = {", ".join(headings[:2]) + "…": [heading for heading, names in columns for _name in names]}
    reading = Reading([name for _heading, names in columns for name in names], groups)
    if class_groups.look_like_groups(headings, [len(names) for _heading, names in columns]):
        return [reading], []
    return [], [reading] if below[1:] else []


def _unheaded_readings(rows: Sequence[Row], separator: str, as_written: Table) -> list[Reading]:
    labels = class_groups.from_labels(as_written)
    plain = _grouped(_without_headings(rows, separator), labels)
    if labels or not (column := class_groups.repeating_column(as_written)):
        return plain
    place, grouping = column
    rest = [Row(row.line, row.cells[:place] + row.cells[place + 1 :]) for row in rows]
    return _different([*_grouped(_without_headings(rest, separator)[:1], [grouping]), *plain])


def _without_headings(rows: Sequence[Row], separator: str) -> list[_Names]:
    every_cell = [(cell, row.line) for row in rows for cell in row.cells if _is_name(cell)]
    widths = Counter(sum(map(_is_name, row.cells)) for row in rows)
    if len(rows) < 2 or max(widths) < 2:
        return [every_cell]
    width, alike = widths.most_common(1)[0]
    lines = [(" ".join([cell for cell in row.cells if _is_name(cell)][:2]), row.line) for row in rows]
    one_a_line = alike > len(rows) / 2 and (width == 2 or (width > 2 and separator != ","))
    return [lines, *_columns(rows), every_cell] if one_a_line else [every_cell, lines, *_columns(rows)]


def _rows(table: Table) -> list[Row]:
    lines = [row for row in table.rows if not row.cells[0].startswith("# ")]
    if len(lines) == 1:
        lines = [Row(lines[0].line, tuple(name for cell in lines[0].cells for name in _NUMBER_IN_LINE.split(cell)))]
    rows = [Row(row.line, tuple(_NUMBERING.sub("", " ".join(cell.split())) for cell in row.cells)) for row in lines]
    # A line such as "Class 2B:" is a title.
    return [row for row in rows if any(map(_is_name, row.cells)) and not "".join(row.cells).endswith(":")]


def _is_name(cell: str) -> bool:
    """Whether the cell is none of: a number, a date, an address, a lone M or F."""
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and "@" not in cell and not (len(cell) == 1 and cell.isascii())


def _under_headings(headings: Sequence[str], rows: Sequence[Row]) -> _Names:
    """First names, with the family name's initial where two are the same."""

    def column(*kinds: set[str]) -> list[str]:
        place = next((place for kind in kinds for place, each in enumerate(headings) if each in kind), None)
        return [row.cells[place] if place is not None and place < len(row.cells) else "" for row in rows]

    given = column(_GIVEN, _WHOLE, _FAMILY)
    family, count = column(_FAMILY), Counter(map(str.casefold, given))
    return [
        (f"{name} {other[0]}." if count[name.casefold()] > 1 and other not in ("", name) else name, row.line)
        for name, other, row in zip(given, family, rows, strict=True)
        if any(map(str.isalpha, name))
    ]


def _columns(rows: Sequence[Row]) -> list[_Names]:
    def column(place: int) -> _Names:
        return [(row.cells[place], row.line) for row in rows if place < len(row.cells) and _is_name(row.cells[place])]

    places = range(min(20, max(len(row.cells) for row in rows)))
    return [names for names in map(column, places) if len(names) > len(rows) / 2][:3]


def _grouped(ways: Sequence[_Names], groupings: Sequence[Grouping]) -> list[Reading]:
    def reading(found: _Names) -> Reading:
        names = [(tidy, line) for name, line in found if (tidy := tidy_name(name.strip(",; ")))]
        groups = {each.caption: [each.by_line.get(line, "") for _name, line in names] for each in groupings}
        return Reading([name for name, _line in names], {way: each for way, each in groups.items() if any(each)})

    return _different(list(map(reading, ways)))


def _different(ways: Sequence[Reading]) -> list[Reading]:
    """Of those with the same names, the first."""
    different: dict[tuple[str, ...], Reading] = {}
    for way in ways:
        different.setdefault(tuple(way.names), way)
    return [way for way in different.values() if way.names]
