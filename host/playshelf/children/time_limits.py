"""Each child's daily time limit, and how much of it is left by the journal."""

from __future__ import annotations

import datetime
import math
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING

from playshelf.children.events import MORE_TIME, TIME
from playshelf.children.profiles import Child, Children, minutes_in
from playshelf.store.event import Event
from playshelf.store.journal import Journal

if TYPE_CHECKING:
    from playshelf.children.groups import Group, Groups

NO_LIMIT = 0
_AS_THE_GROUP = "group"
"""Stored rather than nothing, so that restoring a backup does not bring an old limit back."""


def today() -> str:
    return datetime.date.today().isoformat()


class TimeLimits:
    """It knows the time that was counted in this run, and the rest as of the last `read`. Resets do not touch it."""

    def __init__(self, children: Children, groups: Callable[[], Groups], journal: Journal) -> None:
        """`groups` is called only for a child who is in one, since the menu does not import them."""
        self._children, self._groups, self._journal = children, groups, journal
        self._unnoted: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        """By child, activity and date."""
        self._sums: dict[tuple[str, str, str], float] = {}
        """By kind of event, child and date."""
        self._summed: set[tuple[int, int]] = set()
        self._summing = threading.Lock()

    # The limits

    @property
    def in_use(self) -> bool:
        return any(map(self.minutes_of, self._children.all))

    def minutes_of(self, child: Child) -> int:
        """Her own limit, or else her group's."""
        if (own := self.own_minutes(child)) is not None:
            return own
        return self.group_minutes(group) if child.group and (group := self._groups().of(child)) else NO_LIMIT

    def own_minutes(self, child: Child) -> int | None:
        return minutes_in(self._children.stored.get("children", {}).get(child.id, {}))

    def group_minutes(self, group: Group) -> int:
        return minutes_in(self._groups().entry(group)) or NO_LIMIT

    def set_for(self, children: Collection[Child], minutes: int | None) -> None:
        """With None they follow their group."""
        self._children.edit(children, lambda entry: entry.update(minutes=_AS_THE_GROUP if minutes is None else minutes))

    def set_for_group(self, group: Group, minutes: int) -> None:
        self._groups().edit(group, lambda entry: entry.update(minutes=minutes))

    # Today

    def read(self) -> None:
        """Takes in what other runs, windows and computers have entered for today. Any thread may call it."""
        date, find = today(), self._journal.find
        for activity in ("", *self._journal.activities(TIME)):  # So the index leads straight to the date.
            self._add_up(find(TIME, activity=activity, item=date))
        self._add_up(find(MORE_TIME, activity="", item=date))

    def seconds_played(self, child: Child) -> float:
        key = child.id, today()
        unnoted = sum(seconds for each, seconds in self._unnoted.items() if each[::2] == key)
        return self._sums.get((TIME, *key), 0) + unnoted

    def seconds_left(self, child: Child) -> float:
        """Infinite with no limit, and below zero once she has played over it."""
        if not (minutes := self.minutes_of(child)):
            return math.inf
        return 60 * minutes + self._sums.get((MORE_TIME, child.id, today()), 0) - self.seconds_played(child)

    def has_run_out(self, child: Child) -> bool:
        """By the journal as it is now."""
        if self.minutes_of(child):
            self.read()
        return self.seconds_left(child) <= 0

    def give_more(self, children: Iterable[Child], minutes: int) -> None:
        """For today. What a last game took beyond the limit does not come out of it."""
        self.read()
        for child in filter(self.minutes_of, children):
            seconds = 60 * minutes + math.ceil(max(0, -self.seconds_left(child)))
            self._add_up([self._journal.note(MORE_TIME, child=child.id, item=today(), value=seconds)])
        self._journal.save()

    def count(self, child: str, activity: str, seconds: float) -> None:
        self._unnoted[child, activity, today()] += seconds

    def note_counted(self) -> list[Event]:
        """Makes events of the whole seconds that `count` was told. They wait for the journal's next save."""
        events = []
        for (child, activity, date), seconds in self._unnoted.items():
            if whole := int(seconds + 1e-3):
                events.append(self._journal.note(TIME, child=child, activity=activity, item=date, value=whole))
                self._unnoted[child, activity, date] -= whole
        self._add_up(events)
        return events

    def _add_up(self, events: Iterable[Event]) -> None:
        with self._summing:
            for event in events:
                if event[:2] not in self._summed:
                    self._summed.add(event[:2])
                    key = event.kind, event.child, event.item
                    self._sums[key] = self._sums.get(key, 0) + max(0, event.value)
