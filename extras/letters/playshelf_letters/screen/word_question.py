"""What building and writing a word share: how it is asked, shown, recorded and sounded out."""

from __future__ import annotations

from typing import Any

from playshelf import LetterSound, Question, Script, Translator
from playshelf.media import Source
from playshelf.ui import Canvas, Rect, theme
from playshelf_letters.rules import Building

_ = Translator(__name__)
_COLOURS = (1, 2, 4, 5, 6)
"""Of the theme's, those that are not like the gold of a lit tile."""


class WordQuestion(Question):
    _picture: Rect

    def __init__(self, task: Building) -> None:
        self.task, self.word = task, task.word
        self.item, self.language, self.prize = task.word.text, task.language, task.word.picture or "⭐"
        self.cheer = 0.0
        self._is_spelling = task.plan.game == "spell"
        self._lit: set[int] = set()

    def start(self) -> None:
        saved, voice = self.saved or {}, self.host.voice
        self._slipped = bool(saved.get("slipped"))
        self._sounds = voice.sounds_of(self.item, self.language)
        # Only a picture tells piece from peace.
        is_heard = bool(self.task.plan.heard and voice.is_audible and self.word.picture)
        self._is_dictated: bool = saved.get("dictated", is_heard)
        self.looking: bool = saved.get("looking", self._is_spelling and not is_heard)
        """The word is on show, and the tiles are not."""
        # Sounds count their letters through the text, which is not cut as the tiles are.
        self._part_at = [number for number, part in enumerate(self.word.parts) for _letter in part]

    def saved_state(self) -> dict[str, Any]:
        return {"slipped": self._slipped, "looking": self.looking, "dictated": self._is_dictated}

    def words(self) -> list[str]:
        if self.looking:
            return [_("Look at the word. Then cover it.")]
        return [_("Spell the word.") if self._is_spelling else _("Make the word.")]

    def subject(self) -> list[str | Source]:
        """The family's recording goes before a sound that came with the list."""
        sound = None if self.host.voice.is_recorded(self.item, self.language) else self.word.sound
        return [sound or self.item]

    def record(self, right: bool) -> None:
        """Once for a word: every word is right in the end. One that needed help is not known."""
        if not self._slipped:
            super().record(right)
        self._slipped |= not right

    def explain(self, right: bool) -> Script:
        """Blends it, with each part lit as it is said."""
        if not right:
            return
        parts: list[tuple[str | LetterSound, set[int]]] = [
            (sound, {self._part_at[at] for at in sound.places}) for sound in self._sounds
        ]
        if not self._is_spelling and len(parts) != len(self.word.parts):
            parts = [(part, {number}) for number, part in enumerate(self.word.parts)]
        yield 0.4
        for part, self._lit in parts if len(parts) <= 8 else ():
            yield self.saying(part)
        self._lit = set(range(len(self.word.parts)))
        self.glide(self, 1.0, cheer=2)
        yield self.saying(*self.subject())
        yield 0.4

    def press(self, x: float, y: float) -> None:
        if self._picture.contains(x, y):
            self.say()

    def _look(self, looking: bool) -> None:
        if looking and self._is_dictated:
            self.record(False)
        self.looking = looking
        self.host.mixer.play("flip")
        self.say()

    def _colour_of(self, tile: str) -> str:
        return theme.TILE_COLOURS[_COLOURS[sum(map(ord, tile)) % len(_COLOURS)]]

    def _draw_text(self, canvas: Canvas, text: str, rect: Rect) -> None:
        size = rect.height * 0.62
        size *= min(1, (rect.width - 14) / max(1, canvas.text_width(text, size, bold=True)))
        canvas.text(text, rect.moved(0, -rect.height * 0.04), size=round(size), bold=True)
