"""What stands beside the grid: the list of words, and the card that shows one of them large."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from playshelf import Translator
from playshelf.ui import Button, Canvas, Rect, theme
from playshelf_wordsearch.letters import reads_leftwards
from playshelf_wordsearch.screen.board import Case, HiddenWord, draw_letter

_ = Translator(__name__)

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
            _draw_blanks(canvas, len(entry.placed.cells), room.inset(6, 0), 26)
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


def _draw_blanks(canvas: Canvas, count: int, room: Rect, widest: float) -> None:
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


class Showcase:
    """The word that was last found or asked about. `popped` runs from 0 to 1 as it arrives."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self.rect: Rect | None = None
        self.entry: HiddenWord | None = None
        self.popped = 1.0

    def draw(self, canvas: Canvas) -> None:
        if self.rect is None:
            return
        canvas.box(self.rect, theme.PAPER, radius=30, shadow=True)
        room, entry = self.rect.inset(16), self.entry
        if room.width > room.height * 1.5:
            frame, words = room.cut_left(min(room.height, room.width * 0.42), 12)
        else:
            words, frame = room.cut_bottom(min(max(76, room.height * 0.26), room.height * 0.3, 130), 4)
        frame = frame.fit()
        if entry is None:
            canvas.picture("🔍", frame.inset(frame.width * 0.12))
            canvas.text(_("Can you find the words?"), words, size=38, bold=True)
            return
        with canvas.moved(scale=0.3 + 0.7 * self.popped if self.popped != 1 else 1, about=frame.centre):
            self._draw_picture(canvas, entry, frame)
        self._draw_word(canvas, entry, words)

    def _draw_picture(self, canvas: Canvas, entry: HiddenWord, frame: Rect) -> None:
        word = entry.placed.word
        if entry.found:
            canvas.box(frame.inset(-4), entry.colour + "80", radius=26)
        if word.picture and entry.shows_picture:
            canvas.picture(word.picture, frame.inset(8), radius=0 if isinstance(word.picture, str) else 18)
        elif entry.found:
            canvas.picture("⭐", frame.inset(frame.width * 0.12))
        elif not entry.shows_word:
            canvas.picture("👂", frame.inset(frame.width * 0.12))
        else:
            canvas.circle(*frame.centre, frame.width * 0.44, theme.GOLD)
            draw_letter(canvas, self._case.of(word.letters[0]), frame.inset(frame.width * 0.04))

    def _draw_word(self, canvas: Canvas, entry: HiddenWord, room: Rect) -> None:
        """One to be looked for is spaced as the grid spells it, with its first letter marked."""
        word = entry.placed.word
        if entry.found:
            text = word.shown(self._case.capitals)
            size = min(84, 84 * (room.width - 8) / max(1, canvas.text_width(text, 84, bold=True)))
            if entry.glow and len(text) == len(word.text) and not reads_leftwards(word.letters[0]) and size >= 32:
                _draw_lit(canvas, entry, text, room, size)
            canvas.text(text, room, size=max(size, 32) if " " in text else size, bold=True)
            return
        count = len(word.letters)
        if not entry.shows_word:
            _draw_blanks(canvas, count, room, 48)
            return
        columns = count if room.width / count >= min(36, room.height / 2) else math.ceil(count / 2)
        rows = math.ceil(count / columns)
        pitch = min(130, room.width / columns, room.height / rows)
        cells = Rect.around(*room.centre, pitch * columns, pitch * rows).cells(columns, rows)
        if reads_leftwards(word.letters[0]):
            cells = [cell.moved(2 * (room.centre[0] - cell.centre[0]), 0) for cell in cells]
        canvas.circle(*cells[0].centre, pitch * 0.5, theme.GOLD)
        for letter, cell in zip(word.letters, cells, strict=False):
            draw_letter(canvas, self._case.of(letter), cell.inset(-pitch * 0.1))


def _draw_lit(canvas: Canvas, entry: HiddenWord, text: str, room: Rect, size: float) -> None:
    """A mark behind the letters that are being sounded."""
    left = room.centre[0] - canvas.text_width(text, size, bold=True) / 2
    with canvas.moved(opacity=min(1, entry.glow * 5)):
        for at in entry.lit:
            start, end = (canvas.text_width(text[:count], size, bold=True) for count in (at, at + 1))
            mark = Rect.around(left + (start + end) / 2, room.centre[1] + size * 0.04, end - start + 8, size * 1.1)
            canvas.box(mark, theme.GOLD, radius=size * 0.16)
