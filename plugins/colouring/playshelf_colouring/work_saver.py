"""Saves a picture as it is coloured: off the main thread, in order, and never over one that is worth keeping."""

from __future__ import annotations

import secrets
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial

from playshelf import ContentError, Host
from playshelf.media import Source
from playshelf_colouring.formats.work import Work, files_for, finishing_file, is_changed, is_finished, is_work
from playshelf_colouring.hanging import HUNG_SIZE
from playshelf_colouring.marks import Clear, Mark
from playshelf_colouring.painting import Painting

Marks = tuple[Mark, ...]


class WorkSaver:
    """Call `keep` after each change, and `flush` on leaving and before the next game, which cancel waiting jobs.

    A finished picture is never written again, and one from an earlier visit is only added to. Any other change goes
    to a copy, so neither Undo nor Start again nor a scribble can destroy them.
    """

    def __init__(
        self, host: Host, work: Work, source: Source | None, beside: Callable[[], Mapping[str, bytes]] = dict
    ) -> None:
        """`source` is where the work was read from. Only the child's own is carried on in place.

        `beside` gives more files, which are written once, with the page.
        """
        self._host, self._work, self._source, self._beside = host, work, source, beside
        self._newest = self._saved = work.marks
        self._earlier = work.marks
        """What the folder being written held when it was opened."""
        self._to_finish: deque[Marks] = deque()
        self._to_hang: deque[tuple[str, Marks]] = deque()
        self._writing = threading.Lock()
        self.on_first_change: Callable[[], object] | None = None

    def keep(self, marks: Sequence[Mark]) -> None:
        self._newest = tuple(marks)
        self._host.clock.work(self._write_all, lambda _nothing: self._hang())
        if call := self.on_first_change:
            self.on_first_change = None
            call()

    def keep_finished(self, marks: Sequence[Mark]) -> None:
        self._to_finish.append(tuple(marks))
        self.keep(marks)

    def flush(self) -> None:
        """Returns once the newest marks are on the disk, and what is finished has gone to the gallery."""
        self._write_all()
        self._hang()

    def _hang(self) -> None:
        while self._to_hang:
            name, marks = self._to_hang.popleft()
            self._host.gallery.hang(name, partial(Painting(self._work.page, marks).image, HUNG_SIZE))

    def _write_all(self) -> None:
        """Marks that newer ones overtook are written only if finished."""
        with self._writing:
            while self._to_finish and self._finish(self._to_finish[0]):
                finished = self._to_finish.popleft()
                if folder := self._folder():
                    self._to_hang.append((folder.name, finished))
            if not self._to_finish and (marks := self._newest) != self._saved:
                self._save(marks)

    def _save(self, marks: Marks) -> None:
        if self._needs_copy(marks):
            # Marks that were only taken away are no picture of their own, and would fill Pictures with blank pages.
            if not _adds_paint(marks, self._saved):
                return
            self._start_copy()
        self._write(marks)

    def _finish(self, marks: Marks) -> bool:
        folder = self._folder()
        if marks == self._saved and folder and is_finished(folder) and not is_changed(folder, marks):
            return True
        if self._needs_copy(marks):
            self._start_copy()
        return self._write(marks) and bool(self._host.storage.keep_work(self._name, finishing_file(self._work)))

    def _needs_copy(self, marks: Marks) -> bool:
        kept, added = marks[: len(self._earlier)], marks[len(self._earlier) :]
        if self._earlier and (kept != self._earlier or Clear() in added):
            return True
        # The disk is asked, because another window may have coloured or finished the same work.
        folder = self._folder()
        return folder is not None and (is_finished(folder) or is_changed(folder, self._saved))

    def _start_copy(self) -> None:
        self._name, self._earlier = self._new_name(), ()

    def _write(self, marks: Marks) -> bool:
        keep_work = self._host.storage.keep_work
        folder = keep_work(self._name, files_for(self._work, marks, first=False))
        # The page follows if it is not there: the work is new, came from elsewhere, or was deleted while open.
        if not (folder and (is_work(folder) or keep_work(self._name, self._all_files(marks)))):
            return False
        self._saved = marks
        return True

    def _folder(self) -> Source | None:
        with suppress(ContentError):  # It has no folder yet.
            folder = self._host.storage.keep_work(self._name, {})
            return folder if folder and is_work(folder) else None
        return None

    def _all_files(self, marks: Marks) -> dict[str, bytes]:
        return {**self._beside(), **files_for(self._work, marks, first=True)}

    @cached_property
    def _name(self) -> str:
        name = self._work.name
        with suppress(ContentError):  # This child has no work of that name.
            if name and self._source and self._source == self._host.storage.keep_work(name, {}):
                return name
        return self._new_name()

    def _new_name(self) -> str:
        return f"{self._work.origin[:40]} {datetime.now():%Y-%m-%d %H%M%S} {secrets.token_hex(2)}".strip()


def _adds_paint(marks: Marks, saved: Marks) -> bool:
    shared = next((at for at, (ours, theirs) in enumerate(zip(marks, saved, strict=False)) if ours != theirs), None)
    return any(not isinstance(mark, Clear) for mark in marks[len(saved) if shared is None else shared :])
