"""A configuration's pictures and sounds, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from playshelf.media import Source

STANDARD = {tag: f"game.{tag}" for tag in ("background", "board", "pieceset", "cover", "cardset")}
BACKGROUND, BOARD, PIECES, COVER, CARDS = STANDARD.values()
"""The standard types. Materials of one type are alternatives, of which one is in use."""


@dataclass(frozen=True)
class Shadow:
    x: float = 5
    y: float = 5
    alpha: float = 0.5


@dataclass(frozen=True)
class Reflection:
    gap: float = 0
    part: float = 0.5
    alpha: float = 0.5


@dataclass(frozen=True, kw_only=True)
class Picture:
    source: Source
    size: tuple[float, float]
    """In the field's pixels, with any `zoom` applied."""
    shadow: Shadow | None = None
    reflection: Reflection | None = None
    missing: bool = False
    """Only in what `check` lists: the picture cannot be used, and `source` is the file that asks for it."""


@dataclass(frozen=True, kw_only=True)
class Member:
    """One card, piece or part of a set."""

    colour: str
    sequence: int
    value: int
    picture: Picture


@dataclass(frozen=True, kw_only=True)
class Material:
    """One picture, a set of members, or a background of one colour. `name` is a message's code."""

    element: Literal["background", "board", "cover", "pieceset", "cardset", "part", "partset"]
    type: str
    name: str
    hidden: bool = False
    picture: Picture | None = None
    members: tuple[Member, ...] = ()
    """In the order that `order_by` asks for."""
    order_by: Literal["color", "value", "none"] = "none"
    member_colours: tuple[str, ...] = ()
    """In the order in which the file first names them."""
    colour: str = ""
    """As #RRGGBB."""
    fixed: bool = False
    repeat: bool = False
    ignore_zoom: bool = False
    at: tuple[float, float] = (0, 0)

    @property
    def samples(self) -> list[Picture]:
        """Its picture, or the first member of each colour."""
        firsts = {member.colour: member.picture for member in reversed(self.members)}
        return [self.picture] if self.picture else list(reversed(firsts.values()))


@dataclass(frozen=True, kw_only=True)
class SoundChoice:
    """One sound, or a set of which one is played at random."""

    type: str
    name: str
    hidden: bool = False
    files: tuple[Source, ...]


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    name: str
    choices: Mapping[str, str]
    """The name of a material or a sound, by type."""
    colours: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Look:
    """What is in use, by type. A type whose materials are all hidden has its first one here, since it must be drawn."""

    materials: Mapping[str, Material]
    colours: Mapping[str, str]
    """The user's colours, and under `BACKGROUND` that of a plain background."""
    sounds: Mapping[str, SoundChoice]
    shadows: bool = True
    reflections: bool = True
