"""Asks for a level, as the start card does, or for one step of the ladder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.contract.spec import LadderStep
from playshelf.play.session import Session
from playshelf.shell.frame.levels import level_row
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Rect, Row, theme


class _StepButton(Button):
    def __init__(self, number: int, title: str, level: int, action: Callable[[], object]) -> None:
        super().__init__(title, "", action)
        self._number, self._level = number, level

    def _kit_said_aloud(self) -> Sequence[str]:
        return [str(self._number)]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS, shadow=True)
        disc, words = self.rect.inset(8).cut_left(48, 4)
        canvas.circle(*disc.centre, 23, theme.TILE_COLOURS[(2, 3, 0, 4, 1, 5)[self._level - 1]])
        canvas.text(str(self._number), disc, size=24, bold=True)
        canvas.text(self.caption, words, size=22, align="left")
        return self.rect


class LevelDialog(Dialog):
    def __init__(self, session: Session, choose: Callable[[int, LadderStep | None], object]) -> None:
        ladder, spec = session.course.ladder, session.spec
        levels = level_row(session, lambda level: choose(level, None))
        levels.visible = bool(levels.children) and not ladder.only_level
        if session.course.dealt and session.course.dealt.rules:
            for each in levels.children:
                assert isinstance(each, Button)
                each.selected = False
        steps = Row(width=270, height=68, gap=8)
        for number, step in enumerate(ladder.steps if spec.steps else (), 1):
            button = _StepButton(number, session.translate(step.title), step.level, partial(choose, step.level, step))
            button.selected = step == session.course.dealt
            steps.add(button)
        width = 1200 if spec.steps else 800 if len(levels.children) < 4 else 1060
        super().__init__(
            _("Which level?"), "⭐", Column(*(each for each in (levels, steps) if each.children)), width=width
        )
        self.button(_("Back"), "no")
        shown = [*(levels.children if levels.visible else ()), *steps.children]
        self._kit_default = next((each for each in shown if isinstance(each, Button) and each.selected), None)
