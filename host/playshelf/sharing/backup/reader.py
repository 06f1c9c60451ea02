"""Opens a backup of any format, and gives out nothing from it that is not sound."""

from __future__ import annotations

import datetime
import io
import json
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Self, cast

from playshelf.children import migration
from playshelf.children.events import ANSWER, HINT, RESET, checked
from playshelf.library import versions
from playshelf.media.location.files import pieces_without_location
from playshelf.media.source import unreadable
from playshelf.portable.names import ITEM_ROOM, plain_paths
from playshelf.problems import ContentError
from playshelf.sharing.backup import layout, ledger
from playshelf.sharing.backup.layout import CHILDREN, FORMAT, JOURNAL, MANIFEST, Report
from playshelf.store.event import Event
from playshelf.store.store import Data, from_a_newer_playshelf, typed
from playshelf.translation import _

_ROOM = len("data/library/picture-folders/") + ITEM_ROOM
_STEP = 1 << 20
_LONGEST_LINE = 10**9
"""SQLite's own limit, so no journal holds a longer one."""
_FREQUENT = re.compile(rf'\["[^"]*",\d+,"(?:{ANSWER}|{HINT})",'.encode())
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError)
_WRONG_SHAPE = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


class Backup:
    """An open backup, for a `with` block. Whatever is wrong with it raises a `ContentError` that names it.

    `stores` are the files that are merged, in format 2 whatever the zip holds, and `files` names all the others.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._rewritten = path, dict[str, bytes]()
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
                self._read_stores()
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
        members = {entry.filename: entry for entry in self._zip.infolist() if not entry.is_dir()}
        manifest = json.loads(self._text(members[MANIFEST]))
        if typed(manifest["format"], int) > FORMAT:
            raise from_a_newer_playshelf(str(self.path))
        self.made = datetime.datetime.fromisoformat(manifest["made"])
        self._home: str = typed(manifest["home"], str)
        self._times: dict[str, int] = {name: typed(time, int) for name, time in manifest["files"].items()}
        self._digests: dict[str, str] = {name: typed(each, str) for name, each in manifest.get("digests", {}).items()}
        self._unreadable = set(manifest.get("unreadable", ()))
        self._journal = members[JOURNAL] if manifest["format"] > 1 else None
        links = (name for name, entry in members.items() if stat.S_ISLNK(entry.external_attr >> 16))
        strays = (name for name in self._times if not layout.belongs(name))
        for name in (*links, *filter(layout.escapes, members), *strays):
            cause = _("“{name}” in it reaches outside Playshelf's folders.").format(name=name)
            raise ContentError(str(self.path), cause, _("Choose another one."))
        copies = manifest.get("copies", {})
        self._entries = {name: members[copies.get(name, name)] for name in self._times}
        folders = {name.rsplit("/", depth)[0] for name in self._times for depth in range(1, name.count("/"))}
        if folders & set(self._times) or not all(abs(time) < 1 << 63 for time in self._times.values()):
            raise self._damaged()

    def _rename(self) -> None:
        """From here on each member goes by a name that every system can store, unless it is here under its own."""
        names = plain_paths(self._times, _ROOM)
        if any(name != plain for name, plain in names.items()):
            here = {name.rsplit("/", depth)[0] for name in layout.everything() for depth in range(name.count("/"))}
            names = plain_paths(self._times, _ROOM, kept=here)
        self._entries = {names[name]: entry for name, entry in self._entries.items()}
        self.former_names = {plain: name for name, plain in names.items()}

    def _read_stores(self) -> None:
        self.stores: dict[str, Data] = {}
        self.unreadable = [name for name in self._entries if self.former_names[name] in self._unreadable]
        """Stores that were damaged, or of a newer format, when the backup was made."""
        self.files = sorted(self._entries.keys() - self.unreadable)
        for name in self.files:
            if store := layout.store_of(name):
                self.stores[name] = store.understand(self._text(self._entries[name]), str(self.path))
        self.files = [name for name in self.files if name not in self.stores]
        old = {name: data for name, data in self.stores.items() if migration.check_for(name.removeprefix("data/"))}
        children = old.get(CHILDREN, {}).get("children", {})
        self._converted: list[Event] = []
        self.old_ids: dict[str, str] = {}
        """The ids that folders and choices may still go by, each with the one that it stands for."""
        # A home that could not be migrated writes its old files into a new backup.
        is_old = old.keys() - {CHILDREN} or migration.FIRST in children or "upgrading" in old.get(CHILDREN, {})
        if is_old or not self._journal or any("progress" in child for child in children.values()):
            converted = migration.convert({name.removeprefix("data/"): old[name] for name in old}, self._home)
            self.stores = {name: self.stores[name] for name in self.stores if name not in old}
            self.stores[CHILDREN] = converted.children
            self._converted = converted.events
            self.old_ids = {migration.FIRST: migration.new_id(migration.FIRST, self._home)}

    @property
    def old_resets(self) -> list[Event]:
        return [event for event in self._converted if event.kind == RESET]

    @property
    def is_last_made_here_in_format_1(self) -> bool:
        noted = ledger.read()
        return not self._journal and (noted.get("home"), noted.get("last")) == (self._home, self.made.isoformat())

    @property
    def journal_size(self) -> int:
        return self._journal.file_size if self._journal else 0

    def events(self) -> list[Event]:
        """All but the answers and hints."""
        return [*self._converted, *self._read_events(frequent=False)]

    def answers(self) -> Iterator[Event]:
        """With the hints. There may be millions, so they are read one at a time."""
        return self._read_events(frequent=True)

    def _read_events(self, *, frequent: bool) -> Iterator[Event]:
        if self._journal:
            with self._open(self._journal) as packed:
                buffered = io.BufferedReader(cast("io.RawIOBase", packed), _STEP)  # A zip's own readline is slow.
                for line in iter(partial(buffered.readline, _LONGEST_LINE), b""):
                    if bool(_FREQUENT.match(line)) == frequent:
                        event = checked(Event.from_line(line))
                        yield event._replace(child=self.old_ids[event.child]) if event.child in self.old_ids else event

    def size(self, name: str) -> int:
        return self._entries[name].file_size

    def time(self, name: str) -> int:
        """Of its last change. It orders the library, and decides nothing."""
        return self._times[self.former_names[name]]

    def digest(self, name: str) -> str:
        """Of the file without its location, which format 1 left in."""
        if (former := self.former_names[name]) not in self._digests:
            with self._open(self._entries[name]) as packed:
                self._digests[former] = versions.digest_of(pieces_without_location(packed, self.size(name)))
        return self._digests[former]

    def rewrite(self, name: str, data: bytes) -> None:
        """From here on, that file holds this."""
        self._rewritten[name], self._digests[self.former_names[name]] = data, versions.digest_of([data])

    def pieces(self, name: str) -> Iterator[bytes]:
        """No more than the size that it declares, and with its checksum tested at the end."""
        if name in self._rewritten:
            yield self._rewritten[name]
            return
        with self._open(self._entries[name]) as packed:
            yield from iter(partial(packed.read, _STEP), b"")

    def check_files(self, report: Report) -> None:
        """Reads each member that the zip holds."""
        names = {entry.filename: name for name, entry in self._entries.items()}.values()
        for number, name in enumerate(names):
            for _piece in self.pieces(name):
                report(number, len(names))

    def _text(self, entry: zipfile.ZipInfo) -> bytes:
        # Format 1 compressed its files whatever their size, and Hide all made these large.
        most = 1 << 31 if entry.filename.startswith("data/shown/") else layout.LARGEST_PACKED_TEXT
        if entry.file_size > most and entry.compress_type != zipfile.ZIP_STORED:
            raise self._damaged()
        with self._open(entry) as packed:
            return packed.read(entry.file_size + 1)

    @contextmanager
    def _open(self, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._damaged()
        with self._reading(), self._zip.open(entry) as packed:
            yield packed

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
