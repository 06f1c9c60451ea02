"""Works out which child in a backup is which child here, and joins their entries."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.children.events import JOINED, LOST, SCORE, TALLY, WON
from playshelf.children.household import Household
from playshelf.children.migration import joined
from playshelf.children.profiles import children_in, free_animal, has_played, unlike_the_others
from playshelf.children.progress import COUNTED
from playshelf.sharing.backup.changes import Namesake, Plan
from playshelf.sharing.backup.class_data import group_ids, revive_groups, with_our_groups
from playshelf.sharing.backup.layout import CHILDREN, place_of
from playshelf.sharing.backup.reader import Backup
from playshelf.store.event import Event
from playshelf.store.journal_file import ERASED
from playshelf.store.store import Data, StrictStore


class Matching:
    """`events` are the backup's, but for answers and hints. `same` are those said to be their namesakes here."""

    def __init__(self, backup: Backup, events: list[Event], household: Household, same: Collection[str]) -> None:
        self._backup, self._events, self._journal = backup, events, household.journal
        self._store = StrictStore(place_of(CHILDREN), children_in)
        ours, theirs = self._store.read(), backup.stores.get(CHILDREN, {})
        self.group_ids = group_ids(ours, theirs)
        """The id here of each group in the backup that is here under another."""
        self._theirs = with_our_groups(theirs, self.group_ids)
        stored: Data = ours.get("children", {})
        self._here = {id: entry for id, entry in stored.items() if not entry.get("erasing")}
        self._there: Data = self._theirs.get("children", {})
        self._groups = _groups(self._pairs())
        self._erased_here = self._journal.erased() | (stored.keys() - self._here.keys())
        self.ids: dict[str, str] = {}
        """The id here of each child in the backup who is here already."""
        self.erased: set[str] = set()
        erased = self._erased_here | self._with_erased_scores()
        for id in {*self._there, *(event.child for event in events if event.child)}:
            if own := id if id in self._here else self.own_id(id):
                self.ids[id] = own
            elif erased & self._all_ids(id) or self._there.get(id, {}).get("erasing"):
                self.erased.add(id)
        self._namesakes = self._find_namesakes()
        self._said_same = {id: self._namesakes.pop(id) for id in same if id in self._namesakes}
        self.ids |= self._said_same
        for old, new in backup.old_ids.items():
            self.ids[old] = self.ids.get(new, new)
            self.erased |= {old} if new in self.erased else set()

    def own_id(self, id: str) -> str:
        """That of the child here who has this one among her ids. Empty if there is none."""
        return self.ids.get(id) or min(self._all_ids(id) & self._here.keys(), default="")

    def _all_ids(self, id: str) -> set[str]:
        return self._groups.get(id, {id})

    def _pairs(self) -> Iterable[tuple[str, str]]:
        """Ids that are one child's. Two copies of a format 1 home give her different ids, but the same scores."""
        for event in (*self._journal.events(JOINED), *self._events):
            if event.kind == JOINED:
                yield event.child, event.item
        strangers = self._there.keys() - self._here.keys()
        if theirs := {
            event[:2]: event.child for event in self._events if event.kind == SCORE and event.child in strangers
        }:
            yield from ((own.child, theirs[own[:2]]) for own in self._journal.events(SCORE) if own[:2] in theirs)

    def _with_erased_scores(self) -> set[str]:
        """Those who were erased here under another id. A score that was signed with another's name proves nothing."""
        ids = {id for event in self._journal.events(ERASED) for id in event.facts.get("events", ())}
        scores = (event for event in self._events if ids and event.kind == SCORE and not event.number)
        return {score.child for score in scores if score.id in ids and not score.facts.get("name")}

    def _find_namesakes(self) -> dict[str, str]:
        taken, found = set(self.ids.values()), {}
        free = defaultdict[str, list[str]](list)
        for id, entry in _present_first(self._here):
            if id not in taken and entry["name"]:
                free[entry["name"].casefold()].append(id)
        for id, entry in _present_first(self._there):
            if id not in self.ids and id not in self.erased and (ids := free[entry["name"].casefold()]):
                found[id] = ids.pop(0)
        return found

    @property
    def is_of_an_erased_class(self) -> bool:
        return bool(self._there) and self._there.keys() <= self.erased

    @property
    def erased_names(self) -> dict[str, str]:
        """Those that no other child has, each with her animal."""
        staying = [*self._here.values(), *(entry for id, entry in self._there.items() if id not in self.erased)]
        taken, erased = {"", *(entry["name"].casefold() for entry in staying)}, self.erased & self._there.keys()
        entries = (self._there[id] for id in sorted(erased))
        names = {
            name: entry["picture"] for entry in entries for name in (*entry.get("former_names", ()), entry["name"])
        }
        return {name: picture for name, picture in names.items() if name.casefold() not in taken}

    def plan(self, plan: Plan) -> None:
        pairs = ((own, id) for id, own in self.ids.items() if own != id and id not in self._backup.old_ids)
        plan.joins = [joined(*pair) for pair in pairs]
        plan.namesakes = [self._namesake(id, self._namesakes[id]) for id in self._there if id in self._namesakes]
        plan.counts.update({"joined": len(self._said_same), "events": len(self._said_same)})
        plan.counts["erased children"] = len(self.erased & self._there.keys())
        self._merge(after := {"children": copy.deepcopy(self._here)})
        plan.merge(plan.first_merges, self._store, self._merge)
        for id, entry in self._arriving.items():
            now, before = after["children"][own := self.ids.get(id, id)], self._here.get(own)
            name = name_or_animal(now["name"], now["picture"])
            if "removed" in now:
                plan.counts["stay removed" if before else "removed children"] += not before or "removed" not in entry
            elif id in self._namesakes:
                plan.kept_apart.append(name)
            elif not before or before["name"] != now["name"]:
                plan.new_children.append(name)
            plan.counts["children"] += before not in (None, now)

    def _namesake(self, id: str, own: str) -> Namesake:
        there, here = self._there[id], self._here[own]
        ours = [event for kind in (WON, LOST, TALLY) for event in self._journal.find(kind, child=own)]
        return Namesake(id, there["name"], there["picture"], _games(self._by_child[id]), here["picture"], _games(ours))

    @cached_property
    def _by_child(self) -> defaultdict[str, list[Event]]:
        found = defaultdict[str, list[Event]](list)
        for event in self._events:
            found[event.child].append(event)
        return found

    @cached_property
    def _arriving(self) -> Data:
        """Their unused Fox does not come to a computer that has children of its own."""
        used = {name.split("/")[2] for name in self._backup.files if name.startswith("data/children/")}
        used |= {self._backup.old_ids.get(id, id) for id in used} | {event.child for event in self._events}
        spare = self._spare_child(self._here)
        is_fresh = all("removed" in entry or id == spare for id, entry in self._here.items())
        return {
            id: entry
            for id, entry in self._there.items()
            if id not in self.erased
            if entry["name"]
            or id in used
            or id in self.ids
            or len(self._there) > 1
            or (is_fresh and not _is_bare(entry))
        }

    def _spare_child(self, entries: Data) -> str:
        """A fresh computer's Fox, whom nobody has been."""
        present = [id for id, entry in entries.items() if "removed" not in entry]
        if len(present) != 1 or entries[id := present[0]]["name"] or has_played(id) or id in self.ids.values():
            return ""
        return "" if id in self._there or any(self._journal.find(kind, child=id, most=1) for kind in COUNTED) else id

    def _merge(self, ours: Data) -> None:
        """Whether a child who is here is in the bin is for this computer alone to say."""
        if not self._arriving:
            return
        here = ours.setdefault("children", {})
        if any("removed" not in entry and self.ids.get(id, id) not in here for id, entry in self._arriving.items()):
            here.pop(self._spare_child(here), None)
        for id, entry in self._arriving.items():
            others = {other: each for other, each in here.items() if other != self.ids.get(id, id)}
            own = here.setdefault(self.ids.get(id, id), {"removed": entry["removed"]} if "removed" in entry else {})
            if "name" not in own or (entry["name"] and not own["name"]):
                others = {} if "removed" in own else others
                own.update(
                    name=unlike_the_others(entry["name"], id, others),
                    picture=free_animal(entry["picture"], others, self._there),
                )
            fill_in(own, {key: value for key, value in entry.items() if key not in ("removed", "erasing")})
        playing = str(self._theirs.get("playing", ""))
        if ours.get("playing") not in here and (playing := self.ids.get(playing, playing)) in here:
            ours["playing"] = playing
        fill_in(
            ours, {key: each for key, each in self._theirs.items() if key not in ("children", "playing", "upgrading")}
        )
        revive_groups(ours, self._theirs)


def _games(events: list[Event]) -> int:
    """All that one child ever played to the end. A reset does not make her another child, so it is ignored."""
    tallies = {
        each.activity: each.facts["played"] for each in sorted(events, key=lambda e: e.number) if each.kind == TALLY
    }
    return sum(event.kind in (WON, LOST) for event in events) + int(sum(tallies.values()))


def _is_bare(entry: Data) -> bool:
    return entry == {"name": "", "picture": next(iter(ANIMALS))}


def _present_first(entries: Mapping[str, Data]) -> list[tuple[str, Data]]:
    return sorted(entries.items(), key=lambda pair: "removed" in pair[1])


def _groups(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    groups: dict[str, set[str]] = {}
    for one, other in pairs:
        if one and other and other not in groups.get(one, ()):
            both = groups.get(one, {one}) | groups.get(other, {other})
            groups.update(dict.fromkeys(both, both))
    return groups


def fill_in(ours: Data, theirs: Data) -> None:
    """What was chosen here stands. What was never chosen here comes from the backup."""
    for key, value in theirs.items():
        if isinstance(value, dict) and isinstance(ours.get(key), dict):
            fill_in(ours[key], value)
        else:
            ours.setdefault(key, copy.deepcopy(value))
