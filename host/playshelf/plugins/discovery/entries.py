"""The entry points in the group `playshelf`, each with a stamp that changes when its plugin does.

importlib.metadata is slow to import, so what it read is remembered, and a warm start only looks at times and sizes.
"""

# pathlib would double the time that this takes at every start.
# ruff: noqa: PTH109, PTH116, PTH117, PTH118, PTH119, PTH120, PTH208

from __future__ import annotations

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Any, NamedTuple

GROUP = "playshelf"
HOST_DISTRIBUTION = "playshelf"


class Entry(NamedTuple):
    name: str
    target: str
    """A module, perhaps followed by a colon and an attribute."""
    distribution: str = ""
    version: str = ""
    stamp: str = ""
    installed_at: int = 0
    site: str = ""
    """The folder on the path that holds its distribution."""

    @property
    def key(self) -> str:
        """Two distributions may give their entry points the same name."""
        return f"{_plain(self.distribution)}/{self.name}"

    @property
    def package(self) -> str:
        return self.target.partition(":")[0].partition(".")[0]

    @property
    def bundled(self) -> bool:
        return self.distribution == HOST_DISTRIBUTION


def search_path(path: list[str] | None = None) -> list[str]:
    """`path`, or else `sys.path`, with the current folder last, where a stray random.py shadows nothing."""
    folders = dict.fromkeys(os.path.normpath(folder) for folder in path or sys.path if isinstance(folder, str))
    try:
        here = os.getcwd()
    except OSError:
        return [folder for folder in folders if os.path.isabs(folder)]
    return sorted((os.path.normpath(os.path.join(here, folder)) for folder in folders), key=here.__eq__)


def installed_distributions(path: list[str]) -> list[str]:
    """The metadata folders on the path. As for imports, the first of a name hides the others."""
    found: dict[str, str] = {}
    for folder in path:
        with contextlib.suppress(OSError, ValueError):
            for name in sorted(os.listdir(folder)):
                # pip renames what it is removing to "~ame", and an interrupted run leaves that behind.
                if name.endswith((".dist-info", ".egg-info")) and not name.startswith("~"):
                    found.setdefault(_plain(name.rpartition(".")[0].partition("-")[0]), f"{folder}{os.sep}{name}")
    return list(found.values())


def entry_points(distributions: list[str], known: dict[str, Any] | None = None) -> list[Entry]:
    """The bundled plugins, then the others in the order in which they were installed. `known` is kept up to date."""
    known = {} if known is None else known
    entries = {entry.key: entry for folder in distributions for entry in _entries_of(folder, known)}
    return sorted(entries.values(), key=lambda entry: (not entry.bundled, entry.installed_at))


def file_time(file: str) -> int:
    try:
        return os.stat(file).st_mtime_ns
    except OSError:
        return 0


def _entries_of(folder: str, known: dict[str, Any]) -> Iterator[Entry]:
    try:
        listed = os.stat(f"{folder}/entry_points.txt")
    except OSError:
        return
    # Every installer writes RECORD afresh, even for the same version. Without one, the source lies where it is edited.
    recorded = file_time(f"{folder}/RECORD")
    if known.get(folder, [None])[0] != (seen := f"{listed.st_mtime_ns} {listed.st_size} {recorded}"):
        known[folder] = [seen, *_read(folder)]
    _seen, distribution, version, editable, targets = known[folder]
    installed_at = recorded or listed.st_mtime_ns
    for name, target in targets.items():
        sources = _source_times(Entry(name, target).package) if editable or not recorded else 0
        stamp = f"{folder} {version} {target} {installed_at} {sources}"
        yield Entry(name, target, distribution, version, stamp, installed_at, os.path.dirname(folder))


def _read(folder: str) -> tuple[str, str, bool, dict[str, str]]:
    """A distribution's name and version, whether it is editable, and its targets. Damage costs only its plugin."""
    from importlib.metadata import Distribution

    found, name = Distribution.at(folder), os.path.basename(folder).rpartition(".")[0].partition("-")[0]
    text = version = ""
    with contextlib.suppress(OSError, ValueError, TypeError):
        if f"[{GROUP}]" in (text := found.read_text("entry_points.txt") or ""):
            with contextlib.suppress(Exception):  # What is raised for missing metadata varies with Python's version.
                name, version = found.name or name, found.version or ""
            editable = '"editable":true' in "".join((found.read_text("direct_url.json") or "").split())
            group = found.entry_points.select(group=GROUP)
            return name, version, editable, {each.name: each.value.partition("[")[0].replace(" ", "") for each in group}
    return name, version, False, {name: ""} if f"[{GROUP}]" in text else {}


def _source_times(package: str) -> int:
    try:
        spec = find_spec(package)
    except (ImportError, ValueError):
        return 0
    if spec is None:
        return 0
    files = [file for folder in spec.submodule_search_locations or () for file in _source_files(folder)]
    return zlib.crc32(ascii([(file, file_time(file)) for file in sorted(files) or [spec.origin or ""]]).encode())


def _source_files(folder: str) -> Iterator[str]:
    with contextlib.suppress(OSError), os.scandir(folder) as items:
        for item in items:
            if item.name.endswith(".py"):
                yield item.path
            elif item.name.isidentifier() and item.name != "__pycache__" and item.is_dir(follow_symlinks=False):
                yield from _source_files(item.path)


def _plain(distribution: str) -> str:
    return distribution.lower().replace("-", "_").replace(".", "_")
