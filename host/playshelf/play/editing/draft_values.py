"""Goes through a draft field by field: to point it at files that moved, and to keep it as JSON and files."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PIL import Image

from playshelf.media import Source

_FILE = "values.json"
_COLLECTIONS = {kind.__name__: kind for kind in (tuple, list, frozenset)}


def fields_of(value: Any) -> dict[str, Any] | None:
    """Of a dataclass or a named tuple. Those that take no part in `==` are left out."""
    if dataclasses.is_dataclass(value):
        return {it.name: getattr(value, it.name) for it in dataclasses.fields(value) if it.compare and it.init}
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else None


def with_sources(value: Any, change: Callable[[Source], Source], done: dict[int, Any]) -> Any:
    """The very same object if nothing in it changes. `done` spares going through what several drafts share."""
    if isinstance(value, Source):
        return change(value)
    if id(value) not in done:
        fields = fields_of(value)
        parts = fields or (value if isinstance(value, Mapping) else {})
        if type(value) in _COLLECTIONS.values():
            parts = dict(enumerate(value))
        changed = {key: with_sources(part, change, done) for key, part in parts.items()}
        if all(changed[key] is part for key, part in parts.items()):
            done[id(value)] = value
        elif fields and hasattr(value, "_replace"):
            done[id(value)] = value._replace(**changed)
        elif fields:
            done[id(value)] = dataclasses.replace(value, **changed)
        else:
            done[id(value)] = changed if isinstance(value, Mapping) else type(value)(changed.values())
    return done[id(value)]


def sources_in(value: object) -> set[Source]:
    found: dict[Source, Source] = {}
    with_sources(value, lambda source: found.setdefault(source, source), {})
    return set(found)


def to_files(draft: object, classes: Sequence[type]) -> dict[str, bytes | Source]:
    files: dict[str, bytes | Source] = {}

    def numbered(file: bytes | Source) -> int:
        files[f"{len(files)}-{file.name[-60:] if isinstance(file, Source) else 'data'}"] = file
        return len(files) - 1

    def plain(value: Any) -> object:
        if value is None or type(value) in (bool, int, float, str):
            return value
        if isinstance(value, bytes | Source):
            return ["bytes" if isinstance(value, bytes) else "file", numbered(value)]
        if isinstance(value, Image.Image):
            return ["image", [numbered(value.convert("RGBA").tobytes()), value.size, value.info.get("aspect", 1)]]
        if type(value) in classes and (fields := fields_of(value)) is not None:
            return [f"class {type(value).__name__}", {name: plain(field) for name, field in fields.items()}]
        if isinstance(value, Mapping):
            return ["dict", [[plain(key), plain(part)] for key, part in value.items()]]
        if type(value) in _COLLECTIONS.values():
            return [type(value).__name__, list(map(plain, value))]
        raise TypeError(f"The draft holds a {type(value).__name__}, which is not among the editor's draft_classes")

    values = json.dumps(plain(draft)).encode()
    return {**files, _FILE: values}


def from_files(folder: Source, classes: Sequence[type]) -> Any:
    """Only the classes given are ever made, whatever the file says."""
    files = {file.name.partition("-")[0]: file for file in folder.children()}
    known = {f"class {each.__name__}": each for each in classes}

    def made(value: Any) -> Any:
        match value:
            case ["file", number]:
                return files[str(number)]
            case ["bytes", number]:
                return (files[str(number)].path or files[str(number)]).read_bytes()
            case ["image", [number, size, aspect]]:
                image = Image.frombytes("RGBA", size, made(["bytes", number]))
                image.info["aspect"] = aspect
                return image
            case ["dict", pairs]:
                return {made(key): made(part) for key, part in pairs}
            case [kind, dict(fields)]:
                return known[kind](**{name: made(field) for name, field in fields.items()})
            case [kind, parts]:
                return _COLLECTIONS[kind](map(made, parts))
        return value

    return made(json.loads(folder.member(_FILE).read_bytes()))
