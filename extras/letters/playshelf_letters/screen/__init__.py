"""The activity: a round of questions, each of which finds, traces or builds."""

from __future__ import annotations

import math

from playshelf import Game, Question, Quiz, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_letters import rules
from playshelf_letters.alphabet import Alphabet
from playshelf_letters.screen.build_word import BuildWord
from playshelf_letters.screen.find_letter import FindLetter
from playshelf_letters.screen.trace_letter import TraceLetter
from playshelf_letters.screen.write_word import WriteWord

_ = Translator(__name__)


class Letters(Quiz):
    def deal(self, game: Game) -> list[Question]:
        alphabet = Alphabet()
        if (left_out := game.content.left_out) and not game.saved_state:
            self.host.tell(_("Left out, as they cannot be spelt here: {words}").format(words=", ".join(left_out)[:80]))
        tasks = rules.deal(game, alphabet)
        return [_question(task, alphabet.language) for task in tasks]

    def draw_finale(self, canvas: Canvas, room: Rect, danced: float) -> None:
        """All that she has made, as flags on strings."""
        flags = {question.item: question.prize for question in self.questions}
        cells = room.pack(len(flags), aspect=0.8, gap=22, widest=230)
        for number, ((text, picture), cell) in enumerate(zip(flags.items(), cells, strict=True)):
            swing = math.sin(danced * math.tau * 3 + number) * math.sin(danced * math.pi)
            canvas.line(cell.x - 11, cell.y, cell.right + 11, cell.y, theme.SOFT_INK, 5)
            with canvas.moved(angle=swing * 12, about=(cell.centre[0], cell.y)):
                colour = theme.TILE_COLOURS[number % len(theme.TILE_COLOURS)]
                canvas.box(cell, colour, radius=cell.width * 0.12, shadow=True)
                label, above = cell.inset(cell.width * 0.07).cut_bottom(cell.height * 0.36, 6)
                canvas.picture(picture, above.inset(cell.width * 0.04))
                canvas.box(label, theme.WHITE, radius=cell.width * 0.08)
                canvas.text(text, label.inset(4, 0), size=label.height * (0.7 if len(text) < 3 else 0.45), bold=True)
                canvas.circle(cell.centre[0], cell.y, cell.width * 0.05, theme.WHITE, shadow=True)


def _question(task: rules.Task, language: str) -> Question:
    if isinstance(task, rules.Building):
        return WriteWord(task) if task.plan.handed_in else BuildWord(task)
    return FindLetter(task, language) if isinstance(task, rules.Finding) else TraceLetter(task, language)
