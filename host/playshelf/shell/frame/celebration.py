"""The end of a game: confetti over the finished work, and a card beside it."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from playshelf.clock.timeline import Timeline
from playshelf.shell.common.sticker_picture import sticker_picture
from playshelf.shell.frame.score_list import ROW, ScoreList
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Drawable, Rect, Row, Widget, theme

_CONFETTI_SECONDS = 3.4
_STICKER_SECONDS = 3
_PIECES = 110
_COLOURS = ("#FF5C5C", "#FFB020", "#FFE14D", "#3FCB6B", "#3BA7FF", "#B06BFF", "#FF7AC6")


class _Piece(NamedTuple):
    side: int
    reach: float
    rise: float
    delay: float
    spin: float
    colour: str
    star: bool


class Confetti(Widget):
    """Fired from the two bottom corners. It takes itself away when it has fallen."""

    def __init__(self, clock: Timeline) -> None:
        super().__init__()
        self._age = 0.0
        roll = random.Random().uniform
        self._pieces = [
            _Piece(n % 2, roll(0.05, 0.8), roll(0.55, 1.3), roll(0, 0.5), roll(-6, 6), _COLOURS[n % 7], n % 9 == 0)
            for n in range(_PIECES)
        ]
        clock.tween(self, _CONFETTI_SECONDS, ease="even", _age=_CONFETTI_SECONDS, then=self._end)

    def _end(self) -> None:
        if self.parent:
            self.parent.remove(self)

    def draw(self, canvas: Canvas) -> None:
        window = self.parent.rect if self.parent else self.rect
        opacity = min(1.0, round((_CONFETTI_SECONDS - self._age) * 2, 1))
        for piece in self._pieces:
            if (age := self._age - piece.delay) <= 0:
                continue
            thrown = 1 - math.exp(-3.5 * age)
            across = piece.reach * thrown * window.width + math.sin(age * 4 + piece.spin) * 14
            x = window.width - across if piece.side else across
            y = window.height * (1 - piece.rise * thrown + 0.06 * age + 0.07 * age * age)
            flutter = 1 if piece.star else math.cos(age * 9 + piece.spin)
            with canvas.moved(x, y, scale=(1, flutter), angle=piece.spin * age * 57, opacity=opacity):
                if piece.star:
                    canvas.picture("⭐", Rect.around(0, 0, 46))
                else:
                    canvas.box(Rect.around(0, 0, 22, 14), piece.colour, radius=4)


class PassingSticker(Widget):
    """For a win that has no card. It pops up beside Home, clear of her work, and then shrinks away into it."""

    def __init__(self, sticker: str, clock: Timeline, *, still: bool) -> None:
        super().__init__()
        self._picture, self._grown, self._gone = sticker_picture(sticker), float(still), 0.0
        if not still:
            clock.tween(self, 0.5, ease="spring", _grown=1.0)
            clock.tween(self, 0.6, delay=_STICKER_SECONDS - 0.6, ease="in", _gone=1.0)
        clock.after(_STICKER_SECONDS, self._end)

    def _end(self) -> None:
        if self.parent:
            self.parent.remove(self)

    def draw(self, canvas: Canvas) -> None:
        window = self.parent.rect if self.parent else self.rect
        place = Rect(160, window.bottom - 170, 160, 160)
        dx, dy = (70 - place.centre[0]) * self._gone, (window.bottom - 70 - place.centre[1]) * self._gone
        with canvas.moved(dx, dy, scale=self._grown * (1 - 0.8 * self._gone), angle=6, about=place.centre):
            _draw_sticker(canvas, self._picture, place)


def _draw_sticker(canvas: Canvas, picture: Drawable, place: Rect) -> None:
    canvas.box(place, theme.TILE_COLOURS[1], radius=place.width * 0.3, shadow=True)
    canvas.picture(picture, place.inset(place.width * 0.02))
    canvas.picture("✨", Rect.around(place.x + 8, place.y + 4, place.width * 0.3))


class StickerButton(Button):
    """The sticker that a game has earned. It leads to the book."""

    def __init__(self, sticker: str, action: Callable[[], object]) -> None:
        super().__init__(_("Stickers"), sticker, action)
        self.angle, self._picture = 0.0, sticker_picture(sticker)

    def draw_face(self, canvas: Canvas) -> Rect:
        with canvas.moved(angle=self.angle + 6, about=self.rect.centre):
            _draw_sticker(canvas, self._picture, self.rect)
        return self.rect


class ResultCard(Widget):
    """The child's animal with a prize, a few words, the scores if there are any, and what to do next.

    Without a `clock` it stands still.
    """

    def __init__(
        self,
        picture: str,
        prize: str | StickerButton,
        words: str,
        detail: str,
        scores: ScoreList | None,
        lead: Button,
        buttons: Sequence[Button],
        clock: Timeline | None,
    ) -> None:
        self.picture, self.scores = picture, scores
        self._prize, self._words, self._detail = prize, words, detail
        self._lead, self._buttons = lead, Row(*buttons, width=116, gap=2)
        super().__init__(*filter(None, (scores, lead, self._buttons, None if isinstance(prize, str) else prize)))
        self._arrived = self._danced = 1.0
        self._head = Rect(0, 0, 0, 0)
        if clock:
            self._arrived = self._danced = 0.0
            clock.tween(self, 0.4, ease="spring", _arrived=1.0)
            clock.tween(self, 2.4, ease="even", _danced=1.0)

    def layout(self) -> None:
        room = self.rect.inset(theme.GAP, 12)
        wide = room.width > room.height
        if self.scores and wide:
            table, room = room.cut_right(room.width / 2 - 8, 16)
            self.scores.place(Rect.around(*table.centre, table.width, table.height // ROW * ROW))
        line, room = room.cut_bottom(theme.BUTTON_HEIGHT + 8, 8)
        line = Rect.around(*line.centre, min(line.width, 460), line.height)
        small = 96 if len(self._buttons.children) > 1 else 116
        self._buttons.cell = small, theme.BUTTON_HEIGHT
        buttons, lead = line.cut_left(len(self._buttons.children) * (small + 2), 6)
        self._lead.place(lead)
        if self.scores and not wide:
            table, room = room.cut_bottom(min(self.scores.height_for(room.width), (room.height - 230) // ROW * ROW), 4)
            self.scores.place(table)
        self._buttons.place(buttons.moved(0, 6))
        self._head = Rect.around(*room.centre, room.width, min(room.height, 360))
        if not isinstance(self._prize, str):
            self._prize.place(self._places()[3])

    def _places(self) -> tuple[Rect, Rect, Rect, Rect]:
        """Those of the detail, the words, the animal and the prize."""
        detail, rest = self._head.cut_bottom(34 if self._detail else 0)
        words, stand = rest.cut_bottom(50)
        size = min(stand.height - 8, stand.width / 2.2)
        animal = Rect.around(stand.centre[0] - size * 0.5, stand.centre[1] + 2, size)
        return detail, words, animal, animal.moved(size * 1.04, 0).inset(size * 0.08)

    def _kit_paint(self, canvas: Canvas) -> None:
        scale = 0.8 + 0.2 * self._arrived if self._arrived != 1 else 1
        with canvas.moved(scale=scale, about=self.rect.centre, opacity=round(self._arrived * 2, 1)):
            super()._kit_paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=36, shadow=True)
        detail, words, animal, prize = self._places()
        size = animal.width
        beat = math.sin(self._danced * math.pi * 6) if self._danced < 1 else 0
        canvas.glow(
            Rect.around(animal.right, animal.centre[1], size * 1.9, size * 0.7),
            "#FFE27A99",
            radius=size,
            blur=size * 0.25,
        )
        with canvas.moved(dy=-abs(beat) * 14, angle=beat * 9, about=animal.centre):
            canvas.picture(self.picture, animal)
        if isinstance(self._prize, str):
            with canvas.moved(angle=-beat * 7, about=prize.centre):
                canvas.picture(self._prize, prize)
        else:
            self._prize.angle = -beat * 7
        canvas.text(self._words, words, size=theme.TITLE_TEXT, bold=True)
        canvas.text(self._detail, detail, size=24)
