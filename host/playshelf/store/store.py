"""One stored TOML file, safe against crashes, damage, other copies of the program and a full disk."""

from __future__ import annotations

import contextlib
import re
import threading
import time
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playshelf.folders import data_folder
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.store.disk import if_possible, locked, move, not_saved, place_for, unused_path, write_whole
from playshelf.store.notices import Notices
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.store.toml_writer import TomlWriter

Data = dict[str, Any]
Change = Callable[[Data], object]

FORMAT = 2
# TOML that has lost its end is often still valid TOML, so what we write says where it ends.
_FIRST_LINE = "# Kept by Playshelf.\n"
_LAST_LINE = "# End.\n"
_LARGEST_NUMBER = 2**63
"""TOML's own limit, which Python's reader does not keep to."""
_WORTH_REMEMBERING = range(1000, 4_000_000)
_FORMAT_LINE = re.compile(rb"^format = (\d{1,9})\r?$", re.MULTILINE)


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


def any_shape(data: Data) -> None:
    """The check of a file that may hold anything."""


class _Memory:
    """What all the stores of one file share during a run."""

    def __init__(self) -> None:
        self.in_use = threading.RLock()
        self.unsaved: list[Change] = []
        self.writer: TomlWriter | None = None
        self._stored: bytes | None = None
        self._pickled = b""

    def remember(self, stored: bytes, data: Data) -> None:
        """Parsing a small file again costs next to nothing, and a huge one is not worth holding twice."""
        self._stored, self._pickled = None, b""
        if len(stored) in _WORTH_REMEMBERING:
            import pickle

            self._stored, self._pickled = stored, pickle.dumps(data)

    def recall(self, stored: bytes) -> Data | None:
        """A copy of the data, if these are the bytes that were last read or written."""
        if stored != self._stored:
            return None
        import pickle

        data: Data = pickle.loads(self._pickled)
        return data

    def forget(self) -> None:
        with self.in_use:
            self.unsaved, self.writer, self._stored, self._pickled = [], None, None, b""


