"""What a little word's picture does, and says, once the word is made."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from playshelf import N_

Motion = Literal["hop", "run", "sail", "spin", "swing", "grow"]


class Pose(NamedTuple):
    """`across` and `up` are shares of the picture's size."""

    across: float = 0
    up: float = 0
    angle: float = 0
    scale: float = 1


_ANTICS: dict[str, tuple[Motion, str]] = {
    "🐶": ("run", N_("Ruff ruff!")),
    "🐱": ("swing", N_("Meow!")),
    "🐷": ("hop", N_("Oink oink!")),
    "🐓": ("run", N_("Cluck cluck!")),
    "🦊": ("spin", N_("Catch me if you can!")),
    "🐮": ("hop", N_("Moo!")),
    "🐝": ("sail", N_("Buzz buzz!")),
    "🦉": ("swing", N_("Hoot hoot!")),
    "🐜": ("run", N_("Left, right, left, right!")),
    "🦆": ("sail", N_("Quack quack!")),
    "🐸": ("hop", N_("Ribbit!")),
    "🐟": ("sail", N_("Splish splash!")),
    "🦀": ("run", N_("Snip snap!")),
    "🚌": ("run", N_("Beep beep!")),
    "🚐": ("run", N_("Beep beep!")),
    "🚢": ("sail", N_("Toot toot!")),
    "🪵": ("spin", N_("Roly poly!")),
    "☀️": ("spin", N_("Good morning!")),
    "🌙": ("swing", N_("Good night!")),
    "🛏️": ("hop", N_("Good night!")),
    "🔔": ("swing", N_("Ding ding!")),
    "🥁": ("grow", N_("Boom boom!")),
    "📦": ("grow", N_("Surprise!")),
    "☕": ("swing", N_("Time for tea!")),
    "👒": ("spin", N_("Hold on to your hat!")),
    "🧢": ("spin", N_("Hold on to your hat!")),
    "👜": ("swing", N_("Let's go shopping!")),
    "🖊️": ("run", N_("Scribble scribble!")),
    "🗺️": ("grow", N_("Where is the treasure?")),
    "🕸️": ("swing", N_("Where is the spider?")),
    "⭐": ("spin", N_("Twinkle twinkle!")),
}


BODIES = {"🐶": "🐕", "🐱": "🐈", "🐷": "🐖", "🐮": "🐄"}
"""The whole animal, for the dictionary's faces."""
FOODS = {
    "🐶": "🦴",
    "🐱": "🐟",
    "🐷": "🍎",
    "🐮": "🌿",
    "🐓": "🌽",
    "🦊": "🍇",
    "🐝": "🌸",
    "🦉": "🐛",
    "🦆": "🍞",
    "🐸": "🪰",
}


def noise_of(picture: object) -> str:
    """Not yet translated, and empty if it has none."""
    return _antics_of(picture)[1]


def pose_of(picture: object, hops: float) -> Pose:
    """`hops` counts down to 0, where every motion is at rest."""
    swing, sway = math.sin(hops * math.pi), math.sin(hops * math.pi / 2)
    match _antics_of(picture)[0]:
        case "run":
            return Pose(across=0.18 * sway, up=0.04 * abs(math.sin(hops * math.tau)), angle=4 * swing)
        case "sail":
            return Pose(across=0.15 * sway, up=0.05 * swing, angle=12 * swing)
        case "spin":
            return Pose(up=0.1 * abs(sway), angle=180 * hops)
        case "swing":
            return Pose(angle=22 * swing)
        case "grow":
            return Pose(scale=1 + 0.25 * abs(swing))
        case "hop":
            return Pose(up=0.2 * abs(swing), angle=8 * swing)


def _antics_of(picture: object) -> tuple[Motion, str]:
    return _ANTICS.get(picture, ("hop", "")) if isinstance(picture, str) else ("hop", "")
