"""The bytes of photos, sounds and other files in the class folder: each once, under a name that hides what it is."""

from __future__ import annotations

import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import versions
from playshelf.sharing.classroom.class_folder import ClassFolder
from playshelf.sharing.classroom.class_key import Unreadable
from playshelf.sharing.classroom.parts.manifest import Manifest
from playshelf.sharing.classroom.replica import Replica

_FOLDER = "files"
_OWNER, _WHOLE = 8, 40
"""A name begins with a mark of the child whose work it is, so that what an absent computer left can be erased."""


class _Changed(Exception):
    pass


class SharedFiles:
    """For one sync. `folder` is not touched while it `is_away`."""

    def __init__(self, folder: ClassFolder, replica: Replica, step: Callable[[], None], *, is_away: bool) -> None:
        self._folder, self._replica, self._step, self._is_away = folder, replica, step, is_away
        self._arrived: dict[str, Path] = {}
        self._awaited: set[str] = set()
        self.missing: set[str] = set()
        """The names of those that are needed here, and not whole in the folder."""

    @cached_property
    def _places(self) -> defaultdict[str, list[str]]:
        places = defaultdict[str, list[str]](list)
        for path in [] if self._is_away else self._folder.listing(_FOLDER):
            places[path.rpartition("/")[2][:_WHOLE]].append(path)
        return places

    def _mark_of(self, child: str) -> str:
        return self._folder.key.name_for(f"child {child}")[:_OWNER]

    def _name(self, child: str, digest: str) -> str:
        return self._mark_of(child) + self._folder.key.name_for(f"file {child} {digest}")

    def note_own(self, unit: str, child: str, files: Mapping[str, Path]) -> None:
        """These are the unit's files now, by digest."""
        self._replica.sql("DELETE FROM files WHERE unit = ?", (unit,))
        for digest, path in files.items():
            row = unit, self._name(child, digest), digest, os.fsencode(path.relative_to(data_folder()))
            self._replica.sql("INSERT INTO files VALUES (?, ?, ?, ?)", row)
        self._replica.note("files changed", True)

    def note_arrived(self, files: Mapping[str, Path]) -> None:
        self._arrived |= files

    # From the folder

    def has_all(self, child: str, digests: Iterable[str]) -> bool:
        names = {self._name(child, digest): digest for digest in digests}
        self._awaited |= names.keys()
        missing = {name for name, digest in names.items() if not (self._places[name] or self._copy_here(digest))}
        self.missing |= missing
        return not missing

    def fetch(self, child: str, manifest: Manifest, into: Path, *, linked: bool) -> bool:
        """With `linked`, a photo or sound that the library has already is not stored again."""
        fetched: dict[str, Path] = {}
        for name, digest in manifest.files.items():
            self._step()
            (target := into / name).parent.mkdir(parents=True, exist_ok=True)
            if copy := fetched.get(digest) or self._copy_here(digest):
                is_twin = linked and versions.is_media(name) and not copy.is_relative_to(data_folder() / "children")
                if is_twin and not copy.is_symlink() and _link(copy, target):
                    continue
                with copy.open("rb") as source, target.open("wb") as file:
                    shutil.copyfileobj(source, file)
                    file.flush()
                    os.fsync(file.fileno())
            elif not self._download(self._name(child, digest), target):
                return False
            fetched[digest] = target
            with suppress(OSError, OverflowError):
                os.utime(target, ns=(manifest.time, manifest.time))
        return True

    def _copy_here(self, digest: str) -> Path | None:
        rows = self._replica.sql("SELECT path FROM files WHERE digest = ?", (digest,))
        for path in filter(None, (self._arrived.get(digest), *(data_folder() / os.fsdecode(p) for (p,) in rows))):
            with suppress(OSError):
                if versions.file_digest(path) == digest:
                    return path
        return None

    def _download(self, name: str, target: Path) -> bool:
        for path in self._places[name]:
            with suppress(Unreadable), target.open("wb") as file:
                file.writelines(self._folder.read(path, name))
                file.flush()
                os.fsync(file.fileno())
                return True
        self.missing.add(name)
        return False

    # To the folder

    def keep_up(self, asked_for: Collection[str], erased: Collection[str], *, clears_all: bool) -> None:
        """Puts there what this computer has and the folder lacks, and takes away its own that it needs no more.

        With `clears_all` it takes away any computer's. One that another still needs is put back by that computer.
        """
        if not (asked_for or clears_all or self._replica.fact("files changed")):
            return
        held = defaultdict[str, list[tuple[str, bytes]]](list)
        for name, digest, path in self._replica.sql("SELECT name, digest, path FROM files"):
            held[name].append((digest, path))
        marks = set(map(self._mark_of, erased))
        for name, paths in list(self._places.items()):
            for path in list(paths):
                is_own, is_needed = self._folder.is_own(path), name in held or name in self._awaited
                is_spoilt = is_own and name in asked_for and not self._is_whole(path, name)
                if name[:_OWNER] in marks or is_spoilt or (not is_needed and (is_own or clears_all)):
                    self._folder.delete(path)
                    paths.remove(path)
        for name, copies in held.items():
            if not self._places[name]:
                self._step()
                any(self._upload(name, digest, data_folder() / os.fsdecode(path)) for digest, path in copies)
        self._replica.note("files changed", False)

    def _is_whole(self, path: str, name: str) -> bool:
        with suppress(Unreadable):
            return sum(1 for _piece in self._folder.read(path, name)) > 0
        return False

    def _upload(self, name: str, digest: str, file: Path) -> bool:
        def pieces() -> Iterator[bytes]:
            read = sha256()
            try:
                for piece in versions.pieces_of(file):
                    read.update(piece)
                    yield piece
            except OSError as error:
                raise _Changed from error
            if not read.hexdigest().startswith(digest):
                raise _Changed

        with suppress(_Changed):  # The next sync sends what it has become.
            self._folder.write(f"{self._folder.computer}/{_FOLDER}/{name}", name, pieces())
            return True
        return False


def _link(twin: Path, target: Path) -> bool:
    with suppress(OSError):
        target.hardlink_to(twin)
        return True
    return False
