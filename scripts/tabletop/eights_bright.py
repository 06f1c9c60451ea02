"""The bright pack: smiling hearts, stars, clovers and raindrops, on a picnic lawn."""

from __future__ import annotations

from math import cos, radians, sin

from eights_shapes import HEIGHT, SUITS, WIDTH, at, box, disc, fade, inset, lettering, path, svg, tile

CREAM, INK = "#FFFBF0", "#3A2440"
# Light, middle and dark.
TONES = {
    "red": ("#FF7A7A", "#EE3B4E", "#A3162F"),
    "yellow": ("#FFE066", "#FFBE1A", "#9C5A00"),
    "green": ("#6FDC6A", "#2BAE4F", "#0F6630"),
    "blue": ("#62BEFF", "#2380EE", "#12459C"),
    "wild": ("#A879F5", "#6C3BD1", "#3A1A85"),
}
# Each fills about 100 units, round the origin.
OUTLINES = {
    "red": "M0 44C-20 30-47 11-47-16C-47-45-11-52 0-25C11-52 47-45 47-16C47 11 20 30 0 44Z",
    "yellow": "M0-47L17-21L47-13L28 12L30 43L0 32L-30 43L-28 12L-47-13L-17-21Z",
    "green": "M-22-14A24 24 0 1 1 22-14A24 24 0 1 1 6 29L10 47H-10L-6 29A24 24 0 1 1-22-14Z",
    "blue": "M0-49C12-30 37-11 37 13A37 35 0 0 1-37 13C-37-11-12-30 0-49Z",
}
FACE_HEIGHTS = {"red": -5, "yellow": 1, "green": 0, "blue": 10}
# How many pips stand in each row, and their size.
ROWS = {
    1: ((1,), 1.24),
    2: ((1, 1), 1.0),
    3: ((1, 1, 1), 0.77),
    4: ((2, 2), 0.62),
    5: ((2, 1, 2), 0.62),
    6: ((2, 2, 2), 0.6),
    7: ((2, 1, 2, 2), 0.57),
    9: ((2, 2, 1, 2, 2), 0.48),
    10: ((2, 2, 2, 2, 2), 0.47),
    11: ((2, 2, 3, 2, 2), 0.41),
    12: ((3, 3, 3, 3), 0.41),
    13: ((3, 2, 3, 2, 3), 0.41),
}
PANEL_X = 137


def pip(suit: str) -> str:
    _light, middle, dark = TONES[suit]
    return path(OUTLINES[suit], middle, dark, 4.5) + at(0, FACE_HEIGHTS[suit], *_face())


def _face() -> tuple[str, ...]:
    return (
        *(disc(side * 23, 8, 6.5, "#FFF", opacity=0.4) for side in (-1, 1)),
        *(disc(side * 13, -3, 5.5, INK) + disc(side * 13 + 1.6, -5, 1.9, "#FFF") for side in (-1, 1)),
        path("M-8 8Q0 18 8 8", stroke=INK, width=3.6),
    )


def card(suit: str, number: int) -> str:
    if number == 8:
        return _eight()
    rows, size = ROWS[number]
    step = min(116, 250 / len(rows))
    pips = (
        at(
            PANEL_X + (place - (count - 1) / 2) * (42 if count == 3 else 62),
            HEIGHT / 2 + (row - (len(rows) - 1) / 2) * step,
            pip(suit),
            scale=size,
        )
        for row, count in enumerate(rows)
        for place in range(count)
    )
    mark = at(38, 108, path(OUTLINES[suit], "#FFF", TONES[suit][2], 7), scale=0.46)
    return svg(WIDTH, HEIGHT, blank(suit), box(69, 17, 136, 266, 16, CREAM), _index(suit, number), mark, *pips)


def blank(tone: str) -> str:
    light, middle, _dark = TONES[tone]
    return fade("c", middle, middle, light) + inset(1, 22, "#FFF", "#CFC6D6", 1.5) + inset(7, 17, "url(#c)")


def _index(tone: str, number: int) -> str:
    return at(38, 47, lettering(str(number), 48, 54, "#FFF", TONES[tone][2]))


def _eight() -> str:
    """It belongs to no suit, since it goes on anything: it shows two of each."""
    pips = (
        at(PANEL_X + side * 31, 56 + row * 62.5, pip(SUITS[(row + side + 1) % 4]), scale=0.56, turn=side * 10)
        for row in range(4)
        for side in (-1, 1)
    )
    sparks = (at(38, 108 + 50 * n, _spark(TONES[suit][0]), scale=1.9) for n, suit in enumerate(SUITS))
    return svg(WIDTH, HEIGHT, blank("wild"), box(69, 17, 136, 266, 16, "#F4EBFF"), _index("wild", 8), *sparks, *pips)


