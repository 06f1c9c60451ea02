"""A line that slides in, at the top unless the screen has a `toast_foot` for it, and goes again by itself."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.clock.protocols import Timer
from playshelf.ui import Canvas, Drawable, Rect, Widget, theme


class Toast(Widget):
    def __init__(self, top: Callable[[], Widget]) -> None:
        """`top` gives the dialog or the screen that is in front."""
        super().__init__()
        self._top = top
        self._text, self._shown = "", 0.0
        self._icon: Drawable = ""
        self._timer: Timer | None = None

    def say(self, text: str, icon: Drawable) -> None:
        stage = self._kit_stage
        if stage is None:
            return
        self._text, self._icon = text, icon
        if self._timer:
            self._timer.cancel()
        stage.clock.tween(self, theme.GLIDE, ease="out", _shown=1.0)
        self._timer = stage.clock.after(3 + len(text) / 20, lambda: stage.clock.tween(self, theme.GLIDE, _shown=0.0))

    def hide(self) -> None:
        self._text = ""

    def draw(self, canvas: Canvas) -> None:
        if not (self._shown and self._text) or not self.parent:
            return
        window = self.parent.rect
        wanted = canvas.text_width(self._text, 24) + 110
        width = min(wanted, window.width - 32, 900)
        card = Rect(window.centre[0] - width / 2, 10, width, 64 if wanted == width else 92)
        if foot := getattr(self._top(), "toast_foot", 0):
            card = card._replace(y=foot - card.height)
        with canvas.moved(dy=(self._shown - 1) * 30, opacity=self._shown):
            canvas.box(card, theme.WHITE, radius=32, shadow=True)
            picture, words = card.inset(20, 6).cut_left(44, 14)
            canvas.picture(self._icon, picture)
            canvas.text(self._text, words, size=24, align="left")
