"""This computer's copy of the class's topics, and what it knows of the folder. It can be made again from the two."""

from __future__ import annotations

import errno
import json
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from playshelf.sharing.classroom.membership import own_folder
from playshelf.sharing.classroom.topic import Topic, Values, topic_id

FILE = "replica.sqlite"
_SCHEMA = """
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS facts (key TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE IF NOT EXISTS topics (
        id TEXT PRIMARY KEY, unit TEXT, name TEXT, child TEXT, unsent DEFAULT 0, waiting DEFAULT 0,
        base TEXT, writing TEXT, state BLOB);
    CREATE INDEX IF NOT EXISTS by_unit ON topics (unit);
    CREATE INDEX IF NOT EXISTS unsent ON topics (id) WHERE unsent;
    CREATE INDEX IF NOT EXISTS waiting ON topics (unit) WHERE waiting;
    CREATE TABLE IF NOT EXISTS stamps (unit TEXT PRIMARY KEY, stamp TEXT) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS files (unit TEXT, name TEXT, digest TEXT, path BLOB);
    CREATE INDEX IF NOT EXISTS files_by_unit ON files (unit);
    CREATE INDEX IF NOT EXISTS files_by_digest ON files (digest);
    CREATE TABLE IF NOT EXISTS packs (
        path TEXT PRIMARY KEY, size, waited DEFAULT 0, stale DEFAULT 0, replaced DEFAULT 0, compared TEXT, head TEXT);
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class ReplicaLost(Exception):
    """It was damaged and has been deleted."""


@dataclass
class Agreed:
    """What this computer's files last said of a topic."""

    base: Values | None
    writing: Values | None
    """What was about to be written there, if a kill came before it was noted as done."""
    waiting: bool
    """The topic has changed since."""


@contextmanager
def opened(file: str = "") -> Iterator[Replica]:
    """What is not committed is undone. A disk that refuses raises OSError."""
    try:
        with closing(sqlite3.connect(file or own_folder() / FILE)) as database:
            database.executescript(_SCHEMA)
            yield Replica(database)
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            (own_folder() / FILE).unlink()
            raise ReplicaLost from error
        if isinstance(error, sqlite3.OperationalError):
            raise OSError(errno.ENOSPC if code == sqlite3.SQLITE_FULL else errno.EIO, str(error)) from error
        raise


class Replica:
    """A unit is PART:PATH, and stands for a file or an item, which holds topics by name."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.sql, self.commit = database.execute, database.commit

    def fact(self, key: str, otherwise: Any = None) -> Any:
        row = self.sql("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else otherwise

    def note(self, key: str, value: object) -> None:
        if value != self.fact(key):
            self.sql("REPLACE INTO facts VALUES (?, ?)", (key, json.dumps(value)))

    # Topics, towards the folder

    def merge(self, id: str, child: str, state: bytes) -> None:
        if (own := self._state(id)) == state:
            return
        topic = Topic(own, state)
        self._keep(id, child, topic)
        if topic.values != Topic(own).values:
            self.sql("UPDATE topics SET waiting = 1 WHERE id = ?", (id,))

    def unsent(self) -> list[str]:
        return [id for (id,) in self.sql("SELECT id FROM topics WHERE unsent")]

    def states(self, ids: Iterable[str]) -> Iterator[tuple[str, str, bytes]]:
        """Each with its id and its child. The erased are left out."""
        for id in ids:
            yield from self.sql("SELECT id, child, state FROM topics WHERE id = ?", (id,))

    def sent(self) -> None:
        self.sql("UPDATE topics SET unsent = 0 WHERE unsent")
        self.note("cleaned", [])

    def clean(self, unit: str, change: Callable[[Values], Values]) -> None:
        """Takes something erased out of a unit's one topic. The pack that sends it says so, and the files follow."""
        topic, id = self.topic(unit, ""), topic_id(unit, "")
        if topic.edit((unit, ""), topic.values, change(topic.values)):
            self.sql("UPDATE topics SET state = ?, unsent = 1, waiting = 1 WHERE id = ?", (topic.state, id))
            self.note("cleaned", [*self.fact("cleaned", ()), id])

    def erase(self, children: Collection[str]) -> None:
        for child in children:
            self.sql("DELETE FROM topics WHERE child = ?", (child,))
            for table in ("stamps", "files"):
                self.sql(f"DELETE FROM {table} WHERE instr(unit, ?)", (f":children/{child}/",))

    # Topics, towards this computer's files

    def topic(self, unit: str, name: str) -> Topic:
        return Topic(self._state(topic_id(unit, name)))

    def has_met(self, unit: str, name: str = "") -> bool:
        return bool(self._state(topic_id(unit, name)))

    def agreed(self, unit: str) -> dict[str, Agreed]:
        rows = self.sql("SELECT name, base, writing, waiting FROM topics WHERE unit = ?", (unit,))
        return {name: Agreed(_loaded(base), _loaded(writing), bool(waiting)) for name, base, writing, waiting in rows}

    def edited(self, unit: str, name: str, child: str, topic: Topic) -> None:
        self._keep(id := topic_id(unit, name), child, topic)
        self.sql("UPDATE topics SET unsent = 1 WHERE id = ?", (id,))

    def agree(self, unit: str, name: str, agreed: Agreed) -> None:
        """A topic that is empty on both sides forgets what it was called, since that may have been erased."""
        place = (unit, name) if agreed.base or agreed.waiting else ("", "")
        self.sql(
            "UPDATE topics SET unit = ?, name = ?, base = ?, writing = ?, waiting = ? WHERE id = ?",
            (*place, _dumped(agreed.base), _dumped(agreed.writing), agreed.waiting, topic_id(unit, name)),
        )

    def waiting(self, part: str) -> set[str]:
        units = (unit for (unit,) in self.sql("SELECT DISTINCT unit FROM topics WHERE waiting"))
        return {unit for unit in units if unit.startswith(f"{part}:")}

    def units(self, part: str) -> list[str]:
        query = "SELECT DISTINCT unit FROM topics WHERE unit > ? AND unit < ?"
        return [unit for (unit,) in self.sql(query, (f"{part}:", f"{part};"))]

    def stamps(self, part: str) -> dict[str, str]:
        return dict(self.sql("SELECT unit, stamp FROM stamps WHERE unit > ? AND unit < ?", (f"{part}:", f"{part};")))

    def stamp(self, unit: str, stamp: str | None) -> None:
        if stamp is None:
            self.sql("DELETE FROM stamps WHERE unit = ?", (unit,))
        else:
            self.sql("REPLACE INTO stamps VALUES (?, ?)", (unit, stamp))

    def _state(self, id: str) -> bytes:
        row = self.sql("SELECT state FROM topics WHERE id = ?", (id,)).fetchone()
        return bytes(row[0]) if row else b""

    def _keep(self, id: str, child: str, topic: Topic) -> None:
        self.sql(
            """INSERT INTO topics (id, unit, name, child, state) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
            state = excluded.state, (unit, name) = (
                CASE excluded.unit WHEN '' THEN unit ELSE excluded.unit END,
                CASE excluded.unit WHEN '' THEN name ELSE excluded.name END)""",
            (id, *topic.place, child, topic.state),
        )


def _loaded(text: str | None) -> Values | None:
    return None if text is None else dict(json.loads(text))


def _dumped(values: Values | None) -> str | None:
    return None if values is None else json.dumps(values)
