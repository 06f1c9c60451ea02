"""Compares the edits and erasures in this computer's journal with a backup's, to tell which version is the later."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from playshelf.library.versions import EDITED, ERASED_CONTENT, Bin
from playshelf.store.event import Event
from playshelf.store.journal import Journal

_Steps = defaultdict[str, set[str]]


class History:
    def __init__(self, journal: Journal, events: Iterable[Event]) -> None:
        kinds = (EDITED, ERASED_CONTENT)
        ours = {event[:2]: event for kind in kinds for event in journal.events(kind)}
        theirs = {event[:2]: event for event in events if event.kind in kinds}
        self._later_here, self._earlier_there, self._erased = _Steps(set), _Steps(set), _Steps(set)
        self.bin = Bin()
        for event in (ours[id] for id in ours.keys() - theirs.keys()):
            if event.kind == EDITED:
                self.edited_here(str(event.facts.get("before")), event.item)
            else:
                self._erased[event.item].add(event.activity)
        for event in (theirs[id] for id in theirs.keys() - ours.keys()):
            if event.kind == EDITED:
                self._earlier_there[event.item].add(str(event.facts.get("before")))

    def edited_here(self, before: str, after: str) -> None:
        self._later_here[before].add(after)

    def made_here_from(self, version: str) -> set[str]:
        return _reached(self._later_here, version)

    def sources_of(self, version: str) -> set[str]:
        """The versions from which this one of the backup's was made, since this computer last heard of it."""
        return _reached(self._earlier_there, version)

    def is_erased(self, kind: str, version: str) -> bool:
        """An erasure that the backup knows of does not count: the item was added again after it."""
        return not self._erased.get(version, set()).isdisjoint((kind, ""))


def _reached(steps: _Steps, start: str) -> set[str]:
    found, waiting = set[str](), [start]
    while waiting:
        waiting += (new := steps.get(waiting.pop(), set()) - found)
        found |= new
    return found - {start}
