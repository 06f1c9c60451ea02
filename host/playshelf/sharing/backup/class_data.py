"""Plans how a backup's groups and set work join those that are here."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping
from functools import partial

from playshelf.children.groups import id_named
from playshelf.children.set_work import work_in
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.layout import WORK, place_of
from playshelf.store.store import Data, StrictStore


def group_ids(ours: Data, theirs: Data) -> dict[str, str]:
    """From the two children's files: the id here of each of the backup's groups that has another, under one name."""
    here = ours.get("groups", {})
    strangers = {id: entry for id, entry in theirs.get("groups", {}).items() if not here.get(id, {}).get("name")}
    return {id: own for id, entry in strangers.items() if (own := id_named(entry.get("name", ""), here))}


def with_our_groups(theirs: Data, ids: Mapping[str, str]) -> Data:
    """A copy of the backup's children's file that calls its groups as they are called here."""
    theirs = copy.deepcopy(theirs)
    for id, own in ids.items():
        theirs["groups"][own] = theirs["groups"].pop(id)
    for entry in theirs.get("children", {}).values():
        if entry.get("group") in ids:
            entry["group"] = ids[entry["group"]]
    return theirs


def revive_groups(ours: Data, theirs: Data) -> None:
    """A group that was removed here stays away, unless children arrive who are in it."""
    for id in {entry.get("group") for entry in ours.get("children", {}).values()} & theirs.get("groups", {}).keys():
        if not ours["groups"][id].get("name"):
            ours["groups"][id] = copy.deepcopy(theirs["groups"][id])


def plan_work(
    plan: Plan,
    theirs: Data,
    *,
    children: Mapping[str, str],
    erased: Collection[str],
    groups: Mapping[str, str],
    moved: Mapping[str, str],
    replaced: Mapping[str, str],
) -> None:
    """What is here stands, and so does the taking away of work. `moved` and `replaced` are keys of the library."""
    store, arriving = StrictStore(place_of(WORK), work_in), {}
    for work in work_in(theirs):
        entry = dict(theirs["work"][work.id])
        entry["children"] = sorted({children.get(id, id) for id in work.children if id not in erased})
        entry["groups"] = sorted({groups.get(id, id) for id in work.groups})
        entry["content"] = work.content if work.task.package else moved.get(work.content, work.content)
        if entry["children"] or entry["groups"] or work.everyone:
            arriving[work.id] = {key: value for key, value in entry.items() if value}
    # Before the items move, since afterwards nothing says what they replaced.
    plan.merge(plan.first_merges, store, partial(_follow, replaced))
    if new := arriving.keys() - store.read().get("work", {}).keys():
        plan.merges.append((store, partial(_take_in, arriving)))
        plan.counts["set work"] = len(new)


def _follow(replaced: Mapping[str, str], data: Data) -> None:
    for entry in data.get("work", {}).values():
        if entry.get("content") in replaced and not entry.get("package"):
            entry["content"] = replaced[entry["content"]]


def _take_in(arriving: Data, data: Data) -> None:
    data["work"] = copy.deepcopy(arriving) | data.get("work", {})
