"""Fetches what a plugin depends on, apart from what Playshelf and the other plugins provide."""

from __future__ import annotations

import zipfile
from collections.abc import Sequence
from pathlib import Path

from packaging.requirements import Requirement

from playshelf.discovery import plugin_folder
from playshelf.discovery.distributions import distributions_on, package_name
from playshelf.installing import pip
from playshelf.installing.outcomes import Report
from playshelf.installing.provided import Provided, provided
from playshelf.installing.wheel import Wheel, read_wheel
from playshelf.services.scratch import scratch_folder


def libraries_for(wheel: Wheel, at_hand: Sequence[Wheel], report: Report, *, build: bool) -> list[Wheel]:
    """`at_hand` are taken in preference to an index's."""
    have = {name: each for name, each in provided().items() if name != wheel.name}
    if all(_is_met(each, have) for each in wheel.needs):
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
    fetched = pip.gather(["--constraint", str(constraints), wanted], report, build=build, held=held)
    return [each for each in map(read_wheel, fetched) if each.name != wheel.name and each.name not in have]


def _is_met(requirement: Requirement, have: dict[str, Provided]) -> bool:
    found = have.get(package_name(requirement.name))
    return found is not None and not requirement.extras and requirement.specifier.contains(found.version, True)


def _stand_in(name: str, package: Provided, folder: Path) -> Path:
    """An empty wheel, with which pip checks the version and asks no index. On PyPI, `playshelf` is a stranger's."""
    stem = f"{name.replace('-', '_')}-{package.version}"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {package.version}", *package.extras]
    with zipfile.ZipFile(file := folder / f"{stem}-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(metadata))
        archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    return file
