"""Plans what becomes of a backup's content, pieces of work and recordings, by their versions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from playshelf.library import versions
from playshelf.media.file_types import PICTURE_SUFFIXES
from playshelf.media.names import is_junk, readable
from playshelf.portable.names import folded
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.history import History
from playshelf.sharing.backup.layout import place_of
from playshelf.sharing.backup.reader import Backup
from playshelf.store.disk import numbered


@dataclass(frozen=True, eq=False)
class _Part:
    """A folder, or one file. Files that share a stem, such as a photo and its spoken name, are one item."""

    stem: str
    ending: str
    members: dict[str, str]
    version: str

    @property
    def name(self) -> str:
        return self.stem + self.ending


class Folder:
    """One kind's items, one child's work in an activity, or one language's recordings.

    `theirs` gives, for each name in the backup's folder, its members with their paths inside it.
    """

    def __init__(
        self, name: str, theirs: Mapping[str, dict[str, str]], backup: Backup, history: History, plan: Plan
    ) -> None:
        self._path, self._backup, self._history, self._plan = place_of(name), backup, history, plan
        self._theirs, self.topic = theirs, {"children": "work"}.get(top := name.split("/")[1], top)
        listed = sorted(self._path.iterdir()) if self._path.is_dir() else []
        # Another child in the backup may be the same child here, and have brought her work already.
        planned = [path for path in plan.versions if path.parent == self._path] if self.topic == "work" else []
        self._here = {readable(path.name): path for path in (*listed, *planned) if not is_junk(path.name)}
        self._namesakes = defaultdict[str, list[str]](list)
        for own in self._here:
            self._namesakes[versions.unnumbered(own)].append(own)
        self._taken, self._wanted = set(map(folded, self._here)), set[str]()
        self._matched: dict[str, str] = {}
        """For each name here, the backup's name for it."""
        self._versions: dict[str, str] = {}
        self.places: dict[str, str] = {}
        """The name here of each of theirs, but for those that do not come."""
        self.replaced: dict[str, str] = {}
        """For each name here whose item makes way, that of its later version."""
        self._their_versions: dict[str, str] = {}

    def items(self, report: Callable[[], object]) -> list[list[_Part]]:
        """The backup's. This compares each with its namesakes here, which is slow, so `report` is called after each."""
        items = defaultdict[str, list[_Part]](list)
        for name, members in sorted(self._theirs.items()):
            stem = Path(name).stem if "" in members.values() else name
            digests = {inside: self._backup.digest(member) for member, inside in members.items()}
            items[stem].append(_Part(stem, name.removeprefix(stem), members, versions.version_of(name, digests)))
        self._their_versions = {part.name: part.version for parts in items.values() for part in parts}
        for part in (part for parts in items.values() for part in parts):
            self._wanted |= set() if self._twins_of(part) else {folded(part.name)}
            report()
        return list(items.values())

    def plan(self, item: list[_Part]) -> None:
        parts, plan = [], self._plan
        for part in item:
            if self._twins_of(part) or self._is_wanted(part):
                parts.append(part)
            elif part.ending.lower() in PICTURE_SUFFIXES and part.name not in self.places:
                return  # Its sidecars mean nothing without it.
        stems = [own.removesuffix(part.ending) for part in parts for own in self._twins_of(part)]
        stems.sort(key=lambda stem: (-stems.count(stem), stem != item[0].stem))
        fitting = (stem for each in (stems, numbered(item[0].stem)) for stem in each if self._fits(parts, stem))
        stem = next(fitting)
        new = [part for part in parts if stem + part.ending not in self._here]
        if self.topic == "recordings" and stem != item[0].stem:
            return  # A word has one recording, and the one made here stands.
        for part in parts:
            self._settle(part, stem + part.ending, arrives=part in new)
        if new:
            is_conflict = stem != item[0].stem and any(part.name in self._here for part in parts)
            plan.counts.update({self.topic: 1, "both": int(is_conflict)})

    def _fits(self, parts: list[_Part], stem: str) -> bool:
        def fits(part: _Part, name: str) -> bool:
            if name in self._here:
                return name in self._twins_of(part)
            return folded(name) not in self._taken and (name == part.name or folded(name) not in self._wanted)

        return all(fits(part, stem + part.ending) for part in parts)

    def _settle(self, part: _Part, name: str, *, arrives: bool) -> None:
        self.places[part.name], self._matched[name] = name, part.name
        self._taken.add(folded(name))
        if arrives:
            place = self._here.get(name, self._path / name)
            self._plan.arrivals[place], self._plan.versions[place] = part.members, part.version

    def _twins_of(self, part: _Part) -> list[str]:
        """The names here that hold the same, and that do not stand for another of the backup's items."""
        return [
            own
            for own in self._namesakes.get(versions.unnumbered(part.name), ())
            if own.endswith(part.ending) and own not in self._matched and self._version(own) == part.version
            if own == part.name or self._their_versions.get(own) != part.version
        ]

    def _version(self, own: str) -> str:
        if own not in self._versions:
            path = self._here[own]
            self._versions[own] = version = self._plan.versions.get(path) or versions.version_at(path)
            if path not in self._plan.versions and (before := versions.changed_from(path, version)):
                self._history.edited_here(before, version)
                self._plan.edited_here.append(path)
        return self._versions[own]

    def _holding(self, wanted: set[str]) -> list[str]:
        """An edit may have changed the name, so all that can be edited are looked at."""
        editable = (own for own, path in self._here.items() if versions.can_be_edited(path)) if wanted else ()
        return [own for own in editable if self._version(own) in wanted]

    def _was_changed_unnoted(self, part: _Part) -> bool:
        """Format 1 noted no edits. What differs from this computer's own last backup was changed after it."""
        path = self._here.get(part.name) if self.topic == "library" else None
        return bool(path and versions.can_be_edited(path) and self._backup.is_last_made_here_in_format_1)

    def _is_wanted(self, part: _Part) -> bool:
        """Whether a part that has no twin here needs a place of its own.

        It needs none if it was removed or erased here, if it is older than an item here and so goes in the bin, or if
        it is a later version that takes an item's place.
        """
        history, kind = self._history, self._path.name
        later, sources = history.made_here_from(part.version), history.sources_of(part.version)
        is_older = bool(self._holding(later)) or self._was_changed_unnoted(part)
        theirs = set(self._their_versions.values()) if sources else set()
        outdated = [own for own in self._holding(sources - theirs) if own not in self._matched]
        if outdated and not is_older:
            return self._replace(min(outdated, key=lambda own: own != part.name), part)
        if self.topic == "recordings":
            # Removing one leaves no trace but its folder, and the note that it was there.
            was_here = versions.last_seen(self._path / part.name) in (part.version, *later) and self._path.is_dir()
            self._plan.counts["gone"] += was_here and part.name not in self._here
            return not (is_older or was_here)
        if history.is_erased(kind, part.version) or history.bin.holds(kind, part.version, part.name):
            self._plan.counts["gone"] += not is_older
            return False
        # An edit of what was removed is no way back for it, but where that was edited here too, both are kept.
        has_rival = versions.unnumbered(part.name) in self._namesakes
        has_rival |= any(self._holding(history.made_here_from(source)) for source in sources)
        relatives = later if has_rival else later | sources
        if not is_older and any(history.is_erased(kind, version) for version in relatives):
            self._plan.counts["gone"] += 1
            self._plan.erased_too.add((kind, part.version))
            return False
        if is_older or any(history.bin.holds(kind, version) for version in relatives):
            self._plan.arrivals[self._plan.into_the_bin(self._path / part.name)] = part.members
            self._plan.counts["aside"] += 1
            return False
        return True

    def _replace(self, own: str, part: _Part) -> bool:
        """True if it still needs a place, because the edit gave it another name."""
        plan, path = self._plan, self._here[own]
        if self.topic == "recordings":
            plan.discards.append(path)
        elif path not in plan.versions:
            plan.make_way(path)
        plan.counts["edited"] += 1
        self.replaced[own] = part.name
        if versions.unnumbered(own) != versions.unnumbered(part.name):
            self._matched[own] = part.name
            return True
        self._settle(part, own, arrives=True)
        return False
