"""Each child's daily time limit, and how much of it is left by the journal."""

from __future__ import annotations

import datetime

from playshelf.children.events import TIME
from playshelf.store.event import Event
from playshelf.store.journal import Journal


def today() -> str:
    return datetime.date.today().isoformat()


class TimeLimits:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def note_time(self, child: str, activity: str, date: str, seconds: int) -> Event:
        """It waits for the journal's next save."""
        return self._journal.note(TIME, child=child, activity=activity, item=date, value=seconds)
