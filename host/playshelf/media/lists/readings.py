"""The ways to read a list: the likeliest, and for each question that it raises, the other answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from playshelf.media.lists import lines
from playshelf.media.lists.cells import is_text
from playshelf.media.lists.columns import Columns, columns, listed
from playshelf.media.lists.entries import ListEntry, entries_in
from playshelf.media.lists.files import LIST_SUFFIXES, read_tables
from playshelf.media.lists.headings import headings, instructions
from playshelf.media.lists.languages import language_code, without_language_lines
from playshelf.media.lists.list_reading import MOST_IN_A_NAME, ListReading
from playshelf.media.lists.remarks import Body, body_of
from playshelf.media.lists.sums import sum_entries
from playshelf.media.lists.table import Row, Table, table_of_text
from playshelf.media.lists.titles import Top, tops
from playshelf.media.lists.ways import Way
from playshelf.media.source import Source
from playshelf.translation import _

Value = TypeVar("Value")
_SAMPLE = 200
"""Questions are settled from so many rows."""
_LONGEST_TO_COMPARE = 5000
"""In rows. A longer list has only its likeliest reading."""
_MOST_READINGS = 6
_MOST_LINES_OVER_SUMS = 3
_OTHER_FILES = re.compile(
    r"(read ?me|lisez ?moi|licen[cs]e|copying|copyright)\b.*"
    r"|authors|credits|contributors|changelog|changes|install|notice|todo|requirements|robots|cmakelists"
)


def read_list(source: Source | str, *, start_only: bool = False) -> list[ListReading]:
    """The readings of a file, or of pasted text: at least one, and the likeliest first.

    A plain list of sums has one, which pairs each with its answer.
    With `start_only` it is quick, and gives only the likeliest reading of the first lines.
    """
    if isinstance(source, str):
        tables, title = [table_of_text(source)], ""
    else:
        tables, title = read_tables(source, start_only=start_only), source.title
    readings = _of_tables(tables, title)
    first = next(readings)
    if len(first.entries) <= _MOST_LINES_OVER_SUMS and not first.is_pairs and (sums := sum_entries(tables)):
        return [ListReading(entries=tuple(sums[0]), title=sums[1], passed_over=tuple(sums[2]))]
    if start_only or len(tables[0].rows) > _LONGEST_TO_COMPARE:
        return [first]
    different: dict[object, ListReading] = {}
    for reading in (first, *readings):
        key = tuple((entry.text, entry.partner) for entry in reading.entries)
        if not different or (reading.entries and key not in different):
            different[key] = reading
    first, *others = different.values()
    if not first.is_pairs and (pairs := next((each for each in others if each.is_pairs and each.doubt), None)):
        if pairs.language != pairs.partner_language:  # Two languages are stated, so the columns are apart.
            first, others = pairs, [replace(each, doubt="") for each in (first, *others) if each is not pairs]
        elif {each.partner for each in pairs.entries} <= set(first.words):
            first = replace(first, side_by_side=tuple((each.text, each.partner) for each in pairs.entries))
    return [replace(first, doubt=""), *sorted(others, key=lambda each: not each.doubt)][:_MOST_READINGS]


def is_list(file: Source) -> bool:
    """Whether it is meant as a list of words: not prose, a table of marks, a README or another game's file."""
    if (
        file.is_folder
        or file.suffix not in LIST_SUFFIXES
        or _OTHER_FILES.fullmatch(re.sub("[-_]", " ", file.stem.lower()))
    ):
        return False
    if file.name.lower() in ("cards.txt", "games.txt"):  # Easy MEMO's.
        return False
    reading = next(_of_tables(tables := read_tables(file, start_only=True), file.title))
    texts = (
        reading.words
        if len(reading.words) > 1
        else [text for each in reading.entries for text in (each.text, each.partner) if text]
    )
    words = sum(
        len(text) <= 40 and text.count(" ") < MOST_IN_A_NAME and not re.search(r"[\d=<>{}@]", text) for text in texts
    )
    cells = [cell for table in tables for row in table.rows for cell in row.cells]
    numbers = sum(len(re.findall(r"\d+", cell)) for cell in cells)
    is_settings = 2 * sum(bool(re.search(r"=\s*\d", cell)) for cell in cells) > len(cells)
    return (
        words >= max(2, 0.7 * len(texts)) and numbers <= 1.5 * len(texts) + 6 and not (reading.is_prose or is_settings)
    )


