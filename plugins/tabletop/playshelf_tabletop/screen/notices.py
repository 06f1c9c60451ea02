"""What lies on top of the table until it is clicked: the welcome, a tip, whose turn it is, the next round."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Translator
from playshelf.ui import Button, Canvas, Rect, Row, Scroll, Tile, Widget, theme

_ = Translator(__name__)
_PADDING = 16


class Notice(Tile):
    """A notice that is one large button, since pressing it is all there is to do."""

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PAPER, radius=36, shadow=True)
        picture = self.rect.inset(_PADDING)
        if self.caption:
            line, picture = picture.cut_bottom(56, 4)
            width = min(line.width, canvas.text_width(self.caption, 30, bold=True) + 72)
            arrow, words = Rect.around(*line.centre, width, line.height).cut_right(56, 8)
            canvas.text(self.caption, words, size=30, bold=True)
            canvas.picture("play", arrow)
        canvas.picture(self.icon, picture)
        return self.rect


class TipNotice(Widget):
    def __init__(self, page: Widget, done: Callable[[], object], enough: Callable[[], object] | None) -> None:
        self._page, self._buttons = Scroll(page), Row(Button(_("OK"), "play", done, colour="#9BE0A4"), width=170)
        if enough:
            self._buttons.add(Button(_("No more tips"), "no", enough))
        super().__init__(self._page, self._buttons)

    def height_for(self, width: float) -> float:
        return self._page.height_for(width - 2 * _PADDING) + theme.BUTTON_HEIGHT + 2 * _PADDING

    def layout(self) -> None:
        buttons, page = self.rect.inset(_PADDING).cut_bottom(theme.BUTTON_HEIGHT)
        self._page.place(page)
        self._buttons.place(buttons.moved(0, 6))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=36, shadow=True)
