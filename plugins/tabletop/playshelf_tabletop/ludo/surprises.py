"""Where the special squares of the trails and of the board are, and how they are pictured."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

Surprise: TypeAlias = Literal["ride", "treat", "magnet", "shortcut", "shield", "swap"]

_FIRST_RIDES = {26: 29, 31: 35, 34: 38}
_FIRST_TREATS: Mapping[int, Surprise] = {22: "treat", 30: "treat", 36: "treat"}
RIDES: Mapping[str, Mapping[int, int]] = {
    "meadow": _FIRST_RIDES,
    "beach": _FIRST_RIDES,
    "snow": _FIRST_RIDES,
    "jungle": {23: 28, 26: 32, 33: 37},
    "sea": {22: 27, 31: 37},
    "fair": {25: 30, 28: 34, 35: 39},
    "space": {21: 29, 25: 34, 32: 39},
}
"""By landscape, the places that a ride goes from and to."""
TRAILS: Mapping[str, Mapping[int, Surprise]] = {
    "meadow": _FIRST_TREATS,
    "beach": _FIRST_TREATS,
    "snow": _FIRST_TREATS,
    "jungle": {25: "treat", 29: "magnet", 35: "magnet"},
    "sea": {24: "treat", 26: "magnet", 29: "treat", 33: "magnet", 35: "treat"},
    "fair": {27: "treat", 32: "magnet", 37: "treat"},
    "space": {23: "treat", 27: "magnet", 30: "treat", 36: "magnet"},
}
"""A treat gives another throw, and a magnet pulls up the side's piece that is behind."""
BOARD: Mapping[int | None, Surprise] = {
    **dict.fromkeys((2, 22), "shortcut"),
    **dict.fromkeys((15, 35), "treat"),
    **dict.fromkeys((8, 18, 28, 38), "shield"),
    **dict.fromkeys((5, 25), "swap"),
}
"""By square. Opposite sides meet the same ones."""

_SIGNS = {"treat": "🍓", "magnet": "🧲", "shortcut": "🚀", "shield": "🛡️", "swap": "🔄"}
_RIDE_AND_TREAT = {
    "meadow": ("🦋", "🍓"),
    "beach": ("🐬", "🍦"),
    "snow": ("🛷", "🎁"),
    "jungle": ("🐘", "🍌"),
    "sea": ("🐢", "💎"),
    "fair": ("🚂", "🍭"),
    "space": ("🚀", "🌟"),
}


def sign_of(surprise: Surprise | None, landscape: str) -> str:
    own = dict(zip(("ride", "treat"), _RIDE_AND_TREAT.get(landscape, ()), strict=False))
    return (_SIGNS | own).get(surprise or "", "")
