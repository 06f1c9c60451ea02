"""The journal on the disk: an SQLite database, and a spare of plain lines from which it can be made again."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from playshelf.portable.held_files import patiently
from playshelf.store.disk import move, unused_path
from playshelf.store.event import Event, parts_of
from playshelf.store.journal_sums import Query, Sum
from playshelf.store.notices import Notices
from playshelf.store.store import FORMAT
from playshelf.translation import _

Result = TypeVar("Result")
ERASED = "erased"
"""The kind of event that says which child, as its item, and which other events, as a fact, must never come in again."""

OUTBOX = "outbox"
"""A table that is there while the computer is in a class."""
Stretch = tuple[int, int, int]
"""A run, and the first and last of some of its numbers."""

_LOCK_SECONDS = 5
_BATCH = 10_000
_COLUMNS = ", ".join(Event._fields)
_SCHEMA = (
    """CREATE TABLE events (
        run INTEGER NOT NULL, number INTEGER NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, child TEXT NOT NULL,
        activity TEXT NOT NULL, level INTEGER NOT NULL, item TEXT NOT NULL, value NUMERIC NOT NULL, facts TEXT NOT NULL,
        PRIMARY KEY (run, number)) WITHOUT ROWID""",
    "CREATE INDEX by_child ON events (child, kind, activity, value)",
    "CREATE INDEX by_item ON events (kind, activity, item, value)",
    f"PRAGMA user_version = {FORMAT}",
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_AS_THE_SYSTEM_SAYS = {sqlite3.SQLITE_FULL: errno.ENOSPC, sqlite3.SQLITE_READONLY: errno.EROFS}


class NewerJournal(OSError):
    pass


class JournalFile:
    """Whatever fails raises OSError. Each call has a connection of its own, so no file stays open between calls."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path, self._notices = path, notices
        self._spare = path.with_name(f"{path.name}.spare")

    def select(self, where: Mapping[str, str], order: str, use: Callable[[Iterator[Event]], Result]) -> Result:
        """`use` may stop reading early. It is called again if the file had to be mended."""
        index = "INDEXED BY by_child" if "child" in where and "item" not in where else ""
        tests = " AND ".join(f"{column} = :{column}" for column in where) or "1"
        query = f"SELECT {_COLUMNS} FROM events {index} WHERE {tests} {order and f'ORDER BY {order}'}"
        return self.read(lambda database: use(map(_event, database.execute(query, where))), lambda: use(iter(())))

    def after(self, last: tuple[int, int], kind: str | None) -> list[Event]:
        """The next batch in the order of their ids. Between batches, others can write."""
        query = f"SELECT {_COLUMNS} FROM events WHERE (run, number) > (?, ?) ORDER BY run, number LIMIT {_BATCH}"
        if kind:
            return self.select({"kind": kind}, "run, number", list) if last < (0, 0) else []
        return self.read(lambda database: list(map(_event, database.execute(query, last))), list)

    def counts(self, where: Mapping[str, str]) -> list[tuple[str, str, float, int]]:
        """How many events there are of each child, activity and value."""
        index = "INDEXED BY by_child" if "child" in where else ""
        tests = " AND ".join(f"{column} = :{column}" for column in where)
        query = f"SELECT child, activity, value, count(*) FROM events {index} WHERE {tests} GROUP BY 1, 2, 3"
        return self.read(lambda database: database.execute(query, where).fetchall(), list)

    def sums(self, query: Query) -> list[Sum]:
        return self.read(query.sums_in, list)

    def items(self, kind: str) -> set[str]:
        query = "SELECT DISTINCT activity, item FROM events WHERE kind = ?"  # In this form it skips along the index.
        return self.read(lambda database: {item for _activity, item in database.execute(query, (kind,))}, set)

    def activities(self, kind: str) -> list[str]:
        def each(database: sqlite3.Connection) -> list[str]:
            found, query = [""], "SELECT min(activity) FROM events WHERE kind = ? AND activity > ?"
            while following := database.execute(query, (kind, found[-1])).fetchone()[0]:
                found.append(following)
            return found[1:]

        return self.read(each, list)

    def last_numbers(self, child: str) -> dict[int, int]:
        query = f"SELECT run, max(number) FROM events {child and 'WHERE child = :child'} GROUP BY run"
        return self.read(lambda database: dict(database.execute(query, {"child": child})), dict)

    def unknown(self, events: list[Event]) -> list[Event]:
        return self.read(lambda database: _unknown(database, events), lambda: events)

    def between(self, stretches: Iterable[Stretch]) -> Iterator[Event]:
        """In batches, between which others can write."""

        def batch(database: sqlite3.Connection) -> list[Event]:
            found: list[Event] = []
            while rest and len(found) < _BATCH:
                run, first, last = rest.pop()
                found += map(_event, rows := database.execute(query, (run, first, last)).fetchall())
                if len(rows) == _BATCH and rows[-1][1] < last:
                    rest.append((run, rows[-1][1] + 1, last))
            return found

        rest = list(stretches)[::-1]
        query = f"SELECT {_COLUMNS} FROM events WHERE run = ? AND number BETWEEN ? AND ? ORDER BY number LIMIT {_BATCH}"
        while rest and (events := self.read(batch, list[Event])):
            yield from events

    def add(self, events: list[Event], *, from_class: Mapping[tuple[int, int], bytes] | None = None) -> int:
        """All of them or none. Gives how many were new. `from_class` has the line that each came as, by its id."""

        def add(database: sqlite3.Connection) -> int:
            if not self._spare.exists():
                self._write_spare(database)
            database.execute("PRAGMA cache_size = -65536")  # In KiB. A batch is scattered all over the indexes.
            new = _unknown(database, events)
            _insert(database, new)
            if has_outbox(database):
                _post(database, events if from_class else new, is_sent=bool(from_class))
            lines = (b"\n" + from_class[event[:2]] for event in new) if from_class else map(_spare_line, new)
            with patiently(self._spare.open, "ab") as spare:
                spare.write(b"".join(lines))
            return len(new)

        return self.write(add)

    def rename_child(self, old: str, new: str) -> None:
        def rename(database: sqlite3.Connection) -> None:
            if database.execute("UPDATE events SET child = ? WHERE child = ?", (new, old)).rowcount:
                self._write_spare(database)

        self.write(rename)

    def erase(self, children: Collection[str], events: Collection[str]) -> None:
        def erase(database: sqlite3.Connection) -> None:
            database.executemany("DELETE FROM events WHERE child = ?", [(child,) for child in children])
            database.executemany("DELETE FROM events WHERE run = ? AND number = ?", map(parts_of, events))
            self._write_spare(database)

        self.write(erase)
        # Deleting zeroes the rows, but not the copies that were left in pages as the tree was balanced.
        self._use(lambda database: database.execute("VACUUM"))
        for damaged in self.path.parent.glob(f"{self.path.name}.damaged-*"):
            patiently(damaged.unlink)

    def read(self, read: Callable[[sqlite3.Connection], Result], if_none: Callable[[], Result]) -> Result:
        return self._use(read) if self.path.exists() or self._spare.exists() else if_none()

    def write(self, write: Callable[[sqlite3.Connection], Result]) -> Result:
        def whole(database: sqlite3.Connection) -> Result:
            with database:
                database.execute("BEGIN IMMEDIATE")
                return write(database)

        self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._use(whole)

    def _use(self, use: Callable[[sqlite3.Connection], Result], *, may_mend: bool = True) -> Result:
        try:
            with contextlib.closing(sqlite3.connect(self.path, _LOCK_SECONDS, isolation_level=None)) as database:
                database.execute("PRAGMA secure_delete = ON")
                if (version := _version(database)) > FORMAT:
                    raise NewerJournal
                if not version:
                    self._begin(database)
                return use(database)
        except (sqlite3.Error, json.JSONDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if may_mend and (code in _DAMAGE or self.path.is_dir()):
                self._set_aside(error)
                return self._use(use, may_mend=False)
            if code == sqlite3.SQLITE_BUSY:
                raise TimeoutError from error
            raise OSError(_AS_THE_SYSTEM_SAYS.get(code, errno.EIO), str(error)) from error

    def _begin(self, database: sqlite3.Connection) -> None:
        """Fills a new database from the spare, if there is one."""
        with database:
            database.execute("BEGIN IMMEDIATE")
            if _version(database):  # Another copy of the program was quicker.
                return
            for statement in _SCHEMA:
                database.execute(statement)
            with contextlib.suppress(FileNotFoundError), self._spare.open("rb") as spare:
                _insert(database, _readable(spare))
                if database.total_changes and not any(self.path.parent.glob(f"{self.path.name}.damaged-*")):
                    text = _("{file} was missing. The last good copy is in use.")
                    self._notices.once(self.path, text.format(file=self.path))

    def _set_aside(self, cause: Exception) -> None:
        aside = unused_path(self.path.with_name(f"{self.path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"))
        move(self.path, aside)
        text = _("{file} was damaged ({cause}). It is now kept as {aside}.")
        fresh = _("There was no good copy, so it starts afresh.")
        after = _("The last good copy is in use.") if self._spare.exists() else fresh
        self._notices.once(aside, f"{text.format(file=self.path, cause=cause, aside=aside.name)} {after}")

    def _write_spare(self, database: sqlite3.Connection) -> None:
        """The caller holds the database's lock, so one name will do for the draft, and none is left lying."""
        draft = self._spare.with_name(f".{self._spare.name}.draft")
        try:
            with draft.open("wb") as file:
                file.writelines(_spare_line(_event(row)) for row in database.execute(f"SELECT {_COLUMNS} FROM events"))
                file.flush()
                os.fsync(file.fileno())
            patiently(draft.replace, self._spare)
        finally:
            draft.unlink(missing_ok=True)


def batches(events: Iterable[Event]) -> Iterator[list[Event]]:
    rest = iter(events)
    while batch := list(islice(rest, _BATCH)):
        yield batch


def has_outbox(database: sqlite3.Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (OUTBOX,)).fetchone())


