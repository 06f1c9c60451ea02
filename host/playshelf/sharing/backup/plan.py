"""Works out what restoring a backup would do, without changing anything."""

from __future__ import annotations

import re
import shutil
from collections import defaultdict
from collections.abc import Collection
from functools import partial
from itertools import count
from pathlib import Path

from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.media.source import unreadable
from playshelf.problems import ContentError
from playshelf.sharing.backup import erased_names
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.class_data import plan_work
from playshelf.sharing.backup.history import History
from playshelf.sharing.backup.items import Folder
from playshelf.sharing.backup.layout import WORK, Report, item_in, place_of, store_of
from playshelf.sharing.backup.matching import Matching, fill_in
from playshelf.sharing.backup.naming import Keys, plan_names
from playshelf.sharing.backup.reader import Backup
from playshelf.sharing.backup.records import plan_records
from playshelf.sharing.backup.saved_games import SavedGames
from playshelf.translation import _

_SPARE_ROOM = 4 << 20
_ROOM_FOR_AN_EVENT = 400
"""In the database, its indexes and its spare."""
_STEPS = 1000
_WAITING_GAME = re.compile(r"(data/children/[^/]+/_games)/\d+-([^/]+)\.toml")


def examine(path: Path, report: Report, same: Collection[str] = ()) -> Plan:
    """The plan, once every byte of the backup has been found sound. `same` are ids from an earlier plan's namesakes."""
    with Backup(path) as backup:
        plan = make_plan(backup, part_of(report, 0, 0.6), same)
        backup.check_files(part_of(report, 0.6, 1))
    return plan


def part_of(report: Report, start: float, end: float) -> Report:
    """For a step that is this share of the work."""
    return lambda done, total: report(int(_STEPS * (start + (end - start) * done / max(1, total))), _STEPS)


def make_plan(backup: Backup, report: Report, same: Collection[str]) -> Plan:
    try:
        plan = _Comparison(backup, same).run(report)
        free = shutil.disk_usage(next(each for each in (data_folder(), *data_folder().parents) if each.exists())).free
    except OSError as error:
        raise unreadable(error) from error
    sizes = {backup.digest(name): backup.size(name) for members in plan.arrivals.values() for name in members}
    needed = sum(sizes.values()) + plan.counts["events"] * _ROOM_FOR_AN_EVENT + _SPARE_ROOM
    if plan.changes and needed > free:
        cause = _("The disk is too full: this needs {needed} MB, and {free} MB are free.")
        cause = cause.format(needed=needed // 10**6 + 1, free=free // 10**6)
        raise ContentError(str(backup.path), cause, _("Make room, and try again."))
    return plan


class _Comparison:
    def __init__(self, backup: Backup, same: Collection[str]) -> None:
        household = Household()  # This migrates a home of format 1.
        self._backup, self._journal, self._plan = backup, household.journal, Plan(backup.made)
        self._events = backup.events()
        self._children = Matching(backup, self._events, household, same)
        self._keys = Keys()
        self._moved = defaultdict[str, dict[str, str]](dict)
        """The new names of what had to be numbered: by their child's id in the backup for work, and else under ""."""

    def run(self, report: Report) -> Plan:
        plan, backup = self._plan, self._backup
        self._children.plan(plan)
        erased_names.take_out_of_files(backup, self._children.erased_names)
        wanted = [name for name in backup.files if _child_in(name) not in self._children.erased]
        self._plan_items(wanted, part_of(report, 0, 0.7))
        self._plan_saved_games([name for name in wanted if not item_in(name)])
        plan_names(plan, backup.stores, self._keys, self._children)
        self._plan_work()
        for name, theirs in backup.stores.items():
            if name.startswith("settings/") and (store := store_of(name)):
                plan.merge(plan.merges, store, partial(fill_in, theirs=theirs), "settings")
        plan_records(plan, backup, self._events, self._journal, self._children, part_of(report, 0.7, 1))
        return plan

    def _plan_work(self) -> None:
        children, keys = self._children, self._keys
        plan_work(
            self._plan,
            self._backup.stores.get(WORK, {}) if not children.is_of_an_erased_class else {},
            children=children.ids,
            erased=children.erased,
            groups=children.group_ids,
            moved=keys.moved,
            replaced=keys.replaced,
        )

    def _as_ours(self, name: str) -> str:
        id = _child_in(name)
        return name.replace(f"/children/{id}/", f"/children/{self._children.ids.get(id, id)}/", 1)

    def _plan_items(self, names: list[str], report: Report) -> None:
        folders = defaultdict[str, defaultdict[str, dict[str, str]]](lambda: defaultdict(dict))
        history, steps = History(self._journal, self._events), count()
        total = len(names) + len({item[:2] for name in names if (item := item_in(name))})
        for name in names:
            report(next(steps), total)
            if item := item_in(name):
                self._backup.digest(name)  # Format 1 lists none, and working them out is slow.
                folders[item[0]][item[1]][name] = item[2]
        for name, theirs in folders.items():
            folder = Folder(self._as_ours(name), theirs, self._backup, history, self._plan)
            for parts in folder.items(lambda: report(next(steps), total)):
                folder.plan(parts)
            self._note_places(name, theirs, folder)

    def _note_places(self, name: str, theirs: dict[str, dict[str, str]], folder: Folder) -> None:
        kind, keys = name.rpartition("/")[2], self._keys
        for own, members in theirs.items():
            former = item_in(self._backup.former_names[next(iter(members))]) or ("", own, "")
            if (place := folder.places.get(own)) not in (None, former[1]):
                self._moved[_child_in(name)][former[1]] = place or ""
            if folder.topic == "library":
                key = f"{former[0].rpartition('/')[2]}/{former[1]}"
                keys.folders |= {key} if former[2] else set()
                keys.left_out |= set() if place else {key}
                keys.moved |= {key: f"{kind}/{place}"} if place else {}
        if folder.topic == "library":
            later = {old: folder.places.get(new, old) for old, new in folder.replaced.items()}
            keys.replaced |= {f"{kind}/{old}": f"{kind}/{new}" for old, new in later.items()}

    def _plan_saved_games(self, names: list[str]) -> None:
        saves = SavedGames(self._backup, self._events, self._journal, self._plan)
        waiting = defaultdict[tuple[str, str], list[str]](list)
        for name in names:
            if found := _WAITING_GAME.fullmatch(name):
                waiting[found[1], found[2]].append(name)
            else:
                saves.plan_file(name, place_of(self._as_ours(name)), "saved" if _child_in(name) else "other")
        for (folder, activity), members in waiting.items():
            moved = self._moved[""] | self._moved[_child_in(folder)]
            saves.plan_games(members, place_of(self._as_ours(folder)), activity, moved)
        for name in self._backup.unreadable:
            saves.set_aside(name, place_of(name))
            self._plan.counts["unreadable"] += 1


def _child_in(name: str) -> str:
    return found[1] if (found := re.match(r"data/children/([^/]+)/", name)) else ""
