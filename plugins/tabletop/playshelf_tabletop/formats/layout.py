"""A `gamefieldlayout`, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Length:
    value: float = 0
    percent: bool = False


Position: TypeAlias = Length | Literal["start", "middle", "end"]
ElementTag: TypeAlias = Literal["pieceset", "cardset", "part", "partset", "playerinfo"]
Scaling: TypeAlias = Literal["scale", "scale_x", "scale_y"]
Orientation: TypeAlias = Literal["ltr_down", "ltr_up", "down_ltr", "up_ltr", "rtl_down", "rtl_up", "down_rtl", "up_rtl"]
_NOTHING = Length()


@dataclass(frozen=True, kw_only=True)
class Margins:
    left: Length = _NOTHING
    top: Length = _NOTHING
    right: Length = _NOTHING
    bottom: Length = _NOTHING


@dataclass(frozen=True, kw_only=True)
class Area:
    name: str
    x: Position = _NOTHING
    y: Position = _NOTHING
    width: Length = Length(100, percent=True)
    height: Length = Length(100, percent=True)
    margins: Margins = Margins()
    outlined: bool = False


@dataclass(frozen=True, kw_only=True)
class Element:
    """`type` is a material's, or for `playerinfo` one of name, game_score, round_score, turn_score and our picture."""

    element: ElementTag
    type: str
    player: int | None = None
    area: str = ""
    x: Position = _NOTHING
    y: Position = _NOTHING
    size: float | Scaling = 100
    """A percentage."""
    angle: float = 0
    x_spacing: float = 0
    y_spacing: float = 0
    orientation: Orientation | None = None
    wrap: int | None = None
    covered: bool = False
    font_size: Length | Scaling = Length(12)
    colour: str = "#000000"
    borrowed: bool = False
    """From the game's own layout, because the look has no such element."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    margins: Margins = Margins()
    areas: tuple[Area, ...] = ()
    elements: tuple[Element, ...] = ()
    size: tuple[float, float] | None = None
    """Our own `width` and `height`. Of several layouts, the one whose shape suits the window is used."""
    board_at: tuple[float, float] | None = None
    """Our own `boardx` and `boardy`, which move the board in this layout."""
    movable: tuple[str, ...] = ()
    """The areas, borrowed from the game's own layout, that should give way to a look's things."""
