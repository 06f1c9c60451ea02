"""The backup zip: writing it whole, and opening one only if it is sound."""

from __future__ import annotations

import datetime
import json
import os
import shutil
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

from playshelf.folders import cache_folder, data_folder, settings_folder
from playshelf.library import albums
from playshelf.media.names import is_junk, readable
from playshelf.media.source import unreadable
from playshelf.portable.held_files import patiently
from playshelf.portable.names import ITEM_ROOM, plain_name, plain_paths
from playshelf.problems import ContentError
from playshelf.sharing.backup import ledger
from playshelf.sharing.backup.merging import store_of
from playshelf.store import pin
from playshelf.store.disk import whole_file
from playshelf.store.store import from_a_newer_playshelf, typed
from playshelf.translation import _
from playshelf.version import __version__

Report = Callable[[int, int], None]
"""Hears how much is done, of how much. It may raise, to stop the work."""

FORMAT = 1
MANIFEST = "playshelf-backup.json"
_LEFT_OUT = ("removed", "drafts", "wheels", "launcher", "plugins", "cache", ledger.FILE, pin.FILE, "*.toml.*")
"""All else in the data folder is saved. Nor are these ever restored: plugins, wheels and launchers are programs."""
_NOT_SETTINGS = ("children.toml", albums.FILE, ledger.FILE, pin.FILE)
"""On Windows and macOS the settings and the data share a folder. A restore must not bring back a forgotten PIN."""
_PACKED_ALREADY = {
    *(".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".gif"),
    *(".ogg", ".opus", ".mp3", ".m4a", ".aac", ".flac", ".zip"),
}
_ROOM = len("data/library/picture-folders/") + ITEM_ROOM
_STEP = 1 << 20
_LARGEST_TEXT = 64 << 20
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError)
_WRONG_SHAPE = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def suggested_name() -> str:
    return _("Playshelf backup {date}").format(date=datetime.date.today().isoformat()) + ".zip"


def place_of(name: str) -> Path:
    """Where a member of the zip belongs on this computer."""
    top, *parts = name.split("/")
    folder = settings_folder() if top == "settings" else data_folder()
    return folder.joinpath(*parts)


def files_in(path: Path, name: str, way: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
    """Each file at or below `path` that is worth keeping, after its name in the zip."""
    if path.is_file():
        yield name, path
    elif path.is_dir() and (real := path.resolve()) not in way:
        for child in sorted(path.iterdir()):
            if not is_junk(child.name) and not child.name.endswith(".toml.spare"):
                yield from files_in(child, name + "/" + readable(child.name).replace("\\", "_"), (*way, real))


def _everything() -> dict[str, Path]:
    try:
        files = {f"settings/{path.name}": path for path in sorted(settings_folder().glob("*.toml"))}
        files = {name: path for name, path in files.items() if _belongs(name)}
        for top in sorted(data_folder().iterdir()) if data_folder().is_dir() else ():
            if top not in files.values() and not _is_left_out(top.name):
                files |= {name: path for name, path in files_in(top, f"data/{readable(top.name)}") if _belongs(name)}
        return files
    except OSError as error:
        raise unreadable(error) from error


def back_up(target: Path, report: Report) -> int:
    """Gives the number of files saved."""
    if any(
        target.resolve().is_relative_to(own.resolve()) for own in (data_folder(), settings_folder(), cache_folder())
    ):
        raise ContentError(str(target), _("This is one of Playshelf's own folders."), _("Choose another one."))
    files, times = _everything(), dict[str, int]()
    with whole_file(target) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (name, path) in enumerate(files.items()):
            report(number, len(files))
            if store := store_of(name, path):
                with suppress(ContentError):
                    store.read()  # Mends a damaged one, which would make the whole backup unusable.
            with suppress(FileNotFoundError):  # Another copy of the program has just removed it.
                times[name] = _pack(archive, name, path)
        made = datetime.datetime.now().isoformat(timespec="seconds")
        manifest = {"format": FORMAT, "playshelf": __version__, "made": made, "home": ledger.home(), "files": times}
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))
    ledger.note_backup(made, target)
    return len(times)


def _pack(archive: zipfile.ZipFile, name: str, path: Path) -> int:
    """Gives the time of its last change, which a zip holds only to two seconds and in no time zone."""
    try:
        file = patiently(path.open, "rb")
    except PermissionError as error:
        raise unreadable(error) from error
    entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
    entry.compress_type = zipfile.ZIP_STORED if path.suffix.lower() in _PACKED_ALREADY else zipfile.ZIP_DEFLATED
    with file, archive.open(entry, "w") as packed:
        shutil.copyfileobj(file, packed, _STEP)
        return os.fstat(file.fileno()).st_mtime_ns


