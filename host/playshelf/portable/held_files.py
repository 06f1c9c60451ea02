"""Waiting for a file that another program has open.

Windows will not replace, move or delete such a file, nor move its folder. Virus scanners, search indexers and sync
tools open each new file for a moment, and so does another copy of Playshelf that is reading it.
"""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import ParamSpec, TypeVar

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")
_NAMES = (str, bytes, os.PathLike)

_BRIEF_PAUSES = (0.005, 0.015)
_LONG_PAUSES = (0.03, 0.05, 0.1, 0.2, 0.3, 0.3, 0.5, 0.5, 0.5, 0.5)
"""Three seconds in all."""
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33
_given_up: set[Path] = set()
"""Held for longer than the wait. Waiting for these again would stall the game at every save."""


def patiently(step: Callable[_Given, _Result], *arguments: _Given.args, **options: _Given.kwargs) -> _Result:
    """Takes a step that replaces, moves, deletes or reads a file, and tries again while the file is held."""
    pauses, seen = iter(_BRIEF_PAUSES + _LONG_PAUSES), set[Path]()
    while True:
        try:
            result = step(*arguments, **options)
        except OSError as error:
            if not _may_be_held(error):
                raise
            pause, held = next(pauses, None), held_file(error)
            seen.update(filter(None, [held]))
            if pause is None:
                _given_up.update(seen)
                raise
            # Whoever held it may have let go just now, or may be a driver, which cannot be seen.
            is_worth_waiting = held not in _given_up if held else _code(error) and not _has_other_cause(error)
            if pause not in _BRIEF_PAUSES and not is_worth_waiting:
                raise
            time.sleep(pause)
        else:
            _given_up.difference_update([each for each in _given_up.copy() if not _is_open(each)])
            return result


def held_file(error: OSError) -> Path | None:
    """The file that another program has open, if that is the error's cause."""
    if not _may_be_held(error):
        return None
    named = [Path(os.fsdecode(each)) for each in (error.filename, error.filename2) if isinstance(each, _NAMES)]
    # Windows says "access denied" of a file that is held, and of a folder that is read-only. So each file is asked.
    found = next(filter(_is_open, chain(named, _moved_with(error))), None)
    is_certain = error.errno == errno.EBUSY or _code(error) in (_SHARING_VIOLATION, _LOCK_VIOLATION)
    return found or (named[0] if named and is_certain else None)


def _may_be_held(error: OSError) -> bool:
    """A Windows share says EBUSY to other systems. Opening a file on Windows gives EACCES, with no code of Windows'."""
    is_refused = sys.platform == "win32" and error.errno == errno.EACCES
    return is_refused or error.errno == errno.EBUSY or _code(error) in (_ACCESS_DENIED, _SHARING_VIOLATION)


def _code(error: OSError) -> int | None:
    return getattr(error, "winerror", None)


def _has_other_cause(error: OSError) -> bool:
    """Windows also denies access to a file that is marked read-only, and to a folder that is in the way."""
    target = error.filename2 or error.filename
    if not isinstance(target, _NAMES) or not (path := Path(os.fsdecode(target))).exists():
        return False
    return not os.access(path, os.W_OK) or (bool(error.filename2) and path.is_dir())


def _moved_with(error: OSError) -> Iterator[Path]:
    """The files in a folder that could not be moved."""
    for folder, _folders, names in os.walk(error.filename) if error.filename2 else ():
        yield from (Path(folder, name) for name in names)


def _is_open(path: Path) -> bool:
    if sys.platform != "win32":
        return False
    import _winapi

    try:
        alone = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, _winapi.NULL, _winapi.OPEN_EXISTING, 0, 0)
    except OSError as error:
        return error.winerror == _SHARING_VIOLATION
    _winapi.CloseHandle(alone)
    return False
