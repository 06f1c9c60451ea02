"""How the players take what happens: each one's hop, slump or dance, and the bursts on the table."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from playshelf.ui import Canvas, Rect
from playshelf_tabletop.rules import Mood
from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.sprite import Span

SECONDS, DANCE_SECONDS = 0.9, 6.0
_SYMBOLS: Mapping[Mood, str] = {"pleased": "🎵", "thrilled": "🤩", "surprised": "😮", "let down": "😕"}
_STARS, _DANCE_BEATS = 8, 12


class Gesture(NamedTuple):
    """A player's picture at one moment. `rise` is in its own heights."""

    rise: float = 0
    angle: float = 0
    scale: float = 1
    symbol: str = ""
    crowned: bool = False


@dataclass
class Reactions:
    """A mood's symbol stays until the next move, and its motion lasts for `span`."""

    moods: Mapping[int, Mood] = field(default_factory=dict)
    winners: frozenset[int] = frozenset()
    span: Span = field(default_factory=Span)
    still: bool = False

    def gesture(self, seat: int, now: float) -> Gesture:
        if now < self.span.start:
            return Gesture()
        share = 1 if self.still else self.span.share(now)
        if self.winners:
            beat = round(math.sin(share * _DANCE_BEATS * math.pi), 3)
            if seat in self.winners:
                return Gesture(abs(beat) * 0.14, beat * 15, 1 + 0.1 * min(1, share * 12), crowned=True)
            return Gesture(abs(beat) * 0.04, symbol="👏")
        if (mood := self.moods.get(seat)) is None:
            return Gesture()
        if share == 1:
            return Gesture(symbol=_SYMBOLS[mood])
        swell, sway = math.sin(share * math.pi), math.sin(share * 2 * math.tau)
        motion = {
            "pleased": Gesture(swell * 0.1, sway * 5),
            "thrilled": Gesture(abs(math.sin(share * 3 * math.pi)) * 0.18, sway * 12),
            "surprised": Gesture(0, sway * 4, 1 + 0.18 * swell),
            "let down": Gesture(-swell * 0.06, sway * 9 * (1 - share), 1 - 0.08 * swell),
        }[mood]
        return motion._replace(symbol=_SYMBOLS[mood])


def paint_burst(canvas: Canvas, pose: Pose, symbol: str, share: float) -> None:
    """The symbol swells over a square, and stars fly out from it."""
    size, out = pose.width, 1 - (1 - share) ** 3
    with canvas.moved(opacity=round(min(1, 3 * (1 - share)), 1)):
        for star in range(_STARS):
            turn = math.tau * star / _STARS
            x, y = (size * 1.7 * out * along(turn) for along in (math.cos, math.sin))
            with canvas.moved(x, y, angle=200 * share, about=pose[:2]):
                canvas.picture("⭐", Rect.around(pose.x, pose.y, size * 0.55))
        with canvas.moved(scale=0.3 + 0.7 * out, about=pose[:2]):
            canvas.picture(symbol, Rect.around(pose.x, pose.y - size * 0.5, size * 1.5))
