"""Fetches Python, and the libraries under it, from conda-forge."""

from __future__ import annotations

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from packager.targets import OLDEST_GLIBC, OLDEST_MACOS, PYTHON, Target
from packager.tools import CACHE, run


@dataclass(frozen=True)
class CondaPackage:
    name: str
    version: str
    licence: str
    folder: Path


def fetch_python(target: Target) -> list[CondaPackage]:
    """Each is only unpacked. Installing would write this computer's paths into it, and so break macOS's signatures."""
    with tempfile.TemporaryDirectory(dir=CACHE) as unused:
        wanted = "--download-only", "--platform", target.conda, f"python={PYTHON}", *target.conda_choices
        plan = json.loads(_create(Path(unused, "python"), *wanted))
    unpacked = {index.parents[1].name: index.parents[1] for index in _downloads(target.conda, "noarch")}
    return [
        CondaPackage(
            each["name"], each["version"], each["license"], unpacked["{name}-{version}-{build}".format(**each)]
        )
        for each in plan["actions"]["LINK"]
    ]


def own_python() -> Path:
    """The packages' version of Python, but for the computer that builds them."""
    program = CACHE / f"python{PYTHON}" / "bin" / "python"
    if not program.exists():
        _create(program.parents[1], f"python={PYTHON}")
    return program


def _create(prefix: Path, *wanted: str) -> str:
    channel = "--override-channels", "--channel", "conda-forge"
    return run(
        *("micromamba", "create", "--yes", "--json", "--prefix", str(prefix), *channel, *wanted),
        folder=CACHE,
        MAMBA_ROOT_PREFIX=str(CACHE / "conda"),
        CONDA_PKGS_DIRS=str(CACHE / "conda" / "pkgs"),
        CONDA_OVERRIDE_GLIBC=OLDEST_GLIBC,
        CONDA_OVERRIDE_OSX=OLDEST_MACOS,
    )


def _downloads(*platforms: str) -> list[Path]:
    indexes = (CACHE / "conda" / "pkgs").glob("**/info/index.json")
    return [index for index in indexes if json.loads(index.read_bytes()).get("subdir") in platforms]
