"""The card that shows the clue, with the button that says it again."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Translator
from playshelf.ui import Button, Canvas, Rect, Widget, theme

_ = Translator(__name__)


def clue_words() -> str:
    return _("I spy, with my little eye, something beginning with")


class Clue(Widget):
    def __init__(self, repeat: Callable[[], None]) -> None:
        self.again = Button(_("Say it again"), "🔊", repeat)
        super().__init__(self.again)
        self.letter = ""
        """Empty once the game is over."""
        self.grown = 1.0
        self.time_left: float | None = None
        """As a share, where it is shown."""

    def layout(self) -> None:
        room = self.rect.inset(12)
        if room.height > room.width:
            room = Rect.around(*room.centre, room.width, min(room.height, 560))
            button, room = room.cut_bottom(theme.BUTTON_HEIGHT, 18)
            self._eye, room = room.cut_top(70, 4)
            self._words, self._plate = room.cut_top(min(160, room.height * 0.44), 8)
        else:
            button, room = room.cut_right(140, 8)
            self._plate, room = room.cut_right(240, 8)
            self._eye, self._words = room.cut_left(80, 8)
        self.again.place(Rect.around(*button.centre, 140, theme.BUTTON_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        canvas.picture("👀", self._eye)
        canvas.text(clue_words() if self.letter else _("That is all of them!"), self._words, size=25)
        canvas.box(self._plate, "#FFE9A3", to="#FFD966", radius=theme.RADIUS)
        with canvas.moved(scale=self.grown, about=self._plate.centre):
            if self.letter:
                both = dict.fromkeys((self.letter.upper(), self.letter))
                # One size for every letter: the one at which the widest pair, Ww, fits.
                size = min(self._plate.height * 0.62, (self._plate.width - 14) / 1.85)
                canvas.text("".join(both), self._plate.moved(0, -6), size=size, bold=True)
            else:
                canvas.picture("🌟", self._plate.inset(28))
        if self.time_left is not None:
            track = self._plate.inset(20, 10).cut_bottom(10)[0]
            canvas.box(track, "#FFFFFFAA", radius=5)
            canvas.box(track._replace(width=max(10, track.width * self.time_left)), theme.BLUE, radius=5)
