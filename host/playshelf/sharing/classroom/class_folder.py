"""The folder that a class shares. Each computer has a folder in it, of sealed files that are written once."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.sharing.classroom import label
from playshelf.sharing.classroom.class_key import ClassKey, Unreadable
from playshelf.store.disk import if_possible, sync_folder, write_errors
from playshelf.translation import _

_DRAFT = ".draft"
_LENGTH = 4


def found_class(root: Path, phrase: str) -> ClassKey:
    """Makes the folder of a new class."""
    key = ClassKey.from_phrase(phrase, salt := os.urandom(16))
    with write_errors(root, _("The class could not be saved there.")):
        root.mkdir(parents=True, exist_ok=True)
        if (root / label.FILE).exists():
            raise ContentError(str(root), _("A class is there already."), _("Join it, or choose another folder."))
        _write_once(root / label.FILE, [label.Label(salt, key.check).text])
    return key


class ClassFolder:
    """Files are named by their paths in it, which begin with a computer's id. What fails raises OSError."""

    def __init__(self, root: Path, key: ClassKey, computer: str) -> None:
        self.root, self.key, self.computer = root, key, computer

    def is_own(self, path: str) -> bool:
        return path.startswith(f"{self.computer}/")

    def listing(self, inside: str = "") -> list[str]:
        """The files in every computer's folder, or in the folder of this name within each."""
        found = []
        for computer in filter(str.isalnum, os.listdir(self.root)):  # noqa: PTH208 - quicker
            with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                for name in os.listdir(self.root / computer / inside):  # noqa: PTH208
                    path = "/".join(filter(None, (computer, inside, name)))
                    if name.isprintable() and not name.startswith("."):
                        found.append(path)
                    elif computer == self.computer and name.endswith(_DRAFT):  # A kill left it.
                        self.delete(path)
        return sorted(found)

    def clear_drafts(self) -> None:
        """For an erasure: those that a kill left of any computer. One that is being written is written again."""
        for pattern in (f"*/.*{_DRAFT}", f"*/*/.*{_DRAFT}"):
            for draft in self.root.glob(pattern):
                if_possible(draft.unlink)

    def write(self, path: str, purpose: str, pieces: Iterable[bytes]) -> int:
        """Gives its size. The root is never made, since it may be on a stick that has just been pulled out."""
        assert self.is_own(path)
        for parent in reversed(PurePosixPath(path).parents[:-1]):
            (self.root / parent).mkdir(exist_ok=True)
        return _write_once(self.root / path, self.key.sealed(purpose, pieces))

    def read(self, path: str, purpose: str) -> Iterator[bytes]:
        """Raises `Unreadable`, also if it has gone or the system will not open it."""
        try:
            with (self.root / path).open("rb") as file:
                yield from self.key.opened(purpose, file)
        except OSError as error:
            raise Unreadable from error

    def write_records(self, path: str, records: Iterable[bytes]) -> int:
        packed = map(zlib.compress, records)
        return self.write(path, _suffix(path), (len(each).to_bytes(_LENGTH) + each for each in packed))

    def read_records(self, path: str) -> Iterator[bytes]:
        held = bytearray()
        for piece in self.read(path, _suffix(path)):
            held += piece
            while len(held) >= (end := _LENGTH + int.from_bytes(held[:_LENGTH])):
                yield zlib.decompress(held[_LENGTH:end])
                del held[:end]

    def stamp(self, path: str) -> tuple[int, int]:
        """Its size and its time, which change as more of it arrives."""
        with suppress(OSError):
            facts = (self.root / path).stat()
            return facts.st_size, facts.st_mtime_ns
        return 0, 0

    def delete(self, path: str) -> None:
        """A file that the folder keeps from this computer is left for its owner."""
        if_possible((self.root / path).unlink)


def is_as_written(path: str) -> bool:
    """Whether a pack or a note has the name that its writer gave it, and is no stray file or syncing tool's copy."""
    return bool(re.fullmatch(r"\w+/[0-9a-f]{16}\.\w+", path))


def _suffix(path: str) -> str:
    return path.rpartition(".")[2]


def _write_once(path: Path, pieces: Iterable[bytes]) -> int:
    draft = path.with_name(f".{os.urandom(8).hex()}{_DRAFT}")
    try:
        with draft.open("wb") as file:
            size = sum(map(file.write, pieces))
            file.flush()
            os.fsync(file.fileno())
        patiently(draft.replace, path)
    finally:
        if_possible(draft.unlink)
    sync_folder(path.parent)
    return size
