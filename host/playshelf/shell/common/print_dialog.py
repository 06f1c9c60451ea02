"""The dialog that asks what to print."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from playshelf.printing.paper_size import usual_paper
from playshelf.printing.sheets import MOST_SHEETS
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Choice, Column, Dialog, Line, Rect, Row, Switch, TextField, Widget, theme

_STEPS = {"−10": -10, "−1": -1, "+1": 1, "+10": 10}


@dataclass(frozen=True)
class PrintOrder:
    count: int
    same: bool
    answers: bool
    paper: str
    send: bool
    """To the printer, once it is saved."""
    each_of: str = ""
    """The key of those who get one each, in the place of `count` sheets with no name."""


class _Step(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        face = self.rect.inset(2, 4)
        canvas.box(face, theme.PLATE, radius=theme.RADIUS)
        canvas.text(self.caption, face, bold=True)
        return face


class _Counter(Row):
    _kit_widest = 510


class PrintDialog(Dialog):
    """`lines` are the worksheet's own. With `varies`, each copy can be a different puzzle.

    `classes` are the captions of those who can be given one each, by their keys. Unless it is `counted`, the
    number of sheets is settled already.
    """

    def __init__(
        self,
        lines: Sequence[Widget],
        then: Callable[[PrintOrder], object],
        *,
        varies: bool,
        has_answers: bool,
        classes: Mapping[str, str],
        counted: bool = True,
    ) -> None:
        self._then = then
        self._count = TextField("1", lambda _text: self._judge(), longest=4)
        self._count.caption = _("How many copies? (1 to {most})").format(most=MOST_SHEETS)
        steps = [_Step(caption, "", partial(self._step, step)) for caption, step in _STEPS.items()]
        counter = _Counter(*steps[:2], self._count, *steps[2:], width=96, height=theme.LEAST_BUTTON, gap=6)
        counter.caption = _("Copies")
        self._different, self._answers = Switch(varies, _ignore), Switch(True, _ignore)
        self._paper = Choice(usual_paper(), {"a4": "A4", "letter": _("Letter")}, _ignore)
        self._each_of = Choice("", {"": _("No names")} | dict(classes), lambda _key: self._judge())
        self._copies_line = Line(self._count.caption, counter, "📚")
        form = Column(
            *([Line(_("One each, with their name and at their level"), self._each_of, "👥")] if classes else []),
            *([self._copies_line] if counted else []),
            *([Line(_("A different puzzle on each"), self._different, "🎲")] if varies else []),
            *lines,
            *([Line(_("With the answers"), self._answers, "✅")] if has_answers else []),
            Line(_("Paper"), self._paper, "📄"),
            gap=4,
        )
        super().__init__(_("Print"), "🖨️", form, width=1060)
        self._orders = [
            self.button(_("Save as PDF"), "💾", partial(self._order, send=False), default=True),
            self.button(_("Print it now"), "🖨️", partial(self._order, send=True)),
        ]
        self.button(_("Cancel"), "no")

    def _kit_opened(self) -> None:
        super()._kit_opened()
        if self._copies_line.parent:
            self._count.take_focus()

    @property
    def _copies(self) -> int:
        """0 for what is no number."""
        return int(text) if (text := self._count.value.strip()).isdecimal() else 0

    def _step(self, step: int) -> None:
        # From one copy, ten more is wanted as ten.
        wanted = step if self._copies == 1 and step > 1 else self._copies + step
        self._count.value = str(max(1, min(MOST_SHEETS, wanted)))
        self._judge()

    def _judge(self) -> None:
        self._copies_line.visible = not self._each_of.value
        for button in self._orders:
            button.enabled = bool(self._each_of.value) or 1 <= self._copies <= MOST_SHEETS
        self.layout()

    def _order(self, *, send: bool) -> None:
        same, answers = not self._different.value, self._answers.value
        self._then(PrintOrder(self._copies, same, answers, self._paper.value, send, self._each_of.value))


def _ignore(_value: object) -> None:
    """The fields are read when a button is pressed."""
