"""Paints a trail, and the landscape that it winds through."""

from __future__ import annotations

import math
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

from playshelf.ui import Canvas, Rect, theme
from playshelf_tabletop.rules import Trail
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import Plan
from playshelf_tabletop.screen.field.trail import HORIZON, SCENE, house_in, road_in


class Landscape(NamedTuple):
    """A pair of colours is a top and a bottom, or an edge and a middle. Emoji have spaces between."""

    sky: tuple[str, str]
    distance: tuple[str, str]
    ground: tuple[str, str]
    road: tuple[str, str]
    skyline: str
    small_things: str
    house: tuple[str, str]
    """Its roof and its walls."""
    in_the_sky: str = "☁️"


_LANDSCAPES = {
    "meadow": Landscape(
        ("#8FD3FF", "#E2F5FF"),
        ("#A9DE8C", "#7CC66B"),
        ("#B5E57F", "#7FCB5E"),
        ("#C29A5B", "#EED7A1"),
        "🌳 🐄 🌻 🌳 🐑 🌲",
        "🌼 🍄 🐞 🌷 🌿 🐝",
        ("#E2574C", "#FFF1CF"),
    ),
    "beach": Landscape(
        ("#FFD9A8", "#FFF4DA"),
        ("#5CCBF2", "#1E9BDB"),
        ("#FFEDB8", "#F7D488"),
        ("#2FA9DD", "#92E2F7"),
        "🌴 ⛵ 🐳 🌴 ⛱️ ⛵",
        "🦀 🥥 🐢 🌺",
        ("#2B8FD0", "#FFFFFF"),
    ),
    "snow": Landscape(
        ("#6F8FE0", "#DCD9FA"),
        ("#F1F4FF", "#B9C9EE"),
        ("#FFFFFF", "#DCEBFA"),
        ("#7FB2E0", "#BFE3FA"),
        "🌲 🦌 🌲 🌲 🐧 🌲",
        "❄️ 🌲 🐇 ⛄",
        ("#C8453C", "#D9A066"),
    ),
    "jungle": Landscape(
        ("#BFF0D8", "#F4FBD0"),
        ("#5DB86A", "#2F8F52"),
        ("#6CC46A", "#3C9E55"),
        ("#8A5A2E", "#D2A468"),
        "🌴 🦒 🐒 🌴 🦜 🐅",
        "🌺 🐸 🌿 🦎 🍍",
        ("#B98A2F", "#F6E2A8"),
    ),
    "sea": Landscape(
        ("#7FDDF5", "#3DB2E6"),
        ("#35A3DD", "#2488CC"),
        ("#2E9AD8", "#1C68B5"),
        ("#D8B96E", "#FBE9B5"),
        "🐙 🐠 🐳 🐡 🦑 🐠",
        "🐚 🦀 🐟 🦐",
        ("#F2789F", "#FFE6EE"),
        "🐟",
    ),
    "fair": Landscape(
        ("#FFC2DE", "#FFF0D6"),
        ("#D9B8F5", "#B994E8"),
        ("#FBD9EC", "#F2B5D9"),
        ("#9A6BD6", "#E6D4FB"),
        "🎡 🎠 🎪 🎢 🎠 🎡",
        "🎈 🍿 🧸 🥁",
        ("#8B5CD6", "#FFF6D9"),
        "🎈",
    ),
    "space": Landscape(
        ("#141A4A", "#3A2F7D"),
        ("#5A4DA0", "#463C86"),
        ("#4B4392", "#2A2666"),
        ("#8F86E8", "#CFC9FF"),
        "🌍 🛸 👽 🌙 🛰️ 🤖",
        "✨ ☄️ 🛸 🌙",
        ("#F5923C", "#E4E8F7"),
        "✨",
    ),
}
_STONES = ("#F58B7E", "#F5B93C", "#62BE6B", "#62A8F0", "#B48BE8")
_SMALL = 62


