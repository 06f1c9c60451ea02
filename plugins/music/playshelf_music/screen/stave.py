"""Draws a treble stave and the notes on it."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect, theme
from playshelf_music.look import CLEF
from playshelf_music.tune import LOWEST, is_black

CLEF_ROOM = 64
_DEGREES = (0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6)
"""Each note's place on the stave, in lines and spaces above C. A black key is the sharp of the white one below."""
_LINES = (2, 4, 6, 8, 10)


def degree_of(pitch: int) -> int:
    """Lines and spaces above middle C."""
    return (pitch - LOWEST) // 12 * 7 + _DEGREES[pitch % 12]


class Stave:
    def __init__(self, rect: Rect) -> None:
        self._rect = rect
        self._space = min(26, rect.height / 7.4)
        """Between two lines."""

    def _height_of(self, degree: int) -> float:
        return self._rect.centre[1] - (degree - 6.5) * self._space / 2

    def draw(self, canvas: Canvas) -> None:
        rect, space = self._rect, self._space
        for line in _LINES:
            canvas.box(Rect(rect.x, self._height_of(line) - 1, rect.width, 2), theme.SOFT_INK)
        canvas.picture(CLEF, Rect(rect.x + 6, self._height_of(4) - 4.9 * space, min(CLEF_ROOM, 3 * space), 7.6 * space))

    def draw_head(self, canvas: Canvas, pitch: int, x: float, colour: str, *, hollow: bool = False) -> None:
        degree, space = degree_of(pitch), self._space
        y = self._height_of(degree)
        for line in (0,) if degree == 0 else range(12, degree + 1, 2):
            canvas.box(Rect.around(x, self._height_of(line), space * 2.2, 2), theme.SOFT_INK)
        with canvas.moved(angle=-20, about=(x, y)):
            head = Rect.around(x, y, space * 1.4, space * 1.02)
            canvas.box(head, colour, radius=space, outline=space * 0.24 if hollow else 0)
        if is_black(pitch):
            canvas.text("♯", Rect.around(x - space * 1.3, y, space * 2.4), size=space * 1.6, colour=colour)

    def draw_natural(self, canvas: Canvas, pitch: int, x: float, colour: str) -> None:
        space, y = self._space, self._height_of(degree_of(pitch))
        left, right = x - space * 1.55, x - space * 1.05
        canvas.line(left, y - space * 1.1, left, y + space * 0.45, colour, 2)
        canvas.line(right, y - space * 0.45, right, y + space * 1.1, colour, 2)
        for bar in (y - space * 0.35, y + space * 0.35):
            canvas.line(left, bar + space * 0.1, right, bar - space * 0.1, colour, 3.5)

    def draw_note(self, canvas: Canvas, pitch: int, beats: float, x: float, colour: str) -> None:
        degree, space = degree_of(pitch), self._space
        self.draw_head(canvas, pitch, x, colour, hollow=beats > 1.7)
        y, up = self._height_of(degree), 1 if degree < 6 else -1
        stem, tip = x + up * space * 0.62, y - up * space * 3.2
        if beats < 3.5:
            canvas.line(stem, y - up * 2, stem, tip, colour, 2.5)
        if beats < 0.8:
            canvas.line(stem, tip, stem + space * 0.8, tip + up * space * 1.2, colour, 3.5)
        if any(abs(beats / dotted - 1) < 0.06 for dotted in (0.75, 1.5, 3)):
            canvas.circle(x + space * 1.2, self._height_of(degree | 1), 3, colour)
