"""Ludo in a garden: a red toadstool, a blue pond, a yellow sunflower and a green clover."""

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
    faint,
    glow,
    house,
    line,
    mirrored,
    oval,
    path,
    pips,
    ring,
    signs,
    svg,
    through,
)

_BLOOMS = (WHITE, "#FFB8D9", "#D9C2FF", "#FFE680")


def figure(seat: int) -> str:
    """A counter round the origin, 100 across, with room for its player's face. Each side's has its own outline."""
    tones, coat = TONES[seat], f"url(#coat{seat})"
    coats = (("#FF8A75", "#DC2F2F"), ("#86CBFF", "#2B7BE0"), ("#FFEE85", "#FFB60F"), ("#A2EE7C", "#3DB552"))

    def outline(fill: str) -> str:
        return (
            disc(0, 0, 46, fill, tones.dark),
            box((-44, -44, 88, 88), 20, fill, tones.dark),
            around(10, disc(0, -35, 13, fill, tones.dark)),
            around(4, disc(21, -21, 25, fill, tones.dark)),
        )[seat]

    plate = disc(0, 0, 35, tones.pale, tones.dark, 1.5)
    return glow(f"coat{seat}", *coats[seat]) + at(0, 1, outline(tones.dark)) + at(0, -4, outline(coat), plate)


def _flower(petals: str, heart: str = "#FFB52E") -> str:
    return around(5, oval(0, -9, 6.5, 8, petals)) + disc(0, 0, 5, heart)


def _leaf(colour: str, vein: str) -> str:
    return path("M0 0Q-26-34 0-70Q26-34 0 0Z", colour) + line("M0-6V-54", vein, 2.5)


def _toadstool() -> str:
    freckles = around(4, disc(0, -112, 13, "#FFF3EA"), disc(34, -124, 6, "#FFF3EA"), disc(-32, -126, 4, "#FFF3EA"))
    cap = glow("cap", "#FF8570", "#D9302F") + disc(0, 0, 146, "url(#cap)", TONES[0].dark, 5)
    return (
        cap + freckles + disc(0, 0, 11, "#FFF3EA") + "".join(disc(x, y, 45, "#FFF3EA", "#F7B9AC", 4) for x, y in NESTS)
    )


def _pond() -> str:
    pebbles = around(
        12, oval(0, -141, 22, 13, "#E4E0DA", "#8E949E"), at(0, 0, oval(0, -141, 16, 11, "#C8CCD4", "#8E949E"), turn=15)
    )
    water = glow("water", "#8FDBFF", "#2F86E0") + disc(0, 0, 142, "url(#water)")
    ripples = around(4, line("M-22-108q7 7 15 0q7 7 15 0q7 7 15 0", "#FFFFFFA0", 3.5))
    twigs = around(9, line("M-16-37Q2-47 18-34", "#8A5A2B", 2.5))
    nest = disc(0, 0, 51, "#FFFFFF40") + disc(0, 0, 45, "#D9A561", "#8A5A2B") + twigs + disc(0, 0, 32, "#FBE8C0")
    return water + ripples + pebbles + "".join(at(x, y, nest) for x, y in NESTS)


def _sunflower() -> str:
    petal = "M0-96Q-32-126 0-158Q32-126 0-96Z"
    petals = around(18, path(petal, "#F7A814", "#B87700", 2), turn=10) + around(
        18, path(petal, "#FFD83D", "#B87700", 2)
    )
    heart = glow("seeds", "#C98A35", "#8A5420") + disc(0, 0, 120, "url(#seeds)", "#FFC928", 5)
    seeds = around(4, *(disc(x, y, 4, "#FFD98080") for x, y in ((0, -104), (-14, -96), (14, -96), (0, -86))))
    cell = path(through(ring(6, 45)) + "Z", "#FFF0B0", "#FFC928", 6)
    return petals + heart + seeds + "".join(at(x, y, cell) for x, y in NESTS)


def _clover() -> str:
    leaf = path(
        "M0 0C-40-40-92-66-88-116C-84-162-22-168 0-140C22-168 84-162 88-116C92-66 40-40 0 0Z",
        "url(#leaf)",
        TONES[3].dark,
        5,
    )
    leaves = glow("leaf", "#55CC63", "#1F9445") + around(4, leaf, line("M0-10V-128", "#A5EB9A", 4), turn=45)
    drops = "".join(disc(x, y, 43, "#E9FBDD", "#A5EB9A", 4) for x, y in NESTS)
    return at(0, 0, leaves, scale=0.94) + drops + _flower(WHITE)


