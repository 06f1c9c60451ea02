"""The children's profiles: name, animal, settings and progress. The first needs no setting up."""

from __future__ import annotations

import itertools
import os
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.contract.spec import Setting, SettingValue
from playshelf.folders import data_folder
from playshelf.store.notices import Notices
from playshelf.store.preferences import FOR_A_CHILD, Values
from playshelf.store.store import Data, Store, typed

LONGEST_NAME = 24
FIRST = "first"
_HOST = "_host"
"""Where a child's own settings stand among the activities', whose ids cannot begin so."""


@dataclass(frozen=True)
class Progress:
    played: int = 0
    won: int = 0
    score: int = 0
    points: int = 0
    """By the game's own way of counting, where it keeps a sum."""


@dataclass(frozen=True)
class Child:
    id: str
    own_name: str
    """Empty if they go by their animal's."""
    picture: str
    progress: Mapping[str, Progress]
    """By activity."""
    hidden: frozenset[str] = frozenset()
    """The activities that are not on their shelf."""
    named_by_grown_up: bool = False
    """True of any name that the child is not known to have typed."""

    @property
    def name(self) -> str:
        return name_or_animal(self.own_name, self.picture)

    @property
    def total(self) -> Progress:
        every = self.progress.values()
        return Progress(sum(p.played for p in every), sum(p.won for p in every), sum(p.score for p in every))


class Children:
    def __init__(self, notices: Notices) -> None:
        self._store = Store(data_folder() / "children.toml", notices, children_in)
        self._aside = Store(data_folder() / "set-aside" / "children.toml", notices, children_in)
        self._data = self._store.read()
        self._parsed: tuple[Data | None, list[Child]] = None, []
        self._playing = str(self._data.get("playing", FIRST))

    @property
    def all(self) -> list[Child]:
        if self._parsed[0] is not self._data:
            self._parsed = self._data, children_in(self._data)
        return list(self._parsed[1])

    @property
    def playing(self) -> Child:
        everyone = self.all
        return next((child for child in everyone if child.id == self._playing), everyone[0])

    def switch_to(self, child: Child, *, remember: bool = True) -> None:
        self._playing = child.id
        if remember:
            self._data = self._store.update(lambda data: data.update(playing=child.id))

    def named(self, name: str) -> Child | None:
        return next((child for child in self.all if child.name.casefold() == tidy_name(name).casefold()), None)

    def add(self, name: str) -> Child:
        """Adds a child, with the animal that the fewest have."""
        id = os.urandom(4).hex()
        self._add_all({id: name})
        return next(child for child in self.all if child.id == id)

    def add_class(self, names: Sequence[str]) -> list[Child]:
        """A first profile that was never named or used goes to the first of them, so that no stray Fox is left."""
        ids = [os.urandom(4).hex() for _name in names]
        only, *others = self.all
        if names and not (others or only.own_name or only.progress or (data_folder() / "children" / only.id).exists()):
            ids[0] = only.id
        self._add_all(dict(zip(ids, names, strict=True)))
        return [child for child in self.all if child.id in ids]

    def _add_all(self, names: Mapping[str, str]) -> None:
        def add(data: Data) -> None:
            entries = _entries(data)
            for id, name in names.items():
                entry = entries.get(id) or {"picture": _rarest_animal(entries)}
                entries[id] = entry | {"name": _unlike_the_others(name, id, entries)}

        self._data = self._store.update(add)

    def change(self, child: Child, name: str, picture: str, *, by_child: bool = False) -> None:
        name = _unlike_the_others(name, child.id, _entries(self._data))

        def change(entry: Data) -> None:
            entry["picture"] = picture
            if name == entry["name"] or (by_child and _named_by_grown_up(entry)):
                return
            entry["name"] = name
            # The name itself and not a flag, so that a restored backup cannot attach it to another name.
            entry["typed_by_child"] = name if by_child else ""

        self._edit([child], change)

    def remove(self, children: Collection[Child]) -> None:
        """Sets these children aside. Their folders of work stay. Raises ValueError if nobody would be left."""
        ids, stored = {child.id for child in children}, _entries(self._store.read())
        if ids >= stored.keys():
            raise ValueError("The last child cannot be removed")
        leaving = {id: entry for id, entry in stored.items() if id in ids}
        if not self._aside.update_or_refuse(lambda data: data.setdefault("children", {}).update(leaving)):
            return
        self._data = self._store.update(lambda data: [data.get("children", {}).pop(id, None) for id in ids])

    @property
    def removed(self) -> list[Child]:
        data = self._aside.read()
        aside = children_in(data) if data.get("children") else []
        return [each for each in aside if each.id not in _entries(self._data)]

    def bring_back(self, children: Collection[Child]) -> None:
        """Restores children who were set aside. One whose name or animal was taken meanwhile gets another."""
        ids = {child.id for child in children}
        aside = {id: entry for id, entry in self._aside.read().get("children", {}).items() if id in ids}

        def bring_back(data: Data) -> None:
            entries = _entries(data)
            for id, entry in aside.items():
                name, picture = _unlike_the_others(entry["name"], id, entries), free_animal(entry["picture"], entries)
                entries.setdefault(id, entry | {"name": name, "picture": picture})

        self._data = self._store.update(bring_back)
        self._aside.update(lambda data: [data.get("children", {}).pop(id, None) for id in ids])

    def show(self, children: Sequence[Child], activities: Collection[str], shown: bool) -> None:
        def show(entry: Data) -> None:
            hidden = set(entry.get("hidden", ()))
            entry["hidden"] = sorted(hidden.difference(activities) if shown else hidden.union(activities))

        self._edit(children, show)

    def clear_progress(self, children: Sequence[Child]) -> None:
        self._edit(children, lambda entry: entry.pop("progress", None))

    def add_progress(self, progress: Mapping[str, Mapping[str, Mapping[str, int]]]) -> None:
        """Adds counts, given by child and then by activity. Children who are set aside get theirs too."""

        def add(entries: Mapping[str, Data]) -> None:
            for id in entries.keys() & progress.keys():
                for activity, amounts in progress[id].items():
                    _count(entries[id], activity, amounts)

        self._data = self._store.update(lambda data: add(_entries(data)))
        if self.removed:
            self._aside.update(lambda data: add(data["children"]))

    def count(self, child: Child, activity: str, *, won: bool, score: int = 0) -> None:
        """Counts one more game played to its end."""
        self._edit([child], lambda entry: _count(entry, activity, {"played": 1, "won": int(won), "score": score}))

    def credit(self, child: Child, activity: str, points: int) -> None:
        self._edit([child], lambda entry: _count(entry, activity, {"points": points}))

    def settings(
        self,
        child: Child,
        activity: str = _HOST,
        declared: Sequence[Setting] = FOR_A_CHILD,
        overrides: Mapping[str, SettingValue] | None = None,
    ) -> Values:
        """The child's own settings, or theirs for one activity."""
        keep = partial(self._keep, [child], activity)
        stored = _entries(self._data).get(child.id, {}).get("settings", {}).get(activity, {})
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
        self._edit(children, lambda e: e.setdefault("settings", {}).setdefault(activity, {}).update({setting: value}))

    def _edit(self, children: Sequence[Child], change: Callable[[Data], object]) -> None:
        def edit(data: Data) -> None:
            entries = _entries(data)
            for child in children:
                if child.id not in entries:  # Another copy of the program removed them while they played here.
                    aside = self._aside.read().get("children", {})
                    entries[child.id] = aside.get(child.id) or {"name": child.own_name, "picture": child.picture}
                change(entries[child.id])

        self._data = self._store.update(edit)


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())[:LONGEST_NAME].rstrip()


