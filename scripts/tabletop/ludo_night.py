"""Ludo's garden by night: a dark lawn and fireflies, with the stones and the yards as bright as by day."""

from __future__ import annotations

from random import Random

import ludo_garden
from ludo_shapes import box, disc, glow, svg

_DARKENED = {
    "#C4EC86": "#3F5A9E",
    "#93D262": "#26346F",
    "#2F8B45": "#1B4A55",
    "#69B048": "#5C86B8",
    "#6FB04A": "#1C2757",
    "#E3C58C": "#8F8AC8",
}


def board() -> str:
    drawing = ludo_garden.board()
    for day, night in _DARKENED.items():
        drawing = drawing.replace(day, night)
    return drawing


def background() -> str:
    random = Random(3)
    places = [(random.randrange(1600), random.randrange(1000), random.randrange(2, 5)) for _ in range(110)]
    fireflies = (disc(x, y, size * 3, "#FFF3A820") + disc(x, y, size, "#FFF3A8") for x, y, size in places)
    return svg(1600, 1000, glow("night", "#34408A", "#161C48"), box((0, 0, 1600, 1000), 0, "url(#night)"), *fireflies)
