"""The bar of buttons over the Progress page, and the marks for "knows" and "misses"."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.reports.standing import Standing
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Drawable, Rect, Widget, theme

_GAP = 8
_PALE = "#E6F6E3"


class BarButton(Button):
    """With its picture beside its caption. One as narrow as it is high shows only its picture."""

    def __init__(self, caption: str, icon: Drawable, action: Callable[[], object], width: float) -> None:
        super().__init__(caption, icon, action)
        self.width = width

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=self.hovered)
        if self.width <= self.rect.height:
            canvas.picture(self.icon, self.rect.inset(14))
        else:
            picture, words = self.rect.inset(14, 5).cut_left(38, 8)
            canvas.picture(self.icon, picture)
            canvas.text(self.caption, words, size=22)
        return self.rect


class BarTitle(Widget):
    def __init__(self, text: str, width: float, icon: Drawable = "", under: str = "") -> None:
        super().__init__()
        self._text, self.width, self._icon, self._under = text, width, icon, under

    def draw(self, canvas: Canvas) -> None:
        words = self.rect
        if self._icon:
            picture, words = words.cut_left(52, 8)
            canvas.picture(self._icon, picture)
        if self._under:
            under, words = words.cut_bottom(24)
            canvas.text(self._under, under, size=18, colour=theme.SOFT_INK, align="left")
        canvas.text(self._text, words, size=26, bold=True, align="left" if self._icon else "centre")


class Bar(Widget):
    """Some parts at the left and some at the right, on two lines if the window is narrow."""

    def __init__(self, left: Sequence[BarButton | BarTitle], right: Sequence[BarButton]) -> None:
        super().__init__(*left, *right)
        self._left, self._right = left, right

    def height_for(self, width: float) -> float:
        fits = sum(part.width + _GAP for part in (*self._left, *self._right)) <= width
        return theme.LEAST_BUTTON if fits else 2 * theme.LEAST_BUTTON + _GAP

    def layout(self) -> None:
        room = self.rect.cut_top(theme.LEAST_BUTTON)[0]
        for part in self._left:
            cell, room = room.cut_left(min(part.width, room.width), _GAP)
            part.place(cell)
        room = self.rect.cut_bottom(theme.LEAST_BUTTON)[0]
        for button in reversed(self._right):
            cell, room = room.cut_right(button.width, _GAP)
            button.place(cell)


def draw_mark(canvas: Canvas, cell: Rect, missed: bool | None) -> None:
    """A cross on a dark square, a tick on a pale one, or a dot for what was never tried."""
    side = min(cell.width, cell.height)
    if missed is None:
        canvas.circle(*cell.centre, 3, "#B9AECB")
    else:
        canvas.box(cell, theme.RED if missed else _PALE, radius=6)
        canvas.picture("no" if missed else "yes", Rect.around(*cell.centre, side * (0.95 if missed else 0.62)))


def tries_in_words(standing: Standing) -> str:
    return _("{wrong} wrong, {right} right").format(wrong=standing.wrong, right=standing.right)
