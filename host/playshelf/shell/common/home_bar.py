"""The bar under the sticker book and the gallery, with Home and Help where an activity has them."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme

HEIGHT = theme.BUTTON_HEIGHT + 12
_PADDING, _WIDEST = 10, 140


class HomeBar(Widget):
    def __init__(self, home: Callable[[], object], help: Callable[[], object], *middle: Button) -> None:
        self._home, self._help, self._middle = Button(_("Home"), "🏠", home), Button(_("Help"), "💬", help), middle
        super().__init__(*middle, self._help, self._home)

    def layout(self) -> None:
        line = self.rect.inset(_PADDING, 0).cut_bottom(theme.BUTTON_HEIGHT)[0].moved(0, -2)
        self._home.place(line.cut_left(theme.BUTTON_WIDTH)[0])
        self._help.place(line.cut_right(theme.BUTTON_WIDTH)[0])
        width = min(line.width - 2 * theme.BUTTON_WIDTH, len(self._middle) * _WIDEST)
        cells = Rect.around(*line.centre, width, line.height).cells(len(self._middle))
        for button, cell in zip(self._middle, cells, strict=True):
            button.place(cell.inset(4, 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-2).moved(0, 2), theme.PAPER)
