"""Hidden folders to build things in, and clearing away those that a killed program left.

Each has a lock file beside it, which is held for as long as the folder is in use. No clock is asked.
"""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from playshelf.folders import data_folder, exports_folder
from playshelf.portable.held_files import patiently
from playshelf.store.disk import if_possible, not_saved, sync_folder

_DRAFT = re.compile(r"(\.(?:adding|export|backup|restoring)-\w+)(\.lock)?")
_NOTE = ".drafting-in-"
"""Begins the name of a file in the data folder that holds the path of a folder elsewhere, such as a USB stick's."""


@contextmanager
def drafts_in(folder: Path, prefix: str = ".adding-") -> Iterator[Path]:
    """A hidden folder there, which is gone afterwards. `prefix` is one of those in `_DRAFT`."""
    _clear(folder)
    with ExitStack() as ending:
        drafts = _claim(folder, prefix, ending)
        if not folder.is_relative_to(data_folder()):
            note = data_folder() / f"{_NOTE}{drafts.name.removeprefix(prefix)}"
            if_possible(note.write_bytes, os.fsencode(drafts.absolute()))
            ending.callback(if_possible, note.unlink)
        drafts.mkdir()
        ending.callback(shutil.rmtree, drafts, ignore_errors=True)
        yield drafts


@contextmanager
def drafted_file(path: Path, prefix: str = ".export-") -> Iterator[BinaryIO]:
    """Opens a large file that appears whole or not at all. A disk that refuses raises `ContentError`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafts_in(path.parent, prefix) as drafts:
            with (drafts / "draft").open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            patiently((drafts / "draft").replace, path)
    except OSError as error:
        raise not_saved(path.parent, error) from error
    sync_folder(path.parent)


def clear_leftovers() -> None:
    """Deletes what a killed restore, backup, add or export left behind, but nothing that is in use. It never fails."""
    folders = [data_folder(), exports_folder(), data_folder() / "library"]
    with suppress(OSError):
        folders += (data_folder() / "library").iterdir()
    for folder in folders:
        _clear(folder)
    for note in data_folder().glob(f"{_NOTE}*"):
        with suppress(OSError, ValueError):
            drafts = Path(os.fsdecode(note.read_bytes()))
            _clear(drafts.parent)
            # The note outlasts a stick that is not plugged in.
            if not drafts.name or (drafts.parent.is_dir() and not _lock_of(drafts).exists()):
                note.unlink()


def _claim(folder: Path, prefix: str, ending: ExitStack) -> Path:
    from filelock import FileLock, Timeout

    while True:
        drafts = folder / f"{prefix}{os.urandom(4).hex()}"
        lock = FileLock(_lock_of(drafts), timeout=0)
        ending.callback(if_possible, _lock_of(drafts).unlink)
        try:
            ending.enter_context(lock)
        except Timeout:
            continue
        except NotImplementedError:  # Some network disks have no locks. Nothing is cleared there.
            return drafts
        if _lock_of(drafts).exists():  # Or another copy took it for a leftover before it was locked.
            return drafts


def _clear(folder: Path) -> None:
    names: set[str] = set()
    with suppress(OSError):
        names = {found[1] for name in os.listdir(folder) if (found := _DRAFT.fullmatch(name))}  # noqa: PTH208 - quicker
    for name in names:
        from filelock import FileLock

        with suppress(OSError, NotImplementedError):
            with FileLock(_lock_of(folder / name), timeout=0):
                shutil.rmtree(folder / name, ignore_errors=True)
            _lock_of(folder / name).unlink(missing_ok=True)


def _lock_of(drafts: Path) -> Path:
    return drafts.with_name(f"{drafts.name}.lock")
