"""Works out what restoring a backup would do, without changing anything."""

from __future__ import annotations

import copy
import datetime
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from playshelf.children import shown_table
from playshelf.children.animals import name_or_animal
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.media.source import unreadable
from playshelf.problems import ContentError
from playshelf.sharing.backup import ledger, merging
from playshelf.sharing.backup.archive import Backup, Report, files_in, place_of
from playshelf.store.disk import numbered, unused_path
from playshelf.store.store import Change, Data, StrictStore
from playshelf.translation import _

_SPARE_ROOM = 4 << 20


@dataclass
class Plan:
    made: datetime.datetime
    ids: dict[str, str] = field(default_factory=dict)
    """The id here of each child in the backup."""
    asides: dict[Path, Path] = field(default_factory=dict)
    """Files that make way for newer ones, and where they go."""
    arrivals: dict[Path, dict[str, str]] = field(default_factory=dict)
    """For each new file or folder, its members of the zip, each with its path inside it."""
    merges: list[tuple[StrictStore, Change]] = field(default_factory=list)
    new_children: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def changes(self) -> bool:
        return bool(self.arrivals or self.merges)

    def lines(self) -> list[tuple[str, str]]:
        """A picture and a few words for each thing that changes. They hold both before and after."""
        count = self.counts
        both = _("Different here and in the backup, so both are kept: {count}").format(count=count["both"])
        aside = _("Older saved games, set aside in the folder “removed”: {count}").format(count=count["aside"])
        lines = [
            ("🧒", len(self.new_children), _("Children: {names}").format(names=", ".join(self.new_children))),
            ("⭐", count["children"] + count["choices"], _("Children's progress and choices, joined to those here")),
            ("🏆", count["scores"], _.plural("{count} high score", "{count} high scores", count["scores"])),
            ("🎨", count["work"], _.plural("{count} piece of work", "{count} pieces of work", count["work"])),
            ("💾", count["saved"], _.plural("{count} saved game", "{count} saved games", count["saved"])),
            ("🖼️", count["library"], _.plural("{count} item of content", "{count} items of content", count["library"])),
            ("🏷️", count["albums"], _("The names and groups in My content")),
            ("⚙️", count["settings"], _("Settings that were never chosen here")),
            ("👯", count["both"], both),
            ("📦", count["aside"], aside),
        ]
        return [(icon, text) for icon, number, text in lines if number]


def examine(path: Path, report: Report) -> Plan:
    """The plan, once every byte of the backup has been found sound."""
    with Backup(path) as backup:
        plan = make_plan(backup, lambda done, total: report(done, 2 * total))
        for number, name in enumerate(backup.entries):
            for _piece in backup.pieces(name):
                report(len(backup.entries) + number, 2 * len(backup.entries))
    return plan


