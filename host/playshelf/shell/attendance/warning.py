"""The picture that tells a child that her time is nearly over. It has no clock, and takes no input."""

from __future__ import annotations

from playshelf.children.profiles import Child
from playshelf.clock.protocols import Timer
from playshelf.shell.common.prompts import Prompts
from playshelf.ui import Canvas, Rect, Widget, theme

_SECONDS = 7
_DUSK = "#4A4296", "#7A5BB5"


class TimeWarning(Widget):
    def __init__(self, prompts: Prompts) -> None:
        super().__init__()
        self._prompts, self._shown = prompts, 0.0
        self._pictures, self._words = ("", ""), ""
        self._timer: Timer | None = None
        prompts.stage.overlay.add(self)

    def show(self, child: Child, picture: str, words: str) -> None:
        clock = self._prompts.stage.clock
        self._pictures, self._words = (child.picture, picture), words
        if self._timer:
            self._timer.cancel()
        clock.tween(self, 2 * theme.GLIDE, ease="out", _shown=1.0)
        self._timer = clock.after(_SECONDS, lambda: clock.tween(self, 2 * theme.GLIDE, _shown=0.0))
        self._prompts.toast.hide()
        self._prompts.say(child.name, words)

    def hide(self) -> None:
        self._words = ""

    def draw(self, canvas: Canvas) -> None:
        if not (self._shown and self._words and self.parent):
            return
        window = self.parent.rect
        width = min(canvas.text_width(self._words, 30, bold=True) + 260, window.width - 32)
        card = Rect(window.centre[0] - width / 2, 10, width, 108)
        with canvas.moved(opacity=self._shown):
            canvas.box(card, _DUSK[0], to=_DUSK[1], radius=40, shadow=True)
            rest = card.inset(24, 12)
            for picture in self._pictures:
                place, rest = rest.cut_left(84, 12)
                canvas.picture(picture, place)
            canvas.text(self._words, rest, size=30, bold=True, colour=theme.WHITE)
