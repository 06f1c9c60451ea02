"""A pointer on a page that the arrow keys move."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Host
from playshelf.ui import Rect, Steering


class KeyPointer:
    """Its place is in fractions of `page`, so that it stays on the same spot when the window changes."""

    def __init__(self, host: Host, moved: Callable[[], None]) -> None:
        self.steering = Steering(host.clock, self._move, step=10, speed=480)
        self.page = Rect(0, 0, 1, 1)
        self.place = 0.5, 0.5
        self._moved = moved

    def _move(self, dx: float, dy: float) -> None:
        x, y = self.place[0] + dx / self.page.width, self.place[1] + dy / self.page.height
        self.place = min(0.999, max(0.0, x)), min(0.999, max(0.0, y))
        self._moved()
