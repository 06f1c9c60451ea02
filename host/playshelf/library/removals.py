"""What has left the library: each removal is a folder in `removed/`, with a note from which it can be put back."""

from __future__ import annotations

import time
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.library.drafts import follow_items
from playshelf.media.names import readable
from playshelf.problems import ContentError
from playshelf.store.disk import if_possible, move_all, numbered, write_errors, write_whole
from playshelf.store.store import Data, typed
from playshelf.translation import _

NOTE = ".removal.toml"
"""Hidden, because no item is."""
REMOVED, OLDER_VERSION = "removed", "older version"
_FORMAT = 1
_HOMES = ("library", "children", "drafts")


@dataclass(frozen=True)
class Removal:
    folder: Path
    name: str
    why: str
    moves: list[tuple[Path, Path]]
    """Where each part came from, and where it is in `folder`."""
    forgotten: Data
    """What `albums.toml` said of it."""
    date: datetime = field(default_factory=datetime.now)


def new_folder() -> Path:
    folders = (data_folder() / "removed" / name for name in numbered(time.strftime("%Y-%m-%d %H.%M.%S")))
    return next(folder for folder in folders if not folder.exists())


def place_in(folder: Path, item: Path) -> Path:
    """KIND/NAME for an item of the library. A child's work keeps its whole path, which says whose it is."""
    return folder / _inside(data_folder(), item).as_posix().removeprefix("library/")


def carry_out(removal: Removal, then: Callable[[], object] = lambda: None) -> None:
    """Makes all of its moves and calls `then`, or does nothing. The note comes first, so a kill strands no part."""
    try:
        with write_errors(removal.name, _("It could not be removed.")):
            write_whole(removal.folder / NOTE, _note_of(removal))
            move_all(removal.moves)
    except ContentError:
        _clear_away(removal)
        raise
    try:
        then()
    except ContentError:
        with write_errors(removal.name, _("It could not be put back.")):
            move_all([(aside, home) for home, aside in removal.moves])
        _clear_away(removal)
        raise


def waiting() -> list[Removal]:
    """Those that have a note, the newest first."""
    notes = (data_folder() / "removed").glob(f"*/{NOTE}")
    found = filter(None, (read(note.parent) for note in notes))
    return sorted(found, key=lambda removal: removal.date, reverse=True)


def read(folder: Path) -> Removal | None:
    """With only the parts that are still there. None if its note is missing or damaged."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        note = tomllib.loads((folder / NOTE).read_text("utf-8"))
        albums.check(note["forgotten"])
        moves = [(_within(data_folder(), part["from"]), _within(folder, part["at"])) for part in note["parts"]]
        if note["format"] == _FORMAT and all(home.relative_to(data_folder()).parts[0] in _HOMES for home, _at in moves):
            there, date = [(home, aside) for home, aside in moves if aside.exists()], typed(note["date"], datetime)
            title, why = typed(note["title"], str), typed(note["why"], str)
            return Removal(folder, title, why, there, note["forgotten"], date.replace(tzinfo=None))
    return None


def put_back(removal: Removal) -> None:
    """If one of its file names has been taken meanwhile, that file and its namesakes are numbered."""
    moves = [(home, aside) for home, aside in removal.moves if aside.exists()]
    homes = {home: home for home, _aside in moves}
    for taken in [home for home in homes if home.exists()]:
        namesakes = [home for home in homes if (home.parent, home.stem) == (taken.parent, taken.stem)]
        stems = numbered(taken.stem)
        stem = next(stem for stem in stems if not any(home.with_stem(stem).exists() for home in namesakes))
        homes |= {home: home.with_stem(stem) for home in namesakes}
    with write_errors(removal.name, _("It could not be put back.")):
        move_all([(aside, homes[home]) for home, aside in moves])
    follow_items(homes)
    # The note goes last: after a kill, putting back what is left of it still brings back the names.
    albums.recall(removal.forgotten, {_key(old): _key(new) for old, new in homes.items()})
    _clear_away(removal)


def _key(item: Path) -> str:
    return readable(f"{item.parent.name}/{item.name}")


def _note_of(removal: Removal) -> bytes:
    import tomli_w

    parts = [
        {"from": _path_in(data_folder(), home), "at": _path_in(removal.folder, aside)} for home, aside in removal.moves
    ]
    note = {"format": _FORMAT, "title": removal.name, "date": removal.date, "why": removal.why, "parts": parts}
    return tomli_w.dumps(note | {"forgotten": removal.forgotten}).encode(errors="replace")


def _inside(folder: Path, path: Path) -> Path:
    """The path may have come to the folder by way of a symbolic link."""
    if folder in path.parents:
        return path.relative_to(folder)
    real = path.parent.resolve() / path.name
    top = next(name for name in _HOMES if real.is_relative_to((folder / name).resolve()))
    return Path(top, real.relative_to((folder / top).resolve()))


def _path_in(folder: Path, path: Path) -> str:
    """Bytes that are no text, in a name that was made by hand, are written as %XX."""
    text = _inside(folder, path).as_posix().replace("%", "%25")
    return "".join(f"%{ord(sign) - 0xDC00:02X}" if "\udc80" <= sign <= "\udcff" else sign for sign in text)


def _within(folder: Path, written: str) -> Path:
    from urllib.parse import unquote

    path = Path(unquote(typed(written, str), errors="surrogateescape"))
    if path.anchor or ".." in path.parts or not path.parts:
        raise ValueError(written)
    return folder / path


def _clear_away(removal: Removal) -> None:
    """Takes away the note and the empty folders, unless a part still lies there."""
    if not any(aside.exists() for _home, aside in removal.moves):
        if_possible((removal.folder / NOTE).unlink)
        for folder in (*{aside.parent for _home, aside in removal.moves}, removal.folder):
            if_possible(folder.rmdir)
