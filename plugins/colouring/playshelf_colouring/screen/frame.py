"""Draws the gold frame round a finished painting."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect

_DARK, _GOLD, _LIGHT = "#A86A14", "#F2B632", "#FFE9A0"


def draw_frame(canvas: Canvas, page: Rect, arrived: float) -> None:
    """It closes in on the page as `arrived` goes from 0 to 1."""
    outer = page.inset(-8 - 50 * (1 - arrived))
    with canvas.moved(opacity=arrived):
        for inset, colour, width in ((0, _DARK, 28), (3, _GOLD, 22), (10, _LIGHT, 5)):
            canvas.box(outer.inset(inset), colour, radius=max(4, 14 - inset), outline=width)
        corners = outer.inset(18)
        for x in (corners.x, corners.right):
            for y in (corners.y, corners.bottom):
                for radius, colour in ((22, _DARK), (19, _GOLD), (9, _LIGHT)):
                    canvas.circle(x, y, radius, colour)
