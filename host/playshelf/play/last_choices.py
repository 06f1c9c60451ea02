"""The level and the content that a child last played an activity with."""

from __future__ import annotations

import threading
from typing import Any

from playshelf.children.household import Household
from playshelf.clock.protocols import Clock
from playshelf.media import Source

_MOST_PIECES = 8


def last_choices(household: Household, child: str, activity: str) -> dict[str, Any]:
    return dict(household.stores.store(child, "_host", activity).read().get("values", {}))


class LastChoices:
    def __init__(self, household: Household, child: str, activity: str, clock: Clock) -> None:
        self._store, self._clock = household.stores.store(child, "_host", activity), clock
        self.values = self._written = last_choices(household, child, activity)
        self.set_content = ""
        """PACKAGE:CONTENT of the set work that is being played, if any. What is made of it is noted under that."""
        self._writing = threading.Lock()

    def remember(self, **choices: object) -> None:
        if (values := self.values | choices) != self.values:
            self.values = values
            self._clock.work(self.flush, lambda _nothing: None)

    def worked_on(self, work: Source) -> None:
        """Any thread may call it."""
        values = self.values | {"content": work.name}
        if self.set_content:
            others = [pair for pair in self.pieces.items() if pair[0] != self.set_content][-_MOST_PIECES:]
            values["pieces"] = dict(others) | {self.set_content: work.name}
        if values != self.values:
            self.values = values
            self.flush()

    @property
    def pieces(self) -> dict[str, str]:
        """By `set_content`, the name of the piece of work that the child has begun from it."""
        pieces = self.values.get("pieces")
        return pieces if isinstance(pieces, dict) else {}

    def flush(self) -> None:
        """Whichever write runs last, it writes the newest choices."""
        with self._writing:
            if (values := self.values) is not self._written:
                self._store.replace({"values": values}, counted=True)
                self._written = values
