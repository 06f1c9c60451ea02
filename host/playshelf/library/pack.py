"""A folder of content that a plugin brings."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Pack:
    """For one `activity`, or for all whose content is of one `kind`. The plugin in `package` brings it."""

    folder: Path
    package: str
    activity: str = ""
    kind: str = ""
    title: str = ""
    """In English."""
    icon: str = ""
    alone: bool = False
    """Its plugin has no activity, so someone has installed it for this content."""
    foreign: bool = False
    """It is being offered to an activity of another plugin."""
