"""Hear a sound, see its picture, and choose its letter."""

from __future__ import annotations

import math

from playshelf import LetterSound, Question, Script, Translator
from playshelf.media import rippling_note
from playshelf.ui import Canvas, Rect, theme
from playshelf_letters.rules import Finding
from playshelf_letters.screen.example import draw_example, sound_of
from playshelf_letters.screen.ink import rainbow

_ = Translator(__name__)


class FindLetter(Question):
    card_size = (170, 150)

    def __init__(self, task: Finding, language: str) -> None:
        self.task, self.language = task, language
        self.item = self.answer = task.letter
        self.choices, self.prize = list(task.choices), task.example.picture or "⭐"
        self.cheer = self.flown = 0.0
        """`flown` is 1 when the ladybird has reached the right card, and 2 when she has brought its letter."""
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
        self._tried = "" if right else letter
        if right:
            for leg, seconds in ((1, 0.35), (2, 0.55)):
                self.glide(self, seconds, flown=leg)
                yield seconds
            self._found = True
            self.play(rippling_note(7))
            self.glide(self, 0.9, cheer=2)
        yield self.saying(sound_of(voice, letter, example, self.language), example.text)
        yield 0.2 if right else 0.6
        self._tried = ""

    def resize(self, room: Rect) -> None:
        self._card = Rect.around(*room.centre, min(room.width, 520), min(room.height, 520))
        along = self.choices.index(self.answer) - (len(self.choices) - 1) / 2
        self._pick_up = (
            room.centre[0] + along * min(self.card_size[0] + 20, room.width / len(self.choices)),
            room.bottom + 80,
        )
        self._aside = Rect(min(self._card.right + 16, room.right - 220), self._card.bottom - 200, 220, 200)

    def draw(self, canvas: Canvas) -> None:
        # With no voice, only the first letter of a picture's name can be worked out.
        is_given = self.task.plan.shown or self.answer.isupper()
        is_given = is_given or not (self.host.voice.is_audible or self.task.plan.game == "begin")
        shown = self.answer if self._found else self.answer.lower() if is_given else ""
        gap = draw_example(canvas, self._card, self.task.example, self.answer, shown, self.cheer)
        self._draw_ladybird(canvas, gap)
        self._draw_stars(canvas, gap)
        if tried := self._tried:
            draw_example(canvas, self._aside, self.task.choices[tried], tried, tried)

    def _draw_ladybird(self, canvas: Canvas, gap: Rect) -> None:
        """She waits on a corner of the picture, and then flies the right letter into the word."""
        (from_x, from_y), (to_x, to_y), part = (self._card.x + 50, self._card.y + 54), self._pick_up, self.flown
        if self.flown > 1:
            (from_x, from_y), (to_x, to_y), part = self._pick_up, gap.centre, self.flown - 1
        swing = math.sin(part * math.pi)
        with canvas.moved(
            from_x + (to_x - from_x) * part - 70 * swing, from_y + (to_y - from_y) * part, angle=-20 * swing
        ):
            if self.flown >= 1 and not self._found:
                tile = Rect.around(0, 0, gap.width, gap.height)
                canvas.box(tile, theme.GOLD, radius=16, shadow=True)
                canvas.text(self.answer, tile, size=gap.height * 0.68, bold=True)
            canvas.picture("🐞", Rect.around(0, -(gap.height / 2 + 22) * min(self.flown, 1), 66))

    def _draw_stars(self, canvas: Canvas, gap: Rect) -> None:
        (x, y), burst = gap.centre, self.cheer / 2
        for number in range(14) if 0 < burst < 1 else ():
            turn, far = number * math.tau / 14, 50 + math.sqrt(burst) * (110 + number % 3 * 35)
            with canvas.moved(
                x + far * math.cos(turn), y + far * math.sin(turn), angle=burst * 200, opacity=1 - burst**3
            ):
                if number % 2:
                    canvas.circle(0, 0, 10, rainbow(number * 9))
                else:
                    canvas.picture("⭐", Rect.around(0, 0, 40))

    def draw_choice(self, canvas: Canvas, choice: str, rect: Rect) -> None:
        canvas.text(
            choice, rect.inset(-10).moved(0, -rect.height * 0.05), size=rect.height * 0.86, colour=theme.INK, bold=True
        )
