"""Draws the painted scenes at the back of the stage."""

from __future__ import annotations

from typing import NamedTuple

from playshelf.ui import Canvas, Drawable, Rect
from playshelf_screenmate.screen.scenery import art


class Backdrop(NamedTuple):
    sky: tuple[str, str]
    speck: Drawable
    """Scattered all over it."""
    hills: str
    props: tuple[Drawable, Drawable, Drawable, Drawable]
    """From left to right. The outer two stand on the floor."""


BACKDROPS = (
    Backdrop(("#2B2370", "#7A62D0"), art("star"), "#B9AEE8", ("🚀", "🪐", "🌙", "🛸")),
    Backdrop(("#1577B8", "#6FD6E8"), art("bubble"), "#F5DFA3", ("🐙", "🐠", "🐬", "🦀")),
    Backdrop(("#3FA66B", "#C9F0A0"), "🍃", "#3C9A5A", ("🌴", "🦜", "🦋", "🦒")),
    Backdrop(("#6FA8E8", "#DDF0FF"), "❄️", "#FFFFFF", ("⛄", art("cloud"), art("cloud"), "🐧")),
    Backdrop(("#F58FC0", "#FFE3C4"), art("heart"), "#C9A3F0", ("🏰", "🌈", "🎈", "🦩")),
    Backdrop(("#FF8A5C", "#FFE08A"), art("cloud"), "#D9894A", ("🌋", art("sun"), art("cloud"), "🦕")),
)


def draw_backdrop(canvas: Canvas, backdrop: Backdrop, wall: Rect, zoom: float) -> None:
    canvas.box(wall, backdrop.sky[0], to=backdrop.sky[1])
    for number in range(1, 30):
        x, y = number * 0.7549 % 1 * wall.width, number * 0.5698 % 1 * (wall.height - 30)
        with canvas.moved(opacity=0.55):
            canvas.picture(backdrop.speck, Rect.around(x, y, (22 + number % 3 * 10) * zoom))
    middle, reach = wall.centre[0], min(wall.width * 0.3, 480 * zoom)
    with canvas.clipped(wall):
        for across, down in ((-1.1, 330), (1.1, 320), (0, 365)):
            canvas.circle(middle + across * reach, wall.bottom + down * zoom, 400 * zoom, backdrop.hills)
    places = ((-0.98, 80, 170), (-0.62, 190, 96), (0.6, 185, 96), (0.94, 75, 160))
    for prop, (across, up, side) in zip(backdrop.props, places, strict=True):
        canvas.picture(prop, Rect.around(middle + across * reach, wall.bottom - up * zoom, side * zoom))
