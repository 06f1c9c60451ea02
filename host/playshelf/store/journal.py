"""What happened, as dated events with ids of their own. The same event met twice counts once."""

from __future__ import annotations

import heapq
import itertools
import os
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from playshelf.folders import data_folder
from playshelf.store.disk import not_saved
from playshelf.store.event import Event
from playshelf.store.notices import Notices
from playshelf.store.store import from_a_newer_playshelf
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.store.journal_file import JournalFile
    from playshelf.store.journal_sums import Query, Sum

FILE = "journal.sqlite"
_LARGEST = 2**62


class Journal:
    """Any thread may use it.

    Play never fails on it: `record` keeps what the disk refuses until it can be saved, and `find` sees that too.
    The calls that serve a grown-up's request (`events`, `add`, `erase` and the like) raise `ContentError` instead.
    """

    def __init__(self, notices: Notices) -> None:
        self._notices, self._path = notices, data_folder() / FILE
        self._run, self._numbers = int.from_bytes(os.urandom(8)) >> 1, itertools.count(1)
        self._unsaved: list[Event] = []
        self._saving = threading.Lock()
        self.shown_only: list[Event] = []
        """What `find` sees for this run and is never saved: format 1's records, while they cannot be migrated."""

    @cached_property
    def _file(self) -> JournalFile:
        """Imported late, since the menu has no need of SQLite."""
        from playshelf.store.journal_file import JournalFile

        return JournalFile(self._path, self._notices)

    def note(
        self,
        kind: str,
        *,
        child: str = "",
        activity: str = "",
        level: int = 0,
        item: str = "",
        value: float = 0,
        **facts: Any,
    ) -> Event:
        """A new event, which waits for `save`. Those that wait together are saved all or none."""
        item, value = item.encode(errors="replace").decode(), max(-_LARGEST, min(value, _LARGEST))
        at = max(0, time.time_ns() // 10**6)
        event = Event(self._run, next(self._numbers), at, kind, child, activity, level, item, value, facts)
        self._unsaved.append(event)
        return event

    def record(self, kind: str, **fields: Any) -> Event:
        """`note` and `save`."""
        event = self.note(kind, **fields)
        self.save()
        return event

    def save(self, up_to: Event | None = None) -> bool:
        """Whether all is on the disk now. If not, it is tried again later.

        A worker names the last event that it is to save, so that it takes no part of what is being noted meanwhile.
        """
        try:
            self._save(up_to)
        except OSError as error:
            self._complain(error)
            return False
        return True

    def _save(self, up_to: Event | None = None) -> None:
        with self._saving:
            waiting = self._unsaved[:]
            if up_to:
                waiting = waiting[: waiting.index(up_to) + 1] if up_to in waiting else []
            if waiting:
                self._file.add(waiting)
                del self._unsaved[: len(waiting)]

    def find(
        self,
        kind: str,
        keep: Callable[[Event], object] = lambda event: True,
        /,
        *,
        sign: int = 0,
        most: int | None = None,
        **where: str,
    ) -> list[Event]:
        """The events of a kind that pass `keep`, with this `child`, `activity` or `item`.

        A `sign` of 1 puts the lowest value first, and -1 the highest; of equals, the older. Reading stops after `most`.
        """
        where["kind"] = kind

        def rank(event: Event) -> tuple[float, int, int]:
            return sign * event.value, event.at, event.number

        waiting = [e for e in self._not_on_disk() if all(getattr(e, field) == where[field] for field in where)]

        def take(stored: Iterable[Event]) -> list[Event]:
            if ids := {event[:2] for event in waiting}:  # Another thread may have saved them meanwhile.
                stored = (event for event in stored if event[:2] not in ids)
                stored = heapq.merge(stored, sorted(waiting, key=rank), key=rank) if sign else [*stored, *waiting]
            return list(itertools.islice(filter(keep, stored), most))

        try:
            return self._file.select(where, f"value {'DESC' if sign < 0 else ''}, at, number" if sign else "", take)
        except OSError as error:
            self._complain(error)
            return take(())

    def counts(self, kind: str, **where: str) -> list[tuple[str, str, float, int]]:
        """What `find` would give, as (child, activity, value, how many). It is quicker, since no event is built."""
        if not self._not_on_disk():
            with suppress(OSError):  # `find` tells of it.
                return self._file.counts(where | {"kind": kind})
        return [(e.child, e.activity, e.value, 1) for e in self.find(kind, sign=0, most=None, **where)]

    def sums(self, query: Query) -> list[Sum]:
        """For reports. Raises `ContentError` if the journal cannot be read."""
        from playshelf.store.journal_sums import sum_of

        waiting = [] if self.save() else [sum_of(event) for event in self._unsaved[:] if query.takes(event)]
        with self.strictly(save=False):
            return self._file.sums(query) + waiting

    def items(self, kind: str) -> set[str]:
        """Those of all the events of this kind. Raises `ContentError` if the journal cannot be read."""
        waiting = {event.item for event in self._unsaved[:] if event.kind == kind}
        with self.strictly(save=False):
            return self._file.items(kind) | waiting

    def activities(self, kind: str) -> list[str]:
        """Those that have an event of this kind."""
        found = {event.activity for event in self._not_on_disk() if event.kind == kind}
        with suppress(OSError):
            found.update(self._file.activities(kind))
        return sorted(found)

    def _not_on_disk(self) -> list[Event]:
        return [*self.shown_only, *self._unsaved]

    def last_numbers(self, child: str = "") -> dict[int, int]:
        """For each run, the number of its last event that is here, of this child or of anyone."""
        with self.strictly():
            return self._file.last_numbers(child)

    def events(self, kind: str | None = None) -> Iterator[Event]:
        """All of them, or all of a kind, in the order of their ids. What could not be saved yet comes last."""
        self.save()
        waiting, last = {e[:2]: e for e in self._unsaved[:] if kind in (None, e.kind)}, (-1, 0)
        with self.strictly(save=False):
            while batch := self._file.after(last, kind):
                yield from (event for event in batch if event[:2] not in waiting)
                last = batch[-1][:2]
        yield from waiting.values()

    def add(self, events: Iterable[Event]) -> int:
        """Takes in events from elsewhere, but for the erased, and gives how many were new. It works in batches."""
        from playshelf.store.journal_file import batches

        with self.strictly():
            return sum(map(self._file.add, batches(events)))

    def unknown(self, events: Iterable[Event]) -> Iterator[Event]:
        """Those that `add` would take."""
        from playshelf.store.journal_file import batches

        for batch in batches(events):
            with self.strictly(save=False):
                new = self._file.unknown(batch)
            yield from new

    def rename_child(self, old: str, new: str) -> None:
        with self.strictly():
            self._file.rename_child(old, new)

    def erase(self, children: Collection[str], events: Collection[str] = ()) -> None:
        """Takes these children's events, and these others, out of every page. `add` refuses them from then on."""
        from playshelf.store.journal_file import ERASED

        earlier = list(self.events(ERASED))
        new = sorted(set(children) - {event.item for event in earlier})
        listed = {id for event in earlier for id in event.facts.get("events", ())}
        others = sorted(set(events) - listed)
        for number, child in enumerate(new or sorted(children)[: bool(others)]):
            self.note(ERASED, item=child, events=[] if number else others)
        with self.strictly():
            self._file.erase(children, listed.union(others))

    def forget(self, events: Collection[str]) -> None:
        """Takes these events out, and lets them come in again."""
        with self.strictly():
            self._file.erase((), events)

    def erased(self) -> set[str]:
        """The ids of the children who were erased."""
        from playshelf.store.journal_file import ERASED

        return {event.item for event in self.find(ERASED)}

    @contextmanager
    def strictly(self, *, save: bool = True) -> Iterator[JournalFile]:
        """What fails meanwhile raises `ContentError`."""
        from playshelf.store.journal_file import NewerJournal

        try:
            if save:
                self._save()
            yield self._file
        except NewerJournal as error:
            raise from_a_newer_playshelf(str(self._path)) from error
        except OSError as error:
            raise not_saved(self._path.parent, error) from error

    def _complain(self, error: OSError) -> None:
        from playshelf.store.journal_file import NewerJournal

        if isinstance(error, NewerJournal):
            text = _("{file} is from a newer Playshelf and is left untouched. Update Playshelf to use it.")
            self._notices.once("newer", text.format(file=self._path))
        else:
            self._notices.cannot_save(self._path.parent, error)
            self._notices.retry_later(self.save)
