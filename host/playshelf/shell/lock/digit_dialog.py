"""A dialog that takes a fixed number of digits, from its own keys or the keyboard."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Rect, Row, Widget, theme

_DIGITS = tuple("1234567890")
_BOX, _BOX_GAP = 60, 12
_NOTE_HEIGHT = 56


class _Key(Button):
    def _kit_said_aloud(self) -> Sequence[str]:
        """Or the room would hear the PIN as the pointer rests on each digit."""
        return ()

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PLATE, radius=theme.RADIUS)
        if self.icon:
            canvas.picture(self.icon, self.rect.inset(18))
        else:
            canvas.text(self.caption, self.rect, size=40, bold=True)
        return self.rect


class _Boxes(Widget):
    """One for each digit that is wanted, or an hourglass while none is."""

    digits, length, secret = "", 1, False
    control = True

    def key(self, name: str) -> bool:
        """It has the focus while digits are typed, so that an Enter out of habit presses no key of the pad."""
        return name in ("enter", "space")

    def height_for(self, width: float) -> float:
        return _BOX + 6

    def draw(self, canvas: Canvas) -> None:
        if not self.length:
            canvas.picture("⏳", self.rect)
            return
        row = Rect.around(*self.rect.centre, self.length * (_BOX + _BOX_GAP) - _BOX_GAP, _BOX + 6)
        for place, box in enumerate(row.cells(self.length, gap=_BOX_GAP)):
            canvas.box(box, theme.WHITE, radius=16)
            canvas.box(box, theme.FOCUS if place == len(self.digits) else theme.TRACK, radius=16, outline=3)
            if place < len(self.digits) and self.secret:
                canvas.circle(*box.centre, 11, theme.INK)
            elif place < len(self.digits):
                canvas.text(self.digits[place], box, size=40, bold=True)


class _Note(Label):
    """Of one height whatever it says, so that the keys never move."""

    def height_for(self, width: float) -> float:
        return _NOTE_HEIGHT


class DigitDialog(Dialog):
    """A subclass calls `ask`, and is told in `entered` when the last digit is in."""

    def __init__(self, title: str, icon: str) -> None:
        self._prompt, self._note = _Note("", size=34, bold=True, colour=theme.FOCUS), _Note("", size=theme.SMALL_TEXT)
        self._boxes = _Boxes()
        self._keys = [_Key(digit, "", partial(self._enter, digit)) for digit in _DIGITS]
        self._keys.insert(9, _Key(_("Rub out"), "left", self._rub_out))
        cells = [*self._keys, Widget()]
        rows = [Row(*cells[start : start + 3], width=116, height=76, gap=10) for start in range(0, len(cells), 3)]
        super().__init__(title, icon, Column(self._prompt, self._boxes, self._note, Column(*rows, gap=8), gap=4))

    def ask(self, prompt: str, length: int, *, secret: bool) -> None:
        self._prompt.text = prompt
        self._boxes.digits, self._boxes.length, self._boxes.secret = "", length, secret

    def say(self, note: str, *, wrong: bool = False) -> None:
        self._note.text, self._note.colour = note, theme.RED if wrong else theme.SOFT_INK

    def enable_keys(self, enabled: bool) -> None:
        for key in self._keys:
            key.enabled = enabled

    def entered(self, digits: str) -> None:
        raise NotImplementedError

    def _enter(self, digit: str) -> None:
        self._boxes.digits += digit
        if len(self._boxes.digits) == self._boxes.length:
            self.entered(self._boxes.digits)

    def _rub_out(self) -> None:
        self._boxes.digits = self._boxes.digits[:-1]

    def key(self, name: str) -> bool:
        if name not in (*_DIGITS, "backspace"):
            return super().key(name)
        self._boxes.take_focus()
        if self._keys[0].enabled:
            self._rub_out() if name == "backspace" else self._enter(name)
        return True