def is_backup(path: Path) -> bool:
    with suppress(*_DAMAGE, *_WRONG_SHAPE):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return MANIFEST in archive.namelist()
    return False


class Backup:
    """An open backup, for a `with` block. Whatever is wrong with it raises a `ContentError` that names it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._zip = zipfile.ZipFile(path)
        except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
            raise unreadable(error) from error
        except (*_DAMAGE, *_WRONG_SHAPE) as error:
            raise (self._damaged() if path.suffix.lower() == ".zip" else self._foreign()) from error
        try:
            with self._reading():
                self._read_manifest()
                self._rename()
        except ContentError:
            self._zip.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._zip.close()

    def _read_manifest(self) -> None:
        if MANIFEST not in self._zip.namelist():
            raise self._foreign()
        self.entries = {entry.filename: entry for entry in self._zip.infolist() if not entry.is_dir()}
        manifest = json.loads(self.text(MANIFEST))
        if typed(manifest["format"], int) > FORMAT:
            raise from_a_newer_playshelf(str(self.path))
        self.made = datetime.datetime.fromisoformat(manifest["made"])
        self.home: str = typed(manifest["home"], str)
        self.times: dict[str, int] = {name: typed(time, int) for name, time in manifest["files"].items()}
        for name, entry in self.entries.items():
            if _escapes(name) or stat.S_ISLNK(entry.external_attr >> 16) or (name in self.times and not _belongs(name)):
                cause = _("“{name}” in it reaches outside Playshelf's folders.").format(name=name)
                raise ContentError(str(self.path), cause, _("Choose another one."))
        self.entries = {name: self.entries[name] for name in self.times}
        folders = {name.rsplit("/", depth)[0] for name in self.times for depth in range(1, name.count("/"))}
        if folders & set(self.times) or not all(abs(time) < 1 << 63 for time in self.times.values()):
            raise self._damaged()

    def _rename(self) -> None:
        """From here on each member goes by a name that every system can store, unless it is here under its own."""
        names = plain_paths(self.times, _ROOM)
        if any(name != plain for name, plain in names.items()):
            here = {name.rsplit("/", depth)[0] for name in _everything() for depth in range(name.count("/"))}
            names = plain_paths(self.times, _ROOM, kept=here)
        self.entries = {names[name]: entry for name, entry in self.entries.items()}
        self.times = {names[name]: time for name, time in self.times.items()}
        self.former_names = {plain: name for name, plain in names.items()}

    def pieces(self, name: str) -> Iterator[bytes]:
        """No more than the size that it declares, and with its checksum tested at the end."""
        with self._reading():
            if self.entries[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise self._damaged()
            with self._zip.open(self.entries[name]) as packed:
                while piece := packed.read(_STEP):
                    yield piece

    def text(self, name: str) -> bytes:
        if self.entries[name].file_size > _LARGEST_TEXT:
            raise self._damaged()
        return b"".join(self.pieces(name))

    def is_same(self, name: str, path: Path) -> bool:
        entry, checksum = self.entries[name], 0
        if not path.is_file() or path.stat().st_size != entry.file_size:
            return False
        with path.open("rb") as file:
            while piece := file.read(_STEP):
                checksum = zlib.crc32(piece, checksum)
        return checksum == entry.CRC

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, *_WRONG_SHAPE) as error:
            raise self._damaged() from error

    def _damaged(self) -> ContentError:
        return ContentError(str(self.path), _("This zip is damaged or incomplete."), _("Choose another one."))

    def _foreign(self) -> ContentError:
        mend = _("Choose a zip that was made by Back up. Pictures and games go in My content.")
        return ContentError(str(self.path), _("This is not a Playshelf backup."), mend)


def _escapes(name: str) -> bool:
    parts = name.split("/")
    return "\\" in name or ":" in parts[0] or any(part in ("", ".", "..") for part in parts)


def _belongs(name: str) -> bool:
    top, *parts = name.split("/")
    if not parts or any(map(is_junk, parts)):
        return False
    if top == "settings":
        return len(parts) == 1 and parts[0].endswith(".toml") and _spelling(parts[0]) not in _NOT_SETTINGS
    # A file must not stand where one of the folders will be wanted, nor a folder in a store's place.
    fits = "." in _spelling(parts[0]) if len(parts) == 1 else not _spelling(parts[0]).endswith(".toml")
    return top == "data" and fits and not _is_left_out(parts[0])


def _is_left_out(name: str) -> bool:
    return is_junk(name) or any(fnmatchcase(_spelling(name), pattern) for pattern in _LEFT_OUT)


def _spelling(name: str) -> str:
    """A key that is equal for all names that some disk takes for one."""
    return plain_name(name).casefold()
