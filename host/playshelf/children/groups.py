"""Named groups of children, such as the tables of a class. A child is in one at most."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child, Children, minutes_in, tidy_name
from playshelf.children.set_work import SetWork
from playshelf.store.store import Data


@dataclass(frozen=True)
class Group:
    id: str
    name: str


class Groups:
    """They are kept in the children's file, so they are as fresh as the children are."""

    def __init__(self, children: Children, work: SetWork) -> None:
        self._children, self._work = children, work

    @property
    def _entries(self) -> Mapping[str, Data]:
        entries: Mapping[str, Data] = self._children.stored.get("groups", {})
        return entries

    @property
    def all(self) -> list[Group]:
        """In the order of their names."""
        return by_name(group for id in self._entries if (group := self.with_id(id)))

    def with_id(self, id: str) -> Group | None:
        """A group that was removed keeps an entry with no name, so that a backup does not bring it back."""
        return Group(id, name) if (name := self._entries.get(id, {}).get("name")) else None

    def named(self, name: str) -> Group | None:
        return self.with_id(id_named(name, self._entries))

    def of(self, child: Child) -> Group | None:
        return self.with_id(child.group)

    def members(self, group: Group) -> list[Child]:
        return by_name(child for child in self._children.all if child.group == group.id)

    def entry(self, group: Group) -> Data:
        """All that is stored about it. Not to be changed."""
        return self._entries.get(group.id, {})

    def edit(self, group: Group, change: Callable[[Data], object]) -> None:
        """`change` is given its entry, as it is on the disk now."""

        def edit(data: Data) -> None:
            if data.get("groups", {}).get(group.id, {}).get("name"):
                change(data["groups"][group.id])

        self._children.update(edit)

    def put(self, children: Collection[Child], name: str) -> Group | None:
        """Into the group of that name, which is made if need be. With no name, into none."""
        self.put_each(dict.fromkeys(children, name))
        return self.named(name)

    def put_each(self, names: Mapping[Child, str]) -> None:
        """`put`, in one write."""

        def put(data: Data) -> None:
            for child, name in names.items():
                if (entry := data.get("children", {}).get(child.id)) is None:
                    continue
                entry["group"] = id_for(name, data.setdefault("groups", {})) if tidy_name(name) else ""

        self._children.settle()
        self._children.update(put)

    def rename(self, group: Group, name: str) -> None:
        """Raises ValueError if the name is empty or another group's."""
        self._children.read_again()
        if not tidy_name(name) or (self.named(name) or group).id != group.id:
            raise ValueError(name)
        self.edit(group, lambda entry: entry.update(name=tidy_name(name)))

    def remove(self, group: Group) -> None:
        """Its children stay, and keep the work and the time limit that were set for it."""

        def remove(data: Data) -> None:
            minutes = data.setdefault("groups", {}).get(group.id, {}).get("minutes")
            data["groups"][group.id] = {"name": ""}
            for entry in data.get("children", {}).values():
                if entry.get("group") == group.id:
                    entry["group"] = ""
                    if minutes and minutes_in(entry) is None:
                        entry["minutes"] = minutes

        self._children.read_again()
        self._work.hand_to_members(group.id, [child.id for child in self.members(group)])
        self._children.update(remove)


def id_named(name: str, entries: Mapping[str, Data]) -> str:
    """That of the group which has this name in any letter case, or ""."""
    wanted = tidy_name(name).casefold()
    return next((id for id in sorted(entries) if wanted and entries[id].get("name", "").casefold() == wanted), "")


def id_for(name: str, entries: dict[str, Data]) -> str:
    """Adds the group if it is new. Its id comes from its name, so that two who each make "Reds" make one group."""
    if id := id_named(name, entries):
        return id
    stem = f"{zlib.crc32(tidy_name(name).casefold().encode(errors='replace')):08x}"
    ids = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    id = next(each for each in ids if not entries.get(each, {}).get("name"))
    entries[id] = {"name": tidy_name(name)}
    return id
