"""Knows an item or a piece of work by a digest of what it holds, and notes which version was made from which.

A restore uses this to tell an older version from a conflict. Digests ignore locations, since backups carry none.
"""

from __future__ import annotations

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library.twins import identity
from playshelf.media.file_types import PICTURE_SUFFIXES, SOUND_SUFFIXES
from playshelf.media.location.files import pieces_without_location
from playshelf.media.names import is_junk, readable
from playshelf.portable.held_files import patiently
from playshelf.portable.names import folded
from playshelf.store.journal import Journal
from playshelf.store.notices import Notices

EDITED = "edited"
"""The kind of event whose item is a version, and whose fact `before` is the version that it was made from."""
ERASED_CONTENT = "erased-content"
"""The kind of event whose item is a version that was erased, and whose activity is its kind's folder, if known."""
FOLDER = "versions"
"""Holds the version last seen at each place. That is true of this computer alone, so it is not in the journal."""
WORK = "work"
REPLACED = "replaced"
"""Begins the name of a folder in the bin that holds what made way for a backup's later version."""
_WORTH_REMEMBERING = 64 << 10


def note(path: Path) -> str:
    """Gives the item's version, having noted any change since it was last seen. Empty if it cannot be read."""
    with suppress(OSError):
        version = version_at(path)
        note_edit(changed_from(path, version), path, version)
        return version
    return ""


def note_edit(before: str, path: Path, version: str = "") -> None:
    """The item there was made from the version `before`, which `note` gave. A failure costs only a twin."""
    with suppress(OSError):
        version = version or version_at(path)
        if before and before != version:
            place = path.relative_to(data_folder()).parts if path.is_relative_to(data_folder()) else ()
            child = place[1] if place[:1] == ("children",) else ""
            Journal(Notices()).record(EDITED, child=child, item=version, before=before)
        if can_be_edited(path) and last_seen(path) != version:
            _marker(path).parent.mkdir(exist_ok=True)
            _marker(path).write_text(version, "ascii")


def note_erased(paths: Iterable[Path]) -> None:
    """Call it before these files or folders are deleted for good, so that no earlier backup brings them back.

    Each is an item, a sidecar or a piece of work, in the bin or in its own place. Raises `ContentError` if the disk
    refuses.
    """
    journal = Journal(Notices())
    for path in paths:
        with suppress(OSError):
            kind = "" if path.parent.parent == data_folder() / "removed" else path.parent.name
            journal.note(ERASED_CONTENT, activity=kind, item=version_at(path))
    journal.add([])  # Saves what waits, or says why not.


def changed_from(path: Path, version: str) -> str:
    """The other version that was last seen there, unless that was removed and something else has taken its name."""
    before = last_seen(path)
    if before in ("", version):
        return ""
    if path.parent.parent != data_folder() / "library":
        return before
    erased = Journal(Notices()).find(ERASED_CONTENT, item=before)
    return "" if erased or Bin().holds(path.parent.name, before, path.name) else before


def can_be_edited(path: Path) -> bool:
    """In the library, another photo or sound of the same name is another thing, and no edit."""
    return not is_media(path.name) or path.parent.parent != data_folder() / "library" or path.is_dir()


def is_media(name: str) -> bool:
    return (suffix := Path(name).suffix.lower()) in PICTURE_SUFFIXES or suffix in SOUND_SUFFIXES


def version_at(path: Path, name: str = "") -> str:
    """With a `name`, as if it had that one."""
    return version_of(name or path.name, {inside[1:]: file_digest(file) for inside, file in files_in(path, "")})


def version_of(name: str, digests: Mapping[str, str]) -> str:
    """`digests` are by each file's path inside the item, which is empty if the item is that file."""
    return digest_of([ascii([unnumbered(name), *sorted(digests.items())]).encode()])


def unnumbered(name: str) -> str:
    """A key that a name shares with its numbered namesakes."""
    return folded(re.sub(r"( \(\d+\))+(?=(\.[^.]*)?$)", "", readable(name)))


def files_in(path: Path, name: str, way: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
    """Each file at or below `path` that is worth keeping, after its path from `name` on. No two get the same."""
    if path.is_file():
        yield name, path
    elif path.is_dir() and (real := path.resolve()) not in way:
        names = set[str]()
        for child in sorted(path.iterdir()):
            if not is_junk(child.name) and not child.name.endswith(".toml.spare"):
                own = readable(child.name).replace("\\", "_")
                while own in names:
                    own = f"_{own}"
                names.add(own)
                yield from files_in(child, f"{name}/{own}", (*way, real))


def file_digest(path: Path) -> str:
    if path.stat().st_size < _WORTH_REMEMBERING:
        return digest_of(pieces_of(path))
    return _remembered(identity(path))(path)


class _Digest:
    """One file's digest, worked out from whichever of its links asks first."""

    _digest = ""

    def __call__(self, path: Path) -> str:
        self._digest = self._digest or digest_of(pieces_of(path))
        return self._digest


@lru_cache(maxsize=1 << 15)
def _remembered(file: tuple[int, ...]) -> _Digest:
    return _Digest()


def pieces_of(path: Path) -> Iterator[bytes]:
    """The file as it is in a backup."""
    with patiently(path.open, "rb") as file:
        yield from pieces_without_location(file, os.fstat(file.fileno()).st_size)


def digest_of(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()[:32]


class Bin:
    """The content and the work in `removed/`. Only what is asked about is read."""

    def holds(self, kind: str, version: str, name: str = "") -> bool:
        """Without its name, all of that kind that could have been edited is read, but for what was only replaced."""
        named = [self._paths.get(unnumbered(name), [])] if name else self._paths.values()
        for path in (path for paths in named for path in paths if name or _is_removed_and_editable(path)):
            # Format 1 did not always say which kind an item was.
            if path.parent.name == kind or path.parent.parent == data_folder() / "removed":
                with suppress(OSError):
                    if version_at(path) == version:
                        return True
        return False

    @cached_property
    def _paths(self) -> dict[str, list[Path]]:
        paths = defaultdict(list)
        for pattern in ("*/*", "*/*/*", f"*/children/*/*/{WORK}/*"):
            for path in (data_folder() / "removed").glob(pattern):
                paths[unnumbered(path.name)].append(path)
        return paths


def _is_removed_and_editable(path: Path) -> bool:
    return not is_media(path.name) and not path.relative_to(data_folder()).parts[1].startswith(REPLACED)


def _marker(path: Path) -> Path:
    return data_folder() / FOLDER / digest_of([ascii(path.parts[-4 if path.parent.name == WORK else -2 :]).encode()])


def last_seen(path: Path) -> str:
    """The version that was there when it was last noted, if any."""
    with suppress(OSError, ValueError):
        return _marker(path).read_text("ascii")
    return ""