def _of_tables(tables: Sequence[Table], file_title: str) -> Iterator[ListReading]:
    return (_of_sheets if tables[0].sheet and len(tables) > 1 else _of_encodings)(tables, file_title)


def _of_encodings(tables: Sequence[Table], file_title: str) -> Iterator[ListReading]:
    readings = _of_table(tables[0], file_title)
    taken = tables[0].encoding
    yield replace(first := next(readings), caption=first.caption or taken, encoding=taken)
    for table in tables[1:]:
        yield replace(next(_of_table(table, file_title)), caption=table.encoding, encoding=table.encoding)
    yield from (replace(reading, encoding=taken) for reading in readings)


def _of_sheets(tables: Sequence[Table], file_title: str) -> Iterator[ListReading]:
    """Taken together they lose no word, and each may be a week's list."""
    sheets = {table.sheet: next(_of_table(table, file_title)) for table in tables}
    lists = {name: each for name, each in sheets.items() if each.entries and not each.is_prose} or sheets
    spare = [entry.text for name, each in sheets.items() if name not in lists for entry in each.entries]
    titles = [each.title for each in lists.values() if each.title]
    yield ListReading(
        entries=tuple(entry for each in lists.values() for entry in each.entries),
        title=titles.pop() if len(lists) == 1 and titles else None,
        passed_over=(*titles, *(text for each in sheets.values() for text in each.passed_over), *spare),
        caption=_("Every sheet"),
        language=_agreed(each.language for each in lists.values()),
        partner_language=_agreed(each.partner_language for each in lists.values()),
    )
    doubt = _("The words of all its sheets were taken together: {names}.").format(names=listed(list(lists)))
    for name, each in lists.items():
        yield replace(each, title=each.title or name, caption=name, doubt=doubt)
    for table in tables:
        if len(lists) == 1 and table.sheet in lists:
            yield from _of_table(table, file_title)


def _agreed(codes: Iterable[str]) -> str:
    return stated.pop() if len(stated := set(filter(None, codes))) == 1 else ""


def _of_table(table: Table, file_title: str) -> Iterator[ListReading]:
    """The likeliest, and then those that differ from it in the answer to one question."""
    rows, stated = without_language_lines(table.rows)
    body = body_of(rows)
    asked: list[Sequence[Way[Any]]] = []

    def likeliest(ways: Sequence[Way[Value]]) -> Value:
        asked.append(ways)
        return ways[0].value

    first = _read(body, file_title, stated, likeliest)
    in_doubt = [ways for ways in asked if any(way.doubt for way in ways[1:])] + [ways for ways in asked if ways[1:]]
    yield replace(first, caption=in_doubt[0][0].caption if in_doubt else "")
    for number, ways in enumerate(asked):
        for way in ways[1:]:
            reading = _read(body, file_title, stated, _answering(number, way))
            yield replace(reading, caption=way.caption, doubt=way.doubt)


def _answering(number: int, way: Way[Any]) -> Callable[[Sequence[Way[Any]]], Any]:
    """Settles that question in that way, and the others in the likeliest."""
    counter = iter(range(100))
    return lambda ways: way.value if next(counter) == number else ways[0].value


