"""The card that shows the clue, with the button that says it again."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Translator
from playshelf.ui import Button, Canvas, Drawable, Rect, Widget, theme
from playshelf_ispy.clues import Clue, Kind

_ = Translator(__name__)


class ClueCard(Widget):
    def __init__(self, repeat: Callable[[], None]) -> None:
        self.again = Button(_("Say it again"), "🔊", repeat)
        super().__init__(self.again)
        self.clue: Clue | None = None
        """None once the game is over."""
        self.words = ""
        self.picture: Drawable = ""
        self.sounding = -1
        """Which of a word's sounds or letters was last said."""
        self.grown = 1.0
        self.time_left: float | None = None
        """As a share, where it is shown."""

    @property
    def letter(self) -> str:
        """The first letter that is asked for, if one is."""
        return self.clue.text if self.clue and self.clue.kind in (Kind.SOUND, Kind.LETTER) else ""

    def layout(self) -> None:
        room = self.rect.inset(12)
        if room.height > room.width:
            room = Rect.around(*room.centre, room.width, min(room.height, 560))
            button, room = room.cut_bottom(theme.BUTTON_HEIGHT, 18)
            self._eye, room = room.cut_top(70, 4)
            self._words, self._plate = room.cut_top(min(160, room.height * 0.44), 8)
        else:
            button, room = room.cut_right(140, 8)
            self._plate, room = room.cut_right(room.width * 0.48, 8)
            self._eye, self._words = room.cut_left(80, 8)
        self.again.place(Rect.around(*button.centre, 140, theme.BUTTON_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        canvas.picture("👀", self._eye)
        canvas.text(self.words if self.clue else _("That is all of them!"), self._words, size=25)
        canvas.box(self._plate, "#FFE9A3", to="#FFD966", radius=theme.RADIUS)
        with canvas.moved(scale=self.grown, about=self._plate.centre):
            if self.clue:
                self._draw_clue(canvas, self.clue, self._plate)
            else:
                canvas.picture("🌟", self._plate.inset(28))
        if self.time_left is not None:
            track = self._plate.inset(20, 10).cut_bottom(10)[0]
            canvas.box(track, "#FFFFFFAA", radius=5)
            canvas.box(track._replace(width=max(10, track.width * self.time_left)), theme.BLUE, radius=5)

    def _draw_clue(self, canvas: Canvas, clue: Clue, plate: Rect) -> None:
        room = plate.inset(10)
        match clue.kind:
            case Kind.SOUND | Kind.LETTER | Kind.LAST_SOUND | Kind.LAST_LETTER:
                text = "".join(dict.fromkeys((clue.text.upper(), clue.text))) if self.letter else f"…{clue.text}"
                # One size for every letter: the one at which the widest pair, Ww, fits.
                size = min(plate.height * 0.62, (plate.width - 14) / 1.85)
                _draw_word(canvas, text, room.moved(0, -6), size)
            case Kind.RIDDLE:
                canvas.picture("🤔", room.inset(18))
            case Kind.BLEND | Kind.SPELT | Kind.JUMBLED:
                self._draw_tiles(canvas, [sound.letters for sound in clue.sounds] or list(clue.text), plate.inset(6))
            case Kind.WORD:
                _draw_word(canvas, clue.text, room, 60)
            case _:
                words, picture = room.cut_bottom(room.height * (0.26 if self.picture else 0.46), 4)
                canvas.picture(self.picture or "👂", picture, radius=0 if isinstance(self.picture, str) else 12)
                _draw_word(canvas, _(clue.text) if clue.kind is Kind.NOISE else clue.text, words, 36)

    def _draw_tiles(self, canvas: Canvas, letters: list[str], room: Rect) -> None:
        """On one line."""
        height = min(room.height, 96, 2 * room.width / len(letters))
        tiles = Rect.around(*room.centre, room.width, height).cells(len(letters), 1)
        size = min(tiles[0].height * 0.7, *(_size_to_fit(canvas, each, tiles[0].width - 8, 64) for each in letters))
        for number, (text, tile) in enumerate(zip(letters, tiles, strict=True)):
            is_said = number == self.sounding
            with canvas.moved(0, -10 * is_said):
                canvas.box(tile.inset(1.5), theme.PALE_GREEN if is_said else theme.WHITE, radius=10, shadow=True)
                canvas.text(text, tile, size=size, bold=True)


def _size_to_fit(canvas: Canvas, word: str, width: float, size: float) -> float:
    return min(size, int(size * width / max(1, canvas.text_width(word, size, bold=True))))


def _draw_word(canvas: Canvas, text: str, room: Rect, size: float) -> None:
    """Small enough that no word is broken."""
    canvas.text(
        text, room, size=min(_size_to_fit(canvas, word, room.width - 2, size) for word in text.split()), bold=True
    )
