"""What this computer remembers about backups: its own mark, and its last one."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.problems import ContentError
from playshelf.store.store import Data, StrictStore, typed

FILE = "backups.toml"


def home() -> str:
    """The mark that tells this computer's backups from another's. A disk that refuses must not prevent a backup."""
    mark: str = read().get("home") or os.urandom(8).hex()
    _note({"home": mark})
    return mark


def note_backup(made: str, target: Path) -> None:
    _note({"last": made, "file": str(target.absolute())})


def read() -> Data:
    with suppress(ContentError):
        return _store().read()
    return {}


def _note(facts: Data) -> None:
    if not facts.items() <= read().items():
        with suppress(ContentError):
            _store().update(lambda data: data.update(facts))


def _store() -> StrictStore:
    return StrictStore(data_folder() / FILE, _check)


def _check(data: Data) -> None:
    for key in ("home", "last", "file"):
        typed(data.get(key, ""), str)