def _read(
    body: Body, file_title: str, stated: Sequence[str], settle: Callable[[Sequence[Way[Any]]], Any]
) -> ListReading:
    rows = body.rows
    # Under a header, and on cards, each word has a cell of its own. Other lists are typed as anyone pleases.
    is_typed = not body.is_cards and len(tops(rows[:_SAMPLE], file_title)[0].value.header) < 2
    asides = set() if body.is_cards else instructions(rows, is_typed)
    said = [", ".join(row.filled) for row in rows if row.line in asides]
    rows = [row for row in rows if row.line not in asides]
    skipped = settle(headings(rows[:_LONGEST_TO_COMPARE] if is_typed else []))
    labels = [", ".join(row.filled) for row in rows if row.line in skipped]
    rows = [row for row in rows if row.line not in skipped]
    top = settle(tops([] if body.is_cards else rows[:_SAMPLE], file_title))
    above = [cell for row in rows[top.title is not None : top.rows - bool(top.header)] for cell in row.filled]
    above += [name for name, role in zip(top.header, top.roles, strict=True) if name and not role]
    rows = rows[top.rows :]
    is_explained = False
    if is_typed:
        rows, is_explained = _without_colons(rows, labels, settle(lines.labels(rows[:_SAMPLE])))
    sample = [] if labels and not is_explained else rows[:_SAMPLE]  # Words that follow labels do not stand in columns.
    title = body.title if top.title is None else top.title
    if title is None and len(labels) == 1 and labels[0] in body.rows[0].filled[0]:
        title = labels.pop()
    passed_over = [*body.remarks, *said, *above, *labels]

    which = settle([Way(Columns((0,), 1))] if body.is_cards else columns(sample, top, is_explained))
    roles = top.roles if len(top.header) > 1 else ()
    found = [_of_row(row, which, roles, passed_over) for row in rows]
    if is_typed and settle(lines.sentences([[entry.text for entry in line] for line in found[:_SAMPLE]])):
        found = list(map(_without_and, found))
    alone = [entry.text for line in found[:_SAMPLE] for entry in line if not entry.partner]
    if is_typed and settle(lines.spaces(alone)):
        found = [[replace(each, text=word) for each in line for word in each.text.split()] for line in found]
    language, partner_language = _languages(which, top, stated)
    return ListReading(
        entries=tuple(entry for line in found for entry in line),
        title=title and " ".join(title.split()),
        passed_over=tuple(dict.fromkeys(" ".join(text.split()) for text in passed_over if text.strip("-: "))),
        has_picture_column="picture" in roles,
        language=language,
        partner_language=partner_language,
    )


def _languages(which: Columns, top: Top, stated: Sequence[str]) -> tuple[str, str]:
    """Of the words and of their partners. A line that states them goes from left to right, and before any header."""
    place = which.words[0] if which.words and len(which.words) == 1 else None
    if stated:
        is_second = place is not None and which.partner is not None and which.partner < place
        return (stated[-1], stated[0]) if is_second else (stated[0], stated[-1])
    roles = enumerate(top.roles)
    headed: dict[int | None, str] = {at: language_code(top.header[at]) for at, role in roles if role == "language"}
    return headed.get(place, ""), headed.get(which.partner, "")


def _without_colons(rows: list[Row], labels: list[str], are_labels: bool) -> tuple[list[Row], bool]:
    """Labels go to `labels`. What explains a word after a colon or a dash becomes a second cell.

    The answer says too whether all second cells came about in that way.
    """
    plain, explained = [], 0
    for row in rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            plain.append(row)
        elif (split := lines.split_at_colon(row)) is None:
            plain.append((dashed := lines.split_at_dash(row)) or row)
            explained += dashed is not None and sum(map(is_text, dashed.cells)) == 2
        elif are_labels or not any(map(is_text, split[1].cells)):
            labels.append(split[0])
            plain += [split[1]] if split[1].filled else []
        else:
            plain.append(Row(row.line, (split[0], ", ".join(filter(is_text, split[1].cells)))))
            explained += 1
    return plain, explained > 0 and explained == sum(sum(map(is_text, row.cells)) > 1 for row in plain)


def _of_row(row: Row, which: Columns, roles: Sequence[str], passed_over: list[str]) -> list[ListEntry]:
    if which.words is None and len(row.cells) == 1 and row.cells[0].isalpha():
        return [ListEntry(row.line, row.cells[0])]
    return entries_in(row, which, roles, passed_over)


def _without_and(line: list[ListEntry]) -> list[ListEntry]:
    if not (texts := lines.joined([entry.text for entry in line])):
        return line
    return [*line[:-1], *(replace(line[-1], text=text) for text in texts[len(line) - 1 :])]
