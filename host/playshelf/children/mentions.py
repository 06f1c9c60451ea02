"""Takes an erased child's name out of what is not hers: other children's saved games, and copies of damaged files."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from playshelf.children.animals import name_or_animal
from playshelf.folders import data_folder
from playshelf.store.disk import delete
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, StrictStore


def erase_mentions(names: Mapping[str, str], ids: Collection[str], notices: Notices) -> None:
    """`names` gives each one's animal. Only text that is the name and nothing else is changed.

    Raises OSError or `ContentError`.
    """
    standing_in = stand_ins(names)
    forms = {form.encode(errors="replace") for name in standing_in for form in _forms_of(name)}
    marks = forms | {id.encode() for id in ids}

    def rename(data: Data) -> None:
        data.update(with_names_replaced(data, standing_in))

    for file in _stored_files():
        with suppress(FileNotFoundError):
            text = file.read_bytes()
            if file.suffix == ".toml":
                if any(form in text for form in forms):
                    Store(file, notices).update(rename)  # What waits to be saved there is changed too.
                    StrictStore(file).update(rename)
            elif any(mark in text for mark in marks):
                delete(file)


def stand_ins(names: Mapping[str, str]) -> dict[str, str]:
    """The name of the animal that takes each one's seat. A single letter has none, being likelier to be a card."""
    return {name: name_or_animal("", picture) for name, picture in names.items() if len(name) > 1}


def _stored_files() -> Iterator[Path]:
    """Each store of every child, and then what lies beside it: its spare, damaged copies and killed writes."""
    data = data_folder()
    homes = [data / "children", *(data / "removed").glob("*/children")]
    yield from (file for home in homes for file in list(home.glob("*/*/*.toml")) if file.is_file())
    besides = [file for home in homes for file in home.glob("*/*/*.toml.*")]
    besides += [file for folder in (data, data / "shown") for file in folder.glob("*.toml*.damaged-*")]
    yield from filter(Path.is_file, [*besides, *data.glob(".*.toml.*.draft")])


def _forms_of(name: str) -> set[str]:
    """As TOML holds it, as JSON does, and as TOML holds that JSON."""
    forms = {name, json.dumps(name, ensure_ascii=False)[1:-1], as_json := json.dumps(name)[1:-1]}
    return forms | {json.dumps(as_json)[1:-1]}


def with_names_replaced(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): with_names_replaced(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [with_names_replaced(each, names) for each in value]
    if isinstance(value, str) and value.startswith(("{", "[")) and value not in names:
        with suppress(ValueError, RecursionError):  # A saved game's state is JSON.
            if (renamed := with_names_replaced(inner := json.loads(value), names)) != inner:
                return json.dumps(renamed)
    return names.get(value, value) if isinstance(value, str) else value
