"""Writes the backup zip, whole or not at all."""

from __future__ import annotations

import datetime
import json
import time
import zipfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from playshelf.children import shown_table
from playshelf.children.household import Household
from playshelf.folders import cache_folder, data_folder, settings_folder
from playshelf.library import versions
from playshelf.media.source import unreadable
from playshelf.media.zips import DAMAGE
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.sharing.backup import layout, ledger
from playshelf.sharing.backup.layout import FORMAT, JOURNAL, MANIFEST, Report
from playshelf.store.journal import Journal
from playshelf.store.journal_file import batches
from playshelf.store.leftovers import clear_leftovers, drafted_file
from playshelf.store.store import Data, StrictStore
from playshelf.translation import _
from playshelf.version import __version__

_PACKED_ALREADY = {
    *(".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".gif", ".mp4", ".mov"),
    *(".ogg", ".opus", ".mp3", ".m4a", ".aac", ".flac", ".zip"),
}
_SMALL = 64 << 10
"""Other small files are packed each time that they occur, which leaves the zip easier to use by hand."""
_LATEST = 2**62


def suggested_name() -> str:
    return _("Playshelf backup {date}").format(date=datetime.date.today().isoformat()) + ".zip"


def is_backup(path: Path) -> bool:
    with suppress(*DAMAGE):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return MANIFEST in archive.namelist()
    return False


def back_up(target: Path, report: Report) -> int:
    """Gives the number of files saved."""
    if any(
        target.resolve().is_relative_to(own.resolve()) for own in (data_folder(), settings_folder(), cache_folder())
    ):
        raise ContentError(str(target), _("This is one of Playshelf's own folders."), _("Choose another one."))
    household = Household()
    household.children.settle()
    clear_leftovers()
    home, erasing = ledger.home(), {child.id for child in household.children.being_erased}
    folders = tuple(f"data/children/{id}/" for id in erasing)
    files = {name: path for name, path in layout.everything().items() if not name.startswith(folders)}
    with drafted_file(target, ".backup-") as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        packer = _Packer(archive, erasing)
        for number, (name, path) in enumerate(files.items()):
            report(number, len(files) + 1)
            with suppress(FileNotFoundError):  # Another copy of the program has just removed it.
                packer.pack(name, path)
        for item in filter(versions.can_be_edited, _items_among(files)):
            versions.note(item)
        for _batch in packer.pack_journal(household.journal):
            report(len(files), len(files) + 1)
        made = datetime.datetime.now().isoformat(timespec="seconds")
        manifest = {"format": FORMAT, "playshelf": __version__, "made": made, "home": home} | packer.lists
        packer.pack_text(MANIFEST, json.dumps(manifest, indent=1).encode())
    ledger.note_backup(made, target)
    return len(packer.lists["files"])


def _items_among(files: dict[str, Path]) -> set[Path]:
    items = ((layout.item_in(name), path) for name, path in files.items())
    return {path.parents[item[2].count("/")] if item[2] else path for item, path in items if item}


class _Packer:
    def __init__(self, archive: zipfile.ZipFile, erasing: Collection[str]) -> None:
        self._archive, self._erasing = archive, erasing
        self._first_with: dict[str, str] = {}
        self.lists: Data = {"files": {}, "digests": {}, "copies": {}, "unreadable": []}
        """For the manifest. `files` has each one's time, which a zip holds only to two seconds and in no time zone."""

    def pack(self, name: str, path: Path) -> None:
        facts = path.stat()
        try:
            if store := layout.store_of(name):
                self._pack_store(name, path, store)
            else:
                self._pack_file(name, path, is_shared=versions.is_media(name) or facts.st_size > _SMALL)
        except PermissionError as error:
            raise unreadable(error) from error
        self.lists["files"][name] = max(0, min(facts.st_mtime_ns, _LATEST))

    def _pack_file(self, name: str, path: Path, *, is_shared: bool) -> None:
        if is_shared and (digest := versions.file_digest(path)) in self._first_with:
            self.lists["copies"][name] = self._first_with[digest]
        else:
            entry = zipfile.ZipInfo(name, _zip_date(path.stat().st_mtime))
            entry.file_size, entry.external_attr = 2 * path.stat().st_size, 0o644 << 16  # Cleaning may lengthen it.
            entry.compress_type = zipfile.ZIP_STORED if path.suffix.lower() in _PACKED_ALREADY else zipfile.ZIP_DEFLATED
            digest = versions.digest_of(self._written(entry, versions.pieces_of(path)))
            self._first_with.setdefault(digest, name)
        self.lists["digests"][name] = digest

    def _written(self, entry: zipfile.ZipInfo, pieces: Iterator[bytes]) -> Iterator[bytes]:
        first = next(pieces, b"")  # A file that has gone must leave no entry.
        with self._archive.open(entry, "w", force_zip64=entry.filename.lower().endswith(".zip")) as packed:
            packed.write(first)
            yield first
            for piece in pieces:
                packed.write(piece)
                yield piece

    def _pack_store(self, name: str, path: Path, store: StrictStore) -> None:
        """One that cannot be understood, even from its spare, is marked, so that it does not spoil the whole backup."""
        with suppress(ContentError):
            store.read()  # This mends it, if the disk allows.
        stored = patiently(path.read_bytes)
        for file in (path, path.with_name(f"{path.name}.spare")):
            with suppress(ContentError, OSError):
                data = store.understand(text := file.read_bytes(), name)
                return self.pack_text(name, self._without_the_erased(name, data) if self._erasing else text)
        self.lists["unreadable"].append(name)
        return self.pack_text(name, stored)

    def _without_the_erased(self, name: str, data: Data) -> bytes:
        import tomli_w

        for id in self._erasing:
            if name == layout.CHILDREN:
                data.get("children", {}).pop(id, None)
            elif name.startswith("data/shown/"):
                shown_table.remove_child(data, id)
        return tomli_w.dumps({"format": FORMAT} | data).encode()

    def pack_text(self, name: str, text: bytes) -> None:
        is_large = len(text) > layout.LARGEST_PACKED_TEXT
        self._archive.writestr(name, text, zipfile.ZIP_STORED if is_large else zipfile.ZIP_DEFLATED)

    def pack_journal(self, journal: Journal) -> Iterator[None]:
        """Yields after each batch."""
        with self._archive.open(JOURNAL, "w", force_zip64=True) as packed:
            for batch in batches(journal.events()):
                packed.write("".join(f"{each.line}\n" for each in batch if each.child not in self._erasing).encode())
                yield


def _zip_date(seconds: float) -> tuple[int, int, int, int, int, int]:
    """A zip has dates only from 1980 to 2107."""
    return time.localtime(max(315_700_000, min(seconds, 4_300_000_000)))[:6]
