"""Who owns an id that several plugins offer, and in what order the activities first arrived."""

from __future__ import annotations

from collections.abc import Iterable

from playshelf.plugins.discovery.cache import Claim
from playshelf.plugins.discovery.entries import Entry


class Claims:
    def __init__(self, remembered: Iterable[Claim]) -> None:
        self._claims: dict[Claim, int] = {}
        self._ids: dict[str, int] = {}
        for activity, key in remembered:
            self.note(activity, key)

    def note(self, activity: str, key: str) -> None:
        self._claims.setdefault((activity, key), len(self._claims))
        self._ids.setdefault(activity, len(self._ids))

    def arrival(self, activity: str) -> int:
        return self._ids[activity]

    def made(self, activity: str, entry: Entry) -> bool:
        """Whether this plugin has ever offered this id."""
        return (activity, entry.key) in self._claims

    def rank(self, activity: str, entry: Entry) -> tuple[bool, int]:
        """The lowest owns the id: the host's own distribution, then whoever offered it first."""
        return not entry.bundled, self._claims.get((activity, entry.key), len(self._claims))
