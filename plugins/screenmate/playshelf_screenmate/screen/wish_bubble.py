"""Draws the pet's wish in a thought bubble."""

from __future__ import annotations

import math

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.trainer import Trainer, draw_stars, draw_trick
from playshelf_screenmate.tricks import TRICKS
from playshelf_screenmate.wishes import LESSON, ShowPlan, Wish

_DRAWN = {"curtains": "window", "tree": "apple-tree", "flowers": "tulip"}
_SYMBOLS = {"pet": "✋", "hats": "🎩", "toys": "🧶"}
_EDGE, _GAP = "#B9A8D8", "#EEE8F8"


class WishBubble:
    """A bubble with one picture follows the pet. A longer one keeps still, to be read."""

    def __init__(self, wish: Wish, pet: RoomPet, trainer: Trainer) -> None:
        self.wish, self._pet, self._trainer = wish, pet, trainer
        self.swell = 1.0
        """From 0, when it is gone, to 1."""

    @property
    def needs_lesson(self) -> bool:
        return len(self._trainer.known) < self.wish.needs

    @property
    def _cells(self) -> list[str]:
        wish, at = self.wish, self._trainer.showing
        if self.needs_lesson:
            return [LESSON]
        if wish.performance and not wish.granted:
            shown = wish.cells if at is None else [each * (n <= at) for n, each in enumerate(wish.performance)]
            return ["back" if wish.kind == "backwards" else "watch", *shown]
        return [*wish.cells, "total"] if isinstance(wish, ShowPlan) else wish.cells

    @property
    def rect(self) -> Rect:
        plan, pet, count = self._pet.plan, self._pet.rect, len(self._cells)
        side = min((112 if count == 1 else 96) * plan.zoom, plan.whole.width / (count + 1.2))
        width, height = side * (count + 0.4), side * 1.3
        if count > 1:
            # It keeps left of her newest painting if it can. Errands need the window that is there.
            room = plan.frames[0].x - side * 0.3
            if self.wish.needs and plan.whole.width > plan.whole.height and room > width * 0.85:
                shrunk = min(1, room / width)
                return Rect.around(
                    room + side * 0.15 - width * shrunk / 2, height * 0.8, width * shrunk, height * shrunk
                )
            return Rect.around(plan.whole.centre[0], height * 0.8, width, height)
        inside = plan.whole.inset(width * 0.62, height * 0.66)
        x, y = pet.centre[0] - pet.width * 0.4 - width * 0.4, pet.y - height * 0.45
        if x < inside.x:
            x = pet.centre[0] + pet.width * 0.4 + width * 0.4
        return Rect.around(min(x, inside.right), max(y, inside.y), width, height)

    def draw(self, canvas: Canvas) -> None:
        if self.swell <= 0:
            return
        rect, pet, cells = self.rect, self._pet.rect, self._cells
        side = rect.height / 1.3
        head = pet.centre[0], pet.y + pet.height * 0.22
        if len(cells) > 1:
            reach = min(1, side / max(1, math.dist(head, rect.centre) - side / 2))
            head = rect.centre[0] + (head[0] - rect.centre[0]) * reach, rect.bottom + side * 0.9
        foot = min(max(head[0], rect.x + side * 0.7), rect.right - side * 0.7), rect.bottom
        puffs = [
            (foot[0] + (head[0] - foot[0]) * way, foot[1] + (head[1] - foot[1]) * way, side * size)
            for way, size in ((0.3, 0.12), (0.56, 0.075))
        ]
        for number in range(len(cells) * 2):
            x = rect.x + side * (0.45 + number / 2)
            puffs += [(x, rect.y + side * 0.24, side * 0.34), (x, rect.bottom - side * 0.24, side * 0.34)]
        puffs += [(x, rect.centre[1], side * 0.4) for x in (rect.x + side * 0.3, rect.right - side * 0.3)]
        with canvas.moved(scale=self.swell, about=rect.centre, opacity=self.swell * 2):
            for colour, rim in ((theme.BLACK if canvas.high_contrast else _EDGE, 3), (theme.WHITE, 0)):
                for x, y, radius in puffs:
                    canvas.circle(x, y, radius + rim, colour)
            canvas.box(rect.inset(side * 0.2), theme.WHITE)
            for number, cell in enumerate(cells):
                place = Rect.around(rect.x + side * (0.7 + number), rect.centre[1], side * 0.88)
                if cells[-1] == "total" and cell != "total":
                    place = place.inset(side * 0.07)
                    if number:
                        canvas.text(
                            "+",
                            Rect.around(place.x - side * 0.13, place.centre[1], side * 0.6),
                            size=side * 0.36,
                            bold=True,
                        )
                self._draw_cell(canvas, cell, place)
                if self.wish.kind in ("errands", "copy") and number < len(self.wish.done):
                    canvas.picture("finished", Rect.around(place.right - 10, place.bottom - 8, side * 0.42))
            for number in range(len(self.wish.wanted) * self.wish.one_by_one):
                self._draw_heart(
                    canvas, Rect.around(rect.centre[0] + (number - 1) * side * 0.36, rect.bottom, side * 0.34), number
                )

    def _draw_heart(self, canvas: Canvas, place: Rect, number: int) -> None:
        """One for each wish that is granted."""
        canvas.circle(*place.centre, place.width / 2, _EDGE)
        canvas.circle(*place.centre, place.width / 2 - 2, theme.WHITE)
        with canvas.moved(opacity=1 if number < len(self.wish.done) else 0.2):
            canvas.picture(art("heart"), place.inset(place.width * 0.14))

    def _draw_cell(self, canvas: Canvas, cell: str, place: Rect) -> None:
        wish, side = self.wish, place.width
        corner = Rect.around(place.right - side * 0.12, place.y + side * 0.12, side * 0.48)
        if not cell:
            canvas.circle(*place.centre, side / 2, _GAP)
            canvas.text("?", place, size=side * 0.55, colour="#7B68A8", bold=True)
        elif cell == "total" and isinstance(wish, ShowPlan):
            sign, number = place.cut_left(side * 0.3)
            is_off = len(wish.done) == len(wish.wanted) and not wish.granted
            above = wish.worth(wish.done) > wish.total
            canvas.text(("=", "<", ">")[is_off * (1 + above)], sign, size=side * 0.45, bold=True)
            canvas.box(number.inset(-3, side * 0.1).moved(4, 0), "#FFE98F", radius=side * 0.2)
            canvas.text(str(wish.total), number.moved(4, 0), size=side * 0.5, bold=True)
        elif cell in TRICKS:
            draw_trick(canvas, cell, place, self._pet)
            if isinstance(wish, ShowPlan):
                draw_stars(canvas, wish.stars[cell], corner)
        elif cell == LESSON:
            trick = (not wish.granted and self._trainer.unlearnt) or self._trainer.known[-1]
            draw_trick(canvas, trick, place, self._pet)
            canvas.picture("🎓", corner)
        else:
            canvas.picture(self._picture(cell), place)
            if cell == "pet":
                canvas.picture(art("heart"), corner)

    def _picture(self, cell: str) -> Drawable:
        symbols = _SYMBOLS | {"bowl": self._pet.pet.treat, "watch": "👀", "back": "undo"}
        return symbols.get(cell) or art(_DRAWN.get(cell, cell))
