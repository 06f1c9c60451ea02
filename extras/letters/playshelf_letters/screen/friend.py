"""Draws the child's own animal, who watches her trace and catches the picture."""

from __future__ import annotations

import math

from playshelf.ui import Canvas, Rect, theme

_JUMPER, _TROUSERS = "#FF8FB8", "#6C8CE8"
_HEADS = "🦊🐻🐰🐼🦁🐸🐱🐶🐵🦄🐯🐨🐷🐭🐮🐴🐲🐔"
"""The pictures of other animals have a body already."""


def hands_of(rect: Rect) -> Rect:
    """Where it holds a thing."""
    return Rect.around(rect.centre[0], rect.bottom - rect.width * 0.42, rect.width * 0.62)


def draw_friend(canvas: Canvas, rect: Rect, face: str, sway: float, reach: float) -> None:
    """It stands at the bottom of `rect`. It leans by `sway`, from -1 to 1, and lifts its arms as `reach` goes to 1."""
    unit = rect.width / 100
    with canvas.moved(rect.centre[0], rect.bottom, angle=5 * sway):
        if face not in _HEADS:
            canvas.picture(face, Rect.around(0, -(62 + 20 * reach) * unit, 100 * unit))
            return
        for side in (-1, 1):
            turn = math.radians(55 - 90 * reach + 14 * sway * side)
            hand = side * (20 + 27 * math.cos(turn)) * unit, (-58 + 27 * math.sin(turn)) * unit
            canvas.line(side * 12 * unit, -26 * unit, side * 14 * unit, -8 * unit, _TROUSERS, 17 * unit)
            canvas.line(side * 13 * unit, -5 * unit, side * 22 * unit, -5 * unit, theme.SOFT_INK, 11 * unit)
            canvas.line(side * 20 * unit, -58 * unit, *hand, _JUMPER, 13 * unit)
            canvas.circle(*hand, 8 * unit, theme.WHITE, shadow=True)
        canvas.box(Rect(-26 * unit, -74 * unit, 52 * unit, 54 * unit), _JUMPER, radius=18 * unit)
        canvas.picture("⭐", Rect.around(0, -42 * unit, 22 * unit))
        with canvas.moved(0, -102 * unit, angle=7 * sway):
            canvas.picture(face, Rect.around(0, 0, 92 * unit))
