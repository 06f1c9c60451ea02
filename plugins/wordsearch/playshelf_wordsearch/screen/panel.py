"""The list of words beside the grid."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from playshelf.ui import Button, Canvas, Rect, theme
from playshelf_wordsearch.screen.board import Case, HiddenWord

_GAP = 10
_TALLEST = 150
_LETTER_WIDTH = 0.62
"""Of an average letter, in heights."""


class WordButton(Button):
    """A word in the list. With `pictured` there is room for its picture or its loudspeaker from the start."""

    def __init__(self, entry: HiddenWord, case: Case, action: Callable[[], object], *, pictured: bool) -> None:
        super().__init__(entry.placed.word.text, "", action)
        self.entry, self._case, self._pictured = entry, case, pictured
        self.size = 26.0
        self.chosen = False

    def draw_face(self, canvas: Canvas) -> Rect:
        entry, room = self.entry, self.rect.inset(10, 6)
        canvas.box(self.rect, theme.WHITE, radius=22, shadow=True)
        with canvas.moved(opacity=entry.swept):
            canvas.box(self.rect, entry.colour + "B8", radius=22)
        if self.chosen and not entry.found:
            canvas.box(self.rect, theme.GOLD, radius=22, outline=5)
        if picture := entry.placed.word.picture if entry.shows_picture else None if entry.shows_word else "🔊":
            if self.rect.height > max(76, self.rect.width * (0.75 if self._pictured else 0.45)):
                room, frame = room.inset(0, 1).moved(0, -1).cut_bottom(room.height * 0.48)
            else:
                frame, room = room.cut_left(_picture_side(self.rect, pictured=self._pictured), 4)
            if isinstance(picture, str) and not entry.found:  # A white hen would not show on white.
                canvas.box(frame.fit(), "#9BD0F2", radius=frame.fit().width * 0.3)
            canvas.picture(picture, frame.fit().inset(1), radius=0 if isinstance(picture, str) else 10)
        if not entry.shows_word:
            draw_blanks(canvas, len(entry.placed.cells), room.inset(6, 0), 26)
            return self.rect
        text = entry.placed.word.shown(self._case.capitals)
        size = min(self.size, self.size * (room.width - 10) / max(1, canvas.text_width(text, self.size, bold=True)))
        # Several words may take two lines; one is never broken.
        canvas.text(text, room.moved(0, -2), size=max(size, 20) if " " in text else size, bold=True)
        if entry.found:
            tick = Rect(self.rect.right - 28, self.rect.y - 6, 34, 34)
            with canvas.moved(scale=entry.swept, about=tick.centre):
                canvas.picture("yes", tick)
        return self.rect


def draw_blanks(canvas: Canvas, count: int, room: Rect, widest: float) -> None:
    """An empty tile for each letter."""
    pitch = min(widest, room.width / count)
    for cell in Rect.around(*room.centre, pitch * count, min(room.height, max(18, pitch * 1.15))).cells(count, 1):
        canvas.box(cell.inset(pitch * 0.08, 0), "#CFC5E8", radius=pitch * 0.22)


def _picture_side(cell: Rect, *, pictured: bool) -> float:
    return min(cell.height - 12, cell.width * (0.38 if pictured else 0.24))


def arrange(buttons: Sequence[WordButton], room: Rect, *, pictured: bool) -> None:
    """In as many columns as make the longest word largest."""
    longest = max(len(button.caption) for button in buttons) * _LETTER_WIDTH

    def cells(columns: int) -> list[Rect]:
        rows = math.ceil(len(buttons) / columns)
        return room.cut_top(min(room.height, rows * (_TALLEST + _GAP)))[0].cells(columns, rows, _GAP)

    def size(cell: Rect) -> float:
        width = cell.width - 24 - (_picture_side(cell, pictured=True) if pictured else 0)
        return min(54, cell.height * 0.44, width / longest)

    best = max(
        (cells(columns) for columns in range(1, min(4, len(buttons)) + 1)),
        key=lambda each: (min(theme.LEAST_BUTTON, each[0].height, each[0].width), size(each[0])),
    )
    for button, cell in zip(buttons, best, strict=False):
        # One very long word shrinks by itself, and does not take the others with it.
        button.size = max(26, size(cell))
        button.place(cell)
