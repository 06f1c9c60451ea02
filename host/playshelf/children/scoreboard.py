"""High scores: one file for each activity, holding its tables."""

from __future__ import annotations

import datetime
import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from playshelf.children.animals import name_or_animal
from playshelf.children.profiles import Child
from playshelf.contract.spec import ScoreTable
from playshelf.folders import data_folder
from playshelf.phrases import show_number
from playshelf.store.notices import Notices
from playshelf.store.store import Data, stores_in, typed


@dataclass(frozen=True)
class Entry:
    id: str
    value: float
    own_name: str
    picture: str
    child: str
    date: str

    @property
    def name(self) -> str:
        return name_or_animal(self.own_name, self.picture)


@dataclass(frozen=True)
class Table:
    """A stored table. It carries its own unit and direction, so it can be read when its plugin is gone."""

    id: str
    level: int | None
    unit: str
    lower_is_better: bool
    entries: tuple[Entry, ...]
    best: Mapping[str, float]
    """By child. In a class, most children's best is not among the entries."""


def table_key(table: ScoreTable, level: int) -> str:
    return f"{table.id}/{level}" if table.per_level else table.id


def show_value(value: float, unit: str) -> str:
    """1:05 for seconds, and otherwise the bare number."""
    if unit != "seconds":
        return show_number(value)
    minutes, seconds = divmod(int(round(value, 2)), 60)  # As it is stored, so the clock and the table agree.
    return f"{minutes}:{seconds:02}"


class Scoreboard:
    def __init__(self, notices: Notices) -> None:
        self._store = stores_in("scores", notices, tables_in)

    def activities(self) -> list[str]:
        return sorted(path.stem for path in (data_folder() / "scores").glob("[a-z]*.toml"))

    def tables(self, activity: str) -> dict[str, Table]:
        return tables_in(self._store(activity).read())

    def top(self, activity: str, table: ScoreTable, level: int) -> tuple[Entry, ...]:
        stored = self.tables(activity).get(table_key(table, level))
        return stored.entries[: table.length] if stored else ()

    def enter(self, activity: str, table: ScoreTable, level: int, value: float, child: Child) -> Entry | None:
        """The new entry, if it is good enough to stand. An equal score goes below those that were there first."""
        if not math.isfinite(value):
            raise ValueError(f"A score must be a finite number, not {value}")
        key, id = table_key(table, level), os.urandom(6).hex()
        date = datetime.date.today().isoformat()
        value = int(value) if value == int(value) else round(float(value), 2)  # TOML holds only Python's own numbers.
        line = {"id": id, "value": value, "name": child.own_name, "picture": child.picture}

        def enter(data: Data) -> None:
            stored = data.setdefault("tables", {}).setdefault(key, {})
            lines: list[Data] = [*stored.get("entries", []), line | {"child": child.id, "date": date}]
            lines.sort(key=lambda each: each["value"] if table.lower_is_better else -each["value"])
            stored.update(unit=table.unit, lower_is_better=table.lower_is_better, entries=lines[: table.length])
            note_best(stored, child.id, value)

        entries = tables_in(self._store(activity).update(enter))[key].entries
        return next((entry for entry in entries if entry.id == id), None)

    def sign(self, activity: str, entry: Entry, name: str, picture: str) -> None:
        self._sign(activity, lambda line: line["id"] == entry.id, name, picture)

    def follow(self, before: Child, after: Child) -> None:
        """A child's scores take their new name and animal, but for those that someone else signed."""

        def theirs(line: Data) -> bool:
            return (line["child"], line["name"], line["picture"]) == (before.id, before.own_name, before.picture)

        for activity in self.activities():
            if any(table["entries"] for table in self.share_of(activity, before.id).values()):
                self._sign(activity, theirs, after.own_name, after.picture)

    def _sign(self, activity: str, chosen: Callable[[Data], bool], name: str, picture: str) -> None:
        def sign(data: Data) -> None:
            for table in data.get("tables", {}).values():
                for line in filter(chosen, table["entries"]):
                    line.update(name=name, picture=picture)

        self._store(activity).update(sign)

    def share_of(self, activity: str, child: str | None) -> Data:
        """The stored tables with only that child's scores, or with everyone's, in the form that `put_back` takes."""
        tables = self._store(activity).read().get("tables", {})
        return {key: _part(table, lambda whose: child in (None, whose)) for key, table in tables.items()}

    def clear(self, activity: str, child: str | None) -> None:
        def clear(data: Data) -> None:
            tables = data.get("tables", {}).items()
            data["tables"] = {key: _part(table, lambda whose: child not in (None, whose)) for key, table in tables}

        self._store(activity).update(clear)

    def put_back(self, activity: str, share: Data) -> None:
        def put_back(data: Data) -> None:
            for key, old in share.items():
                table = data.setdefault("tables", {}).setdefault(key, _part(old, lambda _whose: False))
                lines = {line["id"]: line for line in (*old["entries"], *table["entries"])}.values()
                table["entries"] = ranked(table, lines)
                for child, value in old["best"].items():
                    note_best(table, child, value)

        self._store(activity).update(put_back)


def check_share(share: Data) -> None:
    """Raises as a store's `check` does, unless `put_back` can take it."""
    tables_in({"tables": share})
    for table in share.values():
        typed(table["best"], dict)


def _part(table: Data, wanted: Callable[[str], bool]) -> Data:
    best = {child: value for child, value in table.get("best", {}).items() if wanted(child)}
    return table | {"entries": [line for line in table["entries"] if wanted(line["child"])], "best": best}


def ranked(table: Data, lines: Iterable[Data]) -> list[Data]:
    """The lines with the best first, and of equals the older."""
    sign = 1 if table["lower_is_better"] else -1
    return sorted(lines, key=lambda line: (sign * line["value"], line["date"]))


def note_best(table: Data, child: str, value: float) -> None:
    best = table.setdefault("best", {})
    best[child] = (min if table["lower_is_better"] else max)(value, best.get(child, value))


def tables_in(data: Data) -> dict[str, Table]:
    tables = {}
    for key, stored in data.get("tables", {}).items():
        id, _, level = key.partition("/")
        entries = tuple(map(_entry, stored["entries"]))
        unit, direction = typed(stored["unit"], str), typed(stored["lower_is_better"], bool)
        best = {child: typed(value, int, float) for child, value in stored.get("best", {}).items()}
        known = {"lower_is_better": direction, "best": best}
        for entry in entries:
            note_best(known, entry.child, entry.value)
        tables[key] = Table(id, int(level) if level else None, unit, direction, entries, best)
    return tables


def _entry(line: Data) -> Entry:
    if not math.isfinite(line["value"]):
        raise ValueError(line["value"])
    name, picture, child, date = (typed(line[key], str) for key in ("name", "picture", "child", "date"))
    return Entry(typed(line["id"], str), line["value"], name, picture, child, date)
