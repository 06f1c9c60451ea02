"""Reads other computers' packs, writes this one's, and writes old ones again.

A pack is never changed. One that holds something erased, has gone missing, or is one of too many is replaced by a new
pack of the same things as this computer now has them, and then deleted.
"""

from __future__ import annotations

import os
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple, Protocol

import msgspec

from playshelf.sharing.classroom.class_folder import ClassFolder, is_as_written
from playshelf.sharing.classroom.class_key import Unreadable
from playshelf.sharing.classroom.parts.part import digest_of_value
from playshelf.sharing.classroom.replica import Replica

PATIENCE = 10
"""For so many syncs, mending another computer's pack is left to that computer, or all would do it at once."""
_MERGED, _LEFT_ALONE = 8, 4
"""Packs of about one size are merged. The newest stay, so that others have read the rest, and can skip the result."""
_UNDERSTANDING = (Unreadable, ValueError, zlib.error, msgspec.DecodeError)


class Head(msgspec.Struct):
    """A pack's first record."""

    holds: list[str]
    replaces: list[str]
    erasures: list[str]
    """The ids of those that its writer had carried out."""
    cleaned: list[str] = []
    """Those of its holds that still had something erased in them. Others may have passed that on, not knowing."""


class Contents(Protocol):
    """What one kind of pack carries. A hold names a part of that."""

    suffix: str

    def unsent(self) -> list[str]: ...
    def sent(self, holds: list[str]) -> None: ...
    def joined(self, holds: Iterable[str]) -> list[str]: ...
    def records(self, holds: list[str]) -> Iterator[bytes]: ...
    def save(self) -> None: ...

    def take(self, record: bytes) -> bool:
        """Whether all of it was understood."""


class _Seen(NamedTuple):
    path: str
    size: int
    waited: int
    stale: bool
    replaced: bool


