"""Paints a trail, and the meadow, beach or snow that it winds through."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

from playshelf.ui import Canvas, Rect, theme
from playshelf_tabletop.rules import Trail
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import Plan
from playshelf_tabletop.screen.field.trail import HORIZON, SCENE, road_in


class Landscape(NamedTuple):
    """A pair of colours is a top and a bottom, or an edge and a middle. Emoji have spaces between."""

    sky: tuple[str, str]
    distance: tuple[str, str]
    ground: tuple[str, str]
    road: tuple[str, str]
    skyline: str
    small_things: str
    house: str


_LANDSCAPES = {
    "meadow": Landscape(
        ("#8FD3FF", "#E2F5FF"),
        ("#A9DE8C", "#7CC66B"),
        ("#B5E57F", "#7FCB5E"),
        ("#C29A5B", "#EED7A1"),
        "🌳 🐄 🌻 🌳 🐑 🌲",
        "🌼 🍄 🐞 🌷 🌿 🐝",
        "🏡",
    ),
    "beach": Landscape(
        ("#FFD9A8", "#FFF4DA"),
        ("#5CCBF2", "#1E9BDB"),
        ("#FFEDB8", "#F7D488"),
        ("#2FA9DD", "#92E2F7"),
        "🌴 ⛵ 🐳 🌴 ⛱️ ⛵",
        "🦀 🥥 🐢 🌺",
        "🏰",
    ),
    "snow": Landscape(
        ("#6F8FE0", "#DCD9FA"),
        ("#F1F4FF", "#B9C9EE"),
        ("#FFFFFF", "#DCEBFA"),
        ("#7FB2E0", "#BFE3FA"),
        "🌲 🦌 🌲 🌲 🐧 🌲",
        "❄️ 🌲 🐇 ⛄",
        "🏠",
    ),
}
_STONES = ("#F58B7E", "#F5B93C", "#62BE6B", "#62A8F0", "#B48BE8")
_SMALL = 62


def paint_trail(canvas: Canvas, camera: Camera, plan: Plan, trail: Trail) -> None:
    scene, land = plan.areas[SCENE], _LANDSCAPES[trail.landscape]
    _paint_land(canvas, camera, scene, land)
    for place, symbol in zip(_clearings(scene, len(trail.squares)), cycle(land.small_things.split())):
        canvas.picture(symbol, camera.rect(place))
    road = road_in(scene, len(trail.squares))
    points = [camera.rect(Rect.around(x, y, 1)).centre for x, y in road.points]
    squares = [camera.rect(each) for each in road.squares]
    side = squares[0].width
    for colour, width in zip(land.road, (0.84, 0.72), strict=True):
        for one, other in pairwise(points):
            canvas.line(*one, *other, colour, side * width)
    for name, (square, following), colour in zip(trail.squares, pairwise(squares), cycle(_STONES)):
        _paint_square(canvas, square, following, colour, trail.signs.get(name, ""))
    x, y = squares[-1].centre
    house = 240 * camera.zoom
    canvas.picture(land.house, Rect.around(x - house * 0.04, y - side * 0.3 - house * 0.46, house), shadow=True)
    canvas.circle(x, y, side * 0.58, theme.WHITE, shadow=True)
    canvas.circle(x, y, side * 0.52, theme.GOLD)
    canvas.picture("🏁", squares[-1].inset(side * 0.16))


def _paint_land(canvas: Canvas, camera: Camera, scene: Rect, land: Landscape) -> None:
    whole, corner = camera.rect(scene), 44 * camera.zoom
    sky, ground = scene.cut_top(HORIZON - 20)
    canvas.box(whole.inset(-8 * camera.zoom), theme.WHITE, radius=corner * 1.15, shadow=True)
    canvas.box(camera.rect(sky._replace(height=HORIZON * 1.5)), land.sky[0], to=land.sky[1], radius=corner)
    for share, height in ((0.2, 30), (0.55, 48)):
        canvas.picture("☁️", camera.rect(Rect.around(scene.x + scene.width * share, scene.y + height + 14, 96)))
    distance = Rect(scene.x, sky.bottom - 75, scene.width, 160)
    canvas.box(camera.rect(distance), land.distance[0], to=land.distance[1], radius=corner)
    canvas.box(camera.rect(ground), land.ground[0], to=land.ground[1], radius=corner)
    for x, symbol in zip(range(100, int(scene.width) - 320, 200), cycle(land.skyline.split())):
        size = 165 if symbol in "🌳🌲🌴" else 105
        canvas.picture(symbol, camera.rect(Rect.around(scene.x + x, sky.bottom + 8 - size / 2, size)))


def _paint_square(canvas: Canvas, square: Rect, following: Rect, colour: str, sign: str) -> None:
    (x, y), (next_x, next_y), side = square.centre, following.centre, square.width
    canvas.circle(x, y, side * (0.56 if sign else 0.46), theme.GOLD if sign else colour, shadow=True)
    canvas.circle(x, y, side * (0.5 if sign else 0.39), "#FFF6CF" if sign else theme.PAPER)
    if sign:
        canvas.picture(sign, square.inset(side * 0.1))
        return
    with canvas.moved(angle=math.degrees(math.atan2(next_y - y, next_x - x)), about=(x, y)):
        for way in (-1, 1):
            canvas.line(x - side * 0.06, y + way * side * 0.13, x + side * 0.08, y, colour, side * 0.06)


@lru_cache(maxsize=16)
def _clearings(scene: Rect, count: int) -> list[Rect]:
    """Places beside the road, well apart."""
    road, found = road_in(scene, count), list[Rect]()
    clear = road.squares[0].width * 0.48 + _SMALL * 0.5
    for x in range(int(scene.x) + 50, int(scene.right) - 40, 45):
        for y in range(int(scene.y) + HORIZON + 40, int(scene.bottom) - 36, 15):
            apart = all(math.dist((x, y), each.centre) > 215 for each in found)
            if apart and all(math.dist((x, y), point) > clear for point in road.points):
                found.append(Rect.around(x, y, _SMALL))
    return found
