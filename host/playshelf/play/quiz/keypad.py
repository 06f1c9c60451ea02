"""The keys on which a whole number is answered, in place of cards."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from playshelf.contract.targets import Target
from playshelf.play.quiz.question import Question
from playshelf.translation import _
from playshelf.ui import Canvas, Rect, hopping, theme, wobbling

_DIGITS = "1234567890"
_MOST_DIGITS = 6


class Keypad:
    """What it holds is tried only when the tick is pressed. Its methods are those of `Cards`."""

    def __init__(self, question: Question, saved: Mapping[str, Any], tried: Callable[[bool], object]) -> None:
        self._question, self._tried, self._answer = question, tried, str(question.answer)
        self._entered, self._is_lit = str(saved.get("entered", "")), bool(saved.get("is_lit"))
        self._wrong = str(saved.get("wrong", ""))
        """The last try, on show until the next key."""
        self._tick_id: object = object()
        """A new one brings the focus to the tick, so that Enter hands in what was typed. None leaves the focus be."""
        self.moving = 0.0

    @property
    def state(self) -> dict[str, Any]:
        return {"entered": self._entered, "wrong": self._wrong, "is_lit": self._is_lit}

    @property
    def _lit_digit(self) -> str:
        return self._answer[len(self._entered) :][:1] if self._is_lit and self._answer.startswith(self._entered) else ""

    @property
    def _is_tick_lit(self) -> bool:
        return self._is_lit and self._entered == self._answer

    def light_answer(self) -> bool:
        """From now on, the next right key glows."""
        if self._lit_digit or self._is_tick_lit:
            return False
        self._entered = self._entered if self._answer.startswith(self._entered) else ""
        self._is_lit, self._tick_id = True, None
        return True

    def arrange(self, room: Rect) -> Rect:
        is_wide = room.width > room.height * 1.3
        pad, room = room.cut_right(290, 20) if is_wide else room.cut_bottom(310, 16)
        display, pad = Rect.around(*pad.centre, min(pad.width, 700), min(pad.height, 520)).cut_top(76, 10)
        self._display = Rect.around(*display.centre, 290, 76)
        if is_wide:
            *digits, self._rubber, zero, self._tick = pad.cells(3, 4, gap=8)
            digits.append(zero)
        else:
            cells = pad.cells(6, 2, gap=8)
            digits, self._rubber, self._tick = [*cells[:5], *cells[6:11]], cells[5], cells[11]
        self._keys = dict(zip(_DIGITS, digits, strict=True))
        return room

    def targets(self) -> list[Target]:
        lit = "" if self._tick_id else self._lit_digit
        keys = [
            Target(rect, partial(self._enter, digit), digit, spoken="", hinted=digit == lit)
            for digit, rect in self._keys.items()
        ]
        is_hinted = bool(self._tick_id) or self._is_tick_lit
        tick = Target(self._tick, self._hand_in, _("Done"), id=self._tick_id, hinted=is_hinted)
        return [*keys, Target(self._rubber, self._rub_out, _("Rub out")), tick]

    def type_digit(self, digit: str) -> None:
        self._enter(digit)
        self._tick_id = object()

    def backspace(self) -> None:
        self._rub_out()
        self._tick_id = object()

    def _enter(self, digit: str) -> None:
        self._wrong, self._tick_id = "", None
        if len(self._entered) < max(_MOST_DIGITS, len(self._answer)):
            self._entered = self._entered.lstrip("0") + digit
            self._question.play("click")

    def _rub_out(self) -> None:
        self._entered, self._wrong, self._tick_id = self._entered[:-1], "", None

    def _hand_in(self) -> None:
        if not self._entered:
            self._question.quiz.ask()
            return
        self._question.chosen, self.moving = int(self._entered), 1
        self._question.glide(self, 0.6, moving=0)
        if self._entered != self._answer:
            self._entered, self._wrong = "", self._entered
        self._tried(not self._wrong)

    def draw(self, canvas: Canvas, *, is_solved: bool) -> None:
        with (hopping if is_solved else wobbling)(canvas, self._display, self.moving):
            canvas.box(self._display, theme.PALE_GREEN if is_solved else theme.PAPER, radius=24, shadow=True)
            canvas.box(self._display, theme.GREEN if is_solved else theme.FOCUS, radius=24, outline=4)
            text = self._wrong or self._entered or "?"
            canvas.text(text, self._display, size=52, colour=theme.RED if self._wrong else theme.INK, bold=True)
        with canvas.moved(opacity=0.4 if is_solved else 1):
            for digit, rect in self._keys.items():
                canvas.box(rect, theme.GOLD if digit == self._lit_digit else theme.WHITE, radius=20, shadow=True)
                canvas.text(digit, rect, size=44, bold=True)
            canvas.box(self._rubber, theme.PLATE, radius=20, shadow=True)
            canvas.picture("left", self._rubber.inset(16))
            canvas.box(self._tick, theme.GOLD if self._is_tick_lit else theme.PALE_GREEN, radius=20, shadow=True)
            with canvas.moved(opacity=1 if self._entered else 0.4):
                canvas.picture("yes", self._tick.inset(10))
