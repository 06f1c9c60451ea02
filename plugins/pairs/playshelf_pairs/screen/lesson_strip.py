"""The strip above a learning set's cards. It shows the rule, and for a while each fact that is found."""

from __future__ import annotations

from playshelf import Host, Timer
from playshelf.ui import Canvas, Rect, theme

_HEIGHT = 56
_FACT_SECONDS = 4.0


class LessonStrip:
    """With no rule it takes no room."""

    def __init__(self, host: Host, rule: str) -> None:
        self._clock, self._rule, self._fact = host.clock, rule, ""
        self._rect = Rect(0, 0, 0, 0)
        self._timer: Timer | None = None

    def place(self, room: Rect) -> Rect:
        """Gives the room that is left."""
        if self._rule:
            self._rect, room = room.cut_top(_HEIGHT, 12)
        return room

    def show(self, fact: str = "") -> None:
        if self._timer:
            self._timer.cancel()
        self._fact = fact
        self._timer = self._clock.after(_FACT_SECONDS, self.show) if fact else None

    def draw(self, canvas: Canvas) -> None:
        if self._rule:
            canvas.box(self._rect, theme.GOLD if self._fact else "#FFFFFFE0", radius=_HEIGHT / 2)
            canvas.text(self._fact or self._rule, self._rect.inset(24, 2), size=40 if self._fact else 28, bold=True)
