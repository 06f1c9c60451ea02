"""Joins a backup's children, scores and settings to those that are here. Doing it twice changes nothing more."""

from __future__ import annotations

import copy
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from playshelf.children import shown_table
from playshelf.children.animals import ANIMALS
from playshelf.children.profiles import FIRST, children_in, free_animal
from playshelf.children.scoreboard import note_best, ranked, tables_in
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.store.store import Change, Data, StrictStore, any_shape

CHILDREN, REMOVED_CHILDREN = "data/children.toml", "data/set-aside/children.toml"
_MERGED: dict[str, tuple[str, Change]] = {
    CHILDREN: ("children", children_in),
    REMOVED_CHILDREN: ("choices", lambda data: data.get("children") and children_in(data)),
    r"data/shown/[^/]+\.toml": ("choices", shown_table.check),
    r"data/scores/[^/]+\.toml": ("scores", tables_in),
    f"data/{albums.FILE}": ("albums", albums.check),
    r"settings/plugins\.toml": ("settings", lambda data: [list(ids) for ids in data.get("off", {}).values()]),
    r"settings/.+": ("settings", any_shape),
}
"""The members of a backup that are merged and not copied, each with its topic and the check of its shape."""


def store_of(name: str, path: Path) -> StrictStore | None:
    checks = (check for pattern, (_topic, check) in _MERGED.items() if re.fullmatch(pattern, name))
    return next((StrictStore(path, check) for check in checks), None)


def topic_of(name: str) -> str:
    return next(topic for pattern, (topic, _check) in _MERGED.items() if re.fullmatch(pattern, name))


def who_is_who(here: Data, there: Data, known: Mapping[str, str]) -> dict[str, str]:
    """The id here of each child in the backup.

    Every computer's first child has the same id, which therefore proves nothing: names decide.
    """
    ids = {id: known.get(id, id) for id in there if id in known or (id in here and id != FIRST)}
    for id, child in there.items():
        namesakes = (own for own, each in here.items() if each["name"].casefold() == child["name"].casefold() != "")
        if id not in ids and (own := next((own for own in namesakes if own not in ids.values()), None)):
            ids[id] = own
    if FIRST in there and FIRST not in ids:
        first = there[FIRST]
        is_free = FIRST not in ids.values() and (not here or (FIRST in here and not here[FIRST]["name"]))
        apart = f"{zlib.crc32(ascii([first['name'], first['picture']]).encode()):08x}"
        ids[FIRST] = FIRST if is_free or (_is_blank(first) and FIRST in here) else apart
    return {id: ids.get(id, id) for id in there}


def _is_blank(child: Data) -> bool:
    return not child["name"] and not child.get("progress")


def merge_children(ours: Data, theirs: Data, ids: Mapping[str, str]) -> None:
    here = ours.setdefault("children", {})
    is_spare = here.keys() == {FIRST} and FIRST not in map(ids.get, theirs["children"])
    if is_spare and _is_blank(here[FIRST]) and not any(data_folder().glob(f"children/{FIRST}/[!_]*")):
        del here[FIRST]  # A fresh computer's Fox, whom nobody has been.
    for id, child in theirs["children"].items():
        others = {other: each for other, each in here.items() if other != ids[id]}
        own = here.setdefault(ids[id], {})
        if not own or (not own["name"] and child["name"]) or (_is_blank(own) and own["picture"] == next(iter(ANIMALS))):
            own.update(name=child["name"], picture=free_animal(child["picture"], others))
        for activity, counts in child.get("progress", {}).items():
            # Both sides count the games from before the backup, so a sum would count them twice.
            so_far = own.setdefault("progress", {}).setdefault(activity, {})
            so_far.update({key: max(count, so_far.get(key, count)) for key, count in counts.items()})
        fill_in(own, child)
    rest = {key: value for key, value in theirs.items() if key != "children"}
    if "playing" in rest:
        rest["playing"] = ids.get(str(rest["playing"]), FIRST)
    fill_in(ours, rest)


def merge_choices(ours: Data, theirs: Data, ids: Mapping[str, str], moved: Mapping[str, str]) -> None:
    """For a file with an entry for each child, which makes sense only whole.

    `moved` gives the new KIND/FILE of their items. One that was hidden stays hidden under its new name.
    """
    names = [(old.partition("/")[2], new.partition("/")[2]) for old, new in moved.items() if old != new]
    for id, entry in theirs.get("children", {}).items():
        if followed := {new for old, new in names if old in entry.get("except", ())}:
            entry = entry | {"except": sorted(followed.union(entry["except"]))}
        ours.setdefault("children", {}).setdefault(ids.get(id, id), entry)


def merge_scores(ours: Data, theirs: Data, ids: Mapping[str, str]) -> None:
    """None is dropped. A table that has grown too long is cut when its next score is entered."""
    for key, table in theirs.get("tables", {}).items():
        own = ours.setdefault("tables", {}).setdefault(
            key, {name: table[name] for name in table if name != "best"} | {"entries": []}
        )
        known = {line["id"] for line in own["entries"]}
        new = [line for line in table["entries"] if line["id"] not in known]
        own["entries"] += [line | {"child": ids.get(line["child"], line["child"])} for line in new]
        for child, value in table.get("best", {}).items():
            note_best(own, ids.get(child, child), value)
        if new:
            own["entries"] = ranked(own, own["entries"])


def fill_in(ours: Data, theirs: Data) -> None:
    """What was chosen here stands. What was never chosen here comes from the backup."""
    for key, value in theirs.items():
        if isinstance(value, dict) and isinstance(ours.get(key), dict):
            fill_in(ours[key], value)
        else:
            ours.setdefault(key, copy.deepcopy(value))
