"""The rhythms, written as a drummer's grid. They have no bass or chords, so that they suit a tune in any key."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf import N_

BARS = 2
SLOWEST, FASTEST = 50, 200
STRENGTHS = {"X": 1.0, "x": 0.6, "-": 0.3, ".": 0.0}


@dataclass(frozen=True, kw_only=True)
class Rhythm:
    id: str
    title: str
    icon: str
    tempo: int
    """Beats a minute."""
    beats: int
    """In a bar."""
    parts: dict[str, str]
    """Each drum and its strokes: a word for each beat of BARS bars, which its letters divide evenly."""


RHYTHMS = (
    Rhythm(
        id="march",
        title=N_("March"),
        icon="🥁",
        tempo=112,
        beats=4,
        parts={
            "kick": "  X... x... X... x... X... x... X... x...",
            "snare": " X..x X... X..x X... X.-- x.-- X-x- x-xx",
            "cymbal": "x... .... .... .... -... .... .... ....",
        },
    ),
    Rhythm(
        id="waltz",
        title=N_("Waltz"),
        icon="💃",
        tempo=138,
        beats=3,
        parts={
            "kick": "      X. .. .. X. .. ..",
            "brush": "     .. X. x. .. X- x.",
            "tambourine": ".. x. x. .. x. x-",
            "triangle": "  x. .. .. .. .. ..",
        },
    ),
    Rhythm(
        id="rock",
        title=N_("Rock"),
        icon="⚡",
        tempo=116,
        beats=4,
        parts={
            "kick": "    X... .... X.X. .... X... ..x. X... ....",
            "snare": "   .... X... .... X... .... X... .... X...",
            "hat": "     X.x. X.x. X.x. X.x. X.x. X.x. X... ....",
            "high_tom": ".... .... .... .... .... .... ..Xx ....",
            "low_tom": " .... .... .... .... .... .... .... ..Xx",
        },
    ),
    Rhythm(
        id="disco",
        title=N_("Disco"),
        icon="🕺",
        tempo=120,
        beats=4,
        parts={
            "kick": "    X... X... X... X... X... X... X... X...",
            "clap": "    .... X... .... X... .... X... .... X.x.",
            "hat": "     x-.. x-.. x-.. x-.. x-.. x-.. x-.. x-..",
            "open_hat": "..X. ..X. ..X. ..X. ..X. ..X. ..X. ..X.",
        },
    ),
    Rhythm(
        id="samba",
        title=N_("Samba"),
        icon="🦜",
        tempo=100,
        beats=4,
        parts={
            "low_tom": "  x..- X..- x..- X..- x..- X..- x..- X.xx",
            "shaker": "   X--x X--x X--x X--x X--x X--x X--x X--x",
            "high_bell": "X.x. .... x.x. .... X.x. .... .x.x ....",
            "low_bell": " .... xx.x .... .x.. .... xx.x .... .xx.",
        },
    ),
    Rhythm(
        id="reggae",
        title=N_("Reggae"),
        icon="🌴",
        tempo=76,
        beats=4,
        parts={
            "kick": "    ...... X..... ...... X..... ...... X..... ...... X.....",
            "rim": "     ...... X..... ...... X..... ...... X....x ..x... X.....",
            "hat": "     x..... x..... x..... x..... x..... x..... x..... x.....",
            "scratch": " ...X.. ...X.x ...X.. ...X.x ...X.. ...X.x ...X.. ......",
            "high_tom": "...... ...... ...... ...... ...... ...... ...... ...xxx",
        },
    ),
    Rhythm(
        id="swing",
        title=N_("Swing"),
        icon="🎷",
        tempo=132,
        beats=4,
        parts={
            "ride": " X.. X.x X.. X.x X.. X.x X.. X.x",
            "hat": "  ... X.. ... X.. ... X.. ... X..",
            "kick": " x.. -.. x.. -.. x.. -.. x.. -.x",
            "brush": "... x.. ... x.. ..x ... ..X .-x",
        },
    ),
    Rhythm(
        id="lullaby",
        title=N_("Lullaby"),
        icon="🌙",
        tempo=60,
        beats=2,
        parts={
            "low_tom": " x.. -.. x.. -..",
            "shaker": "  .-x .-x .-x .--",
            "block": "   ... x.. ... x.-",
            "triangle": "x.. ... -.. ...",
        },
    ),
)


def rhythm_called(id: str) -> Rhythm:
    for rhythm in RHYTHMS:
        if rhythm.id == id:
            return rhythm
    raise ValueError(f"There is no rhythm {id!r}. Use one of: {', '.join(each.id for each in RHYTHMS)}.")
