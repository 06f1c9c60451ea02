"""The children's profiles: name, animal and settings. The first needs no setting up."""

from __future__ import annotations

import datetime
import itertools
import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.contract.spec import Setting, SettingValue
from playshelf.folders import data_folder
from playshelf.store.notices import Notices
from playshelf.store.preferences import FOR_A_CHILD, Values
from playshelf.store.store import Data, Store, StrictStore, typed

LONGEST_NAME = 24
FILE = "children.toml"
_HOST = "_host"
"""Where a child's own settings stand among the activities', whose ids cannot begin so."""


@dataclass(frozen=True)
class Child:
    id: str
    own_name: str
    """Empty if they go by their animal's."""
    picture: str
    hidden: frozenset[str] = frozenset()
    """The activities that are not on their shelf."""
    named_by_grown_up: bool = False
    """True of any name that the child is not known to have typed."""
    removed: str | None = None
    """The date on which they went into the bin, or "" if that is not known."""
    erasing: bool = False
    former_names: tuple[str, ...] = ()
    """Kept only so that erasing finds their recordings and their seats in others' games."""
    group: str = ""
    """An id. One that names no group means none: `Groups.of` knows."""

    @property
    def name(self) -> str:
        return name_or_animal(self.own_name, self.picture)


class Children:
    """`all` are those who play. A child who was removed stays in the file, until she is erased."""

    def __init__(self, notices: Notices) -> None:
        self._store = Store(data_folder() / FILE, notices, children_in)
        self._first = new_id()
        """For the child who is made up while there is none."""
        self._parsed: tuple[Data | None, list[Child]] = None, []
        self._parsed_entries: Mapping[str, Data] = {}
        self.read_again(and_who_plays=True)

    def read_again(self, *, and_who_plays: bool = False) -> None:
        self.stored = self._store.read()
        """The file as it was last seen."""
        if and_who_plays:
            self._playing = str(self.stored.get("playing", ""))

    @property
    def _everyone(self) -> list[Child]:
        if self._parsed[0] is not self.stored:
            entries, before = self._entries(_shallow(self.stored)), self._parsed_entries
            # Of a school's hundreds, a click changes one or none.
            changed = {id: entry for id, entry in entries.items() if entry != before.get(id)}
            known = {child.id: child for child in (*self._parsed[1], *children_in({"children": changed}))}
            self._parsed, self._parsed_entries = (self.stored, [known[id] for id in entries]), entries
        return self._parsed[1]

    @property
    def all(self) -> list[Child]:
        return [child for child in self._everyone if child.removed is None]

    @property
    def removed(self) -> list[Child]:
        """Those in the bin."""
        return [child for child in self._everyone if child.removed is not None and not child.erasing]

    @property
    def being_erased(self) -> list[Child]:
        return [child for child in self._everyone if child.erasing]

    @property
    def playing(self) -> Child:
        everyone = self.all
        return next((child for child in everyone if child.id == self._playing), everyone[0])

    def prepare_to_write(self) -> None:
        self._store.prepare_to_write()

    def settle(self) -> None:
        """Stores the first child, before anything is kept under her id. Another copy's first child stands."""
        self.read_again()
        if self.playing.id not in self.stored.get("children", {}):
            self.stored = self._store.update(self._entries)

    def switch_to(self, child: Child, *, remember: bool = True) -> None:
        self._playing = child.id
        if remember:
            self.settle()
            self.stored = self._store.update(lambda data: data.update(playing=child.id))

    def play_as(self, name: str) -> None:
        """For this run only. A new name is added."""
        self.switch_to(self.named(name) or self.add(name), remember=False)

    def named(self, name: str) -> Child | None:
        return next((child for child in self.all if child.name.casefold() == tidy_name(name).casefold()), None)

    def add(self, name: str) -> Child:
        """Adds a child, with the animal that the fewest have."""
        return self._add_all([name], take_over=False)[0]

    def add_class(self, names: Sequence[str]) -> list[Child]:
        """A first profile that was never named or used goes to the first of them, so that no stray Fox is left."""
        return self._add_all(names, take_over=True)

    def _add_all(self, names: Sequence[str], *, take_over: bool) -> list[Child]:
        ids = [new_id() for _name in names]

        def add(data: Data) -> None:
            entries = self._entries(data)
            (only, entry), *others = _present(entries).items()
            if take_over and names and not (others or entry["name"] or has_played(only)):
                ids[0] = only
            for id, name in zip(ids, names, strict=True):
                entry = entries.get(id) or {"picture": _rarest_animal(entries)}
                entries[id] = entry | {"name": unlike_the_others(name, id, entries)}

        self.stored = self._store.update(add)
        by_id = {child.id: child for child in self.all}
        return [by_id[id] for id in ids if id in by_id]

    def change(self, child: Child, name: str, picture: str, *, by_child: bool = False) -> None:
        name = unlike_the_others(name, child.id, self.stored.get("children", {}))

        def change(entry: Data) -> None:
            entry["picture"] = picture
            if name == entry["name"] or (by_child and _named_by_grown_up(entry)):
                return
            entry["name"] = name
            # The name itself and not a flag, so that a restored backup cannot attach it to another name.
            entry["typed_by_child"] = name if by_child else ""

        self.edit([child], change)

    def with_new_id(self, child: Child) -> Child:
        id = new_id()

        def renew(data: Data) -> None:
            data["children"] = {id if old == child.id else old: entry for old, entry in self._entries(data).items()}
            if data.get("playing") == child.id:
                data["playing"] = id

        self.stored = self._store.update(renew)
        self._playing = id if self._playing == child.id else self._playing
        return next((each for each in self.all if each.id == id), child)

    def note_former_name(self, before: Child) -> None:
        names = list(dict.fromkeys([*before.former_names, before.own_name]))
        self.edit([before], lambda entry: entry.update(former_names=names))

    def remove(self, children: Collection[Child]) -> None:
        """Puts these children in the bin, with all that is theirs. Raises ValueError if nobody would be left."""
        self.read_again()
        if {child.id for child in children} >= {child.id for child in self.all}:
            raise ValueError("The last child cannot be removed")
        today = datetime.date.today().isoformat()
        self.edit(children, lambda entry: entry.setdefault("removed", today))

    def bring_back(self, children: Collection[Child]) -> None:
        """Takes children out of the bin. One whose name or animal was taken meanwhile gets another."""

        def bring_back(data: Data) -> None:
            entries = self._entries(data)
            for child in children:
                if "removed" in (entry := entries.get(child.id, {})) and not entry.get("erasing"):
                    name = unlike_the_others(entry["name"], child.id, entries)
                    entry.update(name=name, picture=free_animal(entry["picture"], entries))
                    del entry["removed"]

        self.stored = self._store.update(bring_back)

    def begin_erasing(self, children: Collection[Child]) -> None:
        """From here on there is no way back, and a later start finishes the job. Raises `ContentError` if it cannot."""

        def mark(data: Data) -> None:
            for child in children:
                data.get("children", {}).get(child.id, {}).update(removed="", erasing=True)

        self._first = new_id()
        self._strictly(mark)

    def end_erasing(self, children: Collection[Child]) -> None:
        """In two writes. The spare is written after the file, and a kill between the two must leave no name in it."""

        def blank(data: Data) -> None:
            for id in {child.id for child in children} & data.get("children", {}).keys():
                data["children"][id] = {"name": "", "picture": next(iter(ANIMALS)), "removed": "", "erasing": True}

        def drop(data: Data) -> None:
            for child in children:
                data.get("children", {}).pop(child.id, None)
                if data.get("playing") == child.id:
                    del data["playing"]

        self._strictly(blank)
        self._strictly(drop)

    def forget_groups(self) -> None:
        """Raises `ContentError` if it cannot."""
        if "groups" in self.stored:
            self._strictly(lambda data: data.update(groups={id: {"name": ""} for id in data.get("groups", ())}))

    def _strictly(self, change: Callable[[Data], object]) -> None:
        self.stored = self._store.update(lambda data: None)  # What waits to be saved goes first.
        StrictStore(self._store.path, children_in).update(change)
        self.read_again()

    def show(self, children: Sequence[Child], activities: Collection[str], shown: bool) -> None:
        def show(entry: Data) -> None:
            hidden = set(entry.get("hidden", ()))
            entry["hidden"] = sorted(hidden.difference(activities) if shown else hidden.union(activities))

        self.edit(children, show)

    def settings(
        self,
        child: Child,
        activity: str = _HOST,
        declared: Sequence[Setting] = FOR_A_CHILD,
        overrides: Mapping[str, SettingValue] | None = None,
    ) -> Values:
        """The child's own settings, or theirs for one activity."""
        keep = partial(self._keep, [child], activity)
        stored = self.stored.get("children", {}).get(child.id, {}).get("settings", {}).get(activity, {})
        return Values(declared, stored, keep, overrides)

    def shared_settings(
        self, children: Sequence[Child], activity: str = _HOST, declared: Sequence[Setting] = FOR_A_CHILD
    ) -> tuple[Values, set[str]]:
        """Values that are set for all of them at once, and the ids of those on which they differ."""
        first, *others = (self.settings(child, activity, declared) for child in children)
        mixed = {id for id in first.declared if any(other[id] != first[id] for other in others)}
        keep = partial(self._keep, children, activity)
        return Values(declared, {id: first[id] for id in first.declared}, keep), mixed

    def _keep(self, children: Sequence[Child], activity: str, setting: str, value: SettingValue) -> None:
        self.edit(children, lambda e: e.setdefault("settings", {}).setdefault(activity, {}).update({setting: value}))

    def edit(self, children: Collection[Child], change: Callable[[Data], object]) -> None:
        """`change` is given the entry of each, as it is on the disk now."""

        def edit(data: Data) -> None:
            entries = self._entries(data)
            for child in children:
                if child.id in entries:
                    change(entries[child.id])
                elif child.id == self._first:  # Another copy of the program stored its own first child sooner.
                    change(next(iter(_present(entries).values())))

        self.stored = self._store.update(edit)

    def update(self, change: Callable[[Data], object]) -> None:
        """`change` is given the whole file, as it is on the disk now."""
        self.stored = self._store.update(change)

    def _entries(self, data: Data) -> dict[str, Data]:
        entries: dict[str, Data] = data.setdefault("children", {})
        if all("removed" in entry for entry in entries.values()):
            self._first = new_id() if self._first in entries else self._first
            entries[self._first] = {"name": "", "picture": next(iter(ANIMALS))}
        return entries


