"""Files whose entries are merged field by field: the children and groups, the set work, and the albums."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from playshelf.children import profiles, set_work
from playshelf.children.animals import ANIMALS
from playshelf.children.profiles import has_played, unlike_the_others
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.sharing.classroom.parts.part import Change, Part, Topics, stamp_of
from playshelf.sharing.classroom.replica import Replica
from playshelf.sharing.classroom.topic import Values
from playshelf.store.journal import Journal
from playshelf.store.store import Data, StrictStore

_SETS = ("hidden", "former_names", "children", "groups", "without")
"""Lists whose members are added and taken away one by one."""
_ORDERED_SET = "items"
_BY_KEY = ("names", "written", "added")


class Tables(Part):
    """A topic is named TABLE/ID. What is taken away leaves an entry, so one that is missing is fetched again."""

    def __init__(self, file: str, check: Callable[[Data], object], *tables: str) -> None:
        self.name, self._check, self._tables = file, check, tables
        self._store = StrictStore(data_folder() / file, check)

    def look(self) -> dict[str, str]:
        return {self.name: stamp} if (stamp := stamp_of(self._store.path)) else {}

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        return dict.fromkeys(before) | self._topics(self._store.read())

    def write(self, change: Change) -> bool:
        def write(data: Data) -> None:
            now = self._topics(data)
            for name, values in change.wanted.items():
                if now.get(name, {}) == change.here[name] and self._may_write(name, data):
                    self._put(data, name, self._entry(name, values))
                else:
                    left.append(name)
            self._tidy(data, change)

        left: list[str] = []
        self._store.update(write)
        return not left

    def _topics(self, data: Data) -> Topics:
        entries = ((f"{table}/{id}", entry) for table in self._tables for id, entry in data.get(table, {}).items())
        return {name: dict(_fields(entry)) for name, entry in entries}

    def _entry(self, name: str, values: Values) -> Data:
        """An edit that crossed a removal leaves some fields of an entry, which count for nothing."""
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            self._put(alone := Data(), name, entry := _nested(values))
            self._check(alone)
            return entry
        return {}

    def _put(self, data: Data, name: str, entry: Data) -> None:
        table, _slash, id = name.partition("/")
        if entry and table in self._tables:
            data.setdefault(table, {})[id] = entry
        else:
            data.get(table, {}).pop(id, None)

    def _may_write(self, name: str, data: Data) -> bool:
        return name.partition("/")[0] in self._tables

    def _tidy(self, data: Data, change: Change) -> None:
        """Mends what each computer's edits allowed, and both together do not."""


def work() -> Tables:
    return Tables(set_work.FILE, set_work.work_in, "work")


class Albums(Tables):
    """What the tables by key say of one item is the topic item/KEY."""

    def __init__(self) -> None:
        super().__init__(albums.FILE, albums.check, "albums", "item")
        self._here: Topics = {}

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        """Here what is taken away leaves nothing, so only a whole file can be known to be lost."""
        data = self._store.read()
        return self._topics(data) if data else dict.fromkeys(before)

    def _topics(self, data: Data) -> Topics:
        items = defaultdict[str, Values](dict)
        for table in _BY_KEY:
            for key, value in data.get(table, {}).items():
                items[f"item/{albums.item_of(key)}"][json.dumps([table, key])] = json.dumps(value)
        return super()._topics(data) | items

    def write(self, change: Change) -> bool:
        self._here = change.here
        return super().write(change)

    def _put(self, data: Data, name: str, entry: Data) -> None:
        if not name.startswith("item/"):
            return super()._put(data, name, entry)
        for table, key in map(json.loads, self._here[name]):
            data.get(table, {}).pop(key, None)
        for table in entry.keys() & _BY_KEY:
            data.setdefault(table, {}).update(entry[table])
        return None


