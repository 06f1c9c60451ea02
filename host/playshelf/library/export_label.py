"""The hidden label in an exported zip, which says what each thing in it is and what it is called."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playshelf.library import albums
from playshelf.media import Source
from playshelf.media.names import GivenName
from playshelf.problems import ContentError
from playshelf.store.store import typed

FILE = ".playshelf.json"
_LARGEST = 8 << 20


@dataclass(frozen=True)
class Label:
    name: str
    items: list[tuple[str, Source, str]]
    """The name of each one's kind, where it is, and its given name or nothing."""


def written_label(name: str, items: Sequence[tuple[str, str, str]], photos: Mapping[str, GivenName]) -> bytes:
    """`photos` holds the names of those in its sets, by their paths."""
    listed = [{"kind": kind, "path": path, "name": given} for kind, path, given in items]
    named = [{"path": path, "name": given.name, "written": given.written} for path, given in photos.items()]
    return json.dumps({"format": 1, "name": name, "items": listed, "photos": named}, indent=1).encode()


def read_label(source: Source) -> Label | None:
    """Lends the zip's photos their names too. A zip whose label is missing or unfit is searched like any other."""
    if not (source.is_folder and source.path and source.path.is_file()):
        return None
    import zipfile
    import zlib

    albums.lend(source, {})
    try:
        source.children()  # Refuses a zip that is beyond the limits.
        with zipfile.ZipFile(source.path) as archive, archive.open(FILE) as file:
            label = json.loads(file.read(_LARGEST))
        items = [
            (typed(item["kind"], str), source.member(typed(item["path"], str)), typed(item["name"], str))
            for item in label["items"]
        ]
        if label["format"] != 1:
            return None
        names = {
            found.relative: GivenName(*(albums.tidy(typed(photo[key], str)) for key in ("name", "written")))
            for photo in label.get("photos", ())
            if (found := source.find(typed(photo["path"], str)))
        }
        albums.lend(source, names)
        return Label(typed(label["name"], str), items)
    except (ContentError, OSError, KeyError, TypeError, ValueError, RuntimeError, EOFError):
        return None
    except (zipfile.BadZipFile, zlib.error):
        return None
