"""Takes out of a class list what a teacher wrote there that is no child's name, and that children must not see."""

from __future__ import annotations

import re
from dataclasses import replace

from playshelf.media.lists.lines import joined, split_at_colon, texts_of
from playshelf.media.lists.table import Row, Table

# Two letters in brackets tell namesakes apart.
_NOTE = re.compile(r" *[(\[][^()\[\]]{3,}[)\]]?|(?<=[^\W\d]) +[-–—] .*|[*†]+$")
_NO_CHILD = re.compile(
    r"\b(class|classe|table|group|groupe|team|équipe|year|grade|register|boys|girls|garçons|filles|c[em][12]|cp)\b",
    re.IGNORECASE,
)
_GROWN_UP = re.compile(r"\b(mrs?|ms|miss|mme|mlle|teacher|assistant|enseignante?|maîtresse|total)\b", re.IGNORECASE)


def only_names(table: Table) -> Table:
    rows: list[Row] = []
    for row in table.rows:
        is_lone = len(row.filled) == 1
        if split := split_at_colon(row):
            # "Red table: Tom, Ali and Sam" names a group, and "Tom: no nuts" a child.
            label, rest = split
            names = texts_of(rest)
            names = (joined(names) or names) if all(name[:1].isupper() for name in names) else [label]
            rows += [Row(row.line, (name,)) for name in names if not _GROWN_UP.search(f"{label} {name}")]
        elif not (is_lone and (_NO_CHILD.search(text := _NOTE.sub("", row.filled[0])) or _GROWN_UP.search(text))):
            cells = [_NOTE.sub("", cell) for cell in _whole_notes(row.cells)]
            rows.append(Row(row.line, tuple((row is table.rows[-1] and joined(cells)) or cells)))
    return replace(table, rows=tuple(rows))


def is_of_a_grown_up(line: str) -> bool:
    return bool(_GROWN_UP.search(line))


def _whole_notes(cells: tuple[str, ...]) -> list[str]:
    """A comma within brackets parts no cells."""
    whole: list[str] = []
    for cell in cells:
        if whole and whole[-1].count("(") > whole[-1].count(")") and ")" in cell:
            whole[-1] += f", {cell}"
        else:
            whole.append(cell)
    return whole
