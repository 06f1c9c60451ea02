"""Lays out and paints a race in which each player has a winding lane of her own, in place of the board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from playshelf.ui import Canvas, Rect, theme
from playshelf_tabletop.formats.layout import Element, Layout
from playshelf_tabletop.rules import Lane
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import Plan, Size

_FIELDS = ((1950.0, 930.0), (1400.0, 930.0), (930.0, 1290.0))
_GAP, _LARGEST_CELL = 14, 170
_FIRST_SHARE = 1.3
"""The first lane is so many times as high as the others."""
_HOUSE = 1.45
"""In squares."""


def lane_plans(lanes: Sequence[Lane]) -> list[Plan]:
    """For a wide, a squarer and a tall window. The first lane is nearest to the child."""
    return [_plan(lanes, size) for size in _FIELDS]


def _plan(lanes: Sequence[Lane], size: Size) -> Plan:
    whole = rest = Rect(0, 0, *size)
    areas: dict[str, Rect] = {}
    for seat, lane in enumerate(lanes):
        height = size[1] / (len(lanes) - 1 + _FIRST_SHARE) * (1 if seat else _FIRST_SHARE)
        strip, rest = rest.cut_bottom(height)
        band = areas[f"lane{seat}"] = strip.inset(_GAP, _GAP / 2)
        if size[0] < size[1] and len(lanes) < 3:
            corner, path = band.inset(_GAP).cut_top(190)
            corner = corner.cut_left(440)[0]
        else:
            corner, path = band.inset(_GAP).cut_left(250 if len(lanes) < 3 else 340)
        player, die = corner.pack(2, 1, _GAP)
        areas |= {f"player{seat}": player.inset(0 if seat else 10), lane.beside: die}
        areas |= dict(zip(lane.squares, _squares(path.inset(24, 20), len(lane.squares)), strict=True))
    pictures = tuple(
        Element(
            element="playerinfo",
            type="picture",
            area=f"player{seat}",
            player=seat,
            x="middle",
            y="middle",
            font_size="scale",
        )
        for seat in range(len(lanes))
    )
    return Plan(Layout(size=size, elements=pictures), size, None, whole, areas, areas)


def _squares(room: Rect, count: int) -> list[Rect]:
    """The house stands clear of the path, or the row above would seem to lead into it."""
    house = min(_LARGEST_CELL, room.width / 7, room.height / 2)
    path = _winding(room.cut_right(house * _HOUSE * 0.9)[1], count - 1)
    y = min(path[-1].centre[1], room.bottom - house * 0.5)
    return [*path, Rect.around(room.right - house * _HOUSE * 0.4, y, house * 0.86)]


def _winding(room: Rect, count: int) -> list[Rect]:
    """Squares that go to and fro, from the top left to the bottom right."""

    def cell(rows: int) -> float:
        return min(room.height / rows, room.width / math.ceil(count / rows), _LARGEST_CELL)

    rows = max((1, 3, 5), key=cell)
    side, height, squares = cell(rows), room.height / rows, []
    for row in range(rows):
        steps = count * (row + 1) // rows - count * row // rows
        for step in range(steps):
            along = step / (steps - 1) if steps > 1 else 1
            x = room.x + side / 2 + (room.width - side) * (1 - along if row % 2 else along)
            squares.append(Rect.around(x, room.y + height * (row + 0.5), side * 0.86))
    return squares


def paint_lanes(canvas: Canvas, camera: Camera, plan: Plan, lanes: Sequence[Lane]) -> None:
    for seat, lane in enumerate(lanes):
        band, corner = camera.rect(plan.areas[f"lane{seat}"]), 48 * camera.zoom
        canvas.box(band, "#DDF3C4", to="#BCE5A4", radius=corner, shadow=True)
        canvas.box(band, lane.colour, radius=corner, outline=7 * camera.zoom)
        squares = [camera.rect(plan.areas[name]) for name in lane.squares]
        side = squares[0].width
        for one, other in pairwise(squares):
            canvas.line(*one.centre, *other.centre, lane.colour, side * 0.42)
        for one, other in pairwise(squares):
            (x, y), (next_x, next_y) = one.centre, other.centre
            canvas.circle(x, y, side * 0.5, lane.colour)
            canvas.circle(x, y, side * 0.43, theme.PAPER)
            with canvas.moved(angle=math.degrees(math.atan2(next_y - y, next_x - x)), about=(x, y)):
                for way in (-1, 1):
                    canvas.line(x - side * 0.06, y + way * side * 0.13, x + side * 0.08, y, "#CDB68F", side * 0.06)
        house = Rect.around(*squares[-1].centre, squares[-1].width * _HOUSE).moved(0, -side * 0.1)
        canvas.glow(house, "#FFE27A", radius=house.width, blur=side * 0.15)
        canvas.picture("🏡", house, shadow=True)
