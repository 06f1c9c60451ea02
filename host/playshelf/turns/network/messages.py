"""All that one computer may say to another after the handshake. docs/maintaining/network.md gives the order."""

from __future__ import annotations

import json
import unicodedata
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from playshelf.media.emoji import emoji_file
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shapes import TAG, Junk, decode, encode
from playshelf.turns.rules import HUMAN, Seat

PICTURES = ("🍎", "🚗", "⭐", "🐟", "🌳", "🐘", "🏠", "☂️", "⚽", "🍌", "🌸", "🚀")
CODE_LENGTH = 4
LONGEST_NAME = 24


class _Message(msgspec.Struct, frozen=True, tag_field=TAG, tag=True):
    pass


class Knock(_Message, frozen=True, kw_only=True):
    game: str
    version: str
    name: str
    picture: str


class Want(_Message, frozen=True):
    deal: int
    files: tuple[int, ...]
    """Places in the deal's list."""


class Move(_Message, frozen=True):
    deal: int
    after: int
    """The number of the position that it answers."""
    move: Any


class Again(_Message, frozen=True):
    """The guest would like another game."""


class Bye(_Message, frozen=True):
    pass


class Waiting(_Message, frozen=True):
    admitted: bool


class Listed(_Message, frozen=True):
    name: str
    size: int
    sha256: str


class Deal(_Message, frozen=True):
    number: int
    token: str
    seat: int
    seats: tuple[Seat, ...]
    level: int
    title: str
    lower_is_better: bool
    terms: dict[str, Any]
    files: tuple[Listed, ...]


class Company(_Message, frozen=True):
    seats: tuple[Seat, ...]
    away: tuple[int, ...]


class Position(_Message, frozen=True):
    """A `Step` for one seat."""

    number: int
    view: Any
    to_move: int | None
    moves: tuple[Any, ...]
    round: int
    turn: int
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]
    mover: int | None
    ends_turn: bool


class Refused(_Message, frozen=True):
    why: Refusal


FromGuest: TypeAlias = Knock | Want | Move | Again | Bye
FromServer: TypeAlias = Waiting | Deal | Company | Position | Refused


_OTHERS = {"seats": tuple[Seat, ...], "move": Any, "moves": tuple[Any, ...]}
"""The fields that hold no Struct, but dataclasses or a game's own values, which `shapes` writes and checks."""


def pack(message: FromGuest | FromServer) -> str:
    others = {name: encode(getattr(message, name)) for name in _OTHERS if hasattr(message, name)}
    return json.dumps(msgspec.to_builtins(replace(message, **others)), separators=(",", ":"), allow_nan=False)


def unpack(kinds: Any, data: Any) -> Any:
    """Raises `Junk` unless the parsed JSON is one of these kinds, with every field and no other."""
    with suppress(msgspec.ValidationError):
        if {TAG, *(message := msgspec.convert(data, kinds)).__struct_fields__} == data.keys():
            return replace(message, **{name: decode(_OTHERS[name], data[name]) for name in _OTHERS.keys() & data})
    raise Junk("not a message")


def clean(text: str, longest: int = LONGEST_NAME) -> str:
    """One short line of letters, digits and the punctuation of names."""
    text = unicodedata.normalize("NFC", text[: longest * 4])
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" or each in "-'\u2019" else " " for each in text)
    return " ".join(kept.split())[:longest].strip()


def clean_seat(name: str, picture: str, kind: str = HUMAN) -> Seat:
    return Seat(name=clean(name) or "?", picture=picture.strip() if emoji_file(picture) else "🙂", kind=kind[:64])
