"""Keeps frames coming for as long as something on the field moves."""

from __future__ import annotations

from types import SimpleNamespace
from typing import TYPE_CHECKING

from playshelf_tabletop.screen.field.sprite import Span

if TYPE_CHECKING:
    from playshelf import Host


class Frames:
    def __init__(self, host: Host) -> None:
        self._host, self._until, self._tweened = host, 0.0, SimpleNamespace(wanted=0.0)

    def from_now(self, seconds: float) -> Span:
        span = Span(self._host.clock.now, self._host.clock.now + seconds)
        self.draw_until(span.end)
        return span

    def decoration(self, seconds: float, start: float) -> Span:
        """With less motion it is over as it starts."""
        span = Span(start, start if self._host.area.less_motion else start + seconds)
        self.draw_until(span.end)
        return span

    def draw_until(self, end: float) -> None:
        """Poses are worked out from the clock, so all that is needed is a tween to keep the frames coming."""
        clock = self._host.clock
        if end > max(clock.now, self._until):
            self._until = end
            clock.tween(self._tweened, end - clock.now + 1e-3, wanted=end)
