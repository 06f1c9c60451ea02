"""The strip over a game: its level and step, its stopwatch and its title."""

from __future__ import annotations

from playshelf.children.scoreboard import show_value
from playshelf.clock.protocols import Timer
from playshelf.play.session import Session
from playshelf.shell.frame.levels import badges
from playshelf.ui import Canvas, Rect, Widget, theme

_HEIGHT = 72
_PIP = 17


class StatusStrip(Widget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._clock, self._stopwatch = session, session.game_clock, session.stopwatch
        self._ticking: Timer | None = None
        self._penalty = 0
        self._floated = 1.0

    @property
    def _badges(self) -> list[str]:
        return badges(self._session.spec, self._session.shown_level)

    @property
    def _steps(self) -> list[bool]:
        """For each step of the level, whether this game is at it or above."""
        course = self._session.course
        steps = [step for step in course.ladder.steps if step.level == self._session.shown_level]
        if not (course.climbs and self._badges and course.dealt in steps and len(steps) > 1):
            return []
        return [number <= steps.index(course.dealt) for number in range(len(steps))]

    @property
    def _timed(self) -> bool:
        return (table := self._session.table) is not None and table.timed and not self._session.calm

    def height_for(self, width: float) -> float:
        return _HEIGHT if self._badges or self._timed else 0

    def show_penalty(self, seconds: float) -> None:
        self._penalty, self._floated = round(seconds), 0.0
        self._session.clock.tween(self, 1.4, ease="in", _floated=1.0)

    def refresh(self) -> None:
        """Wakes the window when the next second is to be shown."""
        if self._ticking:
            self._ticking.cancel()
        if self._stopwatch.running and self._timed:
            self._ticking = self._clock.after(1.001 - self._stopwatch.seconds % 1, self.refresh)

    def draw(self, canvas: Canvas) -> None:
        title = self._session.title
        steps = self._steps
        width = len(self._badges) * 40 + len(steps) * _PIP + (112 if self._timed else 0) + 32
        pill = Rect(self.rect.x + 20, self.rect.y + 12, width, 56)
        if title and self.rect.height:
            strip = self.rect._replace(y=pill.y, height=pill.height)
            words = strip.inset(width + 100, 0)
            if canvas.text_width(title, 30, bold=True) > words.width:
                words = strip.cut_left(width + 90)[1].inset(10, 0)
            canvas.text(title, words, size=30, bold=True)
        if not self._badges and not self._timed:
            return
        canvas.box(pill, theme.WHITE, radius=28, shadow=True)
        for number, badge in enumerate(self._badges):
            canvas.picture(badge, Rect(pill.x + 20 + number * 40, pill.y + 11, 32, 32))
        for number, is_reached in enumerate(steps):
            x = pill.x + 26 + len(self._badges) * 40 + number * _PIP
            canvas.circle(x, pill.centre[1], 6 if is_reached else 4, theme.GREEN if is_reached else theme.TRACK)
        if self._timed:
            canvas.text(
                show_value(self._stopwatch.seconds, "seconds"), pill.inset(16, 0).cut_right(112)[0], size=28, bold=True
            )
            if self._floated < 1 and self._penalty:
                with canvas.moved(dx=self._floated * 24, opacity=1 - self._floated):
                    place = Rect(pill.right + 8, pill.y, 80, pill.height)
                    canvas.text(f"+{self._penalty}", place, size=30, bold=True, colour=theme.RED, align="left")