def scenery(plan: Plan, trail: Trail) -> list[tuple[Rect, str]]:
    """The animals, trees and other things beside the road."""
    scene, land = plan.areas[SCENE], _LANDSCAPES[trail.landscape]
    walls = house_in(scene, len(trail.windows))[0]
    things = [
        (Rect.around(scene.x + scene.width * share, scene.y + height, 96), land.in_the_sky)
        for share, height in ((0.2, 50), (0.55, 62))
    ]
    for x, symbol in zip(range(int(scene.x) + 100, int(walls.x) - 60, 200), cycle(land.skyline.split())):
        size = 165 if symbol in "🌳🌲🌴🎡🎪🦒" else 105
        things.append((Rect.around(x, scene.y + HORIZON - 12 - size / 2, size), symbol))
    return [*things, *zip(_clearings(scene, len(trail.squares)), cycle(land.small_things.split()))]


def paint_trail(canvas: Canvas, camera: Camera, plan: Plan, trail: Trail, wiggling: Rect | None, share: float) -> None:
    """`share` is how far the thing at `wiggling` has come with its wiggle."""
    scene, land = plan.areas[SCENE], _LANDSCAPES[trail.landscape]
    _paint_land(canvas, camera, scene, land)

    def wiggle(place: Rect) -> AbstractContextManager[None]:
        if place != wiggling or share >= 1:
            return nullcontext()
        swell = math.sin(share * math.pi)
        angle = 18 * swell * math.sin(share * 3 * math.tau)
        return canvas.moved(scale=1 + 0.4 * swell, angle=angle, about=camera.rect(place).centre)

    for place, symbol in scenery(plan, trail):
        with wiggle(place):
            canvas.picture(symbol, camera.rect(place))
    _paint_house(canvas, camera, *house_in(scene, len(trail.windows)), land)
    road = road_in(scene, len(trail.squares))
    points = [camera.rect(Rect.around(x, y, 1)).centre for x, y in road.points]
    squares = [camera.rect(each) for each in road.squares]
    side = squares[0].width
    for colour, width in zip(land.road, (0.84, 0.72), strict=True):
        for one, other in pairwise(points):
            canvas.line(*one, *other, colour, side * width)
    for name, (square, following), colour in zip(trail.squares, pairwise(squares), cycle(_STONES)):
        with wiggle(plan.areas[name]):
            _paint_square(canvas, square, following, colour, trail.signs.get(name, ""))
    x, y = squares[-1].centre
    canvas.circle(x, y, side * 0.58, theme.WHITE, shadow=True)
    canvas.circle(x, y, side * 0.52, theme.GOLD)
    canvas.picture("🏁", squares[-1].inset(side * 0.16))


def _paint_land(canvas: Canvas, camera: Camera, scene: Rect, land: Landscape) -> None:
    whole, corner = camera.rect(scene), 44 * camera.zoom
    sky, ground = scene.cut_top(HORIZON - 20)
    canvas.box(whole.inset(-8 * camera.zoom), theme.WHITE, radius=corner * 1.15, shadow=True)
    canvas.box(camera.rect(sky._replace(height=HORIZON * 1.5)), land.sky[0], to=land.sky[1], radius=corner)
    distance = Rect(scene.x, sky.bottom - 75, scene.width, 160)
    canvas.box(camera.rect(distance), land.distance[0], to=land.distance[1], radius=corner)
    canvas.box(camera.rect(ground), land.ground[0], to=land.ground[1], radius=corner)


def _paint_house(canvas: Canvas, camera: Camera, walls: Rect, windows: list[Rect], land: Landscape) -> None:
    (roof, paint), front, zoom = land.house, camera.rect(walls), camera.zoom
    canvas.box(Rect(front.right - 52 * zoom, front.y - 62 * zoom, 30 * zoom, 50 * zoom), "#8A5A3C", radius=4 * zoom)
    canvas.box(front.inset(0, -14 * zoom), paint, radius=12 * zoom, shadow=True)
    for rise in (22, 48):
        for eave in (front.x - 6 * zoom, front.right + 6 * zoom):
            canvas.line(eave, front.y - 10 * zoom, front.centre[0], front.y - rise * zoom, roof, 30 * zoom)
    for window in windows:
        frame = camera.rect(window.inset(-window.width * 0.22))
        canvas.box(frame, roof, radius=16 * zoom)
        canvas.box(frame.inset(5 * zoom), "#BFE6FA", to="#FFF3B8", radius=12 * zoom)
        x, y = frame.centre
        canvas.line(x, frame.y + 4 * zoom, x, frame.bottom - 4 * zoom, roof, 4 * zoom)
        canvas.line(frame.x + 4 * zoom, y, frame.right - 4 * zoom, y, roof, 4 * zoom)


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
