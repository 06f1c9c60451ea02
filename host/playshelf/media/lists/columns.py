"""Tells which columns hold a list's words: all, one, or one with its partner in another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playshelf.media.lists.cells import is_phrase, is_sum, is_text, tidied
from playshelf.media.lists.table import Row
from playshelf.media.lists.titles import Top
from playshelf.media.lists.ways import Way, may_be_heading
from playshelf.media.things import pictures_by_name
from playshelf.translation import _

_MOST_OFFERED = 3
_WIDEST = 50


@dataclass(frozen=True)
class Columns:
    words: tuple[int, ...] | None = None
    """None for every cell."""
    partner: int | None = None


def columns(rows: Sequence[Row], top: Top, is_explained: bool) -> list[Way[Columns]]:
    """`rows` are those below the top. `is_explained` says that each second cell followed a dash or a colon."""
    grid = _Grid(rows, top)
    if named := tuple(place for place, role in grid.roles.items() if role == "word"):
        return _by_header(grid, named)
    if is_explained and list(grid.texts) == [0, 1]:
        words = [cell for cell in grid.texts[1] if " " not in cell]
        return [Way(Columns((0,), 1), _("First words only")), _every_cell(_left_out(words))]
    if len(grid.full) < 2 or (len(rows) < 2 and not top.header):
        return _with_numbers(rows)
    return _by_looks(grid)


class _Grid:
    def __init__(self, rows: Sequence[Row], top: Top) -> None:
        self.header = top.header if len(top.header) > 1 else ()
        self.roles = dict(enumerate(top.roles if self.header else ()))
        self.texts: dict[int, list[str]] = {}
        """By column, without numbers and files."""
        for row in rows:
            for place, cell in enumerate(row.cells[:_WIDEST]):
                if cell and is_text(cell) and self.roles.get(place) not in ("picture", "sound"):
                    self.texts.setdefault(place, []).append(cell)
        self.texts = dict(sorted(self.texts.items()))
        self.full = {place: cells for place, cells in self.texts.items() if 2 * len(cells) > len(rows)}
        self.phrases = [place for place, cells in self.full.items() if 2 * sum(map(is_phrase, cells)) > len(cells)]
        self.groups = [place for place, cells in self.full.items() if 2 * len(set(cells)) <= len(cells)]
        others = [
            *self.phrases,
            *self.groups,
            *(place for place, role in self.roles.items() if role in ("other", "example")),
        ]
        self.plain = [place for place in self.texts if place not in others]
        """The columns that look like words."""

    def name(self, place: int) -> str:
        return "".join(self.header[place:][:1]) or str(place + 1)

    def alone(self, place: int, partner: int | None = None, doubt: str = "") -> Way[Columns]:
        return Way(Columns((place,), partner), _("Column {name}").format(name=self.name(place)), doubt)

    def left_out(self, places: Sequence[int]) -> str:
        return _left_out([cell for place in places for cell in self.texts[place]])


def _every_cell(doubt: str = "") -> Way[Columns]:
    return Way(Columns(), _("Every cell"), doubt)


def _left_out(cells: Sequence[str]) -> str:
    text = _("Not every column was taken for words. Left out: {words}.")
    return text.format(words=listed(list(map(tidied, cells)))) if cells else ""


def _by_header(grid: _Grid, named: tuple[int, ...]) -> list[Way[Columns]]:
    unknown = [place for place in grid.plain if not grid.roles.get(place)]
    partners = [place for place, role in grid.roles.items() if role in ("partner", "language")]
    partners += [place for place in grid.full if grid.roles.get(place) == "example"]
    partners += [place for place in grid.full if [place] == unknown]
    partners += [place for place, role in grid.roles.items() if not role and len(grid.roles) == 2]
    first = Way(Columns(named, partners[0] if partners and len(named) == 1 else None), grid.alone(named[0]).caption)
    wider = Way(Columns((*named, *unknown)), _("Every cell"), grid.left_out(unknown))
    return [first, *([wider] if unknown else []), *map(grid.alone, unknown[:_MOST_OFFERED])]


def _with_numbers(rows: Sequence[Row]) -> list[Way[Columns]]:
    """At most one column is text. Sums and their answers are pairs, and so may a number and its name be."""
    if len(rows) < 2 or any(len(row.filled) != 2 or not all(row.cells[:2]) for row in rows):
        return [Way(Columns())]
    pairs = Way(Columns((0,), 1), _("Each row a pair"))
    if any(2 * sum(is_sum(row.cells[place]) for row in rows) > len(rows) for place in (0, 1)):
        return [pairs]
    is_numeric = any(all(row.cells[place].isdecimal() for row in rows) for place in (0, 1))
    return [_every_cell(), *([pairs] if is_numeric else [])]


def _by_looks(grid: _Grid) -> list[Way[Columns]]:
    plain, phrases, texts = grid.plain, grid.phrases, grid.texts
    if not plain:
        one, other, *more = grid.full
        offered = [] if more or grid.header else [grid.alone(one, other)]
        return [_every_cell(), *offered, *map(grid.alone, list(grid.full)[:_MOST_OFFERED])]
    # What follows a clue is a note on it.
    if phrases and plain[0] < phrases[0]:
        plain = [place for place in plain if place < phrases[0]]
    rest = [place for place in texts if place not in (*plain, *phrases) and not grid.roles.get(place)]
    if len(plain) == 1:
        is_doubted = not phrases or any(place not in grid.groups for place in rest)
        return [grid.alone(plain[0], next(iter(phrases), None)), _every_cell(grid.left_out(rest if is_doubted else []))]
    words, (one, other) = Way(Columns(tuple(plain)), _("All the words")), plain[:2]
    wider = [_every_cell(grid.left_out(rest))] if rest else []
    is_headed = all(grid.roles.get(place) in ("language", "partner") for place in (one, other))
    if is_headed or _translate(texts[one], texts[other]):
        return [grid.alone(one, other), replace(words, doubt=grid.left_out(plain[1:])), grid.alone(other, one), *wider]
    if len(plain) == 2 and len(texts[one]) == len(texts[other]):
        doubt = _("Both columns were taken for words, and each row may be a pair, such as “{one}” and “{other}”.")
        pairs = grid.alone(one, other, doubt.format(one=texts[one][0], other=texts[other][0]))
        return [words, pairs, grid.alone(other, one), *wider]
    if all(cell.istitle() for cell in texts[one]) and all(cell.islower() for cell in texts[other]):
        doubt = may_be_heading(texts[one][0])
        return [
            words,
            Way(Columns(tuple(plain[1:])), _("Skip column {name}").format(name=grid.name(one)), doubt),
            *wider,
        ]
    return [words, *wider, *map(grid.alone, plain[:_MOST_OFFERED])]


def _translate(ones: Sequence[str], others: Sequence[str]) -> bool:
    """Whether the picture dictionary knows a third of the rows as two names of one thing."""
    things = pictures_by_name()
    pictures = ([things.get(tidied(cell).lower()) for cell in cells] for cells in (ones, others))
    return 3 * sum(one == other is not None for one, other in zip(*pictures, strict=False)) >= len(ones)


def listed(words: Sequence[str], most: int = 30) -> str:
    words = list(dict.fromkeys(words))
    return ", ".join(words[:most]) + (", …" if len(words) > most else "")
