"""Carries out on this computer what was erased on any."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from playshelf.children.household import Household
from playshelf.library import content_bin, versions
from playshelf.sharing.classroom.mentions import erase_from_topics
from playshelf.sharing.classroom.replica import Replica
from playshelf.store.disk import delete
from playshelf.store.journal_file import ERASED


class Erasures:
    """Those that the journal held when this was made."""

    def __init__(self, household: Household, replica: Replica) -> None:
        self._household, self._replica = household, replica
        self._of_children = household.journal.find(ERASED)
        self._of_content = household.journal.find(versions.ERASED_CONTENT)
        self.children = {event.item for event in self._of_children}
        self.of_records = {event.id for event in self._of_children}
        self.of_anything = self.of_records | {event.id for event in self._of_content}
        self.new = self.of_anything.difference(replica.fact("erasures", ()))

    def carry_out(self) -> bool:
        """Each step can be taken twice. Gives whether a child has gone from this computer."""
        household, children = self._household, self._household.children
        if leaving := [c for c in (*children.all, *children.removed, *children.being_erased) if c.id in self.children]:
            household.erase(leaving)
        if self.new & self.of_records:
            newly = {event.item for event in self._of_children if event.id in self.new}
            if not newly <= {child.id for child in leaving}:  # Erasing those has just written the whole journal again.
                household.journal.erase(self.children)
            household.follow_erasures()
            erase_from_topics(self._replica, self.children, (*children.all, *children.removed))
            self._replica.erase(self.children)
        _erase_from_bin({event.item for event in self._of_content if event.id in self.new})
        return bool(leaving)

    def finish(self, binned: Collection[Path]) -> None:
        """Once the files are in line. `binned` went into the bin meanwhile, and may have been erased already."""
        if binned:
            _erase_from_bin({event.item for event in self._of_content}, binned)
        if self.new:
            self._replica.commit()
            self._replica.sql("VACUUM")
            self._replica.note("erasures", sorted(self.of_anything))
            self._replica.commit()


def _erase_from_bin(erased: set[str], among: Collection[Path] | None = None) -> None:
    """What was removed in two goes elsewhere may be one thing here, of which only a part is erased."""

    def is_erased(item: Path) -> bool:
        with suppress(OSError):
            return versions.version_at(item) in erased
        return False

    for thing in content_bin.waiting() if erased else ():
        if (among is None or thing.folder in among) and (gone := list(filter(is_erased, thing.items))):
            if len(gone) == len(thing.items):
                content_bin.erase([thing], noted=True)
            for item in gone:
                delete(item)
