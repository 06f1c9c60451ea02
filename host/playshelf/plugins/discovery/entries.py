"""The entry points in the group `playshelf`, each with a stamp that changes when its plugin does.

The few files involved are read directly: importing importlib.metadata alone takes longer than all of this, and one
malformed entry_points.txt in any distribution stops it.
"""

# pathlib would double the time that this takes at every start.
# ruff: noqa: PTH109, PTH116, PTH117, PTH118, PTH119, PTH120, PTH123, PTH208

from __future__ import annotations

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator
from importlib.util import find_spec
from typing import NamedTuple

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
    """Their metadata folders. As for imports, the first of a name on the path hides the others."""
    found: dict[str, str] = {}
    for folder in path:
        with contextlib.suppress(OSError, ValueError):
            for name in sorted(os.listdir(folder)):
                # pip renames what it is removing to "~ame", and an interrupted run leaves that behind.
                if name.endswith((".dist-info", ".egg-info")) and not name.startswith("~"):
                    found.setdefault(_plain(name.rpartition(".")[0].partition("-")[0]), f"{folder}{os.sep}{name}")
    return list(found.values())


def entry_points(distributions: list[str]) -> list[Entry]:
    """The bundled plugins, then the others in the order in which they were installed."""
    entries = {entry.key: entry for folder in distributions for entry in _entries_of(folder)}
    return sorted(entries.values(), key=lambda entry: (not entry.bundled, entry.installed_at))


def file_time(file: str) -> int:
    try:
        return os.stat(file).st_mtime_ns
    except OSError:
        return 0


def _entries_of(folder: str) -> Iterator[Entry]:
    targets = targets_in(_read(f"{folder}/entry_points.txt"))
    if not targets:
        return
    metadata = _read(f"{folder}/METADATA") or _read(f"{folder}/PKG-INFO")
    distribution = _header(metadata, "Name") or os.path.basename(folder).rpartition(".")[0].partition("-")[0]
    version = _header(metadata, "Version")
    # Every installer writes RECORD afresh, even for the same version. Without one, the source lies where it is edited.
    recorded = file_time(f"{folder}/RECORD")
    editable = not recorded or '"editable":true' in "".join(_read(f"{folder}/direct_url.json").split())
    installed_at = recorded or file_time(f"{folder}/entry_points.txt")
    for name, target in targets:
        sources = _source_times(Entry(name, target).package) if editable else 0
        stamp = f"{folder} {version} {target} {installed_at} {sources}"
        yield Entry(name, target, distribution, version, stamp, installed_at, os.path.dirname(folder))


def targets_in(text: str) -> list[tuple[str, str]]:
    if GROUP not in text:
        return []
    group, targets = "", []
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            group = line.strip("[] ")
        elif group == GROUP and line and not line.startswith(("#", ";")):
            name, _equals, target = line.partition("=")
            targets.append((name.strip(), target.partition("[")[0].replace(" ", "")))
    return targets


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


def _header(metadata: str, name: str) -> str:
    return f"\n{metadata}".partition(f"\n{name}:")[2].partition("\n")[0].strip()


def _plain(distribution: str) -> str:
    return distribution.lower().replace("-", "_").replace(".", "_")


def _read(file: str) -> str:
    try:
        with open(file, "rb", buffering=0) as stream:
            return stream.read().decode("utf-8-sig", errors="replace")
    except OSError:
        return ""
