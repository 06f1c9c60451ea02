"""Lays out a race along one winding trail, in place of the board."""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from playshelf.ui import Rect
from playshelf_tabletop.formats.layout import Element, Layout
from playshelf_tabletop.rules import Trail
from playshelf_tabletop.screen.field.layout import Plan, Size

Point: TypeAlias = tuple[float, float]
SCENE = "scene"
"""The area that the landscape fills."""
HORIZON = 215
"""How far below the top of the scene the ground begins."""
_FIELDS = ((1950.0, 930.0), (1400.0, 930.0), (930.0, 1290.0))
_GAP, _SWAY, _FINE, _WINDOW = 14, 16, 24, 86
_BETWEEN_SQUARES = 3
"""The road is drawn in so many straight parts from one square to the next."""


class Road(NamedTuple):
    points: list[Point]
    squares: list[Rect]


def trail_plans(trail: Trail) -> list[Plan]:
    """For a wide, a squarer and a tall window."""
    return [_plan(trail, size) for size in _FIELDS]


def _plan(trail: Trail, size: Size) -> Plan:
    whole, seats, tall = Rect(0, 0, *size), len(trail.dice), size[0] < size[1]
    rest, scene = whole.cut_bottom(230) if tall else whole.cut_left(250 if seats < 3 else 340)
    areas = {SCENE: scene.inset(_GAP)}
    for seat, die in enumerate(trail.dice):
        corner, rest = rest.cut_left(size[0] / seats) if tall else rest.cut_bottom(size[1] / seats)
        areas[f"player{seat}"], areas[die] = corner.inset(_GAP).pack(2, 1, _GAP)
    areas |= dict(zip(trail.squares, road_in(areas[SCENE], len(trail.squares)).squares, strict=True))
    areas |= dict(zip(trail.windows, house_in(areas[SCENE], len(trail.windows))[1], strict=True))
    picture = Element(element="playerinfo", type="picture", x="middle", y="middle", font_size="scale")
    pictures = tuple(replace(picture, area=f"player{seat}", player=seat) for seat in range(seats))
    return Plan(Layout(size=size, elements=pictures), size, None, whole, areas, areas)


def house_in(scene: Rect, windows: int) -> tuple[Rect, list[Rect]]:
    """Its walls, and what is seen in each window."""
    width = max(2, math.ceil(windows / 2)) * _WINDOW + 30
    walls = Rect(scene.right - width - 34, scene.y + 66, width, 2 * _WINDOW + 24)
    x, y = walls.x + 15 + _WINDOW / 2, walls.y + 10 + _WINDOW / 2
    return walls, [Rect.around(x + n // 2 * _WINDOW, y + n % 2 * _WINDOW, _WINDOW * 0.64) for n in range(windows)]


@lru_cache(maxsize=16)
def road_in(scene: Rect, count: int) -> Road:
    """It goes to and fro, from the bottom left to the top right."""
    ground = scene.cut_top(HORIZON)[1]
    rows = 3 if ground.width > ground.height * 1.2 else 5
    line = _winding(ground, rows)
    far = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(line))]
    parts = (count - 1) * _BETWEEN_SQUARES
    points = []
    for part in range(parts + 1):
        wanted = far[-1] * part / parts
        after = min(max(1, bisect_left(far, wanted)), len(line) - 1)
        (x, y), (next_x, next_y) = line[after - 1], line[after]
        share = (wanted - far[after - 1]) / (far[after] - far[after - 1])
        points.append((x + (next_x - x) * share, y + (next_y - y) * share))
    side = min(far[-1] / (count - 1) * 0.84, ground.height / rows * 0.66)
    return Road(points, [Rect.around(x, y, side) for x, y in points[::_BETWEEN_SQUARES]])


def _winding(ground: Rect, rows: int) -> list[Point]:
    radius = ground.height / rows / 2
    left, right = ground.x + radius * 1.9, ground.right - radius * 1.9
    line: list[Point] = []
    for row in range(rows):
        y, way = ground.bottom - radius * (2 * row + 1), -1 if row % 2 else 1
        start, end = (right, left) if row % 2 else (left, right)
        start -= radius * 0.9 * (row == 0)
        end += radius * 0.7 * (row == rows - 1)
        for step in range(_FINE + 1):
            share = step / _FINE
            line.append((start + (end - start) * share, y + way * _SWAY * math.sin(share * math.tau)))
        for step in range(1, _FINE if row < rows - 1 else 0):
            turn = math.pi * step / _FINE
            line.append((end + way * radius * math.sin(turn), y - radius + radius * math.cos(turn)))
    return line
