"""Exports something from the library as a zip that gives the same games on another Playshelf."""

from __future__ import annotations

import hashlib
import zipfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from playshelf.folders import exports_folder
from playshelf.library import copying, export_label, photo_names
from playshelf.library.my_content import Entry, Item
from playshelf.media import Source
from playshelf.media.private import without_metadata
from playshelf.media.zips import LARGEST_UNPACKED, MOST_ENTRIES
from playshelf.portable.names import ITEM_ROOM, length, plain_name, plain_paths
from playshelf.problems import ContentError
from playshelf.store.disk import numbered, unused_path
from playshelf.store.leftovers import drafted_file
from playshelf.translation import _

Files = dict[str, Source]
_CAMERAS = {".mp4", ".mov", ".m4v", ".avi", ".3gp", ".mts", ".xmp", ".aae", ".gpx"}
"""What else a camera leaves in a folder. No game uses it, and it may say where the photos were taken."""


def export(thing: Entry, progress: Callable[[int, int], None]) -> Path:
    name = plain_name(thing.name.replace(".", " ").strip())
    files, places = _lay_out(thing.items)
    if len(files) >= MOST_ENTRIES or sum(file.size for file in files.values()) > LARGEST_UNPACKED:
        cause = _("It is too much for one zip, which may hold 1 GB or 20,000 files.")
        raise ContentError(thing.name, cause, _("Export its parts one by one, or make a backup."))
    # What is the whole zip will take the zip's name, which anyone may change.
    names = {item: item.title if place == "." else item.source.given_name for item, place in places.items()}
    listed = [(item.kind.name, places[item], names[item]) for item in thing.items]
    target = unused_path(exports_folder() / f"{name}.zip")
    with drafted_file(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(export_label.FILE, export_label.written_label(thing.name, listed, photo_names.given_to(files)))
        for number, (path, plain) in enumerate(plain_paths(files, ITEM_ROOM - length(name)).items()):
            progress(number, len(files))
            archive.writestr(f"{name}/{plain}", _private(files[path]))
    return target


def _private(file: Source) -> bytes:
    data = file.read_bytes()
    try:
        return without_metadata(data)
    except ContentError as error:
        raise ContentError(str(file), error.cause, error.mend) from error


def _lay_out(items: Sequence[Item]) -> tuple[Files, dict[Item, str]]:
    """A photo that serves three games is packed once. A plain album becomes a plain folder of its photos."""
    digest = cache(lambda file: hashlib.sha256(file.read_bytes()).digest())
    files: Files = {}
    places: dict[Item, str] = {}
    known: dict[object, str] = {}
    for item in sorted(items, key=lambda item: not item.source.is_folder):
        source, place = item.source, f"{item.kind.name}/{item.source.stem}"
        if source.is_folder:
            inside = {file.relative: file for file in source.as_root().walk() if file.suffix not in _CAMERAS}
            place = next(free for free in numbered(place) if free not in places.values())
            places[item] = known.setdefault(frozenset((path, digest(file)) for path, file in inside.items()), place)
            if places[item] == place:
                files |= {f"{place}/{path}": file for path, file in inside.items()}
                known |= {(file.name, digest(file)): f"{place}/{path}" for path, file in inside.items()}
            continue
        parts = [source, *item.kind.sidecars(source)]
        packed = [
            known.get((_unnumbered(part), digest(part))) or known.get((part.name, digest(part))) for part in parts
        ]
        if packed[0] and all(packed):
            places[item] = packed[0]
        else:
            paths = copying.paths_from(source, parts)
            files |= {f"{item.kind.name}/{path}": part for part, path in paths.items()}
            places[item] = f"{item.kind.name}/{source.name}"
    return _flattened(files, places)


def _unnumbered(file: Source) -> str:
    """The file's name before the library numbered it to tell it from another."""
    stem, bracket, _number = file.stem.rpartition(" (")
    return stem + file.name[len(file.stem) :] if bracket else file.name


def _flattened(files: Files, places: dict[Item, str]) -> tuple[Files, dict[Item, str]]:
    top = next(iter(places.values()))
    if not all(path.startswith(f"{top}/") for path in files):
        return files, places
    within = {item: place.removeprefix(top).lstrip("/") or "." for item, place in places.items()}
    return {path.removeprefix(f"{top}/"): file for path, file in files.items()}, within
