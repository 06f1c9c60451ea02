"""What the stores have to tell a grown-up, and the saves that wait for a disk which refused them."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Protocol

from playshelf.folders import data_folder
from playshelf.store.disk import why_not_written
from playshelf.translation import _, take_language_faults

log = logging.getLogger(__name__)

_DISK = "disk"


class Held(Protocol):
    """What stays in memory for a file or a folder."""

    def forget(self) -> None:
        """Nothing of it is written after this returns."""


class Notices:
    """Any thread may add one. The window or the command line takes them, to show, and calls `retry`."""

    def __init__(self) -> None:
        self.wake: Callable[[], object] = lambda: None
        """Called when there is something new to show."""
        self.held: dict[Path, Held] = {}
        """By the place where it belongs, so that all who open that place in this run find it."""
        self.why_unsaved = ""
        self._said: set[Hashable] = set()
        self._waiting: list[str] = []
        self._retries: dict[Callable[[], bool], object] = {}
        self._lock, self._retrying = threading.Lock(), threading.Lock()

    def once(self, subject: Hashable, text: str) -> None:
        with self._lock:
            if subject in self._said:
                return
            self._said.add(subject)
            self._waiting.append(text)
        log.warning("%s", text)
        self.wake()

    def cannot_save(self, folder: Path, error: OSError) -> None:
        """Told once, and again if it happens after all has been safe."""
        folder = data_folder() if folder.is_relative_to(data_folder()) else folder
        where = _("Playshelf cannot save in {folder}. {cause}").format(folder=folder, cause=why_not_written(error))
        after = _("Play goes on. What is new is kept while Playshelf stays open, and saved as soon as it can be.")
        self.why_unsaved = f"{where} {after}"
        self.once(_DISK, self.why_unsaved)

    @property
    def unsaved(self) -> bool:
        return bool(self._retries)

    def retry_later(self, save: Callable[[], bool]) -> None:
        """Has `save` called again, on any thread, until it gives True. Asking twice is the same as asking once."""
        with self._lock:
            is_first, self._retries[save] = not self._retries, object()
        if is_first:
            self.wake()

    def retry(self) -> bool:
        """Tries once to save all that waits, and gives whether all is safe now."""
        with self._retrying:
            for save, request in self._retries.copy().items():
                if _succeeds(save):
                    self._done(save, request)
            return not self._retries

    def _done(self, save: Callable[[], bool], request: object) -> None:
        with self._lock:
            if self._retries[save] is request:  # Otherwise something newer has failed since.
                del self._retries[save]
            if not self._retries:
                self._said.discard(_DISK)

    def forget(self, folder: Path) -> None:
        """Drops all that is held for the places in this folder."""
        for place, held in self.held.copy().items():
            if place.is_relative_to(folder):
                held.forget()
                self.held.pop(place, None)

    def take(self) -> list[str]:
        for fault in take_language_faults():
            self.once(fault, fault)
        with self._lock:
            taken, self._waiting = self._waiting, []
        return taken


def _succeeds(save: Callable[[], bool]) -> bool:
    """A fault in one save must not cost the others their turn."""
    try:
        return save()
    except Exception:
        log.exception("A save could not be tried again")
        return False
