"""Fetches what a plugin depends on, apart from what Playshelf and the other plugins provide."""

from __future__ import annotations

import zipfile
from collections.abc import Sequence
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement

from playshelf.plugins.discovery import plugin_folder
from playshelf.plugins.discovery.distributions import distributions_on, package_name
from playshelf.plugins.installing import pip
from playshelf.plugins.installing.outcomes import NotDone, Offline, Report
from playshelf.plugins.installing.provided_packages import ProvidedPackage, provided
from playshelf.plugins.installing.wheel import Wheel, read_wheel
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _


def libraries_for(wheel: Wheel, at_hand: Sequence[Wheel], report: Report, *, build: bool) -> list[Wheel]:
    """`at_hand` are taken in preference to an index's."""
    have = {name: each for name, each in provided().items() if name != wheel.name}
    if not (lacking := [each.name for each in wheel.needs if not _is_met(each, have)]):
        return []
    folder = scratch_folder()
    # All plugins run in one Python, so two that bring the same library must bring the same version.
    shared = {
        name: (each.version, plugin.name)
        for plugin in plugin_folder.added()
        if plugin.name != wheel.name and plugin.fits
        for name, each in distributions_on([str(plugin.folder)]).items()
        if name != wheel.name and name not in have
    }
    files = {each.name: each.file for each in at_hand if each.name != wheel.name}
    files |= {name: _stand_in(name, each, folder) for name, each in have.items()}
    lines = [f"{name}=={version}" for name, (version, _holder) in shared.items()]
    lines += [f"{name} @ {file.as_uri()}" for name, file in files.items()]
    (constraints := folder / "constraints.txt").write_text("\n".join(lines), encoding="utf-8")
    held = {name: holder for name, (_version, holder) in shared.items()} | {n: each.holder for n, each in have.items()}
    wanted = f"{wheel.name}[{','.join(wheel.extras)}] @ {wheel.file.as_uri()}"
    try:
        fetched = pip.gather(["--constraint", str(constraints), wanted], report, build=build, held=held)
    except Offline as error:
        text = _("It needs {names}, and the package index could not be reached. Connect to the internet and try again.")
        raise Offline(text.format(names=", ".join(lacking))) from error
    libraries = [each for each in map(read_wheel, fetched) if each.name != wheel.name and each.name not in have]
    _refuse_hidden(wheel, libraries)
    return libraries


def _refuse_hidden(wheel: Wheel, libraries: list[Wheel]) -> None:
    """A package that this Python holds for some other purpose is imported in place of the plugin's copy."""
    installed = plugin_folder.own_distributions()
    brought = set() if wheel.name in installed else {each.name for each in libraries}
    for need in (need for each in (wheel, *libraries) for need in each.needs):
        found = installed.get(name) if (name := package_name(need.name)) in brought else None
        if found and not need.specifier.contains(Distribution.at(found.folder).version, True):
            text = _("It needs another version of {name} than the one in {folder}. Update or remove that one first.")
            raise NotDone(text.format(name=found.name, folder=found.folder.parent))


def _is_met(requirement: Requirement, have: dict[str, ProvidedPackage]) -> bool:
    found = have.get(package_name(requirement.name))
    return found is not None and not requirement.extras and requirement.specifier.contains(found.version, True)


def _stand_in(name: str, package: ProvidedPackage, folder: Path) -> Path:
    """An empty wheel, with which pip checks the version and asks no index. On PyPI, `playshelf` is a stranger's."""
    stem = f"{name.replace('-', '_')}-{package.version}"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {package.version}", *package.extras]
    with zipfile.ZipFile(file := folder / f"{stem}-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(metadata))
        archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    return file
