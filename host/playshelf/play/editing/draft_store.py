"""Unsaved drafts on the disk: a folder for each, which the editor that has it open keeps locked.

`draft.json` names the draft's files, and is replaced last, so a kill leaves the old draft or the new.
"""

from __future__ import annotations

import json
import logging
import shutil
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from filelock import FileLock

from playshelf.folders import data_folder
from playshelf.library.copying import store_file
from playshelf.library.drafts import INDEX, drafts_folder
from playshelf.library.twins import Twins
from playshelf.library.writing import Contents, write_folder
from playshelf.media import Source
from playshelf.media.unsaved_source import UnsavedSource
from playshelf.play.source_paths import if_still_there, path_of
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.store.disk import locked, move, sync_folder, write_whole
from playshelf.store.notices import Notices

log = logging.getLogger(__name__)

_FORMAT = 1
_FAILED = "failed"
_DELAY = 0.4
"""Seconds. The changes within that time cost one write."""
_UNTITLED = "IMG_0001"
"""A camera's kind of name, which no reader takes for a title."""


@dataclass(frozen=True, kw_only=True)
class DraftIndex:
    title: str
    opened: str
    """Where the item is that it began as, if any."""
    replaces: bool
    time: float = 0
    files: dict[str, list[str]] = field(default_factory=dict)
    """By path in the item: the name of its copy, and where the original is until that has been made."""


def is_there(source: Source) -> bool:
    with suppress(ContentError, OSError):
        (source.path.open("rb") if source.path else source.open()).close()
        return True
    return False


