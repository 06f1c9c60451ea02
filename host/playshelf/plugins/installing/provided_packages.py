"""The packages of which no plugin may bring a second copy: Playshelf, its libraries, and the other plugins."""

from __future__ import annotations

from functools import cache
from importlib.metadata import Distribution
from typing import NamedTuple

from packaging.requirements import Requirement

from playshelf.plugins.discovery import plugin_folder
from playshelf.plugins.discovery.distributions import distributions_on, package_name
from playshelf.plugins.discovery.entries import HOST_DISTRIBUTION, entry_points, installed_distributions, search_path
from playshelf.version import __version__

_STRAYS = {"test", "tests", "docs", "examples"}
"""Careless wheels hold these, and nothing imports them."""


class ProvidedPackage(NamedTuple):
    version: str
    holder: str
    """Playshelf, or the plugin that it is."""
    extras: tuple[str, ...] = ()
    """The lines of its metadata that say what each of its extras needs."""


def provided() -> dict[str, ProvidedPackage]:
    added = [each for each in plugin_folder.added() if each.fits]
    everything = distributions_on(search_path(plugin_folder.path_with(added)))
    entries = entry_points(installed_distributions(search_path(plugin_folder.own_path())))
    plugins = {package_name(entry.distribution) for entry in entries} | {each.name for each in added}
    found = {name: _provided(Distribution.at(everything[name].folder), name) for name in plugins & everything.keys()}
    found |= {name: each for name, (each, _distribution) in _playshelfs_own().items()}
    return found | {HOST_DISTRIBUTION: ProvidedPackage(__version__, HOST_DISTRIBUTION)}


@cache
def playshelfs_packages() -> frozenset[str]:
    """The names under which Playshelf and its libraries are imported."""
    records = (each.read_text("RECORD") or "" for _provided, each in _playshelfs_own().values())
    files = (line.partition(",")[0] for record in records for line in record.splitlines())
    names = {file.partition("/")[0].removesuffix(".py") for file in files if file.endswith(".py")}
    return frozenset(filter(str.isidentifier, names - _STRAYS)) | {HOST_DISTRIBUTION}


@cache
def _playshelfs_own() -> dict[str, tuple[ProvidedPackage, Distribution]]:
    """Playshelf and what it depends on. This Python's other packages may be gone after an upgrade."""
    here = plugin_folder.own_distributions()
    found: dict[str, tuple[ProvidedPackage, Distribution]] = {}
    wanted, seen = [(HOST_DISTRIBUTION, "")], set()
    while wanted:
        name, extra = item = wanted.pop()
        if item not in seen and name in here:
            seen.add(item)
            distribution = Distribution.at(here[name].folder)
            found[name] = _provided(distribution, HOST_DISTRIBUTION), distribution
            for each in map(Requirement, distribution.requires or ()):
                if not each.marker or each.marker.evaluate({"extra": extra}):
                    wanted += [(package_name(each.name), extra) for extra in ("", *each.extras)]
    return found


def _provided(distribution: Distribution, holder: str) -> ProvidedPackage:
    metadata = distribution.metadata
    extras = [f"Provides-Extra: {each}" for each in metadata.get_all("Provides-Extra") or ()]
    extras += [f"Requires-Dist: {each}" for each in metadata.get_all("Requires-Dist") or () if "extra ==" in each]
    return ProvidedPackage(metadata["Version"], holder, tuple(extras))
