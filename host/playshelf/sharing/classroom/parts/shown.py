"""What each child is shown in each activity."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from playshelf.children import shown_table
from playshelf.children.shown_table import ShownTable, table_in
from playshelf.folders import data_folder
from playshelf.sharing.classroom.parts.part import Change, Part, Topics, entries_in, is_plain, stamp_of
from playshelf.sharing.classroom.topic import Values
from playshelf.store.store import Data, StrictStore

_LATER = ""
"""The key for every item that has none of its own."""
_HIDDEN, _SHOWN = "hidden", "shown"


class Shown(Part):
    """A topic is one child's, by her id, and lists the items that she does not get as she does those added later."""

    name = "shown"

    def look(self) -> dict[str, str]:
        files = (each for each in entries_in(data_folder() / "shown") if each.name.endswith(".toml"))
        return {each.name: stamp_of(each.path) for each in files if is_plain(each.name)}

    def child_of(self, path: str, name: str) -> str:
        return name

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        return dict.fromkeys(before) | _topics(table_in(_store(path).read()))

    def write(self, change: Change) -> bool:
        def write(data: Data) -> None:
            now = _topics(table_in(data))
            left.extend(id for id in change.wanted if now.get(id, {}) != change.here[id])
            _table(now | {id: values for id, values in change.wanted.items() if id not in left}).write_to(data)

        left: list[str] = []
        _store(change.path).update(write)
        return not left


def _store(path: str) -> StrictStore:
    if "/" in path or not (is_plain(path) and path.endswith(".toml")):
        raise ValueError(path)
    return StrictStore(data_folder() / "shown" / path, shown_table.check)


def _topics(table: ShownTable) -> Topics:
    topics: Topics = {}
    for place, id in enumerate(table.ids):
        later = table.later_hidden >> place & 1
        topics[id] = {_LATER: _HIDDEN} if later else {}
        for children, keys in table.groups.items():
            if children >> place & 1 != later:
                topics[id] |= dict.fromkeys(keys, _SHOWN if later else _HIDDEN)
    return topics


def _table(topics: Topics) -> ShownTable:
    later = sum((values.get(_LATER) == _HIDDEN) << place for place, values in enumerate(topics.values()))
    by_item = defaultdict[str, int](lambda: later)
    for place, values in enumerate(topics.values()):
        for key in values.keys() - {_LATER}:
            by_item[key] = by_item[key] & ~(1 << place) | (values[key] == _HIDDEN) << place
    return shown_table.grouped(tuple(topics), later, by_item)