def make_plan(backup: Backup, report: Report) -> Plan:
    try:
        plan = _Comparison(backup).run(report)
        free = shutil.disk_usage(next(each for each in (data_folder(), *data_folder().parents) if each.exists())).free
    except OSError as error:
        raise unreadable(error) from error
    needed = sum(backup.entries[name].file_size for members in plan.arrivals.values() for name in members)
    if plan.changes and needed + _SPARE_ROOM > free:
        cause = _("The disk is too full: this needs {needed} MB, and {free} MB are free.")
        sizes = {"needed": (needed + _SPARE_ROOM) // 10**6 + 1, "free": free // 10**6}
        raise ContentError(str(backup.path), cause.format(**sizes), _("Make room, and try again."))
    return plan


class _Comparison:
    def __init__(self, backup: Backup) -> None:
        self._backup, self._plan = backup, Plan(backup.made)
        self._stores = {name: store for name in backup.entries if (store := merging.store_of(name, place_of(name)))}
        self._theirs = {
            name: each.understand(backup.text(name), str(backup.path)) for name, each in self._stores.items()
        }
        self._moved: dict[str, str] = {}
        self._spoken_for = {place for name in backup.entries for place in (place_of(name), *place_of(name).parents)}

    def run(self, report: Report) -> Plan:
        self._match_children()
        items: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for name in self._backup.entries.keys() - self._stores.keys():
            parts = name.split("/")
            if parts[1] == "children" and len(parts) > 3:
                parts[2] = self._plan.ids.get(parts[2], parts[2])
            depth = 3 if parts[1] == "library" else 5 if parts[4:5] == ["work"] else len(parts)
            if len(parts) > depth:
                stem = parts[depth] if len(parts) > depth + 1 else Path(parts[depth]).stem
                items["/".join(parts[:depth]), stem][name] = "/".join(parts[depth:]).removeprefix(stem)
            else:
                self._keep_the_newer(name, "/".join(parts))
        for number, ((folder, stem), members) in enumerate(sorted(items.items())):
            report(number, len(items))
            self._keep_both(folder, stem, members)
        for name in self._stores:
            self._merge(name)
        return self._plan

    def _match_children(self) -> None:
        here: Data = {}
        there: Data = {}
        for name in (merging.REMOVED_CHILDREN, merging.CHILDREN):
            playing = store.read().get("children", {}) if (store := merging.store_of(name, place_of(name))) else {}
            here |= playing
            there |= self._theirs.get(name, {}).get("children", {})
        noted = ledger.read()
        known = noted.get("children", {}).get(self._backup.home, {})
        if noted.get("home") == self._backup.home:
            known = {id: id for id in there}
        ids = self._plan.ids = merging.who_is_who(here, there, known)
        for id, child in self._theirs.get(merging.CHILDREN, {}).get("children", {}).items():
            if ids[id] not in playing or (child["name"] and not playing[ids[id]]["name"]):
                self._plan.new_children.append(name_or_animal(child["name"], child["picture"]))

    def _keep_the_newer(self, name: str, here: str) -> None:
        """Plans for a saved game, of which an activity can use only one."""
        plan, target = self._plan, place_of(here)
        aside = data_folder() / "removed" / f"backup {plan.made:%Y-%m-%d %H.%M.%S}" / target.relative_to(data_folder())
        if not target.exists():
            plan.arrivals[target] = {name: ""}
            plan.counts["saved"] += 1
        elif self._backup.is_same(name, target) or self._backup.is_same(name, aside):
            return
        elif self._backup.times[name] > target.stat().st_mtime_ns:
            plan.asides[target], plan.arrivals[target] = unused_path(aside), {name: ""}
            plan.counts.update(["saved", "aside"])
        else:
            plan.arrivals[unused_path(aside)] = {name: ""}
            plan.counts["aside"] += 1

    def _keep_both(self, folder: str, stem: str, members: dict[str, str]) -> None:
        """Plans for a folder, or a file with its namesakes. `members` gives what follows the stem in each path."""
        tops: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for name, rest in members.items():
            ending, _slash, inside = rest.partition("/")
            tops[ending][name] = inside
        for free in numbered(stem):
            places = {ending: place_of(f"{folder}/{free}{ending}") for ending in tops}
            if free != stem and any(each in self._spoken_for for each in places.values()):
                continue
            if all(not place.exists() or self._holds(place, tops[ending]) for ending, place in places.items()):
                break
        kind = folder.rpartition("/")[2]
        if is_library := folder.startswith("data/library/"):
            for ending, held in tops.items():
                former = self._backup.former_names[next(iter(held))].split("/")[2:4]
                self._moved["/".join(former)] = f"{kind}/{free}{ending}"
        self._spoken_for.update(places.values())
        if missing := {place: tops[ending] for ending, place in places.items() if not place.exists()}:
            self._plan.arrivals |= missing
            self._plan.counts.update({"library" if is_library else "work": 1, "both": int(free != stem)})

    def _holds(self, place: Path, members: dict[str, str]) -> bool:
        here = {name.removeprefix("/"): path for name, path in files_in(place, "")}
        same_names = here.keys() == set(members.values())
        return same_names and all(self._backup.is_same(name, here[inside]) for name, inside in members.items())

    def _merge(self, name: str) -> None:
        plan, theirs, store = self._plan, self._theirs[name], self._stores[name]
        ways: dict[str, Callable[[Data, Data], None]] = {
            "children": partial(merging.merge_children, ids=plan.ids),
            "choices": partial(merging.merge_choices, ids=plan.ids, moved=self._moved),
            "scores": partial(merging.merge_scores, ids=plan.ids),
            "albums": partial(albums.merge, moved=self._moved),
            "settings": merging.fill_in,
        }
        merge = ways[topic := merging.topic_of(name)]
        if name.startswith("data/shown/"):
            merge = partial(shown_table.merge, ids=plan.ids, moved=self._moved)
        before = store.read()
        merge(after := copy.deepcopy(before), theirs)
        if after != before:
            plan.merges.append((store, lambda data: merge(data, theirs)))
            plan.counts[topic] += _scores_in(after) - _scores_in(before) if topic == "scores" else 1


def _scores_in(data: Data) -> int:
    return sum(len(table["entries"]) for table in data.get("tables", {}).values())
