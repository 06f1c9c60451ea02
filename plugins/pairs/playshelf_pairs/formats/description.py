"""Turns a set or a setup into plain data, the same however its files were spelt or packed."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from PIL.Image import Image

from playshelf import in_language
from playshelf.media import Source
from playshelf_pairs.cards import CardSet, Setup


def describe_set(cards: CardSet) -> dict[str, object]:
    scenarios = [
        _fields(scenario, "groups") | {"groups": [[card.id for card in group] for group in scenario.groups]}
        for scenario in cards.scenarios
    ]
    title = in_language(cards.title, "en")
    return {
        "title": title,
        "titles": _plain(cards.title),
        **_fields(cards, "title", "scenarios"),
        "scenarios": scenarios,
    }


def describe_setup(setup: Setup) -> dict[str, object]:
    return _fields(setup, "players", "sets", "set_names") | {
        "players": [{"kind": kind, "name": name} for kind, name in setup.players],
        "sets": [each.stem.lower() for each in setup.sets],
        "set_names": [name.lower() for name in setup.set_names],
        "cards": [],
        "scenarios": [],
    }


def _fields(record: object, *without: str) -> dict[str, object]:
    assert is_dataclass(record)
    return {field.name: _plain(getattr(record, field.name)) for field in fields(record) if field.name not in without}


def _plain(value: object) -> object:
    match value:
        case Source():
            return value.relative.lower()
        case Image():
            shape = {"width": value.width, "height": value.height, "aspect": value.info.get("aspect", 1.0)}
            return shape | {"checksum": f"{zlib.crc32(value.tobytes()):08x}"}
        case Mapping():
            return {key: _plain(value[key]) for key in sorted(value)}
        case frozenset():
            return sorted(value)
        case tuple() | range():
            return [_plain(item) for item in value]
    return _fields(value) if is_dataclass(value) else value
