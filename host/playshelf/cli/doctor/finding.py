"""What a check found."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    id: str
    status: Literal["ok", "warning", "failed"]
    """Only what Playshelf cannot do without may fail."""
    message: str
    mend: str = ""
