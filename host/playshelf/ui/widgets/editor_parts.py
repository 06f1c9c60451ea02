"""Small parts of an editor's pages: a low button, a heading over a control, and what an empty page says."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.translation import _
from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.buttons import Button, Tile
from playshelf.ui.widgets.widget import Widget

_HEADING = 32


class Chip(Button):
    """A low button, with its words beside its picture. A square one shows only the picture."""

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=18, shadow=self.hovered)
        if self.rect.width < 100:
            canvas.picture(self.icon, self.rect.inset(11))
        else:
            picture, words = self.rect.inset(10, 4).cut_left(42, 8)
            canvas.picture(self.icon, picture)
            canvas.text(self.caption, words, size=theme.SMALL_TEXT, align="left")
        return self.rect


class Headed(Widget):
    """A control under a few words that say what it is for. A test finds it by those words."""

    def __init__(self, heading: str, control: Widget) -> None:
        super().__init__(control)
        self.heading = control.caption = heading

    def height_for(self, width: float) -> float:
        return _HEADING + self.children[0].height_for(width)

    def layout(self) -> None:
        self.children[0].place(self.rect.cut_top(_HEADING)[1])

    def draw(self, canvas: Canvas) -> None:
        words = self.rect.cut_top(_HEADING - 2)[0].inset(8, 0)
        canvas.text(self.heading, words, size=theme.SMALL_TEXT, bold=True, align="left")


class PictureChooser(Widget):
    """The first page of an editor that starts from a picture: one large button, and advice unless it is `busy`."""

    def __init__(self, caption: str, advice: str, choose: Callable[[], object], busy: Callable[[], bool]) -> None:
        self._kit_tile, self._kit_advice, self._kit_busy = Tile(caption, "🖼️", choose), advice, busy
        super().__init__(self._kit_tile)

    def layout(self) -> None:
        self._kit_tile.place(Rect.around(*self.rect.centre, 300, 240).moved(0, -60))

    def draw(self, canvas: Canvas) -> None:
        words = _("One moment…") if self._kit_busy() else self._kit_advice
        canvas.text(words, Rect.around(*self.rect.centre, 700, 120).moved(0, 130))


def draw_invitation(canvas: Canvas, room: Rect, icon: str, heading: str, text: str = "") -> None:
    """Says what to do, where there is nothing to show yet."""
    middle = Rect.around(*room.centre, min(620, room.width - 48), min(290, room.height - 24))
    picture, words = middle.cut_top(min(110, room.height * 0.3), 12)
    title, words = words.cut_top(50)
    canvas.picture(icon, picture)
    canvas.text(heading, title, size=32, bold=True)
    canvas.text(text, words.cut_top(min(96, words.height))[0], size=22, colour=theme.SOFT_INK)
