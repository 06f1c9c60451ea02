"""Things that a grown-up should be told once, such as a full disk."""

from __future__ import annotations

import logging
from collections.abc import Hashable
from pathlib import Path

from playshelf.store.disk import why_not_written
from playshelf.translation import _, take_language_faults

log = logging.getLogger(__name__)


class Notices:
    """Any thread may add one. The window or the command line takes them, to show."""

    def __init__(self) -> None:
        self._said: set[Hashable] = set()
        self._waiting: list[str] = []

    def once(self, subject: Hashable, text: str) -> None:
        if subject not in self._said:
            self._said.add(subject)
            self._waiting.append(text)
            log.warning("%s", text)

    def cannot_save(self, folder: Path, error: OSError) -> None:
        text = _("Playshelf cannot save in {folder}. {cause} Play goes on, but what is new will not be kept.")
        self.once("disk", text.format(folder=folder, cause=why_not_written(error)))

    def take(self) -> list[str]:
        for fault in take_language_faults():
            self.once(fault, fault)
        taken, self._waiting = self._waiting, []
        return taken
