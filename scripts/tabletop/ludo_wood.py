"""Ludo in wood: an inlaid board and turned counters, each side with an emblem of its own."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ludo_plan import HOMES, MIDDLE, NESTS, SEATS, SIDE, TRACK, YARDS
from ludo_shapes import (
    INK,
    TONES,
    WHITE,
    around,
    at,
    box,
    disc,
    glow,
    house,
    line,
    path,
    pips,
    signs,
    svg,
    through,
)

_WALNUT, _BRASS, _IVORY = "#5A3519", "#E2B55A", "#FFF8E6"
_EMBLEMS = (
    "M0 19C-32-2-17-27 0-11C17-27 32-2 0 19Z",
    "M0-22L20 0L0 22L-20 0Z",
    "M0-19A19 19 0 1 0 0 19A19 19 0 1 0 0-19Z",
    "M0-21L21 16H-21Z",
)


def _emblem(seat: int, fill: str, edge: str = "") -> str:
    return path(_EMBLEMS[seat], fill, edge or fill)


def figure(seat: int) -> str:
    """A counter round the origin, 100 across, with room for its player's face."""
    tones, paint = TONES[seat], f"url(#paint{seat})"
    light = ("#FF8F80", "#8CC8FF", "#FFF09A", "#8FE58A")[seat]
    side = disc(0, 3, 45, tones.dark, tones.dark)
    top = disc(0, -4, 45, paint, tones.dark) + disc(0, -4, 34, _IVORY, _BRASS, 2.5)
    emblem = at(0, 37, _emblem(seat, _IVORY, tones.dark), scale=0.55)
    return glow(f"paint{seat}", light, tones.plain) + side + top + emblem


def _grain(random: Random, left: int, width: int, rows: range, colour: str) -> Iterator[str]:
    for y in rows:
        a, b, c = (random.uniform(-9, 9) for _ in range(3))
        curve = (
            f"M{left} {y}c{width / 5} {a:.0f} {width / 3} {b:.0f} {width / 2} 0s{width / 3:.0f} {c:.0f} {width / 2} 0"
        )
        yield line(curve, f"{colour}{random.randint(10, 34):02X}", random.uniform(1, 3.5))


def _hollow(x: float, y: float, radius: float, fill: str, edge: str = _WALNUT) -> str:
    rim = disc(x, y + 2.5, radius + 1.5, "#FFFFFF80") + disc(x, y, radius, fill, edge)
    shade = f"M{x - radius * 0.8:.0f} {y - radius * 0.4:.0f}a{radius - 4} {radius - 4} 0 0 1 {radius * 1.6:.0f} 0"
    return rim + line(shade, "#00000018", 5)


def _yard(seat: int) -> str:
    tones = TONES[seat]
    rim = disc(0, 3, 146, "#FFFFFF70") + disc(0, 0, 144, _WALNUT) + around(36, disc(0, -136, 3, _BRASS))
    felt = disc(0, 0, 127, tones.plain, _BRASS, 4)
    nests = (
        _hollow(x, y, 43, tones.pale, tones.dark) + at(x, y, _emblem(seat, f"{tones.plain}60", "none"))
        for x, y in NESTS
    )
    emblems = (at(x, y, _emblem(seat, _IVORY), scale=0.55) for x, y in ((0, -102), (102, 0), (0, 102), (-102, 0)))
    return at(*YARDS[seat], rim, felt, *nests, *emblems)


def _holes() -> Iterator[str]:
    way = through(TRACK) + "Z"
    yield line(way, "#A8703A50", 82) + line(way, _WALNUT, 9)
    for seat, column in HOMES.items():
        tones = TONES[seat]
        yield line(through(column), tones.dark, 76) + line(through(column), tones.plain, 70)
        yield from (
            _hollow(x, y, 31, tones.pale, tones.dark) + at(x, y, house(tones.plain, tones.pale), scale=0.85)
            for x, y in column
        )
    for number, (x, y) in enumerate(TRACK):
        yield _hollow(x, y, 35, _IVORY if number % 10 else TONES[SEATS[number // 10]].plain)


def board() -> str:
    frame = box((0, 0, SIDE, SIDE), 30, "#3C2210") + box((3, 3, SIDE - 6, SIDE - 6), 28, "#8A5527")
    top = glow("maple", "#FAE3B4", "#E5BC7C") + box((13, 13, SIDE - 26, SIDE - 26), 20, "url(#maple)", _BRASS)
    grain = _grain(Random(3), 18, SIDE - 36, range(30, SIDE - 24, 11), "#9A6226")
    flourish = at(-414, 414, around(4, path("M0 0Q-9-11 0-22Q9-11 0 0Z", "#9A6226"), turn=45), disc(0, 0, 4, _BRASS))
    points = (
        at(0, 0, path("M0 36L11 11L0 0L-11 11Z", TONES[seat].plain, _IVORY, 1.5), turn=90 * n)
        for n, seat in enumerate(SEATS)
    )
    rose = at(MIDDLE, MIDDLE, around(4, flourish), disc(0, 0, 39, _WALNUT, _BRASS), *points, disc(0, 0, 5, _BRASS))
    return svg(SIDE, SIDE, frame, top, *grain, *_holes(), *signs("#B98F55"), *map(_yard, range(4)), rose)


def background() -> str:
    random = Random(5)
    shapes = [glow("oak", "#96643A", "#5E3A1E"), box((0, 0, 1600, 1600), 0, "url(#oak)")]
    for top in range(0, 1600, 160):
        shapes.append(box((0, top, 1600, 160), 0, f"#2A1505{random.randint(0, 40):02X}"))
        shapes += _grain(random, 0, 1600, range(top + 10, top + 156, 10), "#1E0E02")
        shapes.append(line(f"M0 {top}H1600M{random.randint(100, 1500)} {top}v160", "#2A150590"))
        shapes.append(line(f"M0 {top + 3}H1600", "#FFD9A020", 2))
    return svg(1600, 1600, *shapes)


def die_back(seat: int) -> str:
    tones = TONES[seat]
    top = box((4, 4, 192, 180), 24, tones.plain, tones.dark, 4) + line("M16 60V34Q16 16 34 16H80", "#FFFFFF70", 6)
    return box((2, 8, 196, 190), 26, tones.dark) + top


def die_face(seat: int, number: int) -> str:
    return die_back(seat) + at(0, -2.5, pips(number, TONES[seat].dark)) + pips(number, INK if seat == 2 else WHITE)


def badge(seat: int) -> str:
    tones = TONES[seat]
    medal = disc(0, 0, 74, tones.plain, _BRASS, 4) + around(24, disc(0, -65, 2.5, _IVORY)) + disc(0, 0, 57, tones.pale)
    plate = box((8, 147, 204, 50), 10, "#3C2210") + box((8, 143, 204, 50), 10, "#FAE3B4", _BRASS)
    return svg(220, 200, at(110, 77, medal), plate)
