"""The action cards of both packs, and the camp at night where the bright pack's are played."""

from __future__ import annotations

import eights_bright as bright
import eights_classic as classic
from eights_shapes import HEIGHT, WIDTH, at, box, disc, fade, inset, lettering, path, svg

SKIP, TURN, TAKE_TWO = NUMBERS = 11, 12, 13


def _sign(number: int, ink: str) -> str:
    """It fills about 100 units, round the origin."""
    if number == SKIP:
        return disc(0, 0, 40, "none", ink, 16) + path("M-27 27L27-27", stroke=ink, width=16)
    if number == TURN:
        arrow = path("M-40-4Q-38-27-12-27H16", stroke=ink, width=15) + path("M16-47L45-27L16-7Z", ink, ink, 6)
        return arrow + at(0, 0, arrow, turn=180)
    return lettering("+2", 70, 108, ink)


def bright_card(suit: str, number: int) -> str:
    _light, middle, dark = bright.TONES[suit]
    rays = (at(0, 0, path("M-8-74L0-100L8-74Z", middle), turn=turn + 22 * n) for turn in (0, 180) for n in (-1, 0, 1))
    badge = at(
        bright.PANEL_X, 150, *rays, disc(0, 0, 63, middle, "#FFF", 5), at(0, 0, _sign(number, "#FFF"), scale=0.9)
    )
    index = disc(38, 47, 28, dark) + at(38, 47, _sign(number, "#FFF"), scale=0.46)
    mark = at(38, 108, path(bright.OUTLINES[suit], "#FFF", dark, 7), scale=0.46)
    return svg(WIDTH, HEIGHT, bright.blank(suit), box(69, 17, 136, 266, 16, "#2A2350"), index, mark, badge)


def classic_card(suit: str, number: int) -> str:
    ink = classic.INKS[suit]
    index = at(-78, -112, _sign(number, ink), scale=0.42) + at(-78, -66, classic.pip(suit), scale=0.33)
    badge = disc(0, 0, 64, ink, classic.GOLD, 5) + at(0, 0, _sign(number, classic.IVORY), scale=0.88)
    paper = inset(1, 16, classic.IVORY, "#B9B2A2", 1.5)
    return svg(WIDTH, HEIGHT, paper, at(WIDTH / 2, HEIGHT / 2, badge, index, at(0, 0, index, turn=180)))


def background() -> str:
    """Mountains and pines at dusk. The top stays light, for the heading."""
    sky = fade("s", "#FFE3B8", "#F7A58B", "#9A6BB5") + box(0, 0, 1500, 300, 0, "url(#s)")
    far = path("M0 230L170 120L300 200L480 105L660 210L850 115L1020 205L1230 100L1500 220V400H0Z", "#6B569E")
    near = path("M0 270L240 185L450 260L720 200L980 265L1260 190L1500 260V420H0Z", "#463C7E")
    ground = fade("g", "#27496B", "#16263F") + path("M0 300Q750 255 1500 300V660H0Z", "url(#g)")
    pine = path("M0-120L28-66H14L40-22H20L48 16H-48L-20-22H-40L-14-66H-28Z", "#1B2C4D")
    pines = (at(n * 233 % 1500, 290, pine, scale=0.5 + n * 7 % 5 / 10) for n in range(16))
    glow = disc(0, 0, 9, "#FFE98A", opacity=0.18) + disc(0, 0, 2.5, "#FFE98A")
    fireflies = (at(n * 397 % 1480 + 10, 320 + n * 151 % 330, glow) for n in range(26))
    return svg(1500, 660, sky, far, near, ground, *pines, *fireflies)


def mat() -> str:
    planks = path("M14 95H586M14 178H586M14 261H586", stroke="#7A4B2A", width=3)
    top = box(8, 8, 584, 340, 34, "#A56B3E", stroke="#6B3F22", stroke_width=10)
    return svg(600, 360, box(4, 10, 592, 350, 40, "#000", opacity=0.3), top, planks)
