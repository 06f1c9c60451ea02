"""The card that shows the clue, with the button that says it again."""

from __future__ import annotations

import math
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
        room = self.rect.inset(10)
        if room.height > room.width:
            button, room = room.cut_bottom(theme.BUTTON_HEIGHT, 8)
            self._eye, room = room.cut_top(56 if room.height > 420 else 0)
            self._words, self._plate = room.cut_top(min(130, room.height * 0.33), 6)
        else:
            top, self._plate = room.cut_top(theme.BUTTON_HEIGHT, 8)
            button, top = top.cut_right(140, 8)
            self._eye, self._words = top.cut_left(90, 8)
        self.again.place(Rect.around(*button.centre, 140, theme.BUTTON_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        if self._eye.height:
            canvas.picture("👀", self._eye)
        size = 32 if self._words.width > 400 else 23
        canvas.text(self.words if self.clue else _("That is all of them!"), self._words, size=size)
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
            case Kind.TEASER:
                _draw_word(canvas, _(clue.text), room, 44 if room.width > 400 else 25)
            case Kind.JUMBLED if plate.width < 2 * plate.height:
                _draw_ring(canvas, clue.text, plate.inset(4).fit())
            case Kind.BLEND | Kind.SPELT | Kind.JUMBLED:
                self._draw_tiles(canvas, [sound.letters for sound in clue.sounds] or list(clue.text), plate.inset(4))
            case Kind.WORD | Kind.GAPS:
                _draw_word(canvas, clue.text, room, min(110, room.height * 0.5))
            case _:
                if room.width > 2 * room.height:
                    picture, words = room.cut_left(room.width * 0.42)
                else:
                    words, picture = room.cut_bottom(room.height * (0.24 if self.picture else 0.46), 4)
                canvas.picture(self.picture or "👂", picture, radius=0 if isinstance(self.picture, str) else 12)
                text = _(clue.text) if clue.kind is Kind.NOISE else clue.text
                _draw_word(canvas, text, words, max(38, words.height * 0.36))

    def _draw_tiles(self, canvas: Canvas, letters: list[str], room: Rect) -> None:
        """On one line."""
        height = min(room.height, 150, 2 * room.width / len(letters))
        tiles = Rect.around(*room.centre, min(room.width, 0.85 * height * len(letters)), height).cells(len(letters), 1)
        size = min(tiles[0].height * 0.7, *(_size_to_fit(canvas, each, tiles[0].width - 5, 100) for each in letters))
        for number, (text, tile) in enumerate(zip(letters, tiles, strict=True)):
            is_said = number == self.sounding
            with canvas.moved(0, -10 * is_said):
                canvas.box(
                    tile.inset(tile.width / 30),
                    theme.PALE_GREEN if is_said else theme.WHITE,
                    radius=tile.width / 5,
                    shadow=True,
                )
                canvas.text(text, tile, size=size, bold=True)


def _draw_ring(canvas: Canvas, letters: str, room: Rect) -> None:
    """In a narrow place, letters can be twice as large in a ring as on a line."""
    (x, y), radius = room.centre, room.width * {4: 0.19, 5: 0.175, 6: 0.158}.get(len(letters), 0.143)
    for number, letter in enumerate(letters):
        angle, reach = math.tau * number / len(letters), room.width / 2 - radius
        tile = Rect.around(x + reach * math.sin(angle), y - reach * math.cos(angle), 2 * radius)
        canvas.box(tile, theme.WHITE, radius=radius, shadow=True)
        canvas.text(letter, tile, size=radius * 1.35, bold=True)


def _size_to_fit(canvas: Canvas, word: str, width: float, size: float) -> float:
    return min(size, int(size * width / max(1, canvas.text_width(word, size, bold=True))))


def _draw_word(canvas: Canvas, text: str, room: Rect, size: float) -> None:
    """Small enough that no word is broken."""
    canvas.text(
        text, room, size=min(_size_to_fit(canvas, word, room.width - 2, size) for word in text.split()), bold=True
    )
