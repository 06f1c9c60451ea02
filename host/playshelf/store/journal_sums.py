"""Adds up the journal's events in SQL, so that a report builds no event of a year's answers."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from playshelf.store.event import Event

if TYPE_CHECKING:
    import sqlite3


class Moment(NamedTuple):
    """When an event was, in an order that is the same on every computer, and whether its value was other than 0."""

    era: int
    """It outranks the clock, which may have been wrong."""
    at: int
    number: int
    is_set: bool


class Sum(NamedTuple):
    """The events that have the first four fields in common."""

    child: str
    activity: str
    item: str
    facts: Mapping[str, Any]
    events: int
    total: float
    """Of their values."""
    last_two: list[Moment]


@dataclass(frozen=True)
class Query:
    kind: str
    child: str = ""
    items: Collection[str] | None = None
    since: int = 0
    before: int | None = None
    """Like `since`, in milliseconds."""
    covered: Mapping[tuple[str, int], int] = field(default_factory=dict)
    """By child ("" for all) and run, the number up to which events are left out."""

    def takes(self, event: Event) -> bool:
        return (
            event.kind == self.kind
            and self.child in ("", event.child)
            and (self.items is None or event.item in self.items)
            and self.since <= event.at
            and (self.before is None or event.at < self.before)
            and all(event.number > self.covered.get((child, event.run), -1) for child in ("", event.child))
        )

    def sums_in(self, database: sqlite3.Connection) -> list[Sum]:
        database.execute("PRAGMA temp_store = MEMORY")  # Nothing about a child is left in the system's folders.
        tests = ["kind = :kind", "at >= :since"]
        if self.child:
            tests.append("child = :child")
        if self.before is not None:
            tests.append("at < :before")
        if self.items is not None:
            database.execute("CREATE TEMP TABLE wanted (item TEXT PRIMARY KEY) WITHOUT ROWID")
            database.executemany("INSERT OR IGNORE INTO wanted VALUES (?)", zip(self.items))
            tests.append("+item IN wanted")
        if self.covered:
            database.execute("CREATE TEMP TABLE covered (run INTEGER, child TEXT, up_to, PRIMARY KEY (run, child))")
            rows = ((run, child, up_to) for (child, run), up_to in self.covered.items())
            database.executemany("INSERT INTO covered VALUES (?, ?, ?)", [row for row in rows if _fits(row)])
            tests.append(
                "NOT EXISTS (SELECT 1 FROM covered c"
                " WHERE c.run = e.run AND c.child IN ('', e.child) AND e.number <= c.up_to)"
            )
        if not self.child:
            # No index holds the time, and reading the table in its order beats looking up most of its rows.
            tests[0] = "+kind = :kind"
        query = f"""SELECT child, activity, item, facts, count(*), total(value),
            group_concat(printf('%012x%012x%d', at, number & 0xFFFFFFFFFFFF, value != 0))
            FROM events e {self.child and "INDEXED BY by_child"} WHERE {" AND ".join(tests)}
            GROUP BY +child, +activity, +item, facts"""
        return [
            Sum(child, activity, item, facts, count, total, _last_two(_era_in(facts), stamps))
            for child, activity, item, stored, count, total, stamps in database.execute(query, vars(self))
            for facts in [json.loads(stored) if stored else {}]
        ]


def sum_of(event: Event) -> Sum:
    return Sum(event.child, event.activity, event.item, event.facts, 1, event.value, [moment_of(event)])


def moment_of(event: Event) -> Moment:
    return Moment(_era_in(event.facts), event.at, event.number, bool(event.value))


def _era_in(facts: Mapping[str, Any]) -> int:
    return era if type(era := facts.get("era")) is int else 0


def _fits(row: tuple[int, str, int]) -> bool:
    return max(abs(row[0]), abs(row[2])) < 2**63


def _last_two(era: int, stamps: str) -> list[Moment]:
    return [Moment(era, int(s[:12], 16), int(s[12:-1], 16), s[-1] == "1") for s in sorted(stamps.split(","))[-2:]]
