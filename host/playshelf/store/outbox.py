"""The journal's events that a class has not been sent yet. They are listed in the transaction that saves them."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Mapping

from playshelf.store.event import Event, parts_of
from playshelf.store.journal import Journal
from playshelf.store.journal_file import OUTBOX, Stretch, has_outbox

_STRETCHES = f"""SELECT run, min(number), max(number) FROM (
    SELECT run, number, number - row_number() OVER (PARTITION BY run ORDER BY number) AS gap FROM {OUTBOX})
    GROUP BY run, gap"""


class Outbox:
    """What fails raises `ContentError`."""

    def __init__(self, journal: Journal) -> None:
        self._file = journal.strictly

    @property
    def is_open(self) -> bool:
        """A journal that was made again from its spare has none."""
        with self._file() as file:
            return file.read(has_outbox, bool)

    def open(self) -> None:
        """With every event in it."""

        def open(database: sqlite3.Connection) -> None:
            database.execute(
                f"CREATE TABLE IF NOT EXISTS {OUTBOX} (run, number, PRIMARY KEY (run, number)) WITHOUT ROWID"
            )
            database.execute(f"INSERT OR IGNORE INTO {OUTBOX} SELECT run, number FROM events ORDER BY run, number")

        with self._file() as file:
            file.write(open)

    def close(self) -> None:
        with self._file() as file:
            file.write(lambda database: database.execute(f"DROP TABLE IF EXISTS {OUTBOX}"))

    def stretches(self) -> list[Stretch]:
        with self._file() as file:
            return file.read(lambda database: database.execute(_STRETCHES).fetchall(), list)

    def holds_any(self, ids: Iterable[str]) -> bool:
        def holds(database: sqlite3.Connection) -> bool:
            query = f"SELECT 1 FROM {OUTBOX} WHERE run = ? AND number = ?"
            return any(database.execute(query, parts_of(id)).fetchone() for id in ids)

        with self._file() as file:
            return file.read(holds, bool)

    def events_in(self, stretches: Iterable[Stretch]) -> Iterator[Event]:
        with self._file() as file:
            yield from file.between(stretches)

    def clear(self, stretches: Iterable[Stretch]) -> None:
        query, sent = f"DELETE FROM {OUTBOX} WHERE run = ? AND number BETWEEN ? AND ?", list(stretches)
        with self._file() as file:
            file.write(lambda database: database.executemany(query, sent))

    def take_in(self, events: Mapping[bytes, Event]) -> int:
        """Adds events that the class has, each under the line that it was read from, and gives how many were new."""
        lines = {event[:2]: line for line, event in events.items()}
        with self._file() as file:
            return file.add(list(events.values()), from_class=lines)
