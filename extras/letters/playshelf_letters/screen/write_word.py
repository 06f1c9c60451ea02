"""Write a whole word and hand it in. A wrong spelling is shown beside the right one, and written again."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from playshelf import Target, Translator
from playshelf.ui import Canvas, Rect, hopping, theme
from playshelf_letters.screen.word_question import WordQuestion
from playshelf_letters.words import SIGNS, as_typed, letters_of, side_by_side

_ = Translator(__name__)
_TOO_MANY = 4
"""So many more letters than the word has can be written."""
_SLIP, _SLIP_EDGE = "#FFD9D4", "#D9534F"


class WriteWord(WordQuestion):
    def start(self) -> None:
        super().start()
        saved = self.saved or {}
        self.written: str = saved.get("written", "")
        self._wrong: str = saved.get("wrong", "")
        """What she handed in, while it is on show."""
        self._keys = list(dict.fromkeys(self.task.tray))
        self._offered = ""
        """The caption of what a hint has lit."""
        self._is_typing = False
        """Nothing has the focus then, so that Enter hands in and Space presses nothing."""

    def saved_state(self) -> dict[str, Any]:
        return {**super().saved_state(), "written": self.written, "wrong": self._wrong}

    @property
    def compared(self) -> list[tuple[str, str]]:
        return side_by_side(self._spaced(self._wrong), self.word.parts)

    def hint(self) -> bool:
        """Lights the next letter, or Rub out after a wrong one, or the tick."""
        if self.looking:
            self._look(False)
        before, tiles, count = self._offered, self.word.tiles, len(letters_of(self.written))
        self._is_typing = False
        if self._is_right:
            self._offered = _("Done")
        else:
            self.record(False)
            is_begun = as_typed(self.written) == as_typed("".join(tiles[:count]))
            self._offered = tiles[count] if is_begun else _("Rub out")
        return before != self._offered

    def nudge_places(self) -> list[Rect]:
        if self.looking:
            return [self._cover]
        return [self._tick] if len(letters_of(self.written)) >= len(self.word.tiles) else self._homes

    def targets(self) -> list[Target]:
        if self.looking:
            return [Target(self._cover, partial(self._look, False), _("Cover it"))]
        keys = [(rect, partial(self._press_key, key), key) for key, rect in zip(self._keys, self._homes, strict=True)]
        buttons: list[tuple[Rect, Callable[[], None], str]] = [
            *keys,
            (self._rubber, self._rub_out, _("Rub out")),
            (self._tick, self._hand_in, _("Done")),
            (self._peek, partial(self._look, True), _("Look again")),
        ]
        return [
            Target(
                rect,
                press,
                caption,
                spoken="" if caption in self._keys else None,
                hinted=caption == self._offered,
                focusable=not self._is_typing,
            )
            for rect, press, caption in buttons
        ]

    def typed(self, text: str) -> None:
        for character in text:
            if unicodedata.category(character)[0] in "LM" or character in SIGNS:
                if self.looking:
                    self._look(False)
                self._is_typing = True
                self._write(character.upper() if self.item.isupper() else character.replace("İ", "i").lower())

    def key(self, name: str) -> None:
        if self.looking:
            return
        if name == "backspace":
            self._rub_out()
        elif name == "enter":
            self._hand_in()
        elif name in ("left", "right", "up", "down"):
            self._is_typing = False

    @property
    def _is_right(self) -> bool:
        return as_typed(self.written) == as_typed("".join(self.word.tiles))

    def _spaced(self, written: str) -> list[str]:
        """Its letters, with the word's gaps."""
        letters = list(letters_of(written))
        for place, part in enumerate(self.word.parts):
            if part == " " and place <= len(letters):
                letters.insert(place, part)
        return letters

    def _look(self, looking: bool) -> None:
        self._wrong, self._is_typing = "", False
        super()._look(looking)

    def _press_key(self, key: str) -> None:
        self._write(key)
        if key not in SIGNS:
            self.host.voice.say(key, language=self.language)

    def _write(self, letter: str) -> None:
        written, self._offered = self.written + letter, ""
        for pair, joined in (("oe", "œ"), ("ae", "æ")):
            written = written.replace(pair, joined) if joined in self.item else written
        if len(letters_of(written)) <= len(self.word.tiles) + _TOO_MANY:
            self.written = written
            self.host.mixer.play("pop", volume=0.5)

    def _rub_out(self) -> None:
        self.written, self._offered = "".join(letters_of(self.written)[:-1]), ""
        self.host.mixer.play("slide", volume=0.5)

    def _hand_in(self) -> None:
        if not self.written:
            self.say()
            return
        is_right, self._offered = self._is_right, ""
        if is_right:
            self.written = "".join(self.word.tiles)
        else:
            self._wrong, self.written, self.looking = self.written, "", True
        self.quiz.answer(is_right)

    # Drawing

    def resize(self, room: Rect) -> None:
        is_wide = room.width > room.height
        many = len(self._keys) > (10 if is_wide else 5)
        shelf, self._board = room.cut_bottom((200 if many else 140) if is_wide else (400 if many else 260), 16)
        inside = self._board.inset(14)
        if is_wide:
            self._picture, self._sheet = inside.cut_left(min(inside.height, 190), 12)
        else:
            self._sheet, self._picture = inside.cut_bottom(220, 12)
        buttons, self._line = self._sheet.cut_right(96, 12)
        column = Rect.around(*buttons.centre, 96, min(buttons.height, 200))
        self._rubber, self._tick = column.cells(1, 2, gap=8)
        self._peek = Rect.around(shelf.right - 48, shelf.centre[1], 96)
        self._cover = Rect.around(*shelf.centre, 240, 130)
        self._homes = list(shelf.cut_right(96, 16)[1].pack(len(self._keys), 0.9, gap=12, widest=104))

    def _cells(self, line: Rect, count: int) -> list[Rect]:
        """They keep their places as she writes, until the line is full."""
        rows = 2 if line.width / count < 40 and line.height > 110 else 1
        across = max(-(-count // rows), 8)
        pitch = min(line.width / across, 96)
        height = min(line.height / rows - 6, pitch * 1.4)
        top = line.centre[1] - (height + 6) * rows / 2 + 3
        cells = [
            Rect(line.x + at % across * pitch, top + at // across * (height + 6), pitch - 5, height)
            for at in range(count)
        ]
        return [
            cell._replace(x=2 * line.centre[0] - cell.right) if self.word.is_right_to_left else cell for cell in cells
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._board, theme.PAPER, radius=theme.RADIUS, shadow=True)
        with hopping(canvas, self._picture, self.cheer):
            canvas.picture(self.word.picture or "🔊", self._picture.inset(10), radius=16)
        if not self.looking:
            self._draw_writing(canvas)
            return
        if self._wrong:
            self._draw_comparison(canvas)
        else:
            for part, cell in zip(self.word.parts, self._cells(self._sheet, len(self.word.parts)), strict=True):
                self._draw_letter(canvas, part, cell, theme.WHITE)
        canvas.box(self._cover, theme.GOLD, radius=theme.RADIUS, shadow=True)
        canvas.picture("🙈", self._cover.inset(14))

    def _draw_writing(self, canvas: Canvas) -> None:
        letters, is_over = self._spaced(self.written), self.quiz.busy and self._is_right
        *cells, following = self._cells(self._line, len(letters) + 1)
        for place, (letter, cell) in enumerate(zip(letters, cells, strict=True)):
            is_lit = place in self._lit
            self._draw_letter(canvas, letter, cell.moved(0, -10 * is_lit), theme.GOLD if is_lit else theme.WHITE)
        if is_over:
            return
        canvas.box(following, theme.GOLD, radius=12, outline=5)
        for target in self.targets():
            if target.hinted:
                canvas.glow(target.rect.inset(-12), theme.GOLD, radius=26, blur=6)
        for key, rect in zip(self._keys, self._homes, strict=True):
            self._draw_letter(canvas, key, rect, self._colour_of(key))
        for rect, picture in ((self._rubber, "🧽"), (self._tick, "✅"), (self._peek, "👀")):
            with canvas.moved(opacity=1 if self.written or rect == self._peek else 0.4):
                canvas.box(rect, theme.PLATE, radius=theme.RADIUS, shadow=True)
                canvas.picture(picture, rect.inset(10))

    def _draw_comparison(self, canvas: Canvas) -> None:
        pairs = self.compared
        sheet = Rect.around(*self._sheet.centre, self._sheet.width, min(self._sheet.height, 240))
        looks = (("✏️", _SLIP, _SLIP_EDGE), ("✅", theme.GOLD, theme.GREEN))
        for side, (row, (picture, fill, edge)) in enumerate(zip(sheet.cells(1, 2, gap=4), looks, strict=True)):
            label, line = row.cut_left(52, 10)
            canvas.picture(picture, label)
            for pair, cell in zip(pairs, self._cells(line, len(pairs)), strict=True):
                differs = as_typed(pair[0]) != as_typed(pair[1])
                self._draw_letter(canvas, pair[side], cell, fill if differs else theme.WHITE)
                if differs and (pair[side].strip() or not side):
                    canvas.box(cell, edge, radius=12, outline=4)

    def _draw_letter(self, canvas: Canvas, letter: str, rect: Rect, colour: str) -> None:
        if letter.strip():
            canvas.box(rect, colour, radius=12, shadow=True)
            self._draw_text(canvas, letter, rect)
