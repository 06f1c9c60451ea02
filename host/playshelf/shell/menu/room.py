"""Draws the child's room round the shelves: wallpaper, bunting, the floor, and what stands on it."""

from __future__ import annotations

from pathlib import Path

from playshelf.shell.common.wallpaper import draw_wallpaper
from playshelf.ui import Canvas, Rect, theme

_BUNTING, PLANT, TOYS = (Path(__file__).with_name("pictures") / f"{name}.svg" for name in ("bunting", "plant", "toys"))
_BOARDS, _SKIRTING = 84, 16
_BOARD, _JOINT = "#E8B982", "#D6A269"
_WOOD = "#E2A970", "#C98B50"


def draw_room(canvas: Canvas, rect: Rect, bunting: Rect, rug: Rect) -> None:
    """The bunting hangs from the top, across as much of its rectangle as whole strings fill."""
    floor, wall = rect.cut_bottom(_BOARDS)
    draw_wallpaper(canvas, wall, "#FFF3DC", "#FFEBCB")
    canvas.box(floor.inset(-2), _BOARD)
    canvas.box(wall.cut_bottom(_SKIRTING)[0].inset(-2, 0), theme.WHITE)
    for row, board in enumerate(floor.cells(1, 3)):
        canvas.box(board._replace(height=2), _JOINT)
        for x in range(90 + row * 130, int(rect.width), 390):
            canvas.box(Rect(x, board.y, 2, board.height), _JOINT)
    canvas.box(rug, "#7FD0C0", radius=rug.height / 2)
    canvas.box(rug.inset(7), "#D5F3EC", radius=rug.height / 2, outline=3)
    if bunting.width > 200:
        for string in bunting.cells(max(1, round(bunting.width / 400))):
            canvas.picture(_BUNTING, string._replace(height=string.width * 64 / 360))


def draw_shelf(canvas: Canvas, shelf: Rect) -> None:
    canvas.glow(shelf.inset(6, 0).moved(0, 8), theme.SHADOW, radius=12, blur=10)
    canvas.box(shelf, _WOOD[1], radius=10)
    canvas.box(shelf._replace(height=10), _WOOD[0], radius=6)
