"""Forgets the code of plugins that were replaced or removed, so that what is played next is read afresh."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from playshelf.translation import forget_catalogues

_stuck: dict[str, set[bytes]] = {}
"""The packages that could not be unloaded, each with the hashes of its files."""


def packages_loaded_from(folder: Path) -> set[str]:
    """Modules and packages with code of their own, as opposed to a namespace that several distributions share."""
    inside = {name for name, file in _files().items() if Path(file).is_relative_to(folder)}
    return {name for name in inside if name.rpartition(".")[0] not in inside}


def unload(packages: Iterable[str]) -> None:
    """Forgets these packages. One with compiled code loaded stays, since Python cannot load that twice."""
    files = _files()
    for package in packages:
        names = [name for name in list(sys.modules) if f"{name}.".startswith(f"{package}.")]
        if compiled := [name for name in names if files.get(name, "").endswith(tuple(EXTENSION_SUFFIXES))]:
            site = Path(files[compiled[0]]).parents[compiled[0].count(".")]
            _stuck.setdefault(package, _recorded(package, site))
        else:
            for name in names:
                del sys.modules[name]
    forget_catalogues()


def needs_restart(site: Path) -> bool:
    """Whether this folder holds a package of which this process is stuck with a different copy."""
    return any(_recorded(package, site) not in (set(), loaded) for package, loaded in _stuck.items())


def _recorded(package: str, site: Path) -> set[bytes]:
    starts = tuple(f"{package.replace('.', '/')}{ending}".encode() for ending in "/.")
    lines: list[bytes] = []
    for record in site.glob("*.dist-info/RECORD"):
        with suppress(OSError):
            lines += record.read_bytes().splitlines()
    return {line for line in lines if line.startswith(starts)}


def _files() -> dict[str, str]:
    # Not by attribute, which would wake a module that is loaded lazily.
    found = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.copy().items()}
    return {name: file for name, file in found.items() if isinstance(file, str)}
