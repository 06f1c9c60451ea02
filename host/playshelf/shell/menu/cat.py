"""The cat who lives in the menu's room. It greets a child who arrives, and purrs when it is stroked."""

from __future__ import annotations

import math
import random
from pathlib import Path

from playshelf.clock.protocols import Timer
from playshelf.shell.common.prompts import Prompts
from playshelf.sound.library import own_file
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Rect, theme

# Each is whole without the name. That comes last, so that the voice changes once at most for a name with no clip, and
# nothing is missed where it cannot be said.
GREETINGS = (
    N_("Hello!"),
    N_("Hi there!"),
    N_("Lovely to see you!"),
    N_("Come and play!"),
    N_("Hooray, it's you!"),
)
_PARTS = {
    name: Path(__file__).with_name("pictures") / f"cat-{name}.svg"
    for name in ("tail", "body", "paw", "head", "head-happy")
}
_WAVE_SECONDS, _BUBBLE_SECONDS, _PURR_SECONDS = 1.4, 3.5, 1.6
_PAW_DOWN = -105


class Cat(Button):
    def __init__(self, prompts: Prompts) -> None:
        super().__init__("", "", self._purr)
        self._prompts, self._stage = prompts, prompts.stage
        self.bubble = self.rect
        """Where its words go."""
        self._words: tuple[str, str] | None = None
        self._last = ""
        self._is_purring = False
        self._motion = 0.0
        """From 1 to 0, through a wave or a purr."""
        self._timers: list[Timer] = []

    def greet(self, name: str) -> None:
        self.rest()
        self._last = random.choice([each for each in GREETINGS if each != self._last])
        self._words = _(self._last), name
        self._prompts.say(*self._words)
        self._begin(_WAVE_SECONDS, _BUBBLE_SECONDS)

    def rest(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers, self._words, self._is_purring, self._motion = [], None, False, 0

    def _purr(self) -> None:
        if not self._is_purring:
            self.rest()
            self._is_purring = True
            self._prompts.sound(own_file("purr"))
            self._begin(_PURR_SECONDS, _PURR_SECONDS)

    def _begin(self, moves_for: float, lasts: float) -> None:
        self._timers.append(self._stage.clock.after(lasts, self.rest))
        if not self._stage.less_motion:
            self._motion = 1
            self._timers.append(self._stage.clock.tween(self, moves_for, ease="even", _motion=0))

    def draw_face(self, canvas: Canvas) -> Rect:
        rect = self.rect.fit()

        def part(name: str, angle: float, x: float, y: float) -> None:
            with canvas.moved(angle=angle, about=(rect.x + rect.width * x, rect.y + rect.height * y)):
                canvas.picture(_PARTS[name], rect)

        swing = math.sin(self._motion * 6 * math.pi)
        raised = min(1, 6 * self._motion, 6 * (1 - self._motion))
        part("tail", 9 * swing, 0.63, 0.9)
        part("body", 0, 0, 0)
        part("head-happy" if self._is_purring or raised else "head", raised * (6 + 2 * swing), 0.5, 0.55)
        part("paw", _PAW_DOWN + (raised * (20 * swing + 10 - _PAW_DOWN) if self._words else 0), 0.36, 0.67)
        if self._is_purring:
            for number, (x, y) in enumerate(((0.95, 0.4), (0.05, 0.35), (1.1, 0.2))):
                heart = Rect.around(rect.x + rect.width * x, rect.y + rect.height * y, 34 - 5 * number)
                with canvas.moved(0, 44 * self._motion - 22, opacity=5 * self._motion or 1):
                    canvas.picture("❤️", heart)
        return rect

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._words:
            bubble, (x, y) = self.bubble, self.rect.centre
            is_beside = bubble.x > x
            dots = ((bubble.x - 9, y - 2, 9), (bubble.x - 25, y + 6, 5)) if is_beside else ((x, bubble.bottom + 9, 9),)
            for dot in dots:
                canvas.circle(*dot, theme.WHITE, shadow=True)
            canvas.box(bubble, theme.WHITE, radius=34, shadow=True)
            greeting, name = bubble.inset(18, 10).cut_top(34)
            canvas.text(self._words[0], greeting, size=24)
            canvas.text(self._words[1], name, size=34, bold=True, colour=theme.FOCUS)
