"""One stored TOML file, safe against crashes, damage, other copies of the program and a full disk."""

from __future__ import annotations

import contextlib
import copy
import re
import threading
import time
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from playshelf.folders import data_folder
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.store.disk import locked, move, not_saved, place_for, unused_path, write_whole
from playshelf.store.notices import Notices
from playshelf.translation import _

Data = dict[str, Any]
Change = Callable[[Data], object]

FORMAT = 2
# TOML that has lost its end is often still valid TOML, so what we write says where it ends.
_FIRST_LINE = "# Kept by Playshelf.\n"
_LAST_LINE = "# End.\n"
_LARGEST_NUMBER = 2**63
"""TOML's own limit, which Python's reader does not keep to."""
_FORMAT_LINE = re.compile(rb"^format = (\d{1,9})\r?$", re.MULTILINE)


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


def any_shape(data: Data) -> None:
    """The check of a file that may hold anything."""


class Store:
    """`check` is given what was read, and raises KeyError, TypeError or ValueError if it has the wrong shape.

    A change that cannot be written is kept in memory, and is written along with the next one that can.
    Any thread may use it.
    """

    def __init__(self, path: Path, notices: Notices, check: Change = any_shape) -> None:
        self.path = path = place_for(path.parent, path.name)
        self._spare = path.with_name(path.name + ".spare")
        self._notices, self._check = notices, check
        self._unsaved: list[Change] = []
        self._in_use = threading.RLock()

    def read(self) -> Data:
        with self._in_use:
            return self._with_unsaved(self._stored())

    def update(self, change: Change) -> Data:
        """Applies the change to what is on disk now, so that another copy's changes are kept."""
        with self._in_use:
            try:
                with locked(self.path.parent):
                    data = self._with_unsaved(self._load())
                    change(data)
                    self._write(data)
                    self._unsaved.clear()
            except (_Newer, OSError) as error:
                self._complain(error)
                data = self.read()
                change(data)
                self._unsaved.append(change)
            return data

    def update_or_refuse(self, change: Change) -> bool:
        """Whether it is on disk, for a step that must not be taken otherwise. A refusal is told every time."""
        with self._in_use:
            try:
                StrictStore(self.path, self._check).update(lambda data: change(self._with_unsaved(data)))
            except ContentError as error:
                self._notices.once(error, str(error))
                return False
            self._unsaved.clear()
            return True

    def replace(self, values: Data) -> None:
        import tomli_w

        tomli_w.dumps(values)  # What TOML cannot hold is refused now, whatever the state of the disk.
        kept = copy.deepcopy(values)

        def overwrite(data: Data) -> None:
            data.clear()
            data.update(copy.deepcopy(kept))

        with self._in_use:
            self._unsaved.clear()
            self.update(overwrite)

    def _stored(self) -> Data:
        """Reading takes no lock, unless there is damage to mend."""
        try:
            try:
                return self._parse(self.path)
            except _Damaged:
                with locked(self.path.parent):
                    return self._load()
        except FileNotFoundError:
            return {}
        except _Newer as error:
            self._complain(error)
        except OSError as error:
            self._complain(error)
            with contextlib.suppress(OSError, _Damaged, _Newer):
                return self._parse(self._spare)
        return {}

    def _with_unsaved(self, data: Data) -> Data:
        for change in self._unsaved:
            change(data)
        return data

    def _load(self) -> Data:
        """Reads the file, and mends it from the spare if it is damaged. The caller holds the lock."""
        try:
            return self._parse(self.path)
        except FileNotFoundError:
            return {}
        except _Damaged as damage:
            data = self._last_good()
            aside = _set_aside(self.path)
            self._write(data)
            text = _("{file} was damaged ({cause}). It is now kept as {aside}.")
            after = _("The last good copy is in use.") if data else _("There was no good copy, so it starts afresh.")
            self._notices.once(aside, f"{text.format(file=self.path, cause=damage, aside=aside.name)} {after}")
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
        return self._understand(patiently(path.read_bytes))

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

    def _write(self, data: Data) -> None:
        import tomli_w

        text = (_FIRST_LINE + tomli_w.dumps({"format": FORMAT, **data}) + _LAST_LINE).encode(errors="replace")
        write_whole(self.path, text)
        with contextlib.suppress(OSError):
            write_whole(self._spare, text)
        # Under the lock, any other draft of this file was left by a writer that was killed.
        with contextlib.suppress(OSError):
            for draft in self.path.parent.glob(f".{self.path.name}.*.draft"):
                draft.unlink(missing_ok=True)

    def _complain(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self._notices.cannot_save(self.path.parent, error)
        else:
            text = _("{file} is from a newer Playshelf and is left untouched. Update Playshelf to use it.")
            self._notices.once("newer", text.format(file=self.path))


class StrictStore(Store):
    """A store for what a grown-up asked for: a change that cannot be written raises `ContentError`, and is dropped."""

    def __init__(self, path: Path, check: Change = any_shape) -> None:
        super().__init__(path, Notices(), check)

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
