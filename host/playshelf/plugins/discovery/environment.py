"""What kind of Python Playshelf is installed in."""

from __future__ import annotations

import os
import sys
from pathlib import Path

_KEEPERS = {"pipx_metadata.json": "pipx", "uv-receipt.toml": "uv"}


def keeper() -> str:
    """The tool that rebuilds this environment from a list of its own, if there is one."""
    return next((tool for file, tool in _KEEPERS.items() if Path(sys.prefix, file).exists()), "")


def is_plain_environment() -> bool:
    """A virtual environment that is the user's own to change."""
    return sys.prefix != sys.base_prefix and not keeper() and os.access(sys.prefix, os.W_OK)
