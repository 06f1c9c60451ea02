"""Draws what goes with a trick: its hoop, ball or trail."""

from __future__ import annotations

import math

from playshelf.ui import Canvas, Rect
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.tricks import BALL, Pose

_RAINBOW = ("#FF6B6B", "#FFB84D", "#FFE666", "#7FDB8A", "#6FC3FF", "#C49BFF")


def draw_props(canvas: Canvas, pose: Pose, home: Rect, *, in_front: bool) -> None:
    """`home` is where the pet stands before it moves. Some of a prop is behind the pet, and some in front."""
    if pose.prop:
        with canvas.moved(opacity=min(1, pose.way * 10, (1 - pose.way) * 10)):
            _PROPS[pose.prop](canvas, pose, home, in_front)


def _hoop(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    x = home.centre[0] + math.cos(pose.way * 2 * math.pi) * home.width * 0.6
    y, radius = home.y + home.height * 0.16, home.height * 0.56
    if not in_front:
        canvas.line(x, y + radius, x, home.bottom, "#FFD966", radius * 0.07)
        canvas.line(x - radius * 0.25, home.bottom, x + radius * 0.25, home.bottom, "#E8505B", radius * 0.1)
    with canvas.moved(scale=(0.45, 1), about=(x, y)):
        for part in range(6):
            start = part * 30 + 180 * in_front
            canvas.arc(x, y, radius, start, start + 31, ("#E8505B", "#FFF3C4")[part % 2], radius * 0.15)


def _ball(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    x, side = home.centre[0] + pose.across * home.width, home.height * BALL
    if in_front:
        for way, note in ((-1, "🎵"), (1, "🎶")):
            place = Rect.around(x + way * home.width * 0.6, home.centre[1] - pose.way * home.height * 0.6, side * 0.6)
            canvas.picture(note, place)
        return
    middle = x, home.bottom - side / 2
    with canvas.moved(angle=pose.across * 330, scale=min(1, max(pose.up / BALL, 0.1)), about=middle):
        canvas.picture(art("ball"), Rect.around(*middle, side * 1.12))


def _whirl(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    for number, colour in enumerate(_RAINBOW[::2]):
        x, y = home.centre[0], home.bottom - home.height * (0.14 + number * 0.25 + pose.up)
        radius, angle = home.width * (0.42 + number * 0.1), pose.way * 6 * math.pi + number * 2.1
        with canvas.moved(scale=(1, 0.24), about=(x, y), opacity=0.85):
            canvas.arc(x, y, radius, 90 if in_front else 270, 270 if in_front else 450, colour, radius * 0.14)
        if (math.sin(angle) > 0) == in_front:
            star = x + math.cos(angle) * radius, y + math.sin(angle) * radius * 0.24
            canvas.picture(art("star"), Rect.around(*star, home.width * 0.2))


def _rainbow(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    for number, colour in enumerate(() if in_front else _RAINBOW):
        radius = home.height * (1.1 - number * 0.06)
        canvas.arc(home.centre[0], home.bottom, radius, 270, 450, colour, home.height * 0.065)


def _dust(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    behind = -math.cos(pose.way * math.pi)
    for number in range(0 if in_front else 4):
        x = home.centre[0] + (pose.across + behind * (0.4 + number * 0.17)) * home.width
        canvas.circle(x, home.bottom - home.height * 0.1, home.width * (0.11 - number * 0.02), "#FFFFFFD0")


def _roses(canvas: Canvas, pose: Pose, home: Rect, in_front: bool) -> None:
    for number, across in enumerate((-0.75, -0.5, 0.55, 0.8) if in_front else ()):
        height = max(0, 1 - pose.way * (2.6 - number * 0.3)) ** 2 * home.height
        place = Rect.around(home.centre[0] + across * home.width, home.bottom - height - 20, home.width * 0.24)
        canvas.picture(("🌹", "🌷")[number % 2], place)


_PROPS = {"hoop": _hoop, "ball": _ball, "whirl": _whirl, "rainbow": _rainbow, "dust": _dust, "roses": _roses}