class StoredDraft:
    """`put` and `clear` return at once, and reach the disk a moment later.

    What the disk refuses is tried again, even after `close`, and meanwhile it is offered from memory.
    """

    def __init__(self, activity_id: str, notices: Notices, name: str = "") -> None:
        self._notices = notices
        self.folder = _folder_of(activity_id) / (name or uuid.uuid4().hex)
        self._lock = FileLock(self.folder / ".lock", timeout=0, thread_local=False)
        self._writing = threading.Lock()
        self._wanted: tuple[DraftIndex, Callable[[], Contents]] | None = None
        self._written: object = None
        self._copies: dict[bytes | Source, str] = {}
        self._modified: dict[Source, int] = {}
        self._timer: threading.Timer | None = None
        self.closed = False

    @classmethod
    def waiting(cls, activity_id: str, notices: Notices) -> list[tuple[DraftIndex, StoredDraft]]:
        """Those that no editor has open, the newest first. What a kill left of a saved one is cleared away."""
        held = [each for place, each in notices.held.copy().items() if place.parent == _folder_of(activity_id)]
        found = [(index, each) for each in held if isinstance(each, cls) and each.closed and (index := each.index())]
        with suppress(OSError):
            for folder in set(_folder_of(activity_id).glob("[!.]*/")) - {each.folder for _index, each in found}:
                if (draft := cls(activity_id, notices, folder.name)).claim():
                    if index := draft.index():
                        found.append((index, draft))
                    draft._release()
        return sorted(found, key=lambda each: -each[0].time)

    def claim(self) -> bool:
        """False if another copy of the program has it."""
        with self._writing:
            with suppress(OSError):
                self._hold()
            if claimed := self._lock.is_locked or not self.up_to_date:
                self.closed = False
            return claimed

    def index(self) -> DraftIndex | None:
        """None too for one that a later version wrote, which is left as it is."""
        if (wanted := self._wanted) and not self.up_to_date:
            return wanted[0]
        with suppress(OSError, ValueError, TypeError, KeyError):
            data = json.loads((self.folder / INDEX).read_bytes())
            return DraftIndex(**data["draft"]) if data["format"] == _FORMAT else None
        return None

    @property
    def has_failed(self) -> bool:
        """The editor never got as far as drawing it, the last time that this was taken up."""
        return (self.folder / _FAILED).exists()

    def mark_failed(self, failed: bool) -> None:
        with suppress(OSError):
            if failed:
                (self.folder / _FAILED).touch()
            else:
                (self.folder / _FAILED).unlink()

    def unpack(self, index: DraftIndex) -> Source:
        """As the folder that the editor wrote, which lasts as long as the draft."""
        name = plain_name(index.title[:80] or _UNTITLED)
        if self._wanted and self._wanted[0] is index:
            return UnsavedSource(self.folder / uuid.uuid4().hex / name, self.with_copies(self._wanted[1]()))
        files = {
            path: if_still_there(str(self.folder / "files" / Path(copy).name)) or if_still_there(original) or b""
            for path, (copy, original) in index.files.items()
        }
        item = Path(tempfile.mkdtemp(prefix="", dir=self.folder), name)
        write_folder(item, files, to_keep=False)
        self._wanted = self._written = index, lambda: files
        return Source(item)

    def put(self, index: DraftIndex, files: Callable[[], Contents]) -> None:
        self._wanted = replace(index, time=time.time()), files
        self._write_soon()

    def clear(self) -> None:
        """There is nothing unsaved."""
        self._wanted = None
        self._write_soon()

    def forget_copies(self) -> None:
        """After saving, the same places may hold other files."""
        self._copies = {}

    def with_copies(self, files: Contents) -> Contents:
        """Its own copy stands in for each file that has gone since it was dropped."""
        gone = [file for file in files.values() if isinstance(file, Source) and not is_there(file)]
        copies: dict[bytes | Source, Source | None] = {
            file: if_still_there(str(self.folder / "files" / name)) for file in gone if (name := self._copies.get(file))
        }
        return {path: copies.get(file) or file for path, file in files.items()}

    def write(self) -> None:
        """Brings the disk up to date now, on any thread. It raises what went wrong, unless that is the disk."""
        with self._writing:
            if not self.closed and not self._catch_up():
                self._notices.retry_later(self._try_again)

    def _catch_up(self) -> bool:
        try:
            if not self.up_to_date:
                self._write_latest()
        except OSError as error:
            self._notices.cannot_save(self.folder.parent, error)
            return False
        return True

    def _try_again(self) -> bool:
        with self._writing:
            try:
                if not self._catch_up():
                    return False
            except Exception:
                log.exception("A draft could not be kept")
            if self.closed and self._notices.held.get(self.folder) is self:
                self._let_go()
            return True

    @property
    def up_to_date(self) -> bool:
        return self._wanted is self._written

    def close(self, *, discard: bool = False) -> None:
        """What is not discarded waits for the next editor."""
        self.closed = True
        if discard:
            self._wanted = None
        with self._writing:
            try:
                if discard:
                    (self.folder / INDEX).unlink(missing_ok=True)
                elif not self._catch_up():
                    self._notices.held[self.folder] = self
                    self._notices.retry_later(self._try_again)
                    return
            except Exception:
                log.exception("A draft could not be kept")
            self._let_go()

    def forget(self) -> None:
        self.close(discard=True)

    def _let_go(self) -> None:
        self._notices.held.pop(self.folder, None)
        self._wanted = self._written = None
        self._release()

    def _write_soon(self) -> None:
        """By a thread of its own, because an activity's clock stands still under a dialog and during a trial."""

        def write() -> None:
            self._timer = None
            with suppress(Exception):  # The editor calls `write` too, and hears of it then.
                self.write()

        if self._timer is None and not self.closed:
            self._timer = timer = threading.Timer(_DELAY, write)
            timer.name, timer.daemon = "playshelf-draft", True
            timer.start()

    def _hold(self) -> None:
        if not self._lock.is_locked:
            with locked(self.folder.parent):
                self.folder.mkdir(exist_ok=True)
                self._lock.acquire()

    def _release(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            if not (self.folder / INDEX).exists():
                shutil.rmtree(self.folder, ignore_errors=True)

    def _was_changed(self, file: Source) -> bool:
        """As when a photo is touched up in another program."""
        with suppress(OSError):
            before, self._modified[file] = self._modified.get(file), file.path.stat().st_mtime_ns if file.path else 0
            return before != self._modified[file]
        return False

    def _write_latest(self) -> None:
        if (wanted := self._wanted) is None:
            (self.folder / INDEX).unlink(missing_ok=True)
            self._written = None
            return
        self._hold()
        (folder := self.folder / "files").mkdir(exist_ok=True)
        copies, files, listed, twins = self._copies, wanted[1](), {}, Twins()
        for path, file in files.items():
            if isinstance(file, Source) and self._was_changed(file):
                copies.pop(file, None)
            copy = folder / copies.setdefault(file, uuid.uuid4().hex)
            if isinstance(file, bytes):
                _copy(file, copy, twins)
            elif file.path and file.path.is_relative_to(data_folder()):
                with suppress(OSError):  # Playshelf never changes its own files in place, so a link is as good.
                    copy.hardlink_to(file.path)
            listed[path] = [copy.name, path_of(file) if isinstance(file, Source) else ""]
        sync_folder(folder)
        index = replace(wanted[0], time=time.time(), files=listed)
        write_whole(self.folder / INDEX, json.dumps({"format": _FORMAT, "draft": asdict(index)}).encode())
        # Copies of dropped files stay, since Undo may bring back one whose original has gone.
        for data in {file for file in copies if isinstance(file, bytes)} - set(files.values()):
            del copies[data]
        for name in {each.name for each in folder.iterdir()} - set(copies.values()):
            (folder / name).unlink(missing_ok=True)
        # Photos come after the index, and give way to a newer change, so that a hundred of them delay nothing.
        for file in files.values():
            if isinstance(file, Source) and not (folder / copies[file]).exists() and is_there(file):
                _copy(file, folder / copies[file], twins)
                if self._wanted is not wanted:
                    break
        self._written = wanted


def _folder_of(activity_id: str) -> Path:
    return drafts_folder() / plain_name(activity_id)


def _copy(content: bytes | Source, target: Path, twins: Twins) -> None:
    if not target.exists():
        part = target.with_name("part")
        try:
            part.unlink(missing_ok=True)  # One that a kill left may be a link, which must not be written through.
            store_file(content, part, twins)
            twins.note(move(part, target))
        finally:
            part.unlink(missing_ok=True)
