"""The striped wall of the child's room."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect

_STRIPE = 56


def draw_wallpaper(canvas: Canvas, wall: Rect, paper: str, stripes: str) -> None:
    canvas.box(wall.inset(-2), paper)
    if canvas.high_contrast:
        return
    for left in range(_STRIPE // 2, int(wall.width), 2 * _STRIPE):
        canvas.box(Rect(wall.x + left, wall.y, _STRIPE, wall.height), stripes)
