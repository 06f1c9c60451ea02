"""Copies the items of one drop into the library, and notes their album, their names and when they came."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from playshelf.library import albums, library, photo_names
from playshelf.library.sorting import Kind
from playshelf.library.twins import Twins
from playshelf.media import Source
from playshelf.media.names import GivenName
from playshelf.store.store import Data


class Arrivals:
    def __init__(self, twins: Twins) -> None:
        self._twins, self._there = twins, cache(_names_in)
        self._keys: list[str] = []
        self._fresh: list[str] = []
        self._facts: Data = {}

    def keep(self, source: Source, kind: Kind, name: str = "") -> Source:
        """`name` is what an export calls it."""
        there = self._there(library.library_folder(kind))
        copy = library.keep(source, kind, self._twins)
        self._keys.append(key := albums.key_of(copy))
        names = photo_names.as_added(copy, source, self._twins) | ({"": GivenName(albums.tidy(name))} if name else {})
        facts = photo_names.under(key, names)
        if copy.path and copy.path.name not in there:
            there.add(copy.path.name)
            self._fresh.append(key)
            with suppress(OSError):
                if copy.path.is_file() and not self._twins.is_new(copy.path):
                    facts["added"] = {key: copy.path.parent.stat().st_mtime}
        albums.merge(self._facts, facts, {})
        return copy

    def gather(self, name: str) -> None:
        """Makes an album of what was kept since the last one."""
        noted, self._keys, self._facts, self._fresh = (dict.fromkeys(self._keys), self._facts, self._fresh), [], {}, []
        albums.gather(name, *noted)


def _names_in(folder: Path) -> set[str]:
    with suppress(OSError):
        return set(os.listdir(folder))  # noqa: PTH208 - thousands of names, and no need of their paths
    return set()