def _post(database: sqlite3.Connection, events: list[Event], *, is_sent: bool) -> None:
    if not is_sent:
        database.executemany(f"INSERT OR IGNORE INTO {OUTBOX} VALUES (?, ?)", (event[:2] for event in events))
    elif runs := {run for (run,) in database.execute(f"SELECT DISTINCT run FROM {OUTBOX}")}:
        ids = (event[:2] for event in events if event.run in runs)
        database.executemany(f"DELETE FROM {OUTBOX} WHERE run = ? AND number = ?", ids)


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _event(row: tuple[Any, ...]) -> Event:
    return Event._make((*row[:-1], json.loads(row[-1]))) if row[-1] else Event(*row[:-1])


def _insert(database: sqlite3.Connection, events: Iterable[Event]) -> None:
    rows = ((*event[:-1], json.dumps(event.facts, separators=(",", ":")) if event.facts else "") for event in events)
    database.executemany(f"INSERT OR IGNORE INTO events VALUES ({', '.join('?' * len(Event._fields))})", rows)


def _unknown(database: sqlite3.Connection, events: list[Event]) -> list[Event]:
    """Those that are not there yet, and were not erased."""
    erasures = database.execute("SELECT item, facts FROM events WHERE kind = ?", (ERASED,)).fetchall()
    children = {child for child, _facts in erasures}
    ids = {parts_of(id) for _child, facts in erasures if facts for id in json.loads(facts).get("events", ())}
    wanted = {event[:2]: event for event in events if event.child not in children and event[:2] not in ids}
    query = "SELECT run, number FROM events WHERE run = ? AND number BETWEEN ? AND ?"
    for run, its in groupby(sorted(wanted), itemgetter(0)):
        numbers = [number for _run, number in its]
        for id in database.execute(query, (run, numbers[0], numbers[-1])):
            wanted.pop(id, None)
    return list(wanted.values())


def _spare_line(event: Event) -> bytes:
    """The line end comes first, so that a line which a kill has cut short spoils no other."""
    return f"\n{event.line}".encode()


def _readable(lines: Iterable[bytes]) -> Iterator[Event]:
    for line in lines:
        with contextlib.suppress(ValueError):
            yield Event.from_line(line)
