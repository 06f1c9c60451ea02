"""What a folder holds, remembered until it changes so that looking up a neighbour costs no second scan."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from playshelf.media.names import is_junk, natural_order
from playshelf.portable.names import folded, mark_of, marks_for, plain_name


class Entry(NamedTuple):
    name: str
    is_folder: bool
    is_link: bool = False


class Listing:
    """The entries of one folder, on disk or in a zip."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._exact = {entry.name: entry for entry in entries}

    @cached_property
    def in_order(self) -> list[Entry]:
        return sorted(self._exact.values(), key=lambda entry: natural_order(entry.name))

    @cached_property
    def _loose(self) -> dict[str, Entry]:
        return {folded(name): self._exact[name] for name in sorted(self._exact)}

    @cached_property
    def _marked(self) -> dict[str, Entry]:
        return {mark: entry for name, entry in self._exact.items() if (mark := mark_of(name))}

    def find(self, name: str) -> Entry | None:
        """Finds an entry in any letter case, and by the name that it had before a copy had to change it."""
        if entry := self._exact.get(name):
            return entry
        marked = map(self._marked.get, marks_for(name) if self._marked else ())
        return next(filter(None, marked), None) or self._loose.get(folded(name)) or self._under_plain_name(name)

    def _under_plain_name(self, name: str) -> Entry | None:
        return None if is_junk(name) else self._loose.get(folded(plain_name(name)))


def list_folder(folder: Path) -> Listing:
    changed = folder.stat().st_mtime_ns
    # A second change within one tick of the disk's clock leaves the time as it was. FAT ticks every 2 s.
    is_fat, now = changed % 10_000_000 == 0, time.time_ns()
    tick = 2_000_000_000 if is_fat else 30_000_000
    # On FAT, as on most USB sticks, Windows does not move a folder's time at all. So there it is remembered for a tick.
    return _scan(folder) if abs(now - changed) < tick else _remembered(folder, changed, now // tick if is_fat else 0)


@lru_cache(maxsize=64)
def _remembered(folder: Path, *version: int) -> Listing:
    return _scan(folder)


def _scan(folder: Path) -> Listing:
    with os.scandir(folder) as found:
        return Listing(filter(None, map(_entry, found)))


def _entry(item: os.DirEntry[str]) -> Entry | None:
    """The item's entry, or None for junk, dead links, pipes and devices."""
    try:
        if is_junk(item.name) or not (item.is_file() or item.is_dir()):
            return None
        # A Windows junction leads elsewhere as a link does, without counting as one.
        is_junction = os.name == "nt" and bool(getattr(item.stat(follow_symlinks=False), "st_reparse_tag", 0))
        return Entry(item.name, item.is_dir(), item.is_symlink() or is_junction)
    except OSError:
        return None
