"""Draws numbers: as a badge, as dots, and as a sum on tiles."""

from __future__ import annotations

import math

from playshelf.ui import Canvas, Rect, theme

FIRST, SECOND = "#BFE3FF", "#FFD0E4"
"""The colours of a sum's two numbers, and of the things that each stands for."""


def draw_badge(canvas: Canvas, text: str, rect: Rect, colour: str = theme.FOCUS) -> None:
    canvas.box(rect.inset(-2), theme.WHITE, radius=rect.height / 2 + 2)
    canvas.box(rect, theme.PLATE if canvas.high_contrast else colour, radius=rect.height / 2)
    ink = theme.INK if canvas.high_contrast else theme.WHITE
    canvas.text(text, rect.inset(-4), size=rect.height * 0.64, colour=ink, bold=True)


def draw_dots(canvas: Canvas, count: int, rect: Rect) -> None:
    """In rows of five."""
    rows = max(1, math.ceil(count / 5))
    step = min(rect.width / 5, rect.height / rows)
    left, top = rect.centre[0] - (min(count, 5) - 1) * step / 2, rect.centre[1] - (rows - 1) * step / 2
    for dot in range(count):
        canvas.circle(left + dot % 5 * step, top + dot // 5 * step, step * 0.4, theme.BLUE)


def width_of(part: str) -> float:
    """As a share of its height."""
    return 0.55 + 0.4 * len(part) if part.isdecimal() else 0.7 if part in "+−×÷=<>" else 1.05


def draw_sum(canvas: Canvas, written: str, rect: Rect) -> None:
    """Numbers on tiles in the colours of their things, with signs and pictures between them."""
    parts = written.split()
    widths = list(map(width_of, parts))
    size = min(rect.height, rect.width / (sum(widths) or 1))
    x, colour = rect.centre[0] - sum(widths) * size / 2, FIRST
    for part, width in zip(parts, widths, strict=True):
        tile, x = Rect(x, rect.centre[1] - size / 2, width * size, size), x + width * size
        if part.isdecimal():
            canvas.box(tile, colour, radius=size / 4)
            colour = SECOND
        elif part == "?":
            canvas.box(tile.inset(2, 0), theme.FOCUS, radius=size / 4, outline=3)
        elif part == "=":
            colour = theme.PALE_GREEN
        if part.isdecimal() or part in "+−×÷=<>?":
            canvas.text(
                part, tile.inset(-8), size=size * 0.7, bold=True, colour=theme.FOCUS if part == "?" else theme.INK
            )
        else:
            canvas.picture(part, tile.inset(size * 0.06))
