"""Draws an animal's face on a body, with a bib."""

from __future__ import annotations

import math

from playshelf.ui import Canvas, Rect, theme

_JUMPERS = ("#4D9DE0", "#F0707A", "#9B7BE0", "#35B5A5", "#F5A03C")


def draw_guest(canvas: Canvas, face: str, seat: Rect, chomp: float = 0) -> None:
    """`seat` is square. It chews three times, and crumbs fall, as `chomp` goes from 1 to 0."""
    x, size, jumper = seat.centre[0], seat.width, _JUMPERS[ord(face[0]) % len(_JUMPERS)]
    bite = abs(math.sin(chomp * math.pi * 3))
    canvas.box(Rect(x - size * 0.28, seat.y + size * 0.56, size * 0.56, size * 0.42), jumper, radius=size * 0.17)
    for side in (-1, 1):
        hand = x + side * size * 0.38, seat.y + size * (0.84 - 0.14 * bite)
        canvas.line(x + side * size * 0.2, seat.y + size * 0.72, *hand, jumper, size * 0.13)
        canvas.circle(*hand, size * 0.07, theme.WHITE, shadow=True)
    neck = seat.y + size * 0.66
    canvas.polygon([(x - size * 0.2, neck), (x + size * 0.2, neck), (x, neck + size * 0.27)], "#FFE07A")
    head = Rect.around(x, seat.y + size * 0.38, size * 0.76)
    with canvas.moved(scale=(1 + 0.14 * bite, 1 - 0.14 * bite), about=(x, head.bottom)):
        canvas.picture(face, head)
    for crumb in (-3, -2, -1, 1, 2, 3) if 0 < chomp < 0.7 else ():
        fallen = 1 - chomp / 0.7
        y = seat.y + size * (0.62 + fallen**2 * (0.36 - 0.07 * abs(crumb)))
        canvas.circle(x + crumb * size * 0.13 * fallen, y, size * 0.022, "#C98A3C")