class Profiles(Tables):
    def __init__(self, journal: Journal) -> None:
        super().__init__(profiles.FILE, profiles.children_in, "children", "groups")
        self._journal, self._spare = journal, ""

    def look(self) -> dict[str, str]:
        """The first child is shared from when she plays, which does not change the file."""
        return {path: stamp + stamp_of(data_folder() / "children") for path, stamp in super().look().items()}

    def child_of(self, path: str, name: str) -> str:
        table, _slash, id = name.partition("/")
        return id if table == "children" else ""

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        data = self._store.read()
        topics = self._topics(data)
        unshared = [id for id, entry in data.get("children", {}).items() if entry.get("erasing")]
        for id in (*unshared, _spare_child(data, before)):
            topics.pop(f"children/{id}", None)
        return dict.fromkeys(before) | topics

    def _may_write(self, name: str, data: Data) -> bool:
        """This runs under the file's lock, and an erasure is in the journal before the entry goes."""
        if id := self.child_of(self.name, name):
            entry = data.get("children", {}).get(id)
            return not entry.get("erasing") if entry else id not in self._journal.erased()
        return super()._may_write(name, data)

    def write(self, change: Change) -> bool:
        self._spare = _spare_child(self._store.read(), change.before | change.wanted)
        return super().write(change)

    def _tidy(self, data: Data, change: Change) -> None:
        entries = data.get("children", {})
        present = [id for id, entry in entries.items() if "removed" not in entry]
        if self._spare in present and present[1:] and not (entries[self._spare]["name"] or has_played(self._spare)):
            present.remove(self._spare)
            del entries[self._spare]
        # Every computer takes them in one order, but for those that no other has heard of, who come last.
        known, earlier = change.before.keys() | change.wanted.keys(), Data()
        for id in sorted(present, key=lambda id: (f"children/{id}" not in known, id)):
            entry = entries[id]
            if entry["name"] and any(entry["name"].casefold() == each["name"].casefold() for each in earlier.values()):
                entry["name"] = unlike_the_others(entry["name"], id, entries)
            # A child who cannot read finds herself by her animal, so one who knows hers keeps it, if she has a name.
            for other in (other for other, each in earlier.items() if each["picture"] == entry["picture"]):
                have_met = all(change.before.get(f"children/{each}") for each in (id, other))
                if not (entry["name"] or earlier[other]["name"]) or not (have_met or has_played(id)):
                    entry["picture"] = _unused_animal(entry["picture"], entries)
                    break
            earlier[id] = entry


def children_in_class(replica: Replica) -> dict[str, Data]:
    """Their entries as the topics have them, by id."""
    unit = f"{profiles.FILE}:{profiles.FILE}"
    names = (name for name in replica.agreed(unit) if name.startswith("children/"))
    entries = ((name.removeprefix("children/"), _nested(replica.topic(unit, name).values)) for name in names)
    return {id: entry for id, entry in entries if entry.keys() >= {"name", "picture"}}


def _unused_animal(taken: str, entries: Data) -> str:
    used = {entry["picture"] for entry in entries.values() if "removed" not in entry}
    return next((animal for animal in ANIMALS if animal not in used), taken)


def _spare_child(data: Data, shared: Topics) -> str:
    """A fresh computer's Fox, whom nobody has been."""
    present = [id for id, entry in data.get("children", {}).items() if "removed" not in entry]
    if len(present) != 1 or data["children"][id := present[0]]["name"] or shared.get(f"children/{id}"):
        return ""
    return "" if has_played(id) else id


def _fields(entry: Data, way: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each key is the way to a value. That of a set's member ends in a list of the member."""
    for key, value in entry.items():
        if isinstance(value, dict):
            yield from _fields(value, (*way, key))
        elif value and isinstance(value, list) and not way and key in (*_SETS, _ORDERED_SET):
            for place, member in enumerate(value):
                yield json.dumps([key, [member]]), str(place if key == _ORDERED_SET else 0)
        elif value != [] or key not in _SETS:
            yield json.dumps([*way, key]), json.dumps(value, default=str)


def _nested(values: Values) -> Data:
    entry: Data = {}
    members = defaultdict[str, list[tuple[int, Any]]](list)
    for key, value in sorted(values.items()):
        *way, last = json.loads(key)
        if isinstance(last, list):
            members[way[0]].append((int(value), last[0]))
            continue
        table = entry
        for step in way:
            table = table.setdefault(step, {})
        table[last] = json.loads(value)
    return entry | {key: [member for _place, member in sorted(its)] for key, its in members.items()}
