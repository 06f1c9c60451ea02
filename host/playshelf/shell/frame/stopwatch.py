"""The time that a game has taken, and the pill that shows it beside the level."""

from __future__ import annotations

from playshelf.children.scoreboard import show_value
from playshelf.clock.protocols import Timer
from playshelf.clock.timeline import Timeline
from playshelf.ui import Canvas, Rect, Widget, theme

HEIGHT = 72


class Stopwatch(Widget):
    """It reads the activity's clock, and so stands still under dialogs."""

    def __init__(self, clock: Timeline) -> None:
        super().__init__()
        self.badges: list[str] = []
        self.timed = False
        self.title = ""
        self._clock = clock
        self._started = 0.0
        self._stopped: float | None = 0.0
        self._ticking: Timer | None = None
        self._penalty = 0
        self._floated = 1.0

    @property
    def seconds(self) -> float:
        return self._clock.now - self._started if self._stopped is None else self._stopped

    def start(self, seconds: float = 0) -> None:
        self._started, self._stopped, self._floated = self._clock.now - seconds, None, 1.0
        self._tick()

    def set(self, seconds: float) -> None:
        if self._stopped is None:
            self.start(seconds)

    def stop(self) -> None:
        self._stopped = self.seconds

    def penalty(self, seconds: float) -> None:
        if self._stopped is None:
            self._started -= seconds
            self._penalty, self._floated = round(seconds), 0.0
            self._clock.tween(self, 1.4, ease="in", _floated=1.0)

    def _tick(self) -> None:
        """Wakes the window when the next second is to be shown."""
        if self._ticking:
            self._ticking.cancel()
        if self._stopped is None and self.timed:
            self._ticking = self._clock.after(1.001 - self.seconds % 1, self._tick)

    def draw(self, canvas: Canvas) -> None:
        width = len(self.badges) * 40 + (112 if self.timed else 0) + 32
        pill = Rect(self.rect.x + 20, self.rect.y + 12, width, 56)
        if self.title and self.rect.height:
            strip = self.rect._replace(y=pill.y, height=pill.height)
            words = strip.inset(width + 100, 0)
            if canvas.text_width(self.title, 30, bold=True) > words.width:
                words = strip.cut_left(width + 90)[1].inset(10, 0)
            canvas.text(self.title, words, size=30, bold=True)
        if not self.badges and not self.timed:
            return
        canvas.box(pill, theme.WHITE, radius=28, shadow=True)
        for number, badge in enumerate(self.badges):
            canvas.picture(badge, Rect(pill.x + 20 + number * 40, pill.y + 11, 32, 32))
        if self.timed:
            canvas.text(show_value(self.seconds, "seconds"), pill.inset(16, 0).cut_right(112)[0], size=28, bold=True)
            if self._floated < 1 and self._penalty:
                with canvas.moved(dx=self._floated * 24, opacity=1 - self._floated):
                    place = Rect(pill.right + 8, pill.y, 80, pill.height)
                    canvas.text(f"+{self._penalty}", place, size=30, bold=True, colour=theme.RED, align="left")
