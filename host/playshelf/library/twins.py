"""Finds the stored files that have the same content as another, so that hard links can keep a photo or sound once.

Only Playshelf's own copies are ever linked. Text is not, because a parent may change it in place.
"""

from __future__ import annotations

import io
import os
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from playshelf.folders import data_folder
from playshelf.library.drafts import drafts_folder
from playshelf.media import Source
from playshelf.media.signatures import HEAD, picture_format, sound_format
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError

Content = bytes | Source | Path
_SAMPLE = 4096
_BLOCK = 1 << 20


class Twins:
    """The stored files by size, listed once, at first use. Make one for each job, such as a drop or a restore.

    Only files of the very same size are opened, and nothing is linked until every byte has been compared.
    """

    def __init__(self) -> None:
        self._samples: dict[tuple[int, ...], int] = {}
        self._sampled: dict[int, dict[int, dict[Path, None]]] = {}
        self._count_sampled: dict[int, int] = {}
        self._new: set[tuple[int, ...]] = set()
        self._copies: dict[tuple[int, ...], tuple[int, ...]] = {}

    @cached_property
    def by_size(self) -> defaultdict[int, list[str]]:
        found = defaultdict[int, list[str]](list)
        for folder in (data_folder() / "library", data_folder() / "removed", *drafts_folder().glob("*/*/files")):
            for path, size in _files_below(str(folder)):
                found[size].append(path)
        return found

    def link(self, content: Content, target: Path) -> bool:
        """Makes `target` a link to a stored twin of the content. False if there is none, or the disk has no links."""
        for twin in self.of(content):
            with suppress(OSError):
                target.hardlink_to(twin)
                return True
        return False

    def share(self, file: Path) -> bool:
        """Replaces a file that was just written with a link to its twin, or else offers it as a twin to later ones."""
        for twin in self.of(file):
            with suppress(OSError):
                if not twin.samefile(file):
                    replace_with_link(file, twin, file.with_name(f".link-{os.getpid()}"))
                    return True
        self.note_new(file)
        return False

    def of(self, content: Content) -> Iterator[Path]:
        """Every stored file with this content, if it is a picture, a sound or a zip."""
        with suppress(OSError, ContentError):
            path, size = _place_and_size(content)
            if size not in self.by_size:
                return
            with _open(content) as stream:
                if not is_shareable(stream.read(HEAD)):
                    return
                known = [own := identity(path), self._copies.get(own, own)] if path else []
                sample, verdicts = _sample(stream, size), dict.fromkeys(known, True)
                for candidate in list(self._by_sample(size).get(sample, ())):
                    with suppress(OSError):  # It may have been moved since it was listed.
                        if (file := identity(candidate)) not in verdicts:
                            verdicts[file] = _holds(candidate, stream)
                        if verdicts[file]:
                            yield candidate

    def alike(self) -> Iterator[list[Path]]:
        """The groups of files that may be twins."""
        for size in [size for size, paths in self.by_size.items() if len(paths) > 1]:
            yield from (list(paths) for paths in self._by_sample(size).values() if len(paths) > 1)

    def _by_sample(self, size: int) -> dict[int, dict[Path, None]]:
        """Each file is sampled once, so thousands of one size, as scans may be, cost little more than one."""
        sampled, paths = self._sampled.setdefault(size, {}), self.by_size[size]
        for path in map(Path, paths[self._count_sampled.get(size, 0) :]):
            with suppress(OSError):
                sampled.setdefault(self._sample_of(path), {})[path] = None
        self._count_sampled[size] = len(paths)
        return sampled

    def _sample_of(self, path: Path) -> int:
        """A checksum of three small parts, which tells apart most files of one size without reading them."""
        if (file := identity(path)) not in self._samples:
            with path.open("rb") as stream:
                self._samples[file] = _sample(stream, path.stat().st_size)
        return self._samples[file]

    def note(self, path: Path) -> None:
        """This file or folder has arrived since the listing."""
        with suppress(OSError):
            for file, size in _files_below(str(path)) if path.is_dir() else [(str(path), path.stat().st_size)]:
                self.by_size[size].append(file)

    def note_new(self, file: Path, original: Path | None = None) -> None:
        """This job wrote the file. It need never be compared with the original that it was copied from."""
        self.note(file)
        with suppress(OSError):
            self._new.add(identity(file))
            if original:
                self._copies[identity(original)] = identity(file)

    def is_new(self, file: Path) -> bool:
        """Whether this job wrote its content. If not, its time is that of an older twin."""
        with suppress(OSError):
            return identity(file) in self._new
        return False


def is_shareable(head: bytes) -> bool:
    return bool(picture_format(head) or sound_format(head)) or head.startswith(b"PK\3\4")


def identity(path: Path) -> tuple[int, ...]:
    """Equal for two links to one file, for as long as it is unchanged."""
    facts = path.stat()
    # Some network drives number no files.
    return facts.st_dev, facts.st_ino or hash(path), facts.st_size, facts.st_mtime_ns


def replace_with_link(file: Path, twin: Path, spare: Path) -> None:
    """One step, so the file is never missing. `spare` is a free name on the same disk."""
    try:
        spare.hardlink_to(twin)
        patiently(spare.replace, file)
    finally:
        spare.unlink(missing_ok=True)


def _files_below(folder: str) -> list[tuple[str, int]]:
    """Each with its size. What is hidden is unfinished, and a symbolic link may lead to someone's original."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                facts = entry.stat(follow_symlinks=False)
                if entry.name.startswith(".") or getattr(facts, "st_reparse_tag", False):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    files += _files_below(entry.path)
                elif entry.is_file(follow_symlinks=False):
                    files.append((entry.path, facts.st_size))
    return files


def _place_and_size(content: Content) -> tuple[Path | None, int]:
    if isinstance(content, Source):
        return _place_and_size(content.path) if content.path else (None, content.size)
    return (None, len(content)) if isinstance(content, bytes) else (content, content.stat().st_size)


def _open(content: Content) -> BinaryIO:
    if isinstance(content, Source):
        return content.path.open("rb") if content.path else content.open()
    return io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")


def _sample(stream: BinaryIO, size: int) -> int:
    checksum = 0
    for start in (0, size // 2, max(0, size - _SAMPLE)):
        stream.seek(start)
        checksum = zlib.crc32(stream.read(_SAMPLE), checksum)
    return checksum


def _holds(path: Path, stream: BinaryIO) -> bool:
    stream.seek(0)
    with path.open("rb") as stored:
        while block := stream.read(_BLOCK):
            if stored.read(len(block)) != block:
                return False
        return not stored.read(1)
