"""The picture dictionary: things that a young child knows, by topic, each with a picture and its names."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from playshelf.translation import SOURCE_LANGUAGE, _, in_language


class _Names(dict[str, str]):
    """A language that is not among the keys gives the English name."""

    def __missing__(self, code: str) -> str:
        return in_language(self, code)

    def get(self, code: str, default: Any = None) -> Any:
        return self[code] if default is None else super().get(code, default)


@dataclass(frozen=True)
class Thing:
    """One entry of the picture dictionary."""

    picture: str
    """An emoji."""
    names: Mapping[str, str] = field(hash=False)
    """By language, with no article. No other thing has the same name in that language.

    Indexing it with a language that has no name for the thing gives the English one.
    """


@dataclass(frozen=True)
class Topic:
    """A group of things, such as animals, with its own emoji and its names by language."""

    id: str
    picture: str
    names: Mapping[str, str] = field(hash=False)
    things: tuple[Thing, ...]


@cache
def dictionary() -> tuple[Topic, ...]:
    """Every topic. A few things are in two; `dict.fromkeys` or a set gives each once."""
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

    def names(section: str, key: str, english: str) -> Mapping[str, str]:
        others = {code: name for code, table in _.tables().items() if (name := table.get(section, {}).get(key))}
        # Read-only, since every activity is handed the same objects.
        return MappingProxyType(_Names({SOURCE_LANGUAGE: english, **others}))

    things = {
        picture: Thing(picture, names("things", picture, name))
        for topic in data.values()
        for picture, name in topic["things"].items()
    }
    return tuple(
        Topic(
            id=key,
            picture=topic["picture"],
            names=names("topics", key, topic["name"]),
            things=tuple(things[picture] for picture in (*topic["things"], *topic.get("also", ()))),
        )
        for key, topic in data.items()
    )


@cache
def pictures_by_name() -> Mapping[str, str]:
    """Each thing's emoji, by its lower-case name in every language."""
    things = (thing for topic in dictionary() for thing in topic.things)
    return {name.lower(): thing.picture for thing in things for name in thing.names.values()}
