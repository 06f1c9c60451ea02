"""The lock: it asks for the PIN or, while there is none, a percentage, which children meet after the age of nine."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence

from playshelf.clock.protocols import Timer
from playshelf.shell.lock.digit_dialog import DigitDialog
from playshelf.store import pin as pins
from playshelf.translation import _
from playshelf.ui import Canvas, theme

_QUESTIONS = [
    (percent, whole)
    for percent in (30, 40, 60, 70, 80, 90)
    for whole in range(120, 500, 10)
    if percent * whole > 100 * 100 and percent * whole % 1000
]
"""Each answer has three digits, is not round, and takes a grown-up one small multiplication."""


class Lock(DigitDialog):
    """`now` gives the Unix time. `back` is what Back does besides closing; with None, only the answer closes it.

    With `hides`, what is under it cannot be seen.
    """

    def __init__(
        self,
        pin: pins.Pin,
        now: Callable[[], float],
        then: Callable[[], object],
        *,
        back: Callable[[], object] | None = lambda: None,
        hides: bool = False,
    ) -> None:
        super().__init__(_("For a grown-up") if back else _("A grown-up's work is waiting"), "🔒")
        self._pin, self._now, self._then, self._hides = pin, now, then, hides
        self._answer = ""
        """Empty when the PIN is asked for."""
        self._next_look: Timer | None = None
        self._back = self.button(_("Back"), "no", back) if back else None

    def open_up(self) -> None:
        """What the right answer does."""
        self._pin.forget_wrong_tries()
        self.close()
        self._then()

    def entered(self, digits: str) -> None:
        if self._pin.is_set == bool(self._answer):  # It was set or cleared elsewhere while this was showing.
            self._ask()
        elif digits == self._answer or self._pin.matches(digits):
            self.open_up()
        else:
            self._kit_sound("wrong")
            self._pin.note_wrong_try(self._now())
            self._ask(_("That is not it. Try again."))

    def _ask(self, complaint: str = "") -> None:
        if not (stage := self._kit_stage):
            return
        pause, has_pin = self._pin.pause_left(self._now()), self._pin.is_set
        forgotten = _("Forgotten it? Type “playshelf unlock” in a terminal.") if has_pin else ""
        self.enable_keys(not pause)
        if pause:
            seconds = math.ceil(round(pause, 2)) or 1
            self.ask(_.plural("Wait {count} second", "Wait {count} seconds", seconds), 0, secret=True)
            self.say(f"{_('Too many wrong tries.')}\n{forgotten}".strip(), wrong=True)
            self._next_look = stage.clock.after(min(1, pause), self._ask)
            return
        if has_pin:
            self._answer = ""
            self.ask(_("Enter your PIN"), pins.LENGTH, secret=True)
        else:
            percent, whole = random.choice(_QUESTIONS)
            self._answer = str(percent * whole // 100)
            question = _("What is {percent}% of {whole}?").format(percent=percent, whole=whole)
            self.ask(question, len(self._answer), secret=False)
        self.say(complaint, wrong=True)

    def close(self) -> None:
        if self._next_look:
            self._next_look.cancel()
        super().close()

    def key(self, name: str) -> bool:
        if name != "escape":
            return super().key(name)
        if self._back:
            self._back.click()
        return True

    def _kit_said_aloud(self) -> Sequence[str]:
        """One that comes up by itself does so in silence."""
        return () if self._hides else super()._kit_said_aloud()

    def _kit_opened(self) -> None:
        self._ask()
        super()._kit_opened()

    def _kit_paint(self, canvas: Canvas) -> None:
        if self._hides:
            canvas.box(self.rect.inset(-2), theme.TRACK)
        super()._kit_paint(canvas)
