"""Plans how given names, albums and the rules on what is hidden follow an item that a restore renames or replaces."""

from __future__ import annotations

import copy
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from playshelf.children import shown_table
from playshelf.folders import data_folder
from playshelf.library import albums, versions
from playshelf.media.names import title_of
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.layout import ALBUMS, place_of
from playshelf.sharing.backup.matching import Matching
from playshelf.store.store import Data, StrictStore

_NUMBER = re.compile(r"( \(\d+\))+(?=(\.[^.]*)?$)")


@dataclass
class Keys:
    """What became of the library's items, each known as KIND/FILE."""

    moved: dict[str, str] = field(default_factory=dict)
    """The key here of each of the backup's."""
    left_out: set[str] = field(default_factory=set)
    replaced: dict[str, str] = field(default_factory=dict)
    """For each one here that makes way, the key of its later version."""
    folders: set[str] = field(default_factory=set)
    """Those of the backup's that are not single files."""


def plan_names(plan: Plan, stores: Mapping[str, Data], keys: Keys, children: Matching) -> None:
    renamed = {old: new for old, new in keys.replaced.items() if old != new}
    albums_here = StrictStore(place_of(ALBUMS), albums.check)
    if keys.replaced:  # Before they move, since afterwards nothing says what they replaced.
        plan.merge(plan.first_merges, albums_here, partial(_follow_in_albums, keys.replaced))
    for path in (data_folder() / "shown").glob("*.toml") if renamed else ():
        plan.merge(plan.first_merges, StrictStore(path, shown_table.check), partial(_stay_hidden, renamed))
    theirs = _albums_to_take(stores.get(ALBUMS, {}), keys)
    merge = partial(albums.merge, theirs=theirs, moved=keys.moved)
    if keys.replaced:
        plan.merges.append((albums_here, merge))
    else:
        plan.merge(plan.merges, albums_here, merge, "albums")
    for name, shown in stores.items():
        if name.startswith("data/shown/"):
            for id in children.erased:
                shown_table.remove_child(shown, id)
            merge = partial(shown_table.merge, theirs=shown, ids=children.ids, moved=keys.moved)
            plan.merge(plan.merges, StrictStore(place_of(name), shown_table.check), merge, "children")


def _albums_to_take(theirs: Data, keys: Keys) -> Data:
    """Without what stays away, and with a name of its own for each item that had to be numbered."""
    taken = _without(theirs, keys.left_out)
    names = taken.setdefault("names", {})
    for old, new in keys.moved.items():
        if (was := _number_in(old)) != (number := _number_in(new)) and not versions.is_media(new):
            # A title that is written inside it would be that of its namesake.
            stem = new.partition("/")[2] if old in keys.folders else Path(new).stem
            title = names.pop(old, "").removesuffix(was)
            plain = _NUMBER.sub("", title_of(stem) or stem)
            if number or title not in ("", plain):
                names[old] = (title or plain)[: albums.LONGEST_NAME - len(number)] + number
    return taken


def _without(data: Data, items: set[str]) -> Data:
    kept = copy.deepcopy(data)
    for table in (name for name, each in data.items() if name != "albums" and isinstance(each, dict)):
        kept[table] = {key: each for key, each in kept[table].items() if albums.item_of(key) not in items}
    for id, album in list(kept.get("albums", {}).items()):
        album["items"] = [key for key in album["items"] if key not in items]
        if not album["items"]:
            del kept["albums"][id]
    return kept


def _follow_in_albums(replaced: Mapping[str, str], data: Data) -> None:
    """A later version joins the albums of the one that it replaces, and brings its own notes on the photos in it."""
    for album in data.get("albums", {}).values():
        album["items"] = list(dict.fromkeys(replaced.get(key, key) for key in album["items"]))
    if "written" in data:
        data["written"] = {key: each for key, each in data["written"].items() if albums.item_of(key) not in replaced}


def _stay_hidden(renamed: Mapping[str, str], data: Data) -> None:
    table = before = shown_table.table_in(data)
    for old, new in ((old.partition("/")[2], new.partition("/")[2]) for old, new in renamed.items()):
        if (children := before.hidden_from(old)) != before.later_hidden:
            table = table.changed([new], partial(_instead, children))
    if table is not before:
        table.write_to(data)


def _instead(children: int, _before: int) -> int:
    return children


def _number_in(key: str) -> str:
    return found[0] if (found := _NUMBER.search(key)) else ""
