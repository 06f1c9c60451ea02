"""The content and work that wait in `removed/`, as a grown-up sees them, and erasing them for good."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from playshelf.folders import cache_folder, data_folder
from playshelf.library import removals, versions
from playshelf.library.removals import Removal
from playshelf.media.file_types import PICTURE_SUFFIXES
from playshelf.media.names import is_junk, readable
from playshelf.store.disk import delete, move, unused_path, write_errors
from playshelf.translation import _

_ERASING = ".erasing-"
_FROM_A_RESTORE = ("backup ", "replaced ")
_NO_ITEMS = ("children", "drafts", "recordings")


@dataclass(frozen=True)
class Binned:
    """What was removed at one time. `name` is empty if it holds only what a restore set aside."""

    folder: Path
    name: str
    date: datetime
    items: tuple[Path, ...]
    """Its content and work, without saved games and drafts."""
    removal: Removal | None
    """How to put it back, where that is known."""

    @property
    def is_older_version(self) -> bool:
        return self.removal is not None and self.removal.why != removals.REMOVED

    @property
    def keys(self) -> list[str]:
        """Those that its items had in the library, if nothing has taken their place."""
        homes = [home for home, _aside in self.removal.moves] if self.removal and not self.is_older_version else []
        gone = (home for home in homes if home.parent.parent == data_folder() / "library" and not home.exists())
        return [f"{home.parent.name}/{readable(home.name)}" for home in gone]

    def picture(self) -> Path | None:
        files = (file for item in self.items for _name, file in versions.files_in(item, ""))
        with suppress(OSError):
            return next((file for file in files if file.suffix.lower() in PICTURE_SUFFIXES), None)
        return None


def waiting() -> list[Binned]:
    """The newest first, with what 0.1.0 left there."""
    found = []
    for folder in (data_folder() / "removed").glob("[!.]*"):
        with suppress(OSError):  # Another copy of the program may have just put it back.
            if next(versions.files_in(folder, ""), None):
                found.append(_binned(folder))
    return sorted(found, key=lambda each: (each.date, each.folder.name), reverse=True)


def erase(things: Iterable[Binned], *, noted: bool = False) -> None:
    """Each leaves the bin in one step, and no earlier backup brings it back. Raises `ContentError` if it cannot.

    `noted` says that the journal has it as erased already.
    """
    with write_errors(data_folder() / "removed", _("It could not be erased.")):
        for thing in things:
            versions.note_erased(() if noted else thing.items)
            with suppress(FileNotFoundError):
                move(thing.folder, unused_path(thing.folder.with_name(_ERASING + thing.folder.name)))
        finish_erasing()


def finish_erasing() -> None:
    """Also for the start, since a kill may have come between the two steps. Raises OSError."""
    if folders := list((data_folder() / "removed").glob(f"{_ERASING}*")):
        for path in (cache_folder() / "pictures", *folders):
            delete(path)


def _binned(folder: Path) -> Binned:
    if removal := removals.read(folder):
        items = tuple(aside for home, aside in removal.moves if _is_item(home))
        return Binned(folder, removal.name, removal.date, items, removal if items else None)
    # A restore writes no note, nor did 0.1.0, which said an item's kind only if it was removed in My content.
    items, date = (*_items_in(folder), *folder.glob(f"children/*/*/{versions.WORK}/*")), _date_of(folder)
    is_a_restores = folder.name.startswith(_FROM_A_RESTORE) or not items
    name = "" if is_a_restores else readable(min(items, key=lambda item: (not item.is_dir(), item.name)).stem)
    if not items or any(item.parent == folder or item == folder for item in items):
        return Binned(folder, name, date, items, None)
    top = {item: data_folder() if item.parent.name == versions.WORK else data_folder() / "library" for item in items}
    moves = [(top[item] / item.relative_to(folder), item) for item in items]
    why = removals.OLDER_VERSION if is_a_restores else removals.REMOVED
    return Binned(folder, name, date, items, Removal(folder, name, why, moves, {}, date))


def _is_item(home: Path) -> bool:
    return home.parent.name == versions.WORK or home.is_relative_to(data_folder() / "library")


def _items_in(folder: Path) -> Iterator[Path]:
    for path in _parts(folder) if folder.is_dir() else [folder]:
        if path.is_dir() and (data_folder() / "library" / path.name).is_dir():
            yield from _parts(path)
        elif path.name not in _NO_ITEMS:
            yield path


def _parts(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not is_junk(path.name))


def _date_of(folder: Path) -> datetime:
    with suppress(ValueError):
        if found := re.search(r"\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d", folder.name):
            return datetime.fromisoformat(found[0].replace(".", ":"))
    return datetime.fromtimestamp(folder.stat().st_mtime)