def _unlike_the_others(name: str, id: str, entries: Mapping[str, Data]) -> str:
    """Games for several players know a child by name, so a second Emma is "Emma (2)"."""
    name, taken = tidy_name(name), {entry["name"].casefold() for other, entry in entries.items() if other != id}
    numbered = (f"{name[: LONGEST_NAME - 5].rstrip()} ({number})" for number in itertools.count(2))
    return name and next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)


def free_animal(wanted: str, entries: Mapping[str, Data]) -> str:
    return _rarest_animal(entries) if any(entry["picture"] == wanted for entry in entries.values()) else wanted


def _rarest_animal(entries: Mapping[str, Data]) -> str:
    return min(ANIMALS, key=[entry["picture"] for entry in entries.values()].count)


def _named_by_grown_up(entry: Data) -> bool:
    return entry["name"] not in ("", entry.get("typed_by_child"))


def _count(entry: Data, activity: str, amounts: Mapping[str, int]) -> None:
    so_far = entry.setdefault("progress", {}).setdefault(activity, {})
    for key, more in amounts.items():
        so_far[key] = so_far.get(key, 0) + more


def _entries(data: Data) -> dict[str, Data]:
    if not data.get("children"):
        data["children"] = {FIRST: {"name": "", "picture": next(iter(ANIMALS))}}
    entries: dict[str, Data] = data["children"]
    return entries


def children_in(data: Data) -> list[Child]:
    children = []
    for id, entry in _entries(data).items():
        if not id.isalnum():
            raise ValueError(id)  # It names a folder.
        for values in entry.get("settings", {}).values():
            typed(values, dict)
        progress = {
            activity: Progress(*(typed(counts.get(key, 0), int) for key in ("played", "won", "score", "points")))
            for activity, counts in entry.get("progress", {}).items()
        }
        hidden = frozenset(typed(activity, str) for activity in typed(entry.get("hidden", []), list))
        name, picture = typed(entry["name"], str), typed(entry["picture"], str)
        children.append(Child(id, name, picture, progress, hidden, _named_by_grown_up(entry)))
    return children