def new_id() -> str:
    return os.urandom(6).hex()


def has_played(id: str) -> bool:
    """Each game that is dealt leaves its level in the child's folder."""
    return (data_folder() / "children" / id).exists()


def minutes_in(entry: Data) -> int | None:
    """The daily limit in a child's or a group's entry."""
    minutes = entry.get("minutes")
    return minutes if type(minutes) is int and minutes >= 0 else None


def _shallow(data: Data) -> Data:
    return {"children": dict(data.get("children", {}))}


def _present(entries: Mapping[str, Data]) -> dict[str, Data]:
    return {id: entry for id, entry in entries.items() if "removed" not in entry}


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())[:LONGEST_NAME].rstrip()


def unlike_the_others(name: str, id: str, entries: Mapping[str, Data]) -> str:
    """Games for several players know a child by name, so a second Emma is "Emma (2)"."""
    name = tidy_name(name)
    taken = {entry["name"].casefold() for other, entry in _present(entries).items() if other != id}
    numbered = (f"{name[: LONGEST_NAME - 5].rstrip()} ({number})" for number in itertools.count(2))
    return name and next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)


def free_animal(wanted: str, entries: Mapping[str, Data], elsewhere: Mapping[str, Data] | None = None) -> str:
    """If it is taken, one that no child has `elsewhere` either, or a child who knows it as hers would pick it."""
    is_taken = any(entry["picture"] == wanted for entry in _present(entries).values())
    return _rarest_animal({**(elsewhere or {}), **entries}) if is_taken else wanted


def _rarest_animal(entries: Mapping[str, Data]) -> str:
    return min(ANIMALS, key=Counter(entry["picture"] for entry in _present(entries).values()).__getitem__)


def _named_by_grown_up(entry: Data) -> bool:
    return entry["name"] not in ("", entry.get("typed_by_child"))


def children_in(data: Data) -> list[Child]:
    """All who are stored, the removed too."""
    children = []
    for group in data.get("groups", {}).values():
        typed(group.get("name", ""), str)
    for id, entry in data.get("children", {}).items():
        if not id.isalnum():
            raise ValueError(id)  # It names a folder.
        for values in entry.get("settings", {}).values():
            typed(values, dict)
        hidden = frozenset(typed(activity, str) for activity in typed(entry.get("hidden", []), list))
        name, picture = typed(entry["name"], str), typed(entry["picture"], str)
        removed = typed(entry["removed"], str) if "removed" in entry else None
        erasing = removed is not None and bool(entry.get("erasing"))
        former = tuple(typed(each, str) for each in typed(entry.get("former_names", []), list))
        group = typed(entry.get("group", ""), str)
        children.append(Child(id, name, picture, hidden, _named_by_grown_up(entry), removed, erasing, former, group))
    return children
