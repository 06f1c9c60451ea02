"""Shakes things for a moment after they are tapped."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf import Host


@dataclass
class _Wobble:
    left: float = 0


class Wobbles:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._wobbles: dict[str, _Wobble] = {}

    def start(self, thing: str, seconds: float = 0.5) -> None:
        if not self._host.area.less_motion:
            wobble = self._wobbles.setdefault(thing, _Wobble())
            wobble.left = 1
            self._host.clock.tween(wobble, seconds, ease="even", left=0)

    def __getitem__(self, thing: str) -> float:
        """How far it has swung, from -1 to 1."""
        left = self._wobbles[thing].left if thing in self._wobbles else 0
        return math.sin(left * 4 * math.pi) * left
