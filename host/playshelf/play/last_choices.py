"""The level and the content that a child last played an activity with."""

from __future__ import annotations

import threading
from typing import Any

from playshelf.children.household import Household
from playshelf.clock.protocols import Clock
from playshelf.media import Source


def last_choices(household: Household, child: str, activity: str) -> dict[str, Any]:
    return dict(household.stores.store(child, "_host", activity).read().get("values", {}))


class LastChoices:
    def __init__(self, household: Household, child: str, activity: str, clock: Clock) -> None:
        self._store, self._clock = household.stores.store(child, "_host", activity), clock
        self.values = last_choices(household, child, activity)
        self._writing = threading.Lock()

    def remember(self, **choices: object) -> None:
        if (values := self.values | choices) != self.values:
            self.values = values
            self._clock.work(self._write, lambda _nothing: None)

    def worked_on(self, work: Source) -> None:
        """Any thread may call it."""
        if self.values.get("content") != work.name:
            self.values = self.values | {"content": work.name}
            self._write()

    def _write(self) -> None:
        """Whichever write runs last, it writes the newest choices."""
        with self._writing:
            self._store.replace({"values": self.values}, counted=True)
