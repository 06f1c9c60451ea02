"""Reads a home with the standard library alone, so that no check depends on the code that it checks."""

from __future__ import annotations

import hashlib
import shutil
import sqlite3
import tempfile
import tomllib
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

_ALWAYS_HIDDEN = (".lock", ".joined", ".joined-link", ".removal.toml")


def toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def files(folder: Path) -> dict[str, str]:
    """A checksum of each that is not hidden and is no spare, by its path."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    seen = (name for name in paths if "/." not in f"/{name}" and not name.endswith(".spare"))
    return {name: hashlib.sha1(paths[name].read_bytes()).hexdigest()[:12] for name in seen}


def leftovers(folder: Path) -> list[str]:
    found = (*folder.rglob(".*"), *folder.rglob("*.damaged-*"))
    return [path.relative_to(folder).as_posix() for path in found if path.name not in _ALWAYS_HIDDEN]


def stored_twice(folder: Path) -> list[str]:
    """The pictures that take room more than once."""
    pictures = {path.stat().st_ino: path for suffix in ("jpg", "png") for path in folder.rglob(f"*.{suffix}")}
    counts = Counter(path.read_bytes() for path in pictures.values())
    return [path.name for path in pictures.values() if counts[path.read_bytes()] > 1]


def events(data: Path) -> list[dict[str, Any]]:
    """From a copy, so that what a kill left is the product's to roll back."""
    if not (data / "journal.sqlite").exists():
        return []
    with tempfile.TemporaryDirectory() as folder:
        for file in data.glob("journal.sqlite*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, "journal.sqlite"))) as database:
            database.row_factory = sqlite3.Row
            assert database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                return []
            return [dict(row) for row in database.execute("SELECT * FROM events ORDER BY at, number")]
