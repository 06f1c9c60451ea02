"""A zip seen as a tree of folders, within limits, and without holding the file open."""

from __future__ import annotations

import io
import re
import stat
import struct
import tempfile
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import IO, Any, BinaryIO

from playshelf.decoding import EAST_ASIAN, encodings_of
from playshelf.media.listing import Entry, Listing
from playshelf.media.names import is_junk, readable
from playshelf.problems import ContentError
from playshelf.translation import _

MOST_ENTRIES = 20_000
LARGEST_UNPACKED = 1024**3
_LARGEST_DIRECTORY = 32 * 1024**2
_DEEPEST = 64
_STEP = 16 * 1024
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_OF_NAMES = ("utf-8", "cp850", "cp852", "cp857", "cp737", "cp866", *EAST_ASIAN)
DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)

Place = tuple[str, ...]


def open_zip(path: Path) -> Zip:
    facts = path.stat()
    return _remembered(path, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)


@lru_cache(maxsize=16)
def _remembered(path: Path, *version: int) -> Zip:
    return Zip(path)


class Zip:
    def __init__(self, path: Path) -> None:
        try:
            self._zip = zipfile.ZipFile(_OpenedForEachRead(path))
        except PermissionError:
            raise
        except DAMAGE as error:
            raise _damaged(str(path)) from error
        entries = self._zip.infolist()
        _check(entries, str(path))
        named = zip(entries, names_of(entries), strict=True)
        self.files = _without_top_folder({place: entry for entry, name in named if (place := _place(entry, name))})
        folders: dict[Place, list[Entry]] = {(): []}
        for place in self.files:
            for depth, name in enumerate(place):
                folders.setdefault(place[:depth], []).append(Entry(name, is_folder=depth < len(place) - 1))
        self.folders = {place: Listing(held) for place, held in folders.items()}

    def open(self, place: Place, file: str) -> BinaryIO:
        entry = self.files[place]
        try:
            return io.BufferedReader(_Member(self._zip.open(entry), entry.file_size, file))
        except DAMAGE as error:
            raise _damaged(file) from error


def _check(entries: list[zipfile.ZipInfo], file: str) -> None:
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        raise ContentError(file, _("This zip unpacks to more than 1 GB."), _("Split it into smaller zips."))
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise ContentError(file, _("This zip is locked with a password."), _("Unpack it, and use the folder."))
    # The other methods cannot be unpacked a little at a time, so a false size would go unnoticed until too late.
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise ContentError(file, _("This zip is packed in an unusual way."), _("Unpack it, and use the folder."))


def _damaged(file: str) -> ContentError:
    return ContentError(file, _("This zip is damaged or incomplete."), _("Download it or make it again."))


def names_of(entries: list[zipfile.ZipInfo]) -> list[str]:
    """A name that is not marked as Unicode is in the code page of whatever computer made the zip."""
    stated = list(map(_stated_name, entries))
    unmarked = [entry.filename.encode("cp437") for entry, name in zip(entries, stated, strict=True) if not name]
    encoding = next(iter(encodings_of(b"\n".join(unmarked), _OF_NAMES)), "cp437")
    decoded = (name.decode(encoding, "replace") for name in unmarked)
    return [name or next(decoded) for name in stated]


def _stated_name(entry: zipfile.ZipInfo) -> str:
    """The name, if the zip gives it as Unicode: by a flag, or in Info-ZIP's extra field, after the old name's CRC."""
    if entry.flag_bits & _NAMED_IN_UTF8 or entry.orig_filename.isascii():
        return entry.filename
    checksum = struct.pack("<BI", 1, zlib.crc32(entry.orig_filename.encode("cp437")))
    if field := re.search(rb"up(..)" + re.escape(checksum), entry.extra, re.DOTALL):
        return entry.extra[field.end() : field.end(1) + int.from_bytes(field[1], "little")].decode(errors="replace")
    return ""


def _place(entry: zipfile.ZipInfo, name: str) -> Place:
    """Where the file lies in the tree. Nowhere for folders, junk, links and names that lead outside."""
    name = readable(name).replace("\\", "/")
    if re.match("/|[A-Za-z]:", name) or name.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16):
        return ()
    place = tuple(part for part in name.split("/") if part not in ("", "."))
    return () if len(place) > _DEEPEST or any(is_junk(part) or re.match("[A-Za-z]:", part) for part in place) else place


def _without_top_folder(files: dict[Place, zipfile.ZipInfo]) -> dict[Place, zipfile.ZipInfo]:
    if len({place[0] for place in files}) == 1 and all(len(place) > 1 for place in files):
        return {place[1:]: entry for place, entry in files.items()}
    return files


class _Seekable(io.RawIOBase):
    def __init__(self, size: int) -> None:
        self._size, self._position = size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("seek before the start")
        self._position = position
        return position


class _OpenedForEachRead(_Seekable):
    """Lets a zip's directory be remembered while the file stays free to be moved or deleted."""

    def __init__(self, path: Path) -> None:
        super().__init__(path.stat().st_size)
        self._path = path

    def read(self, size: int = -1) -> bytes:
        with self._path.open("rb") as file:
            file.seek(self._position)
            data = file.read(min(size, _LARGEST_DIRECTORY) if size >= 0 else _LARGEST_DIRECTORY)
        self._position += len(data)
        # zipfile reads the whole directory at once. Counting here is quick, and trusts no stated number.
        if data.startswith(b"PK\1\2") and data.count(b"PK\1\2") > MOST_ENTRIES:
            cause = _("This zip holds more than 20,000 files.")
            raise ContentError(str(self._path), cause, _("Split it into smaller zips."))
        return data


class _Member(_Seekable):
    """Unpacks only as far as is read, and only once however the reader jumps about."""

    def __init__(self, packed: IO[bytes], size: int, file: str) -> None:
        super().__init__(size)
        self._packed, self._file = packed, file
        self._unpacked = tempfile.SpooledTemporaryFile(max_size=32 * 1024**2)  # noqa: SIM115 - closed in close()

    def readinto(self, buffer: Any) -> int:
        self._unpack_to(min(self._position + len(buffer), self._size))
        self._unpacked.seek(min(self._position, self._size))
        data = self._unpacked.read(len(buffer))
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _unpack_to(self, end: int) -> None:
        while self._unpacked.seek(0, io.SEEK_END) < end:
            try:
                piece = self._packed.read(_STEP)
            except DAMAGE as error:
                raise _damaged(self._file) from error
            if not piece:
                raise _damaged(self._file)
            self._unpacked.write(piece)

    def close(self) -> None:
        self._packed.close()
        self._unpacked.close()
        super().close()
