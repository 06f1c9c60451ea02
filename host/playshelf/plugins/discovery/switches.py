"""Which plugins a grown-up has turned off."""

from __future__ import annotations

from collections.abc import Iterable

from playshelf.folders import settings_folder
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, typed


class Switches:
    def __init__(self, notices: Notices) -> None:
        self._store = Store(settings_folder() / "plugins.toml", notices, _check)
        self.off: dict[str, list[str]] = self._store.read().get("off", {})
        """By each plugin's key, the ids of its activities: it cannot be asked for them while it is off."""

    def turn_off(self, key: str, activities: Iterable[str]) -> None:
        ids = self.off[key] = list(activities)
        self._store.update(lambda data: data.setdefault("off", {}).update({key: ids}))

    def turn_on(self, key: str) -> None:
        self.off.pop(key, None)
        self._store.update(lambda data: data.get("off", {}).pop(key, None))


def _check(data: Data) -> None:
    for ids in typed(data.get("off", {}), dict).values():
        for id in typed(ids, list):
            typed(id, str)
