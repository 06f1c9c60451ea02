"""The picture dictionary: things that a young child knows, by topic, each with a picture and its names."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType


@dataclass(frozen=True)
class Thing:
    """One entry of the picture dictionary."""

    picture: str
    """An emoji."""
    names: Mapping[str, str] = field(hash=False)
    """By language, with no article. No other thing has the same name in that language."""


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

    def by_language(names: Sequence[str]) -> Mapping[str, str]:
        # Read-only, since every activity is handed the same objects.
        return MappingProxyType(dict(zip(data["languages"], names, strict=True)))

    things = {
        picture: Thing(picture, by_language(names))
        for topic in data["topics"].values()
        for picture, names in topic["things"].items()
    }
    return tuple(
        Topic(
            id=key,
            picture=topic["picture"],
            names=by_language(topic["names"]),
            things=tuple(things[picture] for picture in (*topic["things"], *topic.get("also", ()))),
        )
        for key, topic in data["topics"].items()
    )


@cache
def pictures_by_name() -> Mapping[str, str]:
    """By each thing's name in every language, in lower case."""
    things = (thing for topic in dictionary() for thing in topic.things)
    return {name.lower(): thing.picture for thing in things for name in thing.names.values()}
