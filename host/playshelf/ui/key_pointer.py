"""A pointer that the arrow keys move freely, where targets would not do or would give answers away."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.clock.protocols import Clock
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.steering import Steering


class KeyPointer(Steering):
    """Hand it `key` and `key_up`, set `rect` in `resize`, and draw it at `point`. A tap moves it by `step`."""

    def __init__(self, clock: Clock, moved: Callable[[], object] = lambda: None, *, step: float = 10) -> None:
        super().__init__(clock, self._kit_move, step=step, speed=500)
        self.rect = Rect(0, 0, 1, 1)
        """What it keeps within."""
        self.place = 0.5, 0.5
        """In fractions of `rect`, so that it stays on the same spot when the window changes."""
        self._kit_moved = moved

    @property
    def point(self) -> tuple[float, float]:
        """In the area's units."""
        return self.rect.x + self.place[0] * self.rect.width, self.rect.y + self.place[1] * self.rect.height

    def _kit_move(self, dx: float, dy: float) -> None:
        x, y = self.place[0] + dx / self.rect.width, self.place[1] + dy / self.rect.height
        self.place = min(0.999, max(0.0, x)), min(0.999, max(0.0, y))
        self._kit_moved()
