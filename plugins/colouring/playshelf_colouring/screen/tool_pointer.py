"""Draws what lies over the page but is no part of the picture: the tool in hand, and the mirrors."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect, theme
from playshelf_colouring.marks import Point
from playshelf_colouring.screen.paintbox import Paintbox
from playshelf_colouring.screen.palette import draw_painted
from playshelf_colouring.stamps import STAMPS

_TOOL = 68
_GLASS = theme.BLUE + "70"


def draw_tool(canvas: Canvas, box: Paintbox, page: Rect, point: Point, *, is_down: bool) -> None:
    """Its tip is on the point. A brush that is up shows a ring as wide as its stroke, and a stamp shows faintly."""
    if box.tool == "stamps":
        with canvas.clipped(page), canvas.moved(*point, opacity=0.55):
            canvas.picture(STAMPS[box.stamp][1], Rect.around(0, 0, box.chosen["stamps"] * page.width))
        return
    if box.tool == "brush" and not is_down:
        radius = box.chosen["brush"] * page.width / 2
        canvas.circle(*point, radius + 2, theme.WHITE, outline=4)
        canvas.circle(*point, radius + 1, theme.SOFT_INK, outline=2)
    with canvas.moved(*point):
        draw_painted(canvas, "brush" if box.tool == "brush" else "bucket", box.paint, Rect(-7, 6 - _TOOL, _TOOL, _TOOL))


def draw_mirror_lines(canvas: Canvas, page: Rect, copies: int) -> None:
    x, y = page.centre
    if copies > 1:
        canvas.line(x, page.y, x, page.bottom, _GLASS, 3)
    if copies > 2:
        canvas.line(page.x, y, page.right, y, _GLASS, 3)
