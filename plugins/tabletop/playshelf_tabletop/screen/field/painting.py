"""Paints one picture with its shadow and reflection, and the marks that say what can be done with it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import pairwise

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_tabletop.formats.materials import Picture, Reflection
from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.places import Face
from playshelf_tabletop.screen.field.sprite import Snapshot

_STRIPS, _BEADS = 16, 12
_PORTRAIT = 0.58
"""Of the width of the piece that it is on."""
_DIMMED = "#BCBCC8"


def _posed(canvas: Canvas, seen: Snapshot, rest: Pose, dx: float = 0, dy: float = 0) -> AbstractContextManager[None]:
    """A picture is rendered at the size of `rest`, and only scaled while it moves."""
    pose = seen.pose
    grown = pose.width / rest.width if rest.width else 1
    scale = 1 if abs(grown - 1) < 1e-6 and seen.narrow == 1 else (grown * seen.narrow, grown)
    about = rest.x, rest.y
    return canvas.moved(
        pose.x - rest.x + dx, pose.y - rest.y + dy, scale=scale, angle=pose.angle, about=about, opacity=seen.opacity
    )


def paint(
    canvas: Canvas,
    seen: Snapshot,
    rest: Pose,
    *,
    shadow: bool,
    reflection: bool,
    dim: bool = False,
    is_card: bool = False,
    portrait: Drawable | None = None,
) -> None:
    picture, rect = seen.face.picture, rest.rect
    zoom = rest.width / max(seen.face.size[0], 1)
    if picture and picture.shadow and shadow:
        cast, reach = picture.shadow, min(zoom, 2) * (2.2 if seen.airborne else 1)
        with _posed(canvas, seen, rest, cast.x * reach, cast.y * reach):
            canvas.picture(picture.source, rect, tint=(0, 0, 0, round(255 * min(1, max(0, cast.alpha)))))
    with _posed(canvas, seen, rest):
        if picture is None:
            _plain(canvas, seen.face, rect)
            return
        if picture.reflection and reflection:
            _reflect(canvas, picture, picture.reflection, rect, zoom)
        canvas.picture(picture.source, rect, tint=_DIMMED if dim and not is_card else theme.WHITE)
        if dim and is_card:  # Grey would turn a yellow card brown just as its colour is named.
            canvas.box(rect, "#FFFFFF80", radius=min(rect.width, rect.height) * 0.08)
        if portrait:
            paint_portrait(canvas, portrait, rect)


def paint_portrait(canvas: Canvas, portrait: Drawable, piece: Rect) -> None:
    x, y = piece.centre
    canvas.picture(portrait, Rect.around(x, y - piece.height * 0.04, piece.width * _PORTRAIT), radius=piece.width / 8)


def numeral(canvas: Canvas, pose: Pose, number: int) -> None:
    """On a square that a piece has been counted on to."""
    radius = min(pose.width, pose.height) * 0.36
    canvas.circle(pose.x, pose.y, radius + 2, theme.INK)
    canvas.circle(pose.x, pose.y, radius, theme.GOLD)
    canvas.text(str(number), Rect.around(pose.x, pose.y, radius * 2.4), size=radius * 1.4, bold=True)


def prepare(canvas: Canvas, faces: Sequence[Face], rest: Pose) -> None:
    """Has these faces rendered unseen, so that they are ready when a card turns over or lands."""
    with canvas.moved(opacity=0):
        for face in faces:
            if face.picture:
                canvas.picture(face.picture.source, rest.rect)


def hand(canvas: Canvas, x: float, y: float, radius: float, symbol: str) -> None:
    """A pointing hand on a dark disc, which shows on any table."""
    canvas.circle(x, y, radius + 2, theme.WHITE, shadow=True)
    canvas.circle(x, y, radius, theme.INK)
    canvas.picture(symbol, Rect.around(x, y, radius * 1.45))


def _plain(canvas: Canvas, face: Face, rect: Rect) -> None:
    radius = rect.width * 0.1
    canvas.box(rect, theme.BLUE if face.down else theme.PAPER, radius=radius)
    canvas.box(rect, theme.WHITE if face.down else theme.SOFT_INK, radius=radius, outline=2)
    canvas.text(face.name, rect.inset(3), size=rect.width * 0.28, bold=True)


def _reflect(canvas: Canvas, picture: Picture, reflection: Reflection, rect: Rect, zoom: float) -> None:
    """Strips of whole pixels, each fainter than the last, all cut from one rendering."""
    rows = round(rect.height * canvas.scale)
    shown = round(rows * min(1, reflection.part))
    edges = sorted({round(shown * step / _STRIPS) for step in range(_STRIPS + 1)})
    with canvas.moved(scale=(1, -1), about=(0, rect.bottom + reflection.gap * zoom / 2)):
        for near, far in pairwise(edges):
            strip = Rect(rect.x, rect.bottom - far / canvas.scale, rect.width, (far - near) / canvas.scale)
            with canvas.moved(opacity=reflection.alpha * (1 - (near + far) / 2 / shown)):
                canvas.picture(picture.source, strip, part=Rect(0, 1 - far / rows, 1, (far - near) / rows))


def outline(pose: Pose, round_: bool) -> tuple[Rect, float]:
    if round_:
        side = (pose.width + pose.height) / 2 * 0.98
        return Rect.around(pose.x, pose.y, side), side / 2
    return pose.rect, min(pose.width, pose.height) * 0.12


def halo(canvas: Canvas, pose: Pose, strength: float, *, round_: bool) -> None:
    """The glow behind what can be played. Its dark edge shows it on a yellow square too."""
    rect, radius = outline(pose, round_)
    width = 3 + 2 * strength
    with canvas.moved(angle=pose.angle, about=pose[:2], opacity=strength):
        canvas.glow(rect.inset(-width - 3), "#FFE27A", radius=radius + width + 3, blur=6 + 4 * strength)
        edge = width + (3 if round_ else 1.5)
        canvas.box(rect.inset(-edge), theme.INK if round_ else "#7A4B00", radius=radius + edge)
        canvas.box(rect.inset(-width), theme.GOLD if strength <= 1 else "#FFE680", radius=radius + width)
        if round_:
            canvas.glow(rect.inset(radius * 0.2), "#FFFBE6", radius=radius, blur=radius * 0.2)


def landing_place(canvas: Canvas, pose: Pose, ghost: Face | None, *, chosen: bool, portrait: Drawable | None) -> None:
    """A ring of beads where a piece would land, round a faint copy of it unless another stands there."""
    radius = (pose.width + pose.height) / 4 * 0.94
    if ghost:
        canvas.circle(pose.x, pose.y, radius, "#FFD95A" if chosen else "#FFEFB0")
        if ghost.picture:
            with canvas.moved(opacity=0.8 if chosen else 0.45):
                rect = Rect.around(pose.x, pose.y, pose.width * 0.72, pose.height * 0.72)
                canvas.picture(ghost.picture.source, rect)
                if portrait:
                    paint_portrait(canvas, portrait, rect)
    bead = radius * (0.15 if chosen else 0.12)
    for step in range(_BEADS):
        turn = math.tau * step / _BEADS
        x, y = pose.x + radius * math.cos(turn), pose.y + radius * math.sin(turn)
        canvas.circle(x, y, bead + 1.5, theme.GOLD if chosen else theme.WHITE)
        canvas.circle(x, y, bead, theme.INK)


def leap(canvas: Canvas, origin: Pose, goal: Pose) -> None:
    """A curve of dots from a piece to where it would land."""
    dx, dy, size = goal.x - origin.x, goal.y - origin.y, goal.width
    length = math.hypot(dx, dy)
    dots = max(2, round(length / size * 4))
    for dot in range(1, dots):
        share = dot / dots
        if size * 0.55 < share * length < length - size * 0.5:
            bend = share * (1 - share) * min(0.6, 2.6 * size / length)
            x, y = origin.x + dx * share + dy * bend, origin.y + dy * share - dx * bend
            canvas.circle(x, y, size * 0.085, theme.INK)
            canvas.circle(x, y, size * 0.06, theme.GOLD)


def dot(canvas: Canvas, square: Pose) -> None:
    """On a square that a piece would pass."""
    canvas.circle(square.x, square.y, square.width * 0.15, theme.INK)
    canvas.circle(square.x, square.y, square.width * 0.11, theme.GOLD)


def carrier(canvas: Canvas, rider: Pose, rest: Pose, symbol: str) -> None:
    """Under a piece that is taking a ride."""
    with canvas.moved(rider.x - rest.x, rider.y - rest.y + rider.height * 0.55):
        canvas.picture(symbol, Rect.around(rest.x, rest.y, rest.width * 1.7))


def outcome(canvas: Canvas, pose: Pose, symbol: str) -> None:
    """At the corner of a landing place."""
    x, y, radius = pose.x + pose.width * 0.22, pose.y - pose.height * 0.2, max(15, pose.width * 0.32)
    canvas.circle(x, y, radius + 2, theme.WHITE, shadow=True)
    canvas.circle(x, y, radius, theme.INK)
    canvas.picture(symbol, Rect.around(x, y, radius * 1.55))


def finger(canvas: Canvas, at: Rect, room: Rect, bob: float) -> None:
    """A large hand with its fingertip on the thing to tap, from below or, at the foot of the room, from the right."""
    size = 92
    if at.bottom + size * 0.55 < room.bottom:
        symbol, x, y = "👆", at.centre[0] + size * 0.12, at.bottom + size * 0.2 + bob
    elif at.height > size:  # A card or a die has room for the hand below its middle.
        symbol, x, y = "👆", at.centre[0] + at.width * 0.3, room.bottom - size * 0.62 + bob
    else:
        symbol, x, y = "👈", at.right + size * 0.3 + bob, at.centre[1]
    canvas.picture(symbol, Rect.around(x, y, size), shadow=True)


def frame(canvas: Canvas, pose: Pose, *, chosen: bool) -> None:
    """Draws a frame round the place that a card would go to."""
    rect, radius = outline(pose, round_=False)
    with canvas.moved(angle=pose.angle, about=pose[:2], opacity=1 if chosen else 0.7):
        canvas.box(rect.inset(-10), theme.INK, radius=radius + 10, outline=7)
        canvas.box(rect.inset(-8.5), theme.GOLD if chosen else theme.WHITE, radius=radius + 8.5, outline=4)


def paint_way(canvas: Canvas, squares: Sequence[Rect]) -> None:
    """A red ring on each, and a flag on the last."""
    for square in squares:
        canvas.circle(*square.centre, square.width * 0.47, "#FF5A4E48")
        canvas.box(square.inset(square.width * 0.02), "#E5392F", radius=square.width / 2, outline=square.width * 0.07)
    canvas.picture("🏁", squares[-1].inset(squares[-1].width * 0.08))
