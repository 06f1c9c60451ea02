"""The one file of a class folder that is not sealed. It tells a class's folder from any other."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playshelf.store.store import from_a_newer_playshelf

FOLDER, FILE = "Playshelf class", "playshelf-class.json"
FORMAT = 1
_LONGEST = 4096


@dataclass(frozen=True)
class Label:
    salt: bytes
    check: str
    """That of the right key."""

    @property
    def text(self) -> bytes:
        return json.dumps({"format": FORMAT, "salt": self.salt.hex(), "check": self.check}).encode()


def root_in(chosen: Path) -> Path:
    """Either the class's own folder may be chosen, or the one that holds it."""
    return chosen if chosen.name == FOLDER or os.path.exists(chosen / FILE) else chosen / FOLDER  # noqa: PTH110


def label_in(root: Path) -> Label | None:
    """None if there is none, or not yet a whole one. Raises `ContentError` if it is a newer Playshelf's."""
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError), (root / FILE).open("rb") as file:
        facts = json.loads(file.read(_LONGEST))
        if facts["format"] > FORMAT:
            raise from_a_newer_playshelf(str(root))
        return Label(bytes.fromhex(facts["salt"]), str(facts["check"]))
    return None


def is_class(path: Path) -> bool:
    """Whether this is a class's own folder, or its label."""
    return path.name == FILE or os.path.exists(path / FILE)  # noqa: PTH110 - it never raises
