"""Shows a child who has done nothing for a while where she might press: three times, and then no more."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playshelf.play.session import Session
from playshelf.shell.frame.area import AreaWidget
from playshelf.ui import Canvas, Rect, Widget, theme
from playshelf.ui.widgets.stage import Stage

_WAITS = (6, 10, 16)
"""Seconds before each nudge."""
_MOST_PASSES = 20
"""So often the activity may have nothing to point at, before the timer is given up until the next input."""
_PULSE_SECONDS, _PULSES = 0.8, 3
_MOST_PLACES = 40
_HAND = 84


class Nudge(Widget):
    """Call `follow` before each drawing."""

    def __init__(self, session: Session, area: AreaWidget, stage: Stage) -> None:
        super().__init__()
        self._session, self._area, self._stage = session, area, stage
        self.clock = session.clock.branch()
        self.places: Sequence[Rect] = ()
        self._pulsed = 0.0
        self._follows: object = None
        self._count = self._passes = 0

    def follow(self) -> None:
        """Any input, or a new game or size, starts the wait again."""
        stage, session = self._stage, self._session
        is_wanted = not (stage.dialogs or stage.switch) and self._area.activity and (session.playing or session.goes_on)
        now = (stage.last_input, id(session.game), self._area.rect) if is_wanted else None
        if now != self._follows:
            self.clock.clear()
            self._follows, self.places, self._count, self._passes = now, (), 0, 0
            if now:
                self.clock.after(_WAITS[0], self._nudge)

    def _nudge(self) -> None:
        session, stage = self._session, self._stage
        if self._area.activity is None or self._passes > _MOST_PASSES:
            return
        is_busy = session.services.speaker.speaking or stage.is_pressed
        places = () if is_busy else session.activity.nudge_places(self._count + 1)
        if places is None:
            places = () if session.goes_on else [target.rect for target in self._area.targets()]
        if not places:
            self._passes += 1
            self.clock.after(_WAITS[0] / 2, self._nudge)
            return
        self.places, self._pulsed, self._count = list(places)[:_MOST_PLACES], 0.0, self._count + 1
        if stage.less_motion:
            self._pulsed = 0.3
        else:
            self.clock.tween(self, _PULSE_SECONDS * _PULSES, ease="even", _pulsed=_PULSES)
        self.clock.after(_PULSE_SECONDS * _PULSES, lambda: setattr(self, "places", ()))
        if self._count < len(_WAITS):
            self.clock.after(_WAITS[self._count], self._nudge)

    def draw(self, canvas: Canvas) -> None:
        if not self.places:
            return
        still = self._stage.less_motion
        with canvas.clipped(self._area.rect), canvas.moved(*self._area.offset):
            for number, place in enumerate(self.places):
                # Several pulse one after another, in a single wave.
                wave = self._pulsed - (_PULSES - 1) * number / max(1, len(self.places) - 1)
                age = self._pulsed % 1 if still or len(self.places) == 1 else wave
                if 0 < age < 1:
                    _draw_ring(canvas, place, age)
            if len(self.places) == 1:
                self._draw_hand(canvas, self.places[0])

    def _draw_hand(self, canvas: Canvas, place: Rect) -> None:
        """Its fingertip is on the place's lower edge, or its upper one if the area ends there."""
        bob = 14 * abs(math.sin(self._pulsed * math.pi))
        inside = min(place.height * 0.3, 50)
        if place.bottom - inside + _HAND < self._area.rect.height:
            hand, y = "👆", place.bottom - inside + _HAND / 2 + bob
        else:
            hand, y = "👇", place.y + inside - _HAND / 2 - bob
        canvas.picture(hand, Rect.around(place.centre[0] + _HAND * 0.12, y, _HAND), shadow=True)


def _draw_ring(canvas: Canvas, place: Rect, age: float) -> None:
    ring = place.inset(-2 - 14 * age)
    radius = min(theme.RADIUS + 14 * age, ring.width / 2, ring.height / 2)
    with canvas.moved(opacity=round(min(1, 2.2 * math.sin(age * math.pi)), 1)):
        canvas.box(ring.inset(-3), theme.WHITE, radius=radius + 3, outline=13)
        canvas.box(ring, theme.GOLD, radius=radius, outline=7)
