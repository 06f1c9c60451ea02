"""Forgets the code of plugins that were replaced or removed, so that what is played next is read afresh."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from playshelf.translation import forget_catalogues

_stuck: set[str] = set()


def packages_loaded_from(folder: Path) -> set[str]:
    """Modules and packages with code of their own, as opposed to a namespace that several distributions share."""
    inside = {name for name, file in _files().items() if Path(file).is_relative_to(folder)}
    return {name for name in inside if name.rpartition(".")[0] not in inside}


def unload(packages: Iterable[str]) -> None:
    """One that has loaded compiled code stays, since Python cannot load that a second time."""
    files = _files()
    for package in packages:
        names = [name for name in list(sys.modules) if f"{name}.".startswith(f"{package}.")]
        if any(files.get(name, "").endswith(tuple(EXTENSION_SUFFIXES)) for name in names):
            _stuck.add(package)
        else:
            for name in names:
                del sys.modules[name]
    forget_catalogues()


def needs_restart(site: Path) -> bool:
    """Whether this folder holds a package of which this process is stuck with an earlier copy."""
    places = (site.joinpath(*package.split(".")) for package in _stuck)
    return any(place.is_dir() or any(place.parent.glob(f"{place.name}.*")) for place in places)


def _files() -> dict[str, str]:
    # Not by attribute, which would wake a module that is loaded lazily.
    found = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.copy().items()}
    return {name: file for name, file in found.items() if isinstance(file, str)}
