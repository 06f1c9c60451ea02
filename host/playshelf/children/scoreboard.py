"""High scores, worked out from the journal. A score shows its child's name of today, unless it was signed otherwise."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playshelf.children.animals import name_or_animal
from playshelf.children.events import BEST, SCORE, SIGNED, date_of
from playshelf.children.profiles import Child, Children
from playshelf.children.resets import Resets
from playshelf.contract.spec import ScoreTable
from playshelf.phrases import show_number
from playshelf.store.event import Event
from playshelf.store.journal import Journal

OF_A_STEP = "--"
"""Stands between a table's id and a step's, in the id of that step's own table."""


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
    """Each score carries its table's unit and direction, so it can be read when its plugin is gone."""

    id: str
    level: int | None
    unit: str
    lower_is_better: bool
    entries: tuple[Entry, ...]


def table_key(table: ScoreTable, level: int) -> str:
    return f"{table.id}/{level}" if table.per_level else table.id


def show_value(value: float, unit: str) -> str:
    """1:05 for seconds, and otherwise the bare number."""
    if unit != "seconds":
        return show_number(value)
    minutes, seconds = divmod(int(round(value, 2)), 60)  # As it is stored, so the clock and the table agree.
    return f"{minutes}:{seconds:02}"


class Scoreboard:
    def __init__(self, journal: Journal, children: Children) -> None:
        self._journal, self._children = journal, children

    def activities(self) -> list[str]:
        return self._journal.activities(SCORE)

    def tables(self, activity: str) -> dict[str, Table]:
        latest = {e.item: e for e in sorted(self._journal.find(SCORE, activity=activity), key=lambda e: e.at)}
        tables = {
            key: _table(event, self._top(activity, key, event.facts["lower_is_better"], event.facts["length"]))
            for key, event in latest.items()
        }
        return {key: table for key, table in tables.items() if table.entries}

    def top(self, activity: str, table: ScoreTable, level: int) -> tuple[Entry, ...]:
        """An equal score goes below those that were there first."""
        return self._top(activity, table_key(table, level), bool(table.lower_is_better), table.length)

    def best(self, child: Child, activity: str, resets: Resets) -> list[tuple[Table, float]]:
        """The child's best in each table but those of steps. In a class, it is seldom among the entries."""
        scores: defaultdict[str, list[Event]] = defaultdict(list)
        for kind in (BEST, SCORE):
            for event in self._journal.find(kind, resets.stands, child=child.id, activity=activity):
                if OF_A_STEP not in event.item:
                    scores[event.item].append(event)
        tables = [(_table(max(its, key=lambda e: e.at), ()), [e.value for e in its]) for its in scores.values()]
        tables.sort(key=lambda pair: (pair[0].level or 0, pair[0].id))
        return [(table, (min if table.lower_is_better else max)(values)) for table, values in tables]

    def enter(self, activity: str, table: ScoreTable, level: int, value: float, child: Child) -> Entry | None:
        """Saves it with whatever else the journal has noted. Gives the entry, if it is good enough to stand."""
        event = self.note(activity, table, level, value, child)
        self._journal.save()
        return next((entry for entry in self.top(activity, table, level) if entry.id == event.id), None)

    def note(self, activity: str, table: ScoreTable, level: int, value: float, child: Child) -> Event:
        """It waits for the journal's next save. A `child` with no id is a guest, whose name goes with the score."""
        value = as_score(value)
        facts: dict[str, Any] = {"unit": table.unit, "lower_is_better": table.lower_is_better, "length": table.length}
        facts |= {} if child.id else {"name": child.own_name, "picture": child.picture}
        key = table_key(table, level)
        return self._journal.note(SCORE, child=child.id, activity=activity, level=level, item=key, value=value, **facts)

    def sign(self, activity: str, entry: Entry, name: str, picture: str) -> None:
        """What is the child's own anyway is left out, so that it follows when they change it."""
        child = next((each for each in self._children.all if each.id == entry.child), None)
        own = {"name": child.own_name, "picture": child.picture} if child else {}
        other = {key: value for key, value in {"name": name, "picture": picture}.items() if own.get(key) != value}
        count = len(self._journal.find(SIGNED, activity=activity, item=entry.id))
        self._journal.record(SIGNED, child=entry.child, activity=activity, item=entry.id, value=count, **other)

    def _top(self, activity: str, key: str, lower_is_better: bool, length: int) -> tuple[Entry, ...]:
        resets, entry_for, entries = Resets(self._journal), self._entry_maker(), dict[str, Entry]()
        signatures = self._journal.find(SIGNED, activity=activity, sign=1)
        latest = {each.item: each for each in signatures}

        def shows(event: Event) -> bool:
            if resets.stands(event) and (entry := entry_for(event, latest.get(event.id, event))):
                entries[event.id] = entry
            return event.id in entries

        sign = 1 if lower_is_better else -1
        found = self._journal.find(SCORE, shows, activity=activity, item=key, sign=sign, most=max(0, length))
        return tuple(entries[event.id] for event in found)

    def _entry_maker(self) -> Callable[[Event, Event], Entry | None]:
        """Nothing shows of a child who was removed, nor a score that she signed in another's place."""
        here = {child.id: child for child in self._children.all}
        removed = self._children.removed
        gone = {child.id for child in removed}
        names = {child.own_name.casefold() for child in removed} - {""}
        names -= {child.own_name.casefold() for child in here.values()} if names else set()

        def entry_for(score: Event, signature: Event) -> Entry | None:
            child = here.get(score.child)
            name = signature.facts.get("name", child and child.own_name)
            picture = signature.facts.get("picture", child and child.picture)
            if name is None or picture is None or score.child in gone or name.casefold() in names:
                return None
            return Entry(score.id, score.value, name, picture, score.child, date_of(score))

        return entry_for


def as_score(value: float) -> float:
    """As it is stored: one of Python's own numbers, to two places."""
    if not math.isfinite(value):
        raise ValueError(f"A score must be a finite number, not {value}")
    return int(value) if value == int(value) else round(float(value), 2)


def _table(score: Event, entries: tuple[Entry, ...]) -> Table:
    id, _slash, level = score.item.partition("/")
    return Table(id, int(level) if level else None, score.facts["unit"], score.facts["lower_is_better"], entries)
