"""What each kind of shared file must be able to do."""

from __future__ import annotations

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library.versions import digest_of
from playshelf.media.names import is_junk
from playshelf.portable.names import plain_name
from playshelf.sharing.classroom.topic import Values

Topics = dict[str, Values]


@dataclass(frozen=True)
class Change:
    """The topics of one file or item that are to be written, by name."""

    path: str
    here: Topics
    """As they were just read."""
    wanted: Topics
    before: Topics
    """As they were at the last sync."""


class Part(ABC):
    """Paths are written with `/`, within the data folder. What fails costs one path, until the next sync."""

    name: str

    @abstractmethod
    def look(self) -> dict[str, str]:
        """Each path that is here, with a stamp that changes whenever it does."""

    @abstractmethod
    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        """A topic that is left out was removed. None says that it was only lost, and is to be fetched again."""

    @abstractmethod
    def write(self, change: Change) -> bool:
        """Whether all of it is done. What has changed since it was read must be left as it is."""

    def batches(self, changes: Sequence[Change]) -> Iterable[Sequence[Change]]:
        return ([change] for change in changes)

    def write_together(self, changes: Sequence[Change]) -> bool:
        return all(map(self.write, changes))

    def child_of(self, path: str, name: str) -> str:
        """The id of the child with whom this topic is erased, if any."""
        top, _slash, rest = path.partition("/")
        return rest.partition("/")[0] if top == "children" else ""


def entries_in(folder: str | Path) -> list[os.DirEntry[str]]:
    """Without what is hidden. A folder that is there but cannot be read raises OSError: it is not an empty one."""
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        return [entry for entry in entries if not is_junk(entry.name)]
    return []


def folders_in(folder: str | Path) -> Iterator[os.DirEntry[str]]:
    """Those whose names every system can store."""
    return (each for each in entries_in(folder) if is_folder(each) and is_plain(each.name))


def childrens_folders() -> Iterator[os.DirEntry[str]]:
    """A copy that was made by hand is no child's."""
    return (each for each in folders_in(data_folder() / "children") if each.name.isalnum())


def is_folder(entry: os.DirEntry[str]) -> bool:
    """A link that leads to itself is none."""
    with suppress(OSError):
        return entry.is_dir()
    return False


def stamp_of(path: str | Path) -> str:
    with suppress(OSError):
        facts = os.stat(path)  # noqa: PTH116 - there are thousands
        return f"{facts.st_ino:x}-{facts.st_size:x}-{facts.st_mtime_ns:x}"
    return ""


@lru_cache(maxsize=1 << 15)
def is_plain(path: str) -> bool:
    """Whether it stays inside its folder on every system. Each sync asks it of every name."""
    return all(name == plain_name(name) and not is_junk(name) for name in path.split("/"))


def digest_of_value(value: object) -> str:
    return digest_of([json.dumps(value, sort_keys=True).encode()])