class Store:
    """`check` is given what was read, and raises KeyError, TypeError or ValueError if it has the wrong shape.

    A change that cannot be written is kept in memory, until `Notices.retry` or the next change writes it. A file that
    is missing comes back from its spare, unless people are told that they `may_delete` it. Any thread may use it.
    """

    def __init__(self, path: Path, notices: Notices, check: Change = any_shape, *, may_delete: bool = False) -> None:
        self.path = path = place_for(path.parent, path.name)
        self._spare = path.with_name(path.name + ".spare")
        self._notices, self._check, self._may_delete = notices, check, may_delete
        self._memory = self._find_memory()

    def _find_memory(self) -> _Memory:
        memory = self._notices.held.setdefault(self.path, _Memory())
        assert isinstance(memory, _Memory)
        return memory

    def read(self) -> Data:
        with self._memory.in_use:
            return self._with_unsaved(self._stored())

    def update(self, change: Change) -> Data:
        """Applies the change to what is on disk now, so that another copy's changes are kept."""
        with self._memory.in_use:
            try:
                return self._save(change)
            except (_Newer, OSError) as error:
                self._complain(error)
                data = self.read()
                change(data)
                self._memory.unsaved.append(change)
                if isinstance(error, OSError):
                    self._notices.retry_later(self._try_again)
                return data

    def _save(self, change: Change) -> Data:
        with locked(self.path.parent):
            data = self._with_unsaved(self._load())
            change(data)
            self._write(data)
            self._memory.unsaved.clear()
        return data

    def _try_again(self) -> bool:
        with self._memory.in_use:
            try:
                if self._memory.unsaved:
                    self._save(any_shape)
            except (_Newer, OSError) as error:
                self._complain(error)
                return isinstance(error, _Newer)  # Waiting would not help.
            return True

    def update_or_refuse(self, change: Change) -> bool:
        """Whether it is on disk, for a step that must not be taken otherwise. A refusal is told every time."""
        with self._memory.in_use:
            strict = StrictStore(self.path, self._check, self._notices, may_delete=self._may_delete)
            try:
                strict.update(lambda data: change(self._with_unsaved(data)))
            except ContentError as error:
                self._notices.once(error, str(error))
                return False
            self._memory.forget()
            return True

    def replace(self, values: Data, *, counted: bool = False) -> None:
        """With `counted`, the file has a number `saves`, which rises with each change."""
        import tomli_w

        # What TOML cannot hold is refused now, whatever the state of the disk.
        text = tomli_w.dumps(values).encode(errors="replace").decode()
        found: Data | None = None

        def overwrite(data: Data) -> None:
            if found is not None and data and data != found:
                return  # Another copy of the program has saved since this was refused.
            new, saves = tomllib.loads(text), _saves_in(data)
            if counted:
                new["saves"] = max(least, saves + (new != {key: data[key] for key in data.keys() - {"saves"}}))
            data.clear()
            data.update(new)

        with self._memory.in_use:
            least = 0
            if counted and self._memory.unsaved:
                least = _saves_in(waiting := self.read())
                least += tomllib.loads(text) | {"saves": least} != waiting
            self._memory.unsaved.clear()
            self.update(overwrite)
            if self._memory.unsaved:
                with contextlib.suppress(OSError, _Damaged, _Newer):
                    found = self._parse(self.path) if self.path.exists() or self._spare.exists() else {}

    def prepare_to_write(self) -> None:
        """For a worker: spells the file out, so that the run's first change redoes only its own part."""
        with self._memory.in_use:
            self._writer.text_of(self.read())

    def delete(self) -> None:
        """Takes the file away for good, with its spare and what is unsaved. Raises OSError."""
        with self._memory.in_use:
            self._memory.forget()
            if self.path.parent.is_dir():
                with locked(self.path.parent):
                    for path in (self._spare, self.path):  # In this order, so that a kill brings nothing back.
                        patiently(path.unlink, missing_ok=True)

    def _stored(self) -> Data:
        """Reading takes no lock, unless there is something to mend."""
        try:
            try:
                return self._parse(self.path)
            except FileNotFoundError:
                if not self._comes_back:
                    return {}
            except _Damaged:
                pass
            with locked(self.path.parent):
                return self._load()
        except _Newer as error:
            self._complain(error)
        except OSError as error:
            self._complain(error)
            with contextlib.suppress(OSError, _Damaged, _Newer):
                return self._parse(self._spare)
        return {}

    @property
    def _comes_back(self) -> bool:
        return not self._may_delete and self._spare.exists()

    def _with_unsaved(self, data: Data) -> Data:
        for change in self._memory.unsaved:
            change(data)
        return data

    def _load(self) -> Data:
        """Reads the file, and mends it from the spare if it is missing or damaged. The caller holds the lock."""
        try:
            return self._parse(self.path)
        except FileNotFoundError:
            if not self._comes_back:
                return {}
            data = self._last_good()
            text = _("{file} was missing.").format(file=self.path)
        except _Damaged as damage:
            data = self._last_good()
            text = _("{file} was damaged ({cause}). It is now kept as {aside}.")
            text = text.format(file=self.path, cause=damage, aside=_set_aside(self.path).name)
        self._write(data)
        after = _("The last good copy is in use.") if data else _("There was no good copy, so it starts afresh.")
        self._notices.once(object(), f"{text} {after}")
        return data

    def _last_good(self) -> Data:
        """The spare's data. A damaged spare is set aside, as it is about to be rewritten. The caller holds the lock."""
        try:
            return self._parse(self._spare)
        except _Damaged:
            _set_aside(self._spare)
        except FileNotFoundError:
            pass
        return {}

    def _parse(self, path: Path) -> Data:
        if path.is_dir():
            raise _Damaged(_("it is a folder"))
        stored = patiently(path.read_bytes)
        if (data := self._memory.recall(stored)) is None:
            self._memory.remember(stored, data := self._understand(stored))
        return data

    def _understand(self, stored: bytes) -> Data:
        # Asked before parsing, since a newer format may be more than this TOML reader understands.
        if (line := _FORMAT_LINE.search(stored)) and int(line[1]) > FORMAT and b"\n[" not in stored[: line.start()]:
            raise _Newer
        try:
            text = stored.decode("utf-8-sig").replace("\r\n", "\n")
            data = tomllib.loads(text)
            if typed(data.pop("format"), int) > FORMAT:
                raise _Newer
            if text.startswith(_FIRST_LINE) and f"\n{_LAST_LINE.strip()}" not in text:
                raise ValueError(_("its end is missing"))
            self._check(data)
        except KeyError as error:
            raise _Damaged(_("{name} is missing").format(name=error)) from error
        except (TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
            raise _Damaged(error) from error
        return data

    @property
    def _writer(self) -> TomlWriter:
        from playshelf.store.toml_writer import TomlWriter

        self._memory.writer = self._memory.writer or TomlWriter()
        return self._memory.writer

    def _write(self, data: Data) -> None:
        writer = self._writer
        text = _FIRST_LINE + writer.text_of({"format": FORMAT, **data}) + _LAST_LINE
        write_whole(self.path, stored := text.encode(errors="replace"))
        if writer.reads_back and stored.decode() == text:
            self._memory.remember(stored, data)
        try:
            write_whole(self._spare, stored)
        except OSError:
            self._spare_is_old()
        # Under the lock, any other draft of this file was left by a writer that was killed.
        with contextlib.suppress(OSError):
            for draft in self.path.parent.glob(f".{self.path.name}.*.draft"):
                draft.unlink(missing_ok=True)

    def _spare_is_old(self) -> None:
        """An older copy is better than none."""

    def _complain(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self._notices.cannot_save(self.path.parent, error)
        else:
            text = _("{file} is from a newer Playshelf and is left untouched. Update Playshelf to use it.")
            self._notices.once("newer", text.format(file=self.path))


class StrictStore(Store):
    """A store for what a grown-up asked for: a change that cannot be written raises `ContentError`, and is dropped."""

    def __init__(
        self, path: Path, check: Change = any_shape, notices: Notices | None = None, *, may_delete: bool = False
    ) -> None:
        """`notices` hear if the file is mended."""
        super().__init__(path, notices or Notices(), check, may_delete=may_delete)

    def _find_memory(self) -> _Memory:
        return _Memory()

    def _spare_is_old(self) -> None:
        """It may hold what has just been erased."""
        if_possible(self._spare.unlink)

    def understand(self, stored: bytes, file: str) -> Data:
        """Reads a copy of this file that came from elsewhere, in `file`."""
        try:
            return self._understand(stored)
        except _Newer as error:
            raise from_a_newer_playshelf(file) from error
        except _Damaged as error:
            cause = _("{name} in it is damaged ({cause}).").format(name=self.path.name, cause=error)
            raise ContentError(file, cause, _("Choose another one.")) from error

    def _complain(self, error: Exception) -> None:
        if isinstance(error, OSError):
            raise not_saved(self.path.parent, error) from error
        raise from_a_newer_playshelf(str(self.path)) from error


def stores_in(folder: str, notices: Notices, check: Change) -> Callable[[str], Store]:
    """Gives the stores of one folder within the data folder, by name. Each is made once, to keep what is unsaved."""
    return cache(lambda name: Store(data_folder() / folder / f"{name}.toml", notices, check))


def from_a_newer_playshelf(file: str) -> ContentError:
    return ContentError(file, _("It was made by a newer Playshelf."), _("Update Playshelf to use it."))


def _saves_in(data: Data) -> int:
    return saves if type(saves := data.get("saves")) is int and 0 < saves < _LARGEST_NUMBER - 1 else 0


def _set_aside(path: Path) -> Path:
    """A copy, so that a crash never leaves the file missing. A mend that keeps failing makes only one."""
    aside = unused_path(path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}.txt"))
    if path.is_dir():
        return move(path, unused_path(aside.with_suffix("")))
    damaged = path.read_bytes()
    for earlier in path.parent.glob(f"{path.name}.damaged-*"):
        if earlier.is_file() and earlier.read_bytes() == damaged:
            return earlier
    write_whole(aside, damaged)
    return aside


def typed(value: Any, *kinds: type) -> Any:
    """For a store's `check`: the value, if it is of one of these types."""
    if not isinstance(value, kinds) or (isinstance(value, int) and abs(value) > _LARGEST_NUMBER):
        raise TypeError(_("{value} is not what belongs there").format(value=repr(value)[:40]))
    return value
