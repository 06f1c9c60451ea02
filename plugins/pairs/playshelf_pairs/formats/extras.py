"""Reads and writes Playshelf.toml, which holds what Cards.txt and Games.txt have no place for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import tomli_w

from playshelf import ContentError, Problem
from playshelf.media import Place, Source, TomlFile
from playshelf_pairs.cards import Card, Picture, Words

EXTRAS_FILE = "Playshelf.toml"
_FORMAT = 1
_COUNTS = range(1, 13)


class Emoji(NamedTuple):
    picture: str
    times: int


@dataclass(frozen=True, kw_only=True)
class Extras:
    names: Mapping[str, Words] = field(default_factory=dict)
    """By the card's id, casefolded."""
    emoji: Mapping[str, Emoji] = field(default_factory=dict)
    """By the casefolded name of the PNG that was drawn from it. The emoji is played, since it is sharp at any size."""
    names_shown: bool = True
    sides_apart: bool = False

    def applied_to(self, card: Card) -> Card:
        card = replace(card, name=self.names.get(card.id.casefold(), card.name))
        emoji = self.emoji_of(card.picture)
        return replace(card, picture=emoji.picture, count=emoji.times) if emoji else card

    def emoji_of(self, picture: Picture | None) -> Emoji | None:
        return self.emoji.get(picture.relative.casefold()) if isinstance(picture, Source) else None

    def as_toml(self) -> bytes:
        names = [{"card": id, "name": name[""] if set(name) == {""} else dict(name)} for id, name in self.names.items()]
        emoji = [{"file": file, "picture": each.picture, "count": each.times} for file, each in self.emoji.items()]
        flags = {"names_shown": self.names_shown, "sides_apart": self.sides_apart}
        return tomli_w.dumps({"format": _FORMAT, **flags, "names": names, "emoji": emoji}).encode(errors="replace")


def read_extras(source: Source, problems: list[Problem]) -> Extras:
    """Raises ContentError if none of it can be read."""
    file = TomlFile(source, problems)
    file.check_format(_FORMAT)
    file.check_keys(file.top, (), ("format", "names_shown", "sides_apart", "names", "emoji"))
    names, emoji = {}, {}
    for place, table in _tables(file, "names", ("card", "name")):
        if name := file.words(table, place, "name"):
            names[str(table.get("card", "")).casefold()] = name
    for place, table in _tables(file, "emoji", ("file", "picture", "count")):
        try:
            picture, count = file.emoji(str(table.get("picture", "")), place), table.get("count", 1)
        except ContentError as error:
            problems.append(error.problem("warning"))
            continue
        if type(count) is int and count in _COUNTS:
            emoji[str(table.get("file", "")).casefold()] = Emoji(picture, count)
    shown, apart = file.top.get("names_shown") is not False, file.top.get("sides_apart") is True
    return Extras(names=names, emoji=emoji, names_shown=shown, sides_apart=apart)


def _tables(file: TomlFile, key: str, known: tuple[str, ...]) -> list[tuple[Place, dict[str, Any]]]:
    tables = [(place, table) for place, table in file.listed(file.top, (), key) if isinstance(table, dict)]
    for place, table in tables:
        file.check_keys(table, place, known)
    return tables