def _spark(colour: str) -> str:
    return path("M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z", colour)


def back() -> str:
    sparks = (
        at(30 + 40 * column + 20 * (row % 2), 31 + 34 * row, _spark("#FFF"), scale=0.65, opacity=0.35)
        for row in range(8)
        for column in range(5 - row % 2)
    )
    petals = (at(0, 0, disc(0, -52, 23, TONES[SUITS[n % 4]][1], "#FFF", 4), turn=45 * n) for n in range(8))
    heart = disc(0, 0, 44, CREAM) + at(0, -3, *_face(), scale=1.3)
    ground = fade("c", "#3B4AA8", "#232B66") + inset(1, 22, "#FFF", "#CFC6D6", 1.5) + inset(7, 17, "url(#c)")
    return svg(WIDTH, HEIGHT, ground, *sparks, at(WIDTH / 2, HEIGHT / 2, *petals, heart))


def token(suit: str) -> str:
    return svg(180, 180, tile(TONES[suit][1], "#FFF"), disc(90, 90, 70, CREAM), at(90, 89, pip(suit), scale=1.14))


def arrow() -> str:
    shape = path("M42 74H92V48L140 90L92 132V106H42Z", "#FFF", "#FFF", 10)
    return svg(180, 180, tile(TONES["wild"][1], "#FFF"), shape)


def background() -> str:
    """A meadow under bunting, with hills and apple trees behind it."""
    petals = "".join(disc(8 * cos(radians(72 * n)), 8 * sin(radians(72 * n)), 5.5, "#FFF") for n in range(5))
    daisy = petals + disc(0, 0, 4.5, "#FBD75A")
    tuft = path("M-8 0L-11-9M0 0V-13M8 0L11-9", stroke="#8CC873", width=3.5)
    places = [(n * 397 % 1480 + 10, 250 + n * 151 % 400) for n in range(44)]
    plants = (at(x, y, tuft if n % 2 else daisy, scale=0.6 + y / 900) for n, (x, y) in enumerate(places))
    sky = fade("s", "#CDEBFF", "#EFFAFF") + box(0, 0, 1500, 260, 0, "url(#s)")
    hills = path("M0 150Q200 60 430 140T900 130T1500 110V300H0Z", "#A9DDA8")
    lawn = fade("l", "#C6EBA6", "#9FD884") + path("M0 200Q380 150 750 180T1500 180V660H0Z", "url(#l)")
    trees = (at(x, y, _tree(), scale=size) for x, y, size in ((70, 235, 1.15), (215, 195, 0.7), (1420, 230, 1.2)))
    return svg(1500, 660, sky, hills, lawn, *trees, *plants, *(at(x, 0, _bunting()) for x in (0, 500, 1000)))


def _tree() -> str:
    leaves = (disc(x, y, radius, "#7CC774") for x, y, radius in ((-42, -82, 42), (42, -82, 42), (0, -112, 52)))
    apples = (disc(x, y, 7, "#F58C82") for x, y in ((-48, -78), (-12, -124), (22, -92), (54, -72), (28, -136)))
    return box(-11, -70, 22, 72, 8, "#BE9468") + "".join((*leaves, *apples))


def _bunting() -> str:
    flags = (
        at(500 * share, 4 + 120 * share * (1 - share), path("M-17 0H17L0 36Z", TONES[suit][0]), turn=14 - 28 * share)
        for suit, share in ((SUITS[n % 4], (n + 0.5) / 8) for n in range(8))
    )
    return path("M0 4Q250 64 500 4", stroke="#FFF", width=4) + "".join(flags)


def mat() -> str:
    """A checked picnic cloth, for the stock and the pile."""
    stripes = [box(40 + 80 * n, 14, 40, 332, 0, "#FFB27A", opacity=0.3) for n in range(7)]
    stripes += [box(14, 40 + 80 * n, 572, 40, 0, "#FFB27A", opacity=0.3) for n in range(4)]
    shade = box(4, 10, 592, 350, 40, "#3D7A3A", opacity=0.22)
    return svg(600, 360, shade, box(8, 8, 584, 340, 34, "#FFF3DC"), *stripes, _hem())


def _hem() -> str:
    return box(10, 10, 580, 336, 32, "none", stroke="#FFF", stroke_width=14)
