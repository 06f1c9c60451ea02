"""What one activity stores for one child: named values, and a folder for each piece of work."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.store.disk import place_for
from playshelf.store.notices import Notices
from playshelf.store.store import Store, typed


def works_folder(child: str, activity: str) -> Path:
    return place_for(data_folder() / "children" / child, activity) / "work"


class ActivityStores:
    """All activities' stores. They last the whole run, so that what a full disk refused is still remembered."""

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.store = cache(self._open)

    def forget(self, child: str) -> None:
        """Drops all that is unsaved or remembered of this child's stores and work, so that none of it is written."""
        self.notices.forget(data_folder() / "children" / child)
        self.store.cache_clear()

    def _open(self, child: str, activity: str, name: str) -> Store:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,79}", name):
            raise ValueError(f"A stored name is made of small letters, digits, - and _, not {name!r}")
        path = place_for(data_folder() / "children" / child, activity) / f"{name}.toml"
        return Store(path, self.notices, lambda data: typed(data.get("values", {}), dict))


class ActivityStorage:
    """Implements `Storage`."""

    def __init__(
        self,
        stores: ActivityStores,
        child: str,
        activity: str,
        worked_on: Callable[[Source], object] = lambda _work: None,
    ) -> None:
        self._stores, self._child, self._activity, self._worked_on = stores, child, activity, worked_on
        self._works, self._begun = works_folder(child, activity), set[Path]()

    def keep_work(self, name: str, files: Mapping[str, bytes]) -> Source | None:
        """Each file is replaced whole, in the order given. What the disk refuses is read from memory meanwhile."""
        from playshelf.children.work_folders import WorkFolder
        from playshelf.library import versions

        if files and (folder := place_for(self._works, name)) not in self._begun:
            self._begun.add(folder)
            if folder.is_dir():  # So that a restore can tell a later version of it from a twin.
                versions.note(folder)
        work = WorkFolder.at(place_for(self._works, name), self._stores.notices).keep(files)
        self._worked_on(work)
        return work

    def load(self, name: str) -> dict[str, Any]:
        return dict(self._stores.store(self._child, self._activity, name).read().get("values", {}))

    def save(self, name: str, values: Mapping[str, Any]) -> None:
        self._stores.store(self._child, self._activity, name).replace({"values": dict(values)}, counted=True)


class TemporaryStorage:
    """Implements `Storage` for a trial, which must not touch a child's saved game."""

    def __init__(self) -> None:
        self._kept: dict[str, dict[str, Any]] = {}

    def load(self, name: str) -> dict[str, Any]:
        return dict(self._kept.get(name, {}))

    def save(self, name: str, values: Mapping[str, Any]) -> None:
        self._kept[name] = dict(values)

    def keep_work(self, name: str, files: Mapping[str, bytes]) -> Source | None:
        return None
