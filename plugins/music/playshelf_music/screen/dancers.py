"""The child's animal, which dances to each note and to the rhythm, and its friends, who join in free play."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf import Host
from playshelf.ui import Canvas, Rect, theme
from playshelf_music.band import Band
from playshelf_music.look import NOTE, colour_of
from playshelf_music.tune import HIGHEST, LOWEST

_FRIENDS = ("🐘", "🐧", "🐓", "🐥")
"""From the one who hops to the lowest keys to the one who hops to the highest."""
_FACES = frozenset("🐱🐶🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐰🐭🐹🐺🦄🐴🐔🦝🦓🐗🐲")
"""These are given a body. Any other animal has its own."""
_TALL = 200
"""The dancer is drawn at this height, and scaled."""


@dataclass
class _Hop:
    left: float = 0.0
    """The share of it that is still to come."""

    @property
    def height(self) -> float:
        return math.sin(self.left * math.pi)


class Dancers:
    def __init__(self, host: Host, band: Band) -> None:
        self._host, self._band = host, band
        self.rect = Rect(0, 0, 0, 0)
        self.with_friends = False
        self.side = 1
        """Which way the next move leans."""
        self._shirt, self._reach = colour_of(LOWEST + 7), 0.0
        self._hop, self._cheer, self._hops = _Hop(), _Hop(), [_Hop() for _friend in _FRIENDS]

    def dance(self, pitch: int, *, secret: bool = False) -> None:
        """Its shirt takes the note's colour, and its arms go higher for a higher note, unless that is `secret`."""
        share = (pitch - LOWEST) / (HIGHEST + 1 - LOWEST)
        self.side, self._reach = -self.side, 0.5 if secret else share
        self._shirt = theme.FOCUS if secret else colour_of(pitch)
        self._start(self._hop, 0.42)
        if self.with_friends and not secret:
            self._start(self._hops[int(share * len(_FRIENDS))], 0.42)

    def cheer(self) -> None:
        self._start(self._cheer, 1.0)

    def settle(self) -> None:
        for hop in (self._hop, self._cheer, *self._hops):
            hop.left = 0.0

    def _start(self, hop: _Hop, seconds: float) -> None:
        if not self._host.area.less_motion:
            hop.left = 0.9
            self._host.clock.tween(hop, seconds, ease="even", left=0.0)

    def draw(self, canvas: Canvas) -> None:
        rect, still = self.rect, self._host.area.less_motion or not self._band.rhythm
        sway = 0.0 if still else math.sin(self._band.beat * math.pi)
        size = min(rect.height, rect.width * (0.33 if self.with_friends else 1.15))
        x, floor = rect.centre[0], (rect.bottom if self.with_friends else rect.centre[1] + size / 2) - 8
        stage = Rect.around(x, floor - 4, min(rect.width, size * 5) if self.with_friends else size * 0.8, size * 0.13)
        canvas.box(stage, "#FFD98A", to="#F2A94B", radius=size, shadow=True)
        if self.with_friends:
            for friend, hop, place in zip(_FRIENDS, self._hops, (-0.4, -0.23, 0.23, 0.4), strict=True):
                tall = min(size * 0.55, stage.width * 0.15)
                spot = Rect.around(x + place * stage.width, floor - 6 - tall / 2, tall)
                lift, lean = hop.height * tall * 0.5 + abs(sway) * 8, sway * 8 + hop.height * 12 * self.side
                with canvas.moved(dy=-lift, angle=lean, scale=(-1 if place < 0 else 1, 1), about=spot.centre):
                    canvas.picture(friend, spot)
        jump, unit = max(self._hop.height, self._cheer.height), size / _TALL
        lean = sway * 9 + self._hop.height * 13 * self.side
        turn = math.cos(self._cheer.left * 2 * math.pi)
        with canvas.moved(x, floor - 6 - (jump * 18 + abs(sway) * 6) * unit), canvas.moved(angle=lean, scale=(turn, 1)):
            self._draw_animal(canvas, unit, jump, sway)

    def _draw_animal(self, canvas: Canvas, unit: float, hop: float, sway: float) -> None:
        """With its feet at 0, 0."""
        picture = self._host.player.picture
        if picture not in _FACES:
            canvas.picture(picture, Rect.around(0, -80 * unit, 160 * unit))
        else:
            for side in (-1, 1):
                kick = hop * 38 * (side == self.side)
                with canvas.moved(angle=-side * kick, about=(side * 14 * unit, -40 * unit)):
                    canvas.line(side * 14 * unit, -40 * unit, side * 16 * unit, -10 * unit, "#553699", 18 * unit)
                    canvas.box(Rect.around(side * 21 * unit, -7 * unit, 34 * unit, 16 * unit), theme.RED, radius=99)
                raised = hop * (60 + 50 * self._reach) * (1 if side != self.side else 0.6) + side * sway * 35
                with canvas.moved(angle=-side * raised, about=(side * 24 * unit, -76 * unit)):
                    canvas.line(side * 24 * unit, -76 * unit, side * 52 * unit, -48 * unit, self._shirt, 16 * unit)
                    canvas.circle(side * 55 * unit, -45 * unit, 11 * unit, theme.WHITE, shadow=True)
            body = Rect.around(0, -60 * unit, 64 * unit, 62 * unit)
            canvas.box(body, self._shirt, radius=24 * unit)
            canvas.picture(NOTE, Rect.around(0, -52 * unit, 30 * unit))
            canvas.picture(picture, Rect.around(0, -126 * unit, 112 * unit), shadow=True)
