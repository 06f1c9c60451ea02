"""Things that a grown-up should be told once, such as a full disk."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Hashable
from pathlib import Path

from playshelf.store.disk import why_not_written
from playshelf.translation import _, take_language_faults

log = logging.getLogger(__name__)


class Notices:
    """Any thread may add one. The window or the command line takes them, to show."""

    def __init__(self) -> None:
        self._said: set[Hashable] = set()
        self._waiting: list[str] = []
        self._retries: dict[Callable[[], bool], object] = {}
        self._lock = threading.Lock()

    def once(self, subject: Hashable, text: str) -> None:
        if subject not in self._said:
            self._said.add(subject)
            self._waiting.append(text)
            log.warning("%s", text)

    def cannot_save(self, folder: Path, error: OSError) -> None:
        text = _("Playshelf cannot save in {folder}. {cause} Play goes on, but what is new will not be kept.")
        self.once("disk", text.format(folder=folder, cause=why_not_written(error)))

    def retry_later(self, save: Callable[[], bool]) -> None:
        """Has `save` called again, on any thread, until it gives True. Asking twice is the same as asking once."""
        with self._lock:
            self._retries[save] = object()

    def retry(self) -> bool:
        """Tries once to save all that waits, and gives whether all is safe now."""
        with self._lock:
            waiting = list(self._retries.items())
        for save, request in waiting:
            if save():
                with self._lock:
                    if self._retries.get(save) is request:  # Otherwise something newer has failed since.
                        del self._retries[save]
        return not self._retries

    def take(self) -> list[str]:
        for fault in take_language_faults():
            self.once(fault, fault)
        taken, self._waiting = self._waiting, []
        return taken
