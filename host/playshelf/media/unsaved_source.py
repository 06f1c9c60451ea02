"""A folder whose files, or some of them, are still in memory because the disk has refused them."""

from __future__ import annotations

import io
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from playshelf.media.listing import Entry, Listing, list_folder
from playshelf.media.source import Source


class UnsavedSource(Source):
    """It equals the `Source` of the same place. A file that leaves `files` is read from the disk from then on."""

    __slots__ = ("_files", "_way")

    def __init__(self, place: Path, files: Mapping[str, bytes | Source]) -> None:
        """`files` are given by their paths within the folder, with `/`."""
        self._disk, self._inside, self._above = place.absolute(), (), None
        self._is_directory, self._is_zip = True, False
        self._files, self._way = files, ""

    @property
    def path(self) -> Path | None:
        return None if self._way in self._files else self._disk

    @property
    def size(self) -> int:
        held = self._files.get(self._way)
        return super().size if held is None else len(held) if isinstance(held, bytes) else held.size

    @property
    def stamp(self) -> str:
        mark = zlib.crc32(super().stamp.encode())
        for held in dict(self._files).values():
            mark = zlib.crc32(held if isinstance(held, bytes) else held.stamp.encode(), mark)
        return f"{zlib.crc32(ascii(self).encode()):08x}{mark:08x}"

    def as_root(self) -> Source:
        if self._above is None:
            return self
        return self._at(self._disk, self._way, None if self.is_folder else self._above.as_root(), self._is_directory)

    def _open(self) -> BinaryIO:
        held = self._files.get(self._way)
        return super()._open() if held is None else io.BytesIO(held) if isinstance(held, bytes) else held.open()

    def _held_entries(self) -> list[Entry]:
        start = self._way and f"{self._way}/"
        below = (way.removeprefix(start).partition("/") for way in list(self._files) if way.startswith(start))
        return [Entry(name, bool(slash)) for name, slash, _rest in below]

    def _listing(self) -> Listing:
        entries = self._held_entries()  # First, so that a file which is being saved just now is in one or the other.
        with suppress(OSError):
            entries = list_folder(self._disk).in_order + entries
        return Listing(entries)

    def _child(self, entry: Entry) -> Source | None:
        if entry not in self._held_entries():
            return super()._child(entry)
        return self._at(self._disk / entry.name, f"{self._way}/{entry.name}".lstrip("/"), self, entry.is_folder)

    def _at(self, place: Path, way: str, above: Source | None, is_folder: bool) -> UnsavedSource:
        part = UnsavedSource(place, self._files)
        part._way, part._above, part._is_directory = way, above, is_folder
        return part
