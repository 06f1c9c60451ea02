"""Paints what guides a move: the signs, the landing places, and the hands that point."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_tabletop.screen.field import painting
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.picking import Mark
from playshelf_tabletop.screen.field.sprite import Span, Sprite


def is_round(sprite: Sprite) -> bool:
    """A piece may have any outline, so it stands on a disc. Cards and dice fill their rectangles."""
    laid = sprite.laid
    on_a_board = laid.item.leads_to is not None or laid.item.seat is not None
    return laid.spot is not None and laid.spot.element == "pieceset" and on_a_board


def paint_marks(
    canvas: Canvas,
    camera: Camera,
    marks: Sequence[Mark],
    hovered: str,
    portrait: Callable[[Sprite], Drawable | None],
    now: float,
) -> None:
    for pose, movers, occupied, way in marks:
        chosen = any(each.laid.key == hovered for each in movers)
        with canvas.moved(opacity=movers[0].lift(now)):
            if is_round(movers[0]):
                for passed in way:
                    painting.dot(canvas, camera.pose(passed))
                if movers[0].laid.item.seat is None:
                    painting.leap(canvas, camera.pose(movers[0].laid.pose), camera.pose(pose))
                ghost = None if occupied else movers[0].laid.face
                painting.landing_place(canvas, camera.pose(pose), ghost, chosen=chosen, portrait=portrait(movers[0]))
            else:
                painting.frame(canvas, camera.pose(pose), chosen=chosen)
    for pose, movers, _occupied, _way in marks:
        if symbol := movers[0].laid.item.outcome:
            painting.outcome(canvas, camera.pose(pose), symbol)


def paint_signs(canvas: Canvas, signs: Sequence[tuple[Rect, str]]) -> None:
    for square, sign in signs:
        canvas.circle(*square.centre, square.width * 0.56, theme.GOLD, shadow=True)
        canvas.circle(*square.centre, square.width * 0.5, "#FFF6CF")
        canvas.picture(sign, square.inset(square.width * 0.08))


def bob(span: Span, now: float) -> float:
    """How far a pointing hand has drawn back."""
    return abs(math.sin(span.share(now) * 4 * math.pi)) * 14


def paint_hint(canvas: Canvas, pose: Pose, room: Rect, back: float) -> None:
    above = pose.bounds.y - 80 > room.y
    y, symbol = (pose.bounds.y - 30, "👇") if above else (pose.bounds.bottom + 30, "👆")
    with canvas.moved(0, -back if above else back):
        painting.hand(canvas, pose.x, y, 36, symbol)
