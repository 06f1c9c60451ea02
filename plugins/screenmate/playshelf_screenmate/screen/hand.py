"""What the pointer has hold of. Rubbing the pet strokes it, and pulling it away picks it up."""

from __future__ import annotations

import math
from collections import deque

from playshelf import Host
from playshelf.ui import Rect
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.toys import Toy

_LIFT = 70
_RUB = 70
_TAP = 20
_THROW_SECONDS = 0.12


class Hand:
    def __init__(self, host: Host, holds: RoomPet | Toy, x: float, y: float) -> None:
        self._clock, self.holds, self._start = host.clock, holds, (x, y)
        self._trail = deque([(host.clock.now, x, y)], maxlen=16)
        self._rubbed = 0.0
        self.moved = False
        """Further than a tap wanders."""

    def move(self, x: float, y: float, room: Rect) -> None:
        self._rubbed += math.dist(self._trail[-1][1:], (x, y))
        self._trail.append((self._clock.now, x, y))
        self.moved |= math.dist(self._start, (x, y)) > _TAP
        if isinstance(self.holds, Toy):
            self.holds.put(x, y, room)
            return
        pet = self.holds
        if not pet.life.held and self.moved and (self._start[1] - y > _LIFT or not pet.target.contains(x, y)):
            pet.pick_up()
        if pet.life.held:
            pet.carry_to(x, y)
        elif self._rubbed > _RUB:
            self._rubbed = 0
            pet.stroke()

    def speed(self) -> tuple[float, float]:
        """Over the last moment, in units a second."""
        now, (_last, x, y) = self._clock.now, self._trail[-1]
        then, from_x, from_y = next((each for each in self._trail if now - each[0] < _THROW_SECONDS), self._trail[-1])
        seconds = max(now - then, _THROW_SECONDS / 2)
        return (x - from_x) / seconds, (y - from_y) / seconds
