"""Takes a list's entries from its rows, once it is settled which cells hold them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from playshelf.media.lists.cells import (
    has_letters,
    is_emoji,
    is_file,
    is_picture_name,
    is_sound_name,
    is_text,
    parts_of,
    tidied,
    without_notes,
)
from playshelf.media.lists.columns import Columns
from playshelf.media.lists.table import Row


@dataclass(frozen=True)
class ListEntry:
    """One word of a list, or one name of several words."""

    line: int
    text: str
    partner: str = ""
    """What the list sets beside it: a translation, a clue or a question."""
    picture: str = ""
    """A file's name, or an emoji."""
    sound: str = ""


def entries_in(row: Row, columns: Columns, roles: Sequence[str], passed_over: list[str]) -> list[ListEntry]:
    """The row's entries. All of its text that is in none of them is added to `passed_over`."""
    files = {role: cell for role, cell in zip(roles, row.cells, strict=False) if role in ("picture", "sound")}
    cells, partner, number = [], "", ""
    for place, cell in enumerate(row.cells):
        if not cell or (place < len(roles) and roles[place] in files):
            continue
        if place == columns.partner:
            partner = " ".join(cell.split())
        elif columns.words == (place,) and not is_text(cell) and not is_file(cell) and any(map(str.isdigit, cell)):
            number = cell  # A sum, or its answer.
        elif columns.words is None or place in columns.words or not is_text(cell):
            cells.append(cell)
        else:
            passed_over.append(cell)
    # A number is a line's own, unless it stands where a word should.
    keeps_numbers = len(row.filled) == 1 and columns.words is None
    entries = _by_looks(row.line, cells, keeps_numbers, passed_over) + ([ListEntry(row.line, number)] if number else [])
    if not entries:
        passed_over += filter(None, [partner, *files.values()])
    if partner or files:
        picture, sound = files.get("picture"), files.get("sound")
        entries = [
            replace(each, partner=partner, picture=picture or each.picture, sound=sound or each.sound)
            for each in entries
        ]
    return entries


def _by_looks(line: int, cells: list[str], keeps_numbers: bool, passed_over: list[str]) -> list[ListEntry]:
    """Every cell is a word, but for numbers, and for pictures and sounds, which go with the word beside them."""
    entries: list[ListEntry] = []
    waiting = ""
    for part in _parts(cells, passed_over):
        name, text = part.strip().strip('"'), tidied(part)
        if is_picture_name(name) or is_emoji(name):
            if entries and not entries[-1].picture:
                entries[-1] = replace(entries[-1], picture=name)
            else:
                passed_over += [waiting] if waiting else []
                waiting = name
        elif is_sound_name(name) and entries:
            entries[-1] = replace(entries[-1], sound=name)
        elif text.endswith(":"):
            passed_over.append(text)
        elif (has_letters(text) and is_text(part)) or (text.isdecimal() and keeps_numbers and text == name):
            entries.append(_with_its_emoji(ListEntry(line, text, picture=waiting)))
            waiting = ""
    passed_over += [waiting] if waiting else []
    return entries


def _parts(cells: list[str], passed_over: list[str]) -> Iterator[str]:
    text = "\t".join(cells)
    # A note in brackets may hold a comma, which has cut it in two.
    for cell in [text] if text.count("(") == text.count(")") > 0 and not any(map(is_picture_name, cells)) else cells:
        if "(" in cell or "[" in cell:
            cell, notes = without_notes(cell)
            passed_over += (note.replace("\t", ", ") for note in notes)
        yield from parts_of(cell)


def _with_its_emoji(entry: ListEntry) -> ListEntry:
    """Takes the emoji of "cat 🐱" for the entry's picture."""
    pieces = entry.text.split(" ")
    for end in (0, -1):
        if len(pieces) > 1 and is_emoji(pieces[end]):
            picture = pieces.pop(end)
            return replace(entry, text=" ".join(pieces), picture=picture)
    return entry
