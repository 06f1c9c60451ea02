"""The SVG shapes that both of Ludo's looks are made of."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludo_plan import HOMES, SEATS, TRACK, Point


class Tones(NamedTuple):
    pale: str
    plain: str
    dark: str


INK, WHITE = "#33261A", "#FFFFFF"
TONES = (
    Tones("#FFC9C2", "#EE4B43", "#9E2226"),
    Tones("#C4E5FF", "#3B8FEA", "#1B4C9B"),
    Tones("#FFF0B0", "#FFC928", "#9C6500"),
    Tones("#C9F2BC", "#3DB552", "#17672F"),
)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def tag(name: str, *inside: str, **attributes: object) -> str:
    values = {key: f"{round(value, 2):g}" if isinstance(value, float) else value for key, value in attributes.items()}
    opening = " ".join([name, *(f'{key.replace("_", "-")}="{value}"' for key, value in values.items())])
    return f"<{opening}>{''.join(inside)}</{name}>" if inside else f"<{opening}/>"


def svg(width: int, height: int, *shapes: str) -> str:
    rounded = tag("g", *shapes, stroke_linecap="round", stroke_linejoin="round")
    frame = f"0 0 {width} {height}"
    return tag("svg", rounded, xmlns="http://www.w3.org/2000/svg", width=width, height=height, viewBox=frame)


def at(x: float, y: float, *shapes: str, scale: float = 1, turn: float = 0) -> str:
    steps = (f"translate({x:.1f} {y:.1f})", f"rotate({turn:.0f})" * bool(turn), f"scale({scale:.2f})" * (scale != 1))
    return tag("g", *shapes, transform="".join(steps))


def faint(opacity: float, *shapes: str) -> str:
    return tag("g", *shapes, opacity=opacity)


def _edged(edge: str, width: float) -> dict[str, object]:
    return {"stroke": edge, "stroke_width": width} if edge else {}


def disc(x: float, y: float, radius: float, fill: str, edge: str = "", width: float = 3) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **_edged(edge, width))


def oval(x: float, y: float, across: float, down: float, fill: str, edge: str = "", width: float = 3) -> str:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **_edged(edge, width))


def box(rect: Sequence[float], radius: float, fill: str, edge: str = "", width: float = 3) -> str:
    x, y, across, down = rect
    return tag("rect", x=x, y=y, width=across, height=down, rx=radius, fill=fill, **_edged(edge, width))


def path(outline: str, fill: str, edge: str = "", width: float = 3) -> str:
    return tag("path", d=outline, fill=fill, **_edged(edge, width))


def line(outline: str, colour: str, width: float = 3) -> str:
    return path(outline, "none", colour, width)


def through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def ring(count: int, *radii: float) -> list[Point]:
    """Points round the origin from the top, taking the radii in turn."""
    angles = (math.tau * n / count for n in range(count))
    return [(math.sin(a) * radii[n % len(radii)], -math.cos(a) * radii[n % len(radii)]) for n, a in enumerate(angles)]


def around(count: int, *shapes: str, turn: float = 0) -> str:
    return "".join(tag("g", *shapes, transform=f"rotate({turn + 360 * n / count:g})") for n in range(count))


def mirrored(*shapes: str) -> str:
    return "".join(shapes) + tag("g", *shapes, transform="scale(-1 1)")


def glow(name: str, inner: str, outer: str) -> str:
    """A gradient that is lit from the upper left, for `url(#name)`."""
    stops = tag("stop", offset=0, stop_color=inner), tag("stop", offset=1, stop_color=outer)
    return tag("radialGradient", *stops, id=name, cx=0.36, cy=0.28, r=0.85)


def emoji(character: str, x: float, y: float, size: float) -> str:
    return tag("image", href=f"emoji:{character}", x=x - size / 2, y=y - size / 2, width=size, height=size)


def star(radius: float, fill: str, edge: str = "") -> str:
    return path(through(ring(10, radius, radius * 0.5)) + "Z", fill, edge or fill, radius * 0.16)


def house(fill: str, door: str) -> str:
    return path("M0-19L20-1H14V17H-14V-1H-20Z", fill, fill, 4) + path("M-5 19V7a5 5 0 0 1 10 0V19Z", door)


def chevron(start: Point, end: Point, colour: str, share: float = 0, scale: float = 1) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    shape, turn = line("M-5-10L6 0L-5 10", colour, 6), math.degrees(math.atan2(dy, dx))
    return at(start[0] + dx * share, start[1] + dy * share, shape, turn=turn, scale=scale)


def signs(colour: str) -> Iterator[str]:
    """Arrows round the track and into each home column, and a star where each side comes out."""
    for number, point in enumerate(TRACK):
        quarter, step = divmod(number, 10)
        if step == 0:
            yield at(*point, star(24, WHITE, TONES[SEATS[quarter]].dark))
        elif step == 9:
            seat = SEATS[(quarter + 1) % 4]
            yield chevron(point, TRACK[(number + 1) % 40], colour, 0.28, 0.62)
            yield chevron(point, HOMES[seat][0], TONES[seat].plain, 0.25, 0.95)
        else:
            yield chevron(point, TRACK[number + 1], colour)


def sticker(figure: str) -> str:
    """A piece with a white edge inside a dark one, which shows it on a square of its own colour."""
    bare = re.sub(r' stroke(-width)?="[^"]*"|<radialGradient.*?</radialGradient>', "", figure)
    edge = tag("g", bare, stroke=INK, stroke_width=19) + tag("g", bare, stroke=WHITE, stroke_width=11)
    return svg(100, 100, at(50, 50, oval(0, 42, 38, 8, "#00000040"), at(0, 0, edge, figure, scale=0.83)))


def tumbling(edge: str) -> str:
    """A die in the air, for one that is waiting to be thrown. It is 200 wide."""
    sides = (
        ("0.87 0.5 -0.87 0.5 0 -100", 1, WHITE),
        ("0.87 0.5 0 1 -87 -50", 2, "#F3EEE2"),
        ("0.87 -0.5 0 1 0 0", 3, "#DDD5C4"),
    )
    faces = (
        tag("g", box((2, 2, 96, 96), 14, shade), at(0, 3, pips(number, INK), scale=0.5), transform=f"matrix({matrix})")
        for matrix, number, shade in sides
    )
    return at(100, 94, path(through(ring(6, 92)) + "Z", edge, edge, 22), *faces, scale=0.7, turn=14)


def pips(number: int, colour: str) -> str:
    """On a die that is 200 wide."""
    places = [divmod(int(each), 3) for each in _PIPS[number]]
    radius = 27 if number == 1 else 17.5
    return "".join(disc(54 + 46 * column, 48 + 46 * row, radius, colour) for row, column in places)
