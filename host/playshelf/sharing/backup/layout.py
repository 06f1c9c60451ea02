"""Which files a backup holds, what they are called in the zip, and which of them are merged and not copied."""

from __future__ import annotations

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

from playshelf.children import migration, profiles, set_work, shown_table
from playshelf.folders import data_folder, settings_folder
from playshelf.library import albums, versions
from playshelf.media.names import is_junk, readable
from playshelf.media.source import unreadable
from playshelf.portable.names import plain_name
from playshelf.sharing.backup import ledger
from playshelf.store import journal, pin
from playshelf.store.store import Change, StrictStore, any_shape

Report = Callable[[int, int], None]
"""Hears how much is done, of how much. It may raise, to stop the work."""

FORMAT = 2
MANIFEST, JOURNAL = "playshelf-backup.json", "journal.jsonl"
CHILDREN, ALBUMS = f"data/{profiles.FILE}", f"data/{albums.FILE}"
WORK = f"data/{set_work.FILE}"
LARGEST_PACKED_TEXT = 64 << 20
"""What must be read whole is not compressed beyond this size, so that a small zip can never fill the memory."""
_LEFT_OUT = (
    *("removed", "drafts", "wheels", "launcher", "plugins", "cache", "class", versions.FOLDER),
    *(ledger.FILE, pin.FILE, f"{journal.FILE}*", "*.toml.*"),
)
"""All else in the data folder is saved. Nor are these ever restored: plugins, wheels and launchers are programs."""
_NOT_SETTINGS = (profiles.FILE, set_work.FILE, albums.FILE, ledger.FILE, pin.FILE)
"""On Windows and macOS the settings and the data share a folder. A restore must not bring back a forgotten PIN."""
_CHECKS: dict[str, Change] = {
    r"data/shown/[^/]+\.toml": shown_table.check,
    ALBUMS: albums.check,
    WORK: set_work.work_in,
    r"settings/plugins\.toml": lambda data: [list(ids) for ids in data.get("off", {}).values()],
    r"settings/.+": any_shape,
}


def place_of(name: str) -> Path:
    """Where a member of the zip belongs on this computer."""
    top, *parts = name.split("/")
    folder = settings_folder() if top == "settings" else data_folder()
    return folder.joinpath(*parts)


def store_of(name: str) -> StrictStore | None:
    """The file here that this member is merged into, if it is one of those."""
    if not name.endswith(".toml"):
        return None
    checks = (check for pattern, check in _CHECKS.items() if re.fullmatch(pattern, name))
    check = migration.check_for(name.removeprefix("data/")) or next(checks, None)
    return StrictStore(place_of(name), check) if check else None


def item_in(name: str) -> tuple[str, str, str] | None:
    """For a part of an item, a piece of work or a recording: the folder of those, its name, and the path inside."""
    found = re.fullmatch(r"(?s)(data/(?:(?:library|recordings)/[^/]+|children/[^/]+/[^/]+/work))/([^/]+)/?(.*)", name)
    return (found[1], found[2], found[3]) if found else None


def everything() -> dict[str, Path]:
    """The files that are here, by their names in the zip."""
    try:
        files = {f"settings/{readable(path.name)}": path for path in sorted(settings_folder().glob("*.toml"))}
        files = {name: path for name, path in files.items() if belongs(name) and path.is_file()}
        for top in sorted(data_folder().iterdir()) if data_folder().is_dir() else ():
            if top not in files.values() and not _is_left_out(top.name):
                inside = versions.files_in(top, "data/" + readable(top.name).replace("\\", "_"))
                files |= {name: path for name, path in inside if belongs(name)}
        return files
    except OSError as error:
        raise unreadable(error) from error


def escapes(name: str) -> bool:
    parts = name.split("/")
    return "\\" in name or "\0" in name or ":" in parts[0] or any(part in ("", ".", "..") for part in parts)


def belongs(name: str) -> bool:
    top, *parts = name.split("/")
    if not parts or escapes(name) or any(map(is_junk, parts)):
        return False
    if top == "settings":
        return len(parts) == 1 and parts[0].endswith(".toml") and _spelling(parts[0]) not in _NOT_SETTINGS
    # A file must not stand where one of the folders will be wanted, nor a folder in a store's place.
    fits = "." in _spelling(parts[0]) if len(parts) == 1 else not _spelling(parts[0]).endswith(".toml")
    return top == "data" and fits and not _is_left_out(parts[0])


def _is_left_out(name: str) -> bool:
    return is_junk(name) or any(fnmatchcase(_spelling(name), pattern) for pattern in _LEFT_OUT)


def _spelling(name: str) -> str:
    """A key that is equal for all names that some disk takes for one."""
    return plain_name(name).casefold()
