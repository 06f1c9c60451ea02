"""Draws a wish for tricks on the board that hangs over the stage."""

from __future__ import annotations

import math

from playshelf import N_, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_screenmate.screen.cells import GOLD, corner_of, draw_board, draw_cell
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.wishes import LESSON, ShowPlan, Wish

_ = Translator(__name__)

RULES = {
    "remember": N_("Watch me, then do the same."),
    "backwards": N_("Watch me, then do it backwards."),
    "pattern": N_("What comes next?"),
    "plan": N_("Choose tricks that add up to the number."),
}
_MARK = "#FFE98F"


class ShowBoard:
    def __init__(self, wish: Wish, pet: RoomPet, trainer: Trainer, *, act: int, acts: int, prize: str) -> None:
        """`act` counts from 0."""
        self._act, self._acts, self._prize = act, acts, prize
        self.slip: list[str] = []
        """The row as she had it, ending with the wrong trick, while that is being shown."""
        self._wish, self._pet, self._trainer = wish, pet, trainer
        self.shaken = 0.0
        """From 1, after a wrong trick, to 0."""
        self.was_shown = False
        """The pet has done the tricks that she is to remember."""

    @property
    def _needs_lesson(self) -> bool:
        return len(self._trainer.known) < self._wish.needs

    @property
    def _cells(self) -> list[str]:
        wish, at = self._wish, self._trainer.showing
        if self._needs_lesson:
            return [LESSON]
        row = [*self.slip, *wish.cells[len(self.slip) :]]
        if wish.performance and not wish.granted:
            shown = row if at is None else [each * (n <= at) for n, each in enumerate(wish.performance)]
            return ["back" if wish.kind == "backwards" else "watch", *shown]
        return [*wish.cells, "total"] if isinstance(wish, ShowPlan) else row

    @property
    def _words(self) -> str:
        wish = self._wish
        if wish.granted:
            if self._act + 1 < self._acts:
                return _("On to the next act!")
            return _("You won a new costume!") if self._prize else _("Showtime!")
        if self.slip:
            return _("Not that one. Try again!")
        if self._needs_lesson:
            return _("Teach me a new trick!")
        if isinstance(wish, ShowPlan) and wish.done:
            if len(wish.done) < len(wish.wanted):
                return _("That makes {number} so far.").format(number=wish.worth(wish.done))
            return _("That makes {number}. Press a trick again to take it out.").format(number=wish.worth(wish.done))
        if wish.performance and self._trainer.showing is None and self.was_shown:
            return _("Your turn, last trick first!") if wish.kind == "backwards" else _("Your turn!")
        return _(RULES.get(wish.kind, N_("Ask me for these tricks!")))

    @property
    def _pace(self) -> float:
        """From one cell to the next."""
        plan = self._pet.plan
        return min(
            (136 if isinstance(self._wish, ShowPlan) else 108) * plan.zoom, plan.whole.width / (len(self._cells) + 1.2)
        )

    @property
    def rect(self) -> Rect:
        plan = self._pet.plan
        width = max(self._pace * (len(self._cells) + 0.6), 640 * plan.zoom)
        top = max(62 * plan.zoom, plan.ground - 560 * plan.zoom)
        return Rect(plan.whole.centre[0] - width / 2, top, width, 172 * plan.zoom)

    def draw(self, canvas: Canvas) -> None:
        rect, zoom, cells, wish = self.rect, self._pet.plan.zoom, self._cells, self._wish
        for x in (rect.x + 70 * zoom, rect.right - 70 * zoom):
            canvas.box(Rect(x - 2 * zoom, 50 * zoom, 4 * zoom, rect.y - 40 * zoom), GOLD)
        row = draw_board(canvas, rect, self._words, zoom)
        first = int(cells[0] in ("watch", "back"))
        now = len(wish.done) if self._trainer.showing is None else self._trainer.showing
        now = len(self.slip) - 1 if self.slip else now
        self._draw_acts(canvas, Rect.around(rect.centre[0], rect.y - 18 * zoom, 230 * zoom, 58 * zoom))
        for number, cell in enumerate(cells):
            x = row.centre[0] + (number - (len(cells) - 1) / 2) * self._pace
            place = Rect.around(x, row.centre[1], min(self._pace * 0.88, 94 * zoom))
            if cell == "total" and isinstance(wish, ShowPlan):
                self._draw_total(canvas, wish, place)
                continue
            if number == first + now and not self._needs_lesson:
                canvas.circle(*place.centre, place.width * 0.57, theme.RED if self.slip else GOLD)
            place = place.moved(math.sin(self.shaken * 4 * math.pi) * 8 * zoom, 0)
            draw_cell(canvas, cell, place, wish, self._pet, self._trainer)
            if wish.given <= number - first < len(self.slip):
                canvas.picture("no" if number == first + now else "finished", corner_of(place))
            if isinstance(wish, ShowPlan) and number:
                self._draw_sign(canvas, "+", place)
            if wish.kind == "copy" and number < len(wish.done) and not wish.granted:
                canvas.picture("finished", corner_of(place))

    def _draw_acts(self, canvas: Canvas, rect: Rect) -> None:
        """A star for each act, and what they win."""
        canvas.box(rect, GOLD, radius=rect.height / 2)
        canvas.box(rect.inset(rect.height * 0.08), theme.WHITE, radius=rect.height / 2)
        *stars, last = rect.inset(rect.height * 0.3, rect.height * 0.14).cells(self._acts + 1, 1, 4)
        for number, place in enumerate(stars):
            with canvas.moved(opacity=1 if number < self._act + self._wish.granted else 0.22):
                canvas.picture("⭐", place)
        canvas.picture(self._prize or "🌹", last)

    def _draw_sign(self, canvas: Canvas, sign: str, before: Rect) -> None:
        place = Rect.around(before.centre[0] - self._pace / 2, before.centre[1], before.width * 0.7)
        canvas.text(sign, place, size=before.width * 0.45, bold=True)

    def _draw_total(self, canvas: Canvas, wish: ShowPlan, place: Rect) -> None:
        is_off = len(wish.done) == len(wish.wanted) and not wish.granted
        self._draw_sign(canvas, ("=", "<", ">")[is_off * (1 + (wish.worth(wish.done) > wish.total))], place)
        canvas.box(place, _MARK, radius=place.width * 0.25)
        canvas.text(str(wish.total), place, size=place.width * 0.58, bold=True)
