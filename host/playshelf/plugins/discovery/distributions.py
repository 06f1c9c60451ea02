"""The packages in this Python, plugins or not, so that what an installer did can be seen."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from playshelf.plugins.discovery.entries import file_time, installed_distributions, search_path


class Distribution(NamedTuple):
    name: str
    version: str
    installed_at: int
    folder: Path
    """That of its metadata."""

    @property
    def origin(self) -> dict[str, Any]:
        """Its direct_url.json, which is empty for one that came from an index."""
        try:
            return dict(json.loads((self.folder / "direct_url.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}


def package_name(name: str) -> str:
    """The one spelling that all installers agree on."""
    return re.sub(r"[-_.]+", "-", name).lower()


def distributions() -> dict[str, Distribution]:
    return distributions_on(search_path())


def distributions_on(path: list[str]) -> dict[str, Distribution]:
    found = (_distribution(Path(folder)) for folder in installed_distributions(path))
    return {each.name: each for each in found}


def _distribution(folder: Path) -> Distribution:
    name, _dash, version = folder.stem.partition("-")
    return Distribution(package_name(name), version, file_time(f"{folder}/RECORD"), folder)
