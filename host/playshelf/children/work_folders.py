"""Writes the folders of a child's work, and keeps in memory the files that the disk refuses."""

from __future__ import annotations

import contextlib
import shutil
import threading
from collections.abc import Mapping
from pathlib import Path

from playshelf.media import Source
from playshelf.media.unsaved_source import UnsavedSource
from playshelf.store.disk import place_for, unused_path, write_whole
from playshelf.store.notices import Notices


class WorkFolder:
    """New saves and retries go through one queue, in which each file stands once, so the newest is what is written."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._path, self._notices = path, notices
        self._waiting: dict[str, bytes] = {}
        self._found: dict[str, tuple[int, int] | None] = {}
        """What was on the disk in each one's place when it began to wait."""
        self._lock = threading.RLock()

    @classmethod
    def at(cls, path: Path, notices: Notices) -> WorkFolder:
        folder = notices.held.setdefault(path, cls(path, notices))
        assert isinstance(folder, WorkFolder)
        return folder

    @property
    def unsaved(self) -> Source | None:
        return UnsavedSource(self._path, self._waiting) if self._waiting else None

    def keep(self, files: Mapping[str, bytes]) -> Source:
        """Raises `ContentError` if there are no files, and never were."""
        named = {place_for(self._path, name).name: bytes(memoryview(data)) for name, data in files.items()}
        with self._lock:
            if not named.keys() <= self._waiting.keys():  # A file that names the others still comes after them.
                for name in named:
                    self._waiting.pop(name, None)
            self._waiting.update(named)
            self._found = {name: self._version(name) for name in named} | self._found
            if named and not self._save():
                self._notices.retry_later(self._save)
            return self.unsaved or Source(self._path)

    def forget(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._found.clear()

    def _save(self) -> bool:
        with self._lock:
            try:
                if any(self._version(name) not in (found, None) for name, found in self._found.items()):
                    self._save_beside()
                for name, data in list(self._waiting.items()):
                    write_whole(self._path / name, data)
                    del self._waiting[name], self._found[name]
            except OSError as error:
                self._notices.cannot_save(self._path, error)
            return not self._waiting

    def _save_beside(self) -> None:
        """Another copy of the program has saved this work meanwhile, so it becomes two."""
        draft = self._path.with_name(f".{self._path.name[:40]}.draft")
        try:
            shutil.copytree(self._path, draft, dirs_exist_ok=True)
            for name, data in self._waiting.items():
                write_whole(draft / name, data)
            draft.rename(unused_path(self._path))
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        self.forget()

    def _version(self, name: str) -> tuple[int, int] | None:
        with contextlib.suppress(OSError):
            facts = (self._path / name).stat()
            return facts.st_ino, facts.st_mtime_ns
        return None


def unsaved_works(works: Path, notices: Notices) -> list[Source]:
    """Those in this folder of works, the newest first."""
    held = (each for path, each in reversed(notices.held.copy().items()) if path.parent == works)
    return [source for each in held if isinstance(each, WorkFolder) and (source := each.unsaved)]
