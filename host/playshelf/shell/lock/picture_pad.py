"""The nine pictures from which a password is made, as keys."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.passwords import LENGTH, PICTURES, Password, pictures_of
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Rect, Row, Widget, theme

_BOX, _BOX_GAP = 68, 12


class _Key(Button):
    """It neither moves nor speaks under the pointer, or a neighbour would see and hear which was pressed."""

    lit, digit = False, ""

    def _kit_said_aloud(self) -> Sequence[str]:
        return ()

    @property
    def _kit_play(self) -> float:
        return 0

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        if self.lit:
            canvas.box(self.rect, theme.GOLD, radius=theme.RADIUS, outline=8)
        canvas.picture(self.icon, self.rect.inset(4 if self.lit else 14))
        corner = Rect(self.rect.x + 8, self.rect.y + 6, 22, 26)
        canvas.text(self.digit, corner, size=18, colour=theme.SOFT_INK)
        return self.rect


class _Boxes(Widget):
    """One for each picture, or an hourglass while none is taken."""

    entered: Password = ()
    secret, paused = True, False

    def height_for(self, width: float) -> float:
        return _BOX

    def draw(self, canvas: Canvas) -> None:
        if self.paused:
            canvas.picture("⏳", self.rect)
            return
        row = Rect.around(*self.rect.centre, LENGTH * (_BOX + _BOX_GAP) - _BOX_GAP, _BOX)
        for place, box in enumerate(row.cells(LENGTH, gap=_BOX_GAP)):
            canvas.box(box, theme.WHITE, radius=16)
            canvas.box(box, theme.FOCUS if place == len(self.entered) else theme.TRACK, radius=16, outline=3)
            if place < len(self.entered) and self.secret:
                canvas.circle(*box.centre, 14, theme.INK)
            elif place < len(self.entered):
                canvas.picture(pictures_of(self.entered)[place], box.inset(8))


class PicturePad(Column):
    """`then` is given each whole password. A picture that was pressed already is passed over, as in a double click."""

    def __init__(self, then: Callable[[Password], object], *, secret: bool) -> None:
        self._then, self._boxes = then, _Boxes()
        self._boxes.secret = secret
        self.keys = [_Key(_(name), picture, partial(self._enter, word)) for word, (picture, name) in PICTURES.items()]
        for digit, key in enumerate(self.keys, 1):
            key.digit = str(digit)
        rows = [Row(*self.keys[start : start + 3], width=176, height=128, gap=10) for start in (0, 3, 6)]
        super().__init__(self._boxes, *rows, gap=10)

    def pause(self, paused: bool) -> None:
        self._boxes.entered, self._boxes.paused = (), paused
        for key in self.keys:
            key.enabled = not paused

    def rub_out(self) -> None:
        self._boxes.entered = self._boxes.entered[:-1]

    def _enter(self, word: str) -> None:
        boxes = self._boxes
        if word not in boxes.entered:
            boxes.entered += (word,)
        if len(boxes.entered) == LENGTH:
            entered, boxes.entered = boxes.entered, ()
            self._then(entered)

    def key(self, name: str) -> bool:
        if name == "backspace":
            self.rub_out()
            return True
        key = next((each for each in self.keys if each.digit == name), None)
        if key and key.enabled:
            self._kit_sound("click")
            key.click()
        return key is not None
