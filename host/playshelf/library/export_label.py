"""The hidden label in an exported zip, which says what each thing in it is and what it is called."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.store.store import typed

FILE = ".playshelf.json"
_LARGEST = 8 << 20


@dataclass(frozen=True)
class Label:
    name: str
    items: list[tuple[str, Source, str]]
    """The name of each one's kind, where it is, and its given name or nothing."""


def written_label(name: str, items: Sequence[tuple[str, str, str]]) -> bytes:
    listed = [{"kind": kind, "path": path, "name": given} for kind, path, given in items]
    return json.dumps({"format": 1, "name": name, "items": listed}, indent=1).encode()


def read_label(source: Source) -> Label | None:
    """A zip whose label is missing or does not fit is searched like any other."""
    if not (source.is_folder and source.path and source.path.is_file()):
        return None
    import zipfile
    import zlib

    try:
        source.children()  # Refuses a zip that is beyond the limits.
        with zipfile.ZipFile(source.path) as archive, archive.open(FILE) as file:
            label = json.loads(file.read(_LARGEST))
        items = [
            (typed(item["kind"], str), source.member(typed(item["path"], str)), typed(item["name"], str))
            for item in label["items"]
        ]
        return Label(typed(label["name"], str), items) if label["format"] == 1 else None
    except (ContentError, OSError, KeyError, TypeError, ValueError, RuntimeError, EOFError):
        return None
    except (zipfile.BadZipFile, zlib.error):
        return None
