"""Enters what has changed in this computer's files into the topics, and writes what the topics then hold."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from playshelf.problems import ContentError
from playshelf.sharing.classroom.parts.part import Change, Part
from playshelf.sharing.classroom.replica import Agreed, Replica
from playshelf.sharing.classroom.topic import Values

log = logging.getLogger(__name__)

_PASSES = 4
"""Writing may rename or tidy something, and the next pass takes that as an edit."""
_COSTS_ONE_PATH = (OSError, ContentError, ValueError)


@dataclass
class Reconciling:
    replica: Replica
    erased: Collection[str]
    step: Callable[[], None]
    in_use: str
    """The id of the child whose game is open, if any."""
    last_seen: dict[str, str]
    """Outlasts the sync: the stamps that her units had at the one before."""
    written: set[str] = field(default_factory=set)
    """The units that have changed on this computer."""
    faults: list[Exception] = field(default_factory=list)

    def run(self, part: Part) -> None:
        units, changing = self.replica.waiting(part.name), set[str]()
        for number in range(_PASSES):
            stamps = {f"{part.name}:{path}": stamp for path, stamp in part.look().items()}
            known = self.replica.stamps(part.name)
            units |= {unit for unit in stamps.keys() | known.keys() if stamps.get(unit) != known.get(unit)}
            units -= (changing := changing if number else self._still_changing(part, known, stamps))
            self.written |= units if number else set()
            changes = [change for unit in sorted(units) if (change := self._try_to_read(part, unit, stamps.get(unit)))]
            self.replica.commit()
            if not changes:
                break
            self._write(part, changes)
            self.replica.commit()
            units = set()

    def _still_changing(self, part: Part, known: dict[str, str], stamps: dict[str, str]) -> set[str]:
        """An open game saves all the time, and a topic grows with each edit. So it waits until she rests or leaves."""
        changed = (unit for unit, stamp in stamps.items() if stamp not in (known.get(unit), self.last_seen.get(unit)))
        hers = {unit for unit in changed if self.in_use and part.child_of(unit.partition(":")[2], "") == self.in_use}
        self.last_seen |= {unit: stamps[unit] for unit in hers}
        return hers

    def _try_to_read(self, part: Part, unit: str, stamp: str | None) -> Change | None:
        self.step()
        path = unit.partition(":")[2]
        if part.child_of(path, "") in self.erased:
            return None
        try:
            change = self._read(part, unit, path)
        except _COSTS_ONE_PATH as error:
            self._fault(part, error)
            return None
        self.replica.stamp(unit, stamp)
        return change if change.wanted else None

    def _read(self, part: Part, unit: str, path: str) -> Change:
        known = self.replica.agreed(unit)
        before = {name: each.base or {} for name, each in known.items()}
        read, change = part.read(path, before), Change(path, {}, {}, before)
        for name in sorted(known.keys() | read.keys()):
            agreed, here = known.get(name, Agreed(None, None, False)), read.get(name, {})
            base, here = (None, {}) if here is None else (_with_what_was_written(agreed, here), here)
            is_settled = here == (base or {}) and not agreed.waiting and base == agreed.base
            if is_settled or (child := part.child_of(path, name)) in self.erased:
                continue
            topic = self.replica.topic(unit, name)
            if base is None and not self.replica.fact("has met the class"):
                base = topic.once_held(here)  # What the class has since replaced or removed must not come back.
            if topic.edit((unit, name), base, here):
                self.replica.edited(unit, name, child, topic)
            if differs := (wanted := topic.values) != here:
                change.here[name], change.wanted[name] = here, wanted
            self.replica.agree(unit, name, Agreed(here, wanted if differs else None, differs))
        return change

    def _write(self, part: Part, changes: list[Change]) -> None:
        for batch in part.batches(changes):
            self.step()
            try:
                if not part.write_together(batch):
                    continue
            except _COSTS_ONE_PATH as error:
                self._fault(part, error)
                continue
            for change in batch:
                self.replica.stamp(unit := f"{part.name}:{change.path}", "to be read again")
                self.written.add(unit)
                for name, wanted in change.wanted.items():
                    self.replica.agree(unit, name, Agreed(wanted, None, False))

    def _fault(self, part: Part, error: Exception) -> None:
        # The log outlasts erasing, so it gets no names.
        log.warning("One of the class's %s could not be brought in line: %s", part.name, type(error).__name__)
        self.faults.append(error)


def _with_what_was_written(agreed: Agreed, here: Values) -> Values | None:
    """What came from the class before a kill is no edit of this computer's."""
    if agreed.base is None or agreed.writing is None:
        return agreed.base
    done = {key for key in agreed.base.keys() | agreed.writing.keys() if here.get(key) == agreed.writing.get(key)}
    return {key: value for key, value in agreed.base.items() if key not in done} | {
        key: here[key] for key in done & here.keys()
    }
