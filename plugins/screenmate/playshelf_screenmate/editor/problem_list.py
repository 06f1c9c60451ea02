"""What is wrong with the draft, as buttons that lead to the place."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import Problem, Translator
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Live, Rect, Scroll, TextField, theme
from playshelf_screenmate.editor.parts import LINE, note
from playshelf_screenmate.editor.state import EditorState
from playshelf_screenmate.formats.writing import with_line

_ = Translator(__name__)

_MOST = 30


def problems_of(state: EditorState) -> list[Problem]:
    """Errors first."""
    lines = state.draft.script.lines
    of_files = [replace(problem, line=lines.get(key)) for key, problem in state.artwork.problems]
    return sorted([*of_files, *state.draft.problems], key=lambda problem: problem.severity != "error")


def line_dialog(state: EditorState, problem: Problem, number: int) -> Dialog:
    """For a line that no page can show, because it cannot be read."""

    def store(line: str | None) -> None:
        state.change(replace(state.draft, text=with_line(state.draft.text, number, line)))

    field = TextField(state.draft.text.split("\n")[number - 1], longest=10_000)
    body = Column(note(problem.message), field)
    dialog = Dialog(_("Line {number} of mypet.ini").format(number=number), "🩹", body, width=900)
    dialog.button(_("OK"), "yes", lambda: store(field.value), default=True)
    dialog.button(_("Delete"), "🗑️", partial(store, None))
    dialog.button(_("Cancel"), "no")
    return dialog


class _ProblemButton(Button):
    def __init__(self, problem: Problem, action: Callable[[], object]) -> None:
        error = problem.severity == "error"
        super().__init__(problem.message, "no" if error else "⚠️", action, colour="#FFDDD8" if error else "#FFF1C2")
        self._label = Label(problem.message, size=19, align="left")

    def height_for(self, width: float) -> float:
        return max(LINE, self._label.height_for(width - 54) + 14)

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=16, shadow=self.hovered)
        icon, self._label.rect = self.rect.inset(8, 6).cut_left(30, 8)
        canvas.picture(self.icon, icon)
        self._label.draw(canvas)
        return self.rect


class ProblemList(Live):
    def __init__(self, state: EditorState, go_to: Callable[[Problem], None]) -> None:
        self._state, self._go_to = state, go_to
        self._column = Column(gap=8)
        self._problems: list[Problem] = []
        super().__init__(Scroll(self._column))

    def refresh(self) -> None:
        if (problems := problems_of(self._state)) != self._problems:
            self._problems = problems
            self._column.replace(*(_ProblemButton(each, partial(self._go_to, each)) for each in problems[:_MOST]))
            self.layout()

    def layout(self) -> None:
        self.children[0].place(self.rect.inset(4).cut_top(40)[1])

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=theme.RADIUS, shadow=True)
        if count := len(self._problems):
            words = _.plural("{count} thing to check", "{count} things to check", count)
            canvas.text(words, self.rect.inset(8).cut_top(36)[0], size=22, bold=True)
        else:
            picture, words_place = Rect.around(*self.rect.centre, self.rect.width - 24, 116).cut_top(64, 6)
            canvas.picture("yes", picture)
            canvas.text(_("Ready to play"), words_place, size=24, bold=True)
