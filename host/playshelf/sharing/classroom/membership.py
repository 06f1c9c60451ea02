"""Which class this computer belongs to. It is kept in `class/`, which no backup holds."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.store.store import Data, StrictStore, typed

FOLDER, FILE = "class", "class.toml"


@dataclass(frozen=True)
class Membership:
    root: Path
    key: bytes = field(repr=False)
    computer: str
    name: str = ""
    """What a grown-up has called this computer, if anything."""


def own_folder() -> Path:
    return data_folder() / FOLDER


def read() -> Membership | None:
    data = _store().read()
    return _membership(data) if data else None


def save(membership: Membership) -> None:
    """Raises `ContentError` if the disk refuses."""
    root = os.fsencode(membership.root).hex() if _is_not_text(membership.root) else str(membership.root)
    fields = {"folder": root, "key": membership.key.hex(), "computer": membership.computer, "name": membership.name}
    _store().update(lambda data: data.update(fields))


def end() -> None:
    _store().delete()


def new_computer_id() -> str:
    return os.urandom(6).hex()


def _is_not_text(path: Path) -> bool:
    return any("\ud800" <= sign <= "\udfff" for sign in str(path))


def _membership(data: Data) -> Membership:
    folder, key, computer = typed(data["folder"], str), bytes.fromhex(data["key"]), typed(data["computer"], str)
    if len(key) != 64 or not computer.isalnum():
        raise ValueError("key")
    root = Path(os.fsdecode(bytes.fromhex(folder)) if folder.isalnum() else folder)
    return Membership(root, key, computer, typed(data.get("name", ""), str))


def _store() -> StrictStore:
    return StrictStore(own_folder() / FILE, lambda data: data and _membership(data))
