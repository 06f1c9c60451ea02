"""The contents of `shown/ACTIVITY.toml`: which items are hidden from which children.

Each child and each item is named once. Items that are hidden from the same children stand together, under those
children's places in `ids`. In memory a set of children is an integer, with one bit for each place.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from playshelf.store.store import Data, typed


@dataclass(frozen=True)
class ShownTable:
    ids: tuple[str, ...] = ()
    """The children for whom something has been decided. Any other is shown everything."""
    later_hidden: int = 0
    """The children from whom an item is hidden if it is in no group."""
    groups: Mapping[int, list[str]] = field(default_factory=dict)
    """Items, by the children from whom they are hidden."""

    @cached_property
    def _by_item(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for children, keys in self.groups.items():
            found.update(dict.fromkeys(keys, children))
        return found

    def hidden_from(self, key: str) -> int:
        return self._by_item.get(key, self.later_hidden)

    def including(self, children: Iterable[str]) -> ShownTable:
        ids = tuple(dict.fromkeys((*self.ids, *children)))
        return self if ids == self.ids else replace(self, ids=ids)

    def bits(self, children: Iterable[str]) -> int:
        wanted = set(children)
        return sum(1 << place for place, id in enumerate(self.ids) if id in wanted)

    def changed(self, keys: Collection[str], change: Callable[[int], int]) -> ShownTable:
        """`change` is given those from whom one of `keys` is hidden. Items that are not among them stay as they are."""
        wanted, groups = set(keys), defaultdict[int, list[str]](list)
        for children, group in self.groups.items():
            if wanted.isdisjoint(group):
                groups[children] += group
                continue
            found = wanted.intersection(group)
            groups[children] += [key for key in group if key not in found]
            groups[change(children)] += sorted(found)
            wanted -= found
        groups[change(self.later_hidden)] += sorted(wanted)
        return _table(self.ids, self.later_hidden, groups)

    def _regrouped(self, change: Callable[[int], int]) -> dict[int, list[str]]:
        groups = defaultdict[int, list[str]](list)
        for children, group in self.groups.items():
            groups[change(children)] += group
        return groups

    def with_later(self, children: int, later: bool, present: Collection[str]) -> ShownTable:
        """What is present stays as it is. What has left the library counts as added later, if it comes back."""
        later_hidden = self.later_hidden & ~children if later else self.later_hidden | children
        switched, here = later_hidden ^ self.later_hidden, set(present)
        gone = [key for key in self._by_item if key not in here]
        by_item = {key: self.hidden_from(key) for key in present}
        by_item |= {key: self.hidden_from(key) & ~switched | later_hidden & switched for key in gone}
        return grouped(self.ids, later_hidden, by_item)

    def without(self, child: str) -> ShownTable:
        if child not in self.ids:
            return self
        place = self.ids.index(child)

        def closed_up(children: int) -> int:
            return children >> place + 1 << place | children & (1 << place) - 1

        return _table(
            self.ids[:place] + self.ids[place + 1 :], closed_up(self.later_hidden), self._regrouped(closed_up)
        )

    def write_to(self, data: Data) -> None:
        data.clear()
        hidden = {_as_ranges(children): keys for children, keys in self.groups.items()}
        data.update(ids=list(self.ids), later_hidden_from=_as_ranges(self.later_hidden), hidden_from=hidden)


def _table(ids: tuple[str, ...], later_hidden: int, groups: Mapping[int, list[str]]) -> ShownTable:
    return ShownTable(ids, later_hidden, {each: keys for each, keys in groups.items() if keys and each != later_hidden})


def grouped(ids: tuple[str, ...], later_hidden: int, by_item: Mapping[str, int]) -> ShownTable:
    groups = defaultdict[int, list[str]](list)
    for key in sorted(by_item):
        groups[by_item[key]].append(key)
    return _table(ids, later_hidden, groups)


def _as_ranges(children: int) -> str:
    """Such as "1-4,7", counting from 1."""
    runs = (run.span() for run in re.finditer("1+", f"{children:b}"[::-1]))
    return ",".join(f"{start + 1}-{end}" if end > start + 1 else str(end) for start, end in runs)


def _from_ranges(text: str, count: int) -> int:
    children = 0
    for run in filter(None, text.split(",")):
        first, _dash, last = run.partition("-")
        start, end = int(first), int(last or first)
        if not 1 <= start <= end <= count:
            raise ValueError(run)
        children |= (1 << end) - (1 << start - 1)
    return children


def is_format_1(data: Data) -> bool:
    return "children" in data


def table_in(data: Data) -> ShownTable:
    """Reads either format, trusting that the items' names are text."""
    if is_format_1(data):
        return _from_format_1(data["children"])
    ids, groups = tuple(data.get("ids", ())), defaultdict[int, list[str]](list)
    for children, keys in data.get("hidden_from", {}).items():
        groups[_from_ranges(children, len(ids))] += keys
    return _table(ids, _from_ranges(data.get("later_hidden_from", ""), len(ids)), groups)


def _from_format_1(entries: Data) -> ShownTable:
    """There each child had a list of exceptions to their `later`. Equal lists are gone through once."""
    later_hidden, lists = 0, defaultdict[tuple[str, ...], int](int)
    for place, entry in enumerate(entries.values()):
        later_hidden |= (not typed(entry["later"], bool)) << place
        lists[tuple(typed(entry["except"], list))] |= 1 << place
    by_item: dict[str, int] = {}
    for keys, children in lists.items():
        for key in set(keys):
            by_item[typed(key, str)] = by_item.get(key, later_hidden) ^ children
    return grouped(tuple(entries), later_hidden, by_item)


def check(data: Data) -> None:
    for names in (data.get("ids", []), *data.get("hidden_from", {}).values()):
        "".join(typed(names, list))  # The quickest way to refuse what is not text.
    if len(ids := table_in(data).ids) != len(set(ids)):
        raise ValueError("ids")


def rename_child(data: Data, old: str, new: str) -> None:
    """If `new` has choices already, they stand."""
    table = table_in(data)
    if old in table.ids and old != new:
        renamed = replace(table, ids=tuple(new if id == old else id for id in table.ids))
        (table.without(old) if new in table.ids else renamed).write_to(data)


def remove_child(data: Data, child: str) -> None:
    table_in(data).without(child).write_to(data)


def merge(ours: Data, theirs: Data, ids: Mapping[str, str], moved: Mapping[str, str]) -> None:
    """Takes from a backup the choices for each child who has none here. Doing it twice changes nothing more.

    `ids` gives their children's ids here, where those differ, and `moved` the new KIND/FILE of their items.
    """
    here, there = table_in(ours), table_in(theirs)
    places: dict[str, int] = {}
    for place, id in enumerate(there.ids):
        if (own := ids.get(id, id)) not in here.ids:
            places.setdefault(own, place)
    if not places:
        return

    def brought(children: int) -> int:
        return sum((children >> place & 1) << at for at, place in enumerate(places.values(), len(here.ids)))

    added = {children: brought(children) for children in (there.later_hidden, *there.groups)}
    was = {new.partition("/")[2]: old.partition("/")[2] for old, new in moved.items() if old != new}
    keys = {key for table in (here, there) for group in table.groups.values() for key in group} | was.keys()
    by_item = {key: here.hidden_from(key) | added[there.hidden_from(was.get(key, key))] for key in keys}
    grouped((*here.ids, *places), here.later_hidden | added[there.later_hidden], by_item).write_to(ours)
