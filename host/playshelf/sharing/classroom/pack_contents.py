"""What the two kinds of pack carry: the journal's events, and the states of topics."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

import msgspec

from playshelf.children.events import checked
from playshelf.sharing.classroom.replica import Replica
from playshelf.store.event import Event
from playshelf.store.journal_file import Stretch, batches
from playshelf.store.outbox import Outbox

_TOPICS_IN_A_RECORD = 200


class Events:
    """Implements `Contents`. A hold is RUN-FIRST-LAST, and a record is lines of the journal."""

    suffix = "events"

    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._taken = outbox, dict[bytes, Event]()
        self.arrived = 0

    def unsent(self) -> list[str]:
        return list(map(_hold, self._outbox.stretches()))

    def sent(self, holds: list[str]) -> None:
        self._outbox.clear(map(_stretch, holds))

    def joined(self, holds: Iterable[str]) -> list[str]:
        joined: list[Stretch] = []
        for run, first, last in sorted(map(_stretch, holds)):
            if joined and joined[-1][0] == run and first <= joined[-1][2] + 1:
                _run, first, earlier_last = joined.pop()
                last = max(last, earlier_last)
            joined.append((run, first, last))
        return list(map(_hold, joined))

    def records(self, holds: list[str]) -> Iterator[bytes]:
        for batch in batches(self._outbox.events_in(map(_stretch, holds))):
            yield "\n".join(event.line for event in batch).encode()

    def take(self, record: bytes) -> bool:
        is_understood = True
        for line in record.split(b"\n"):
            try:
                self._taken[line] = checked(Event.from_line(line))
            except (KeyError, TypeError, ValueError):
                is_understood = False
        if len(self._taken) >= 5000:
            self.save()
        return is_understood

    def save(self) -> None:
        if self._taken:
            self.arrived += self._outbox.take_in(self._taken)
            self._taken = {}


class Edits:
    """Implements `Contents`. A hold is a topic's id, and a record is a MessagePack list of (id, child, state)."""

    suffix = "edits"

    def __init__(self, replica: Replica, erased: Collection[str]) -> None:
        self._replica, self._erased = replica, erased

    def unsent(self) -> list[str]:
        return self._replica.unsent()

    def sent(self, holds: list[str]) -> None:
        self._replica.sent()

    def joined(self, holds: Iterable[str]) -> list[str]:
        return sorted(set(holds))

    def records(self, holds: list[str]) -> Iterator[bytes]:
        states = self._replica.states(holds)
        while batch := list(islice(states, _TOPICS_IN_A_RECORD)):
            yield msgspec.msgpack.encode(batch)

    def take(self, record: bytes) -> bool:
        for id, child, state in msgspec.msgpack.decode(record, type=list[tuple[str, str, bytes]]):
            if child not in self._erased:
                self._replica.merge(id, child, state)
        return True

    def save(self) -> None:
        """They are committed with the note of their pack."""


def _hold(stretch: Stretch) -> str:
    return "-".join(f"{number:x}" for number in stretch)


def _stretch(hold: str) -> Stretch:
    run, first, last = (int(number, 16) for number in hold.split("-"))
    return run, first, last
