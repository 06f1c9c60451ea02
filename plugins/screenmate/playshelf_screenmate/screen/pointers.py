"""The pictures that stand for the pointer over the pet: its own cursors, or else a hand."""

from __future__ import annotations

from PIL import Image

from playshelf.ui import Drawable
from playshelf_screenmate.pet import Cursor, Pet

HAND = "🖐️"
_LEAST_REACH = 22
"""Pixels from the hot spot to the edge. The host scales the whole square, so this bounds how large a cursor shows."""
_SHARP_SIDE = 256


class Pointers:
    def __init__(self, pet: Pet) -> None:
        reach = max([_LEAST_REACH, *(_reach(each) for each in (pet.cursor, pet.hold_cursor) if each)])
        self.over: Drawable = _centred(pet.cursor, reach) if pet.cursor else HAND
        self.holding: Drawable = _centred(pet.hold_cursor, reach) if pet.hold_cursor else self.over


def _reach(cursor: Cursor) -> int:
    (x, y), (left, top, right, bottom) = cursor.hot_spot, cursor.picture.getbbox() or (0, 0, 0, 0)
    return max(x - left, y - top, right - x, bottom - y)


def _centred(cursor: Cursor, reach: int) -> Image.Image:
    """With its hot spot in the middle, which is where the host puts the pointer."""
    x, y = cursor.hot_spot
    square = cursor.picture.convert("RGBA").crop((x - reach, y - reach, x + reach, y + reach))
    side = square.width * max(1, _SHARP_SIDE // square.width)
    return square.resize((side, side), Image.Resampling.NEAREST)
