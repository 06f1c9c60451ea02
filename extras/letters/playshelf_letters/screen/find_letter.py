"""Hear a sound, see its picture, and choose its letter."""

from __future__ import annotations

from playshelf import LetterSound, Question, Script, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_letters.rules import Finding
from playshelf_letters.screen.example import draw_example, sound_of

_ = Translator(__name__)


class FindLetter(Question):
    card_size = (170, 150)

    def __init__(self, task: Finding, language: str) -> None:
        self.task, self.language = task, language
        self.item = self.answer = task.letter
        self.choices, self.prize = list(task.choices), task.example.picture or "⭐"
        self.cheer = 0.0
        self._found, self._tried = False, ""

    def words(self) -> list[str]:
        if self.task.plan.game == "begin":
            return [_("What does it begin with?")]
        if self.task.plan.shown:
            return [_("Find the same letter")]
        return [_("Find the capital letter.") if self.answer.isupper() else _("Find the letter.")]

    def subject(self) -> list[str | LetterSound]:
        example = self.task.example
        sound = (
            () if self.task.plan.game == "begin" else [sound_of(self.host.voice, self.answer, example, self.language)]
        )
        return [*sound, example.text, *sound]

    def press(self, x: float, y: float) -> None:
        if self._card.contains(x, y):
            self.say()

    def spoken(self, choice: str) -> str:
        return ""

    def explain(self, right: bool) -> Script:
        """A wrong letter is shown with a small picture of its own, beside the question's."""
        voice, letter = self.host.voice, self.answer if right else self.chosen
        example = self.task.example if right else self.task.choices[letter]
        self._found, self._tried = right, "" if right else letter
        if right:
            self.glide(self, 0.9, cheer=2)
        yield self.saying(sound_of(voice, letter, example, self.language), example.text)
        yield 0.2 if right else 0.6
        self._tried = ""

    def resize(self, room: Rect) -> None:
        self._card = Rect.around(*room.centre, min(room.width, 520), min(room.height, 520))
        self._aside = Rect(min(self._card.right + 16, room.right - 220), self._card.bottom - 200, 220, 200)

    def draw(self, canvas: Canvas) -> None:
        # With no voice, only the first letter of a picture's name can be worked out.
        is_given = self.task.plan.shown or self.answer.isupper()
        is_given = is_given or not (self.host.voice.is_audible or self.task.plan.game == "begin")
        shown = self.answer if self._found else self.answer.lower() if is_given else ""
        draw_example(canvas, self._card, self.task.example, self.answer, shown, self.cheer)
        if tried := self._tried:
            draw_example(canvas, self._aside, self.task.choices[tried], tried, tried)

    def draw_choice(self, canvas: Canvas, choice: str, rect: Rect) -> None:
        canvas.text(
            choice, rect.inset(-10).moved(0, -rect.height * 0.05), size=rect.height * 0.86, colour=theme.INK, bold=True
        )