class Packs:
    """Those of one kind, for one sync. `failed` outlasts it, and spares reading a half-written file again."""

    def __init__(
        self,
        contents: Contents,
        folder: ClassFolder,
        replica: Replica,
        step: Callable[[], None],
        failed: dict[str, tuple[int, int]],
    ) -> None:
        self._contents, self._folder, self._replica, self._step, self._failed = contents, folder, replica, step, failed
        self._sql, self._pattern = replica.sql, f"%.{contents.suffix}"
        self._present: set[str] = set()
        self.unreadable: list[str] = []

    def forget(self) -> None:
        """All are read again."""
        self._sql("DELETE FROM packs WHERE path LIKE ?", (self._pattern,))
        self._replica.commit()

    def receive(self, listing: Iterable[str]) -> int:
        """Gives how many were read."""
        self._present = {path for path in listing if path.endswith(f".{self._contents.suffix}")}
        seen, count = {each.path for each in self._seen()}, 0
        for path in sorted(self._present - seen):
            stamp = self._folder.stamp(path)
            if self._failed.get(path) != stamp:
                try:
                    count += self._read(path, stamp[0], seen)
                    seen.add(path)
                    continue
                except _UNDERSTANDING as error:
                    if not isinstance(error.__cause__, OSError):  # What would not open may do so next time.
                        self._failed[path] = stamp
            if is_as_written(path):  # Any other is read if it can be, but not waited for.
                self.unreadable.append(path)
        self._contents.save()
        self._replica.commit()
        return count

    def _read(self, path: str, size: int, seen: Collection[str]) -> bool:
        records = self._folder.read_records(path)
        head = msgspec.json.decode(next(records, b""), type=Head)
        if is_news := not (head.replaces and all(each in seen for each in head.replaces)):
            is_understood = True
            for record in records:
                self._step()
                is_understood &= self._contents.take(record)
            if not is_understood:  # It stays among the awaited, and a later Playshelf reads it again.
                raise Unreadable
        self._note(path, size, head)
        return is_news

    def _note(self, path: str, size: int, head: Head) -> None:
        self._sql("REPLACE INTO packs (path, size, head) VALUES (?, ?, ?)", (path, size, msgspec.json.encode(head)))
        for each in head.replaces:
            self._sql("UPDATE packs SET replaced = 1, waited = 0 WHERE path = ?", (each,))
        for pack in self._seen() if head.cleaned else ():
            theirs = self._head(pack.path)
            if pack.path.partition("/")[0] != path.partition("/")[0] and set(head.cleaned).intersection(theirs.holds):
                stale = msgspec.json.encode(Head(theirs.holds, theirs.replaces, []))
                self._sql("UPDATE packs SET head = ?, compared = NULL WHERE path = ?", (stale, pack.path))

    def _seen(self) -> list[_Seen]:
        query = "SELECT path, size, waited, stale, replaced FROM packs WHERE path LIKE ? ORDER BY rowid"
        return list(map(_Seen._make, self._sql(query, (self._pattern,))))

    def _head(self, path: str) -> Head:
        return msgspec.json.decode(self._sql("SELECT head FROM packs WHERE path = ?", (path,)).fetchone()[0], type=Head)

    def send(self, erasures: Collection[str], cleaned: Collection[str] = ()) -> bool:
        """Whether there was anything new."""
        if holds := self._contents.unsent():
            self._write(Head(holds, [], sorted(erasures), sorted(cleaned)))
            self._contents.sent(holds)
            self._replica.commit()
        return bool(holds)

    def _write(self, head: Head) -> None:
        def records() -> Iterator[bytes]:
            for record in self._contents.records(head.holds):
                self._step()
                yield record

        path = f"{self._folder.computer}/{os.urandom(8).hex()}.{self._contents.suffix}"
        self._note(path, self._folder.write_records(path, chain([msgspec.json.encode(head)], records())), head)
        self._present.add(path)

    def mend(self, erasures: Collection[str], asked_for: Collection[str], *, at_once: bool) -> None:
        """`at_once` is for the computer on which something was erased."""
        self._mark_stale(erasures)
        again, tiers = list[str](), defaultdict[int, list[str]](list)
        writers = {path.partition("/")[0] for path in self._present}
        for pack in self._seen():
            is_own, is_there = self._folder.is_own(pack.path), pack.path in self._present
            is_due = is_own or pack.waited >= PATIENCE
            if not is_there and (pack.replaced or (not is_own and pack.path.partition("/")[0] in writers)):
                # It is remembered for a while, since what replaces it may be on its way.
                self._wait(pack, forget=pack.waited >= PATIENCE)
            elif not is_there or pack.stale or (is_own and pack.path in asked_for and self._is_spoilt(pack.path)):
                if is_due or (at_once and is_there):
                    again.append(pack.path)
                else:
                    self._wait(pack)
            elif is_own:
                tiers[max(pack.size, 4096).bit_length() // 3].append(pack.path)
        crowded = (paths[:-_LEFT_ALONE] for paths in tiers.values() if len(paths) >= _MERGED + _LEFT_ALONE)
        for paths in filter(None, (again, *crowded)):
            holds = self._contents.joined(hold for path in paths for hold in self._head(path).holds)
            self._write(Head(holds, paths, sorted(erasures)))
            self._replica.commit()
            for path in paths:
                self._folder.delete(path)
        self._replica.commit()

    def _wait(self, pack: _Seen, *, forget: bool = False) -> None:
        change = "DELETE FROM packs" if forget else "UPDATE packs SET waited = waited + 1"
        self._sql(f"{change} WHERE path = ?", (pack.path,))

    def _mark_stale(self, erasures: Collection[str]) -> None:
        wanted, digest = set(erasures), digest_of_value(sorted(erasures))
        query = "SELECT path FROM packs WHERE path LIKE ? AND compared IS NOT ?"
        for (path,) in self._sql(query, (self._pattern, digest)).fetchall():
            is_stale = not wanted.issubset(self._head(path).erasures)
            self._sql("UPDATE packs SET stale = ?, compared = ? WHERE path = ?", (is_stale, digest, path))
        # One that has been replaced may have come back, or have outlived a kill or a refusal to delete it.
        for pack in self._seen():
            if pack.replaced and pack.path in self._present:
                if pack.stale or self._folder.is_own(pack.path):
                    self._folder.delete(pack.path)
                self._present.remove(pack.path)
                self._sql("UPDATE packs SET waited = 0 WHERE path = ? AND waited", (pack.path,))

    def _is_spoilt(self, path: str) -> bool:
        with suppress(*_UNDERSTANDING):
            return not sum(1 for _record in self._folder.read_records(path))
        return True
