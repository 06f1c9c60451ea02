"""The packages in this Python, plugins or not, and the tool that manages them."""

from __future__ import annotations

import json
import os
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from playshelf.plugins.discovery.entries import file_time, installed_distributions, search_path

SHIPPED = "playshelf-installer"
"""What the installers give as the tool that installed an extra."""
_MANAGING_TOOLS = {"pipx_metadata.json": "pipx", "uv-receipt.toml": "uv"}


class Distribution(NamedTuple):
    name: str
    version: str
    installed_at: int
    folder: Path
    """That of its metadata."""

    @property
    def is_shipped(self) -> bool:
        """Whether it came in one of Playshelf's installers, as the extras do. Those are never changed."""
        try:
            return (self.folder / "INSTALLER").read_bytes().strip() == SHIPPED.encode()
        except OSError:
            return False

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


def distribution_in(site: str, name: str) -> Distribution | None:
    return distributions_on([site]).get(package_name(name))


def managing_tool() -> str:
    """The tool that rebuilds this environment from a list of its own, if there is one."""
    return next((tool for file, tool in _MANAGING_TOOLS.items() if Path(sys.prefix, file).exists()), "")


def is_plain_environment() -> bool:
    """A virtual environment that is the user's own to change."""
    return sys.prefix != sys.base_prefix and not managing_tool() and os.access(sys.prefix, os.W_OK)


def _distribution(folder: Path) -> Distribution:
    name, _dash, version = folder.stem.partition("-")
    return Distribution(package_name(name), version, file_time(f"{folder}/RECORD"), folder)
