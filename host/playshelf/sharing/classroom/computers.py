"""Which computers are in the class, and when each was last heard from. Each keeps one note in the folder."""

from __future__ import annotations

import os
import platform
import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

import msgspec

from playshelf.sharing.classroom.class_folder import ClassFolder, is_as_written
from playshelf.sharing.classroom.class_key import Unreadable
from playshelf.sharing.classroom.membership import Membership, own_folder
from playshelf.store.store import Data, StrictStore, typed
from playshelf.translation import _
from playshelf.version import __version__

_SUFFIX = "note"
_SECONDS_BETWEEN_NOTES = 600
_MOST_ASKED_FOR = 500


class _Note(msgspec.Struct):
    computer: str
    number: int
    name: str
    at: int
    version: str
    asks_for: list[str]
    """Files that it needs and cannot read."""
    has_left: bool = False


@dataclass(frozen=True)
class Computer:
    id: str
    name: str
    heard: int
    """In seconds since 1970. It is only shown."""
    version: str
    is_this: bool

    @property
    def heard_in_iso(self) -> str | None:
        return datetime.fromtimestamp(self.heard).astimezone().isoformat() if self.heard else None

    @property
    def heard_in_words(self) -> str:
        minutes = max(0, int(time.time()) - self.heard) // 60
        if minutes < 2:
            return _("Just now")
        if minutes < 120:
            return _.plural("{count} minute ago", "{count} minutes ago", minutes)
        if minutes < 48 * 60:
            return _.plural("{count} hour ago", "{count} hours ago", minutes // 60)
        return _.plural("{count} day ago", "{count} days ago", minutes // (24 * 60))


def own_name(membership: Membership) -> str:
    return membership.name or platform.node().partition(".")[0] or "Playshelf"


def known(membership: Membership) -> list[Computer]:
    """This one first. It does not touch the folder."""
    entries = _store().read().get("computers", {})
    own = entries.get(membership.computer, {})
    this = Computer(membership.computer, own_name(membership), own.get("heard", 0), __version__, True)
    others = [
        Computer(id, each["name"], each["heard"], each["version"], False)
        for id, each in entries.items()
        if id != membership.computer and not each.get("hidden")
    ]
    return [this, *sorted(others, key=lambda computer: (computer.name.casefold(), computer.id))]


def hide(id: str) -> None:
    """Until it is heard from again."""
    _store().update(lambda data: data.get("computers", {}).get(id, {}).update(hidden=True))


class Notes:
    """For one sync."""

    def __init__(self, folder: ClassFolder, listing: Iterable[str]) -> None:
        self._folder, self._stored = folder, _store().read()
        self._entries: Data = self._stored.get("computers", {})
        self._paths = defaultdict[str, list[str]](list)
        for path in listing:
            if path.endswith(f".{_SUFFIX}") and is_as_written(path):
                self._paths[path.partition("/")[0]].append(path)

    @property
    def is_cloned(self) -> bool:
        """Whether another computer writes under this one's id, having been copied from its disk, or it from that."""
        written, number = self._stored.get("written", []), self._entries.get(self._folder.computer, {}).get("number", 0)
        strange = (self._read(path) for path in self._paths[self._folder.computer] if path not in written)
        return any(note and note.number >= number for note in strange)

    def give_up_id(self) -> None:
        for path in self._stored.get("written", []):
            self._folder.delete(path)
        self._entries.pop(self._folder.computer, None)
        _store().update(lambda data: data.update(written=[], computers=self._entries))

    def receive(self) -> set[str]:
        """Gives the files that other computers have newly asked for."""
        heard, asked_for = Data(), set[str]()
        looked = self._entries.get(self._folder.computer, {}).get("heard", 0)
        for id, paths in self._paths.items():
            entry = self._entries.get(id, {})
            for path in paths if id != self._folder.computer else ():
                if path != entry.get("note") and (note := self._read(path)) and note.number >= entry.get("number", 0):
                    entry = heard[id] = _entry(note, path, looked if entry else 0)
                    asked_for.update(note.asks_for)
        if heard:
            _store().update(lambda data: data.setdefault("computers", {}).update(heard))
        return asked_for

    def send(self, name: str, asks_for: Collection[str], *, has_news: bool, has_left: bool = False) -> None:
        id, now, asking = self._folder.computer, int(time.time()), sorted(asks_for)[:_MOST_ASKED_FOR]
        last = self._entries.get(id, {})
        is_due = abs(now - last.get("heard", 0)) >= _SECONDS_BETWEEN_NOTES or last.get("note") not in self._paths[id]
        if not (has_news or has_left or is_due or (name, asking) != (last["name"], self._stored.get("asking", []))):
            return
        note = _Note(id, last.get("number", 0) + 1, name, now, __version__, asking, has_left)
        path = f"{id}/{os.urandom(8).hex()}.{_SUFFIX}"
        # Noted before it is written, or after a kill it would look like a clone's.
        written = [*filter(None, [last.get("note")]), *self._paths[id], path]
        _store().update(lambda data: data.update(written=list(dict.fromkeys(written))))
        self._folder.write_records(path, [msgspec.json.encode(note)])

        def keep(data: Data) -> None:
            data.setdefault("computers", {})[id] = _entry(note, path)
            data["asking"] = asking

        _store().update(keep)
        for old in self._paths[id]:
            self._folder.delete(old)

    def _read(self, path: str) -> _Note | None:
        with suppress(Unreadable, ValueError, zlib.error, msgspec.DecodeError):
            (record,) = self._folder.read_records(path)
            note = msgspec.json.decode(record, type=_Note)
            return note if path.startswith(f"{note.computer}/") else None
        return None


def _entry(note: _Note, path: str, looked: int = 0) -> Data:
    """Whatever its writer's clock says, it came after this computer last `looked` in the folder, and before now."""
    facts = {"name": note.name, "heard": min(max(looked, note.at), int(time.time())), "version": note.version}
    return facts | {"number": note.number, "note": path, "hidden": note.has_left}


def _check(data: Data) -> None:
    for entry in data.get("computers", {}).values():
        for key, kind in (("name", str), ("version", str), ("heard", int), ("number", int)):
            typed(entry[key], kind)


def _store() -> StrictStore:
    return _store_at(own_folder() / "computers.toml")


@lru_cache(maxsize=8)
def _store_at(path: Path) -> StrictStore:
    """A store that is kept does not parse the same bytes twice, and a sync asks for these up to five times."""
    return StrictStore(path, _check)
