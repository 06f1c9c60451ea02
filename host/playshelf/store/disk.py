"""Writing a file so that a crash or a power cut leaves either the old one or the new."""

from __future__ import annotations

import contextlib
import errno
import itertools
import os
import shutil
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from playshelf.phrases import reason_for
from playshelf.portable.held_files import held_file, patiently
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.translation import _

_LOCK_SECONDS = 5
_LONGEST_IN_A_DRAFT = 100
"""Bytes. A longer name may be too long to add to."""


def write_whole(path: Path, data: bytes) -> None:
    with _drafted(path) as file:
        file.write(data)


@contextlib.contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Opens a file for what is too large for `write_whole`. A disk that refuses raises `ContentError`."""
    try:
        with _drafted(path) as file:
            yield file
    except OSError as error:
        raise not_saved(path.parent, error) from error


@contextlib.contextmanager
def _drafted(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{path.name}" if len(os.fsencode(path.name)) <= _LONGEST_IN_A_DRAFT else ""
    draft = path.with_name(f"{prefix}.{os.getpid()}-{threading.get_ident()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(draft.replace, path)
    finally:
        with contextlib.suppress(OSError):
            patiently(draft.unlink, missing_ok=True)
    sync_folder(path.parent)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other threads and other copies of the program out. Raises OSError if it cannot."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(OSError):
        (folder / ".lock").rmdir()  # A folder in its place could never be locked.
    with FileLock(folder / ".lock").acquire(timeout=_LOCK_SECONDS, poll_interval=0.005):
        yield


def sync_folder(folder: Path) -> None:
    """Makes a rename last. Windows cannot open a folder, and does not need to."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def move(start: Path, end: Path) -> Path:
    """Moves a file or folder to a place that is free, on the same disk."""
    return patiently(start.rename, end)


def delete(path: Path) -> None:
    """A file, a link, or a folder with all that is in it. It need not be there."""
    with contextlib.suppress(FileNotFoundError):
        patiently(shutil.rmtree if path.is_dir() and not path.is_symlink() else os.unlink, path)


def move_all(moves: Iterable[tuple[Path, Path]]) -> None:
    """Makes all of the moves, or none."""
    with contextlib.ExitStack() as undo:
        for start, end in moves:
            end.parent.mkdir(parents=True, exist_ok=True)
            move(start, end)
            undo.callback(if_possible, move, end, start)
        undo.pop_all()


def if_possible(step: Callable[..., object], *arguments: object) -> None:
    with contextlib.suppress(OSError):
        step(*arguments)


def place_for(folder: Path, name: str) -> Path:
    """Where what is saved under this name goes, time after time. What is there under that very name keeps it."""
    plain = plain_name(name)
    with contextlib.suppress(OSError):
        if plain != name and name in os.listdir(folder):  # noqa: PTH208 - Windows finds NUL in any folder
            return folder / name
    return folder / plain


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in itertools.count(2))


def unused_path(path: Path) -> Path:
    """`path`, or "name (2).ext" and so on if it is taken."""
    places = (path.with_name(stem + path.suffix) for stem in numbered(path.stem))
    return next(place for place in places if not place.exists())


@contextlib.contextmanager
def write_errors(file: object, cause: str) -> Iterator[None]:
    """Turns an OSError into a `ContentError` about `file`, which gives this cause and then the disk's reason."""
    try:
        yield
    except OSError as error:
        raise ContentError(str(file), cause, why_not_written(error)) from error


def not_saved(folder: Path, error: OSError) -> ContentError:
    cause = _("Nothing could be saved in {folder}.").format(folder=folder)
    return ContentError(str(folder), cause, why_not_written(error))


def why_not_written(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The disk is full.")
    if held_file(error):
        return f"{reason_for(error)}."
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return _("The folder is read-only.")
    if isinstance(error, TimeoutError) and error.errno is None:
        return _("Another copy of Playshelf is holding it.")
    return f"{reason_for(error).rstrip('.')}."