def _stone(x: float, y: float, top: str, side: str) -> str:
    shine = line(f"M{x - 27} {y - 13}Q{x - 21} {y - 27} {x - 7} {y - 30}", "#FFFFFF90", 3.5)
    return disc(x, y + 4, 37, side) + disc(x, y - 1, 36, top, side, 2) + shine


def _stones() -> Iterator[str]:
    way = through(TRACK) + "Z"
    yield line(way, "#6FB04A", 88) + line(way, "#E3C58C", 80)
    for seat, column in HOMES.items():
        tones = TONES[seat]
        for x, y in column:
            yield _stone(x, y, tones.pale, tones.dark) + disc(x, y - 1, 32, "none", tones.plain, 7)
            yield at(x, y - 1, house(tones.plain, tones.pale), scale=0.9)
    for number, point in enumerate(TRACK):
        tones = TONES[SEATS[number // 10]]
        yield _stone(*point, "#FFFBF0", "#B99A66") if number % 10 else _stone(*point, tones.plain, tones.dark)


def board() -> str:
    hedge = around(4, *(disc(x, -438, 21, "#2F8B45") for x in range(-420, 421, 30)))
    lawn = glow("lawn", "#C4EC86", "#93D262") + box((14, 14, SIDE - 28, SIDE - 28), 40, "url(#lawn)")
    tuft = line("M-7 0L-10-9M0 0V-13M7 0L10-9", "#69B048")
    blooms = (at(x, y, _flower(_BLOOMS[n % 4]), scale=s, turn=n * 25) for n, (x, y, s) in enumerate(_BEDS))
    beds = around(4, *blooms, at(-372, 432, tuft), at(-432, 366, tuft), at(-196, 146, tuft), at(-140, 372, tuft))
    yards = (
        at(*YARDS[seat], disc(0, 7, 148, "#2C6B2A30"), yard())
        for seat, yard in enumerate((_toadstool, _pond, _sunflower, _clover))
    )
    petals = (at(0, 0, oval(0, 21, 16, 18, TONES[seat].plain, WHITE), turn=90 * n) for n, seat in enumerate(SEATS))
    heart = at(MIDDLE, MIDDLE, *petals, disc(0, 0, 12, "#FFF6D0", WHITE))
    ground = at(MIDDLE, MIDDLE, hedge) + lawn + at(MIDDLE, MIDDLE, beds)
    return svg(SIDE, SIDE, ground, *_stones(), *signs("#C9A970"), *yards, heart)


_BEDS = ((-412, 412, 1.25), (-152, 154, 1.1), (-414, 156, 1.05), (-156, 416, 1.1), (-386, 142, 0.6), (-184, 432, 0.6))


def background() -> str:
    random = Random(8)
    shapes = [glow("grass", "#6CC070", "#3F9A5C"), box((0, 0, 1600, 1600), 0, "url(#grass)")]
    for row in range(12):
        for column in range(12):
            x, y = (column + random.uniform(0.15, 0.85)) * 134, (row + random.uniform(0.15, 0.85)) * 134
            leaves = at(0, 0, _leaf("#2F8B4555", "#8FD98A55"), turn=-30) + at(
                0, 0, _leaf("#A5E58A44", "#2F8B4540"), turn=32
            )
            bloom = faint(0.75, _flower(random.choice(_BLOOMS)))
            shape = random.choice((leaves, leaves, bloom, line("M-9 0L-14-14M0 0V-20M9 0L14-14", "#2F8B4570", 4)))
            shapes.append(at(x, y, shape, scale=random.uniform(0.7, 1.1), turn=random.uniform(-25, 25)))
    return svg(1600, 1600, *shapes)


def _cube(seat: int, face: str) -> str:
    tones = TONES[seat]
    return box((2, 8, 196, 190), 26, tones.dark) + box((4, 4, 192, 180), 24, face, tones.dark, 4)


def die_face(seat: int, number: int) -> str:
    return _cube(seat, TONES[seat].plain) + box((15, 14, 170, 160), 18, "#FFFDF6") + pips(number, INK)


def die_back(seat: int) -> str:
    return _cube(seat, TONES[seat].plain)


def badge(seat: int) -> str:
    tones = TONES[seat]
    petals = around(12, disc(0, -58, 17, tones.plain, tones.dark, 2.5)) + disc(0, 0, 60, tones.pale)
    leaves = mirrored(at(44, 56, _leaf("#1F7A3D", "#8FD98A"), turn=62, scale=0.95))
    plate = box((8, 147, 204, 50), 24, tones.dark) + box((8, 143, 204, 50), 24, "#FFFBF0", tones.dark)
    return svg(220, 200, at(110, 77, leaves, petals), plate)
