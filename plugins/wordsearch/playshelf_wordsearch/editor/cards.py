"""The list's words as cards, and the form of the one that is selected."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import Translator
from playshelf.ui import Button, Canvas, RecordButton, Rect, Row, TextField, Widget, theme
from playshelf_wordsearch.words import Word

_ = Translator(__name__)

_PINK = "#FFE1E1"
_FIELDS = 2 * theme.LEAST_BUTTON + 8


def _draw_picture(canvas: Canvas, word: Word, frame: Rect) -> None:
    if word.picture:
        canvas.picture(word.picture, frame, radius=0 if isinstance(word.picture, str) else 14)
    else:
        canvas.box(frame.fit(), "#F1ECF5", radius=18)
        canvas.text(word.text[:1] or "?", frame, size=frame.height * 0.5, bold=True, colour="#B3A8C2")


class WordCard(Button):
    def __init__(self, word: Word, fault: str, action: Callable[[], object]) -> None:
        super().__init__(word.text, "", action)
        self.word, self.fault = word, fault

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, _PINK if self.fault else theme.WHITE, radius=theme.RADIUS, shadow=True)
        words, frame = self.rect.inset(8).cut_bottom(38, 2)
        _draw_picture(canvas, self.word, frame.inset(4))
        size = min(24, 23 * words.width / max(1, canvas.text_width(self.caption, 24, bold=True)))
        canvas.text(self.caption, words, size=max(14, size), bold=True)
        if badge := "⚠️" if self.fault else "🔊" if self.word.sound else "":
            canvas.picture(badge, Rect(self.rect.x + 6, self.rect.y + 6, 34, 34))
        return self.rect


class WordForm(Widget):
    def __init__(
        self, field: TextField, record: RecordButton, partner: TextField, record_partner: RecordButton, *buttons: Button
    ) -> None:
        self.field, self._buttons = field, Row(*buttons, width=110, height=100, gap=12)
        self._lines = (field, record), (partner, record_partner)
        super().__init__(field, record, partner, record_partner, self._buttons)
        self._word: Word | None = None
        self._fault = ""

    def show(self, word: Word, fault: str) -> None:
        self._word, self._fault = word, fault

    def layout(self) -> None:
        room = self.rect.inset(16)
        if room.width > room.height * 1.5:
            self._frame, room = room.cut_left(room.width - 616, 16)
            buttons, room = room.cut_bottom(100, 8)
            fields, self._advice = room.cut_top(_FIELDS, 4)
        else:
            buttons, room = room.cut_bottom(self._buttons.height_for(room.width), 8)
            self._advice, room = room.cut_bottom(60, 4)
            fields, self._frame = room.cut_bottom(_FIELDS, 8)
        for (field, record), line in zip(self._lines, fields.cells(1, 2, gap=8), strict=True):
            right, left = line.cut_right(theme.LEAST_BUTTON, 6)
            field.place(left)
            record.place(right)
        self._buttons.place(buttons)

    def draw(self, canvas: Canvas) -> None:
        if self._word:
            _draw_picture(canvas, self._word, self._frame.inset(6))
        advice = self._fault or _("Drop a picture or a sound on the window to give it to this word.")
        canvas.text(advice, self._advice, size=theme.SMALL_TEXT, colour=theme.RED if self._fault else theme.SOFT_INK)
