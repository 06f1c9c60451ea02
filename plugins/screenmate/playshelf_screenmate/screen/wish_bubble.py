"""Draws the pet's wish in a thought bubble."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.ui import Canvas, Rect, theme
from playshelf_screenmate.screen.cells import draw_cell
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.wishes import Wish

_EDGE = "#B9A8D8"


class WishBubble:
    """It follows the pet. A wish for tricks is shown as the wish to be on the stage.

    `way` gives what to press for the next thing, which it keeps clear of, and whether that is the door.
    """

    def __init__(self, wish: Wish, pet: RoomPet, trainer: Trainer, way: Callable[[], tuple[Rect, bool] | None]) -> None:
        self._way = way
        self.wish, self._pet, self._trainer = wish, pet, trainer
        self.swell = 1.0
        """From 0, when it is gone, to 1."""

    @property
    def _cells(self) -> list[str]:
        if self.wish.needs:
            return ["stage"]
        cells, at = list(self.wish.cells), 0 if self.wish.one_by_one else len(self.wish.done)
        if (way := self._way()) and way[1]:
            cells.insert(at, "door")
        return cells

    @property
    def rect(self) -> Rect:
        plan, pet, count = self._pet.plan, self._pet.rect, len(self._cells)
        side = (112 if count == 1 else 100 if count == 2 else 76) * plan.zoom
        width, height = side * (count + 0.4), side * 1.3
        inside = plan.whole.inset(width * 0.62, height * 0.66)
        x, y = pet.centre[0] - pet.width * 0.4 - width * 0.4, pet.y - height * 0.45
        if count > 2:  # Errands must not hide the drawers that they ask for.
            y = min(y, plan.drawers[0].y - height * 0.7)
        if x < inside.x:
            x = pet.centre[0] + pet.width * 0.4 + width * 0.4
        rect = Rect.around(min(x, inside.right), max(y, inside.y), width, height)
        if (way := self._way()) and min(rect.overlap(thing := way[0])[2:]) > 0:
            above, below = thing.y - height * 0.62, thing.bottom + height * 0.62
            if thing.height < height * 1.2:  # Larger things show round it.
                return Rect.around(rect.centre[0], above if above >= inside.y else below, width, height)
        return rect

    def draw(self, canvas: Canvas) -> None:
        if self.swell <= 0:
            return
        rect, pet, cells = self.rect, self._pet.rect, self._cells
        side = rect.height / 1.3
        head = pet.centre[0], pet.y + pet.height * 0.22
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
                draw_cell(canvas, cell, place, self.wish, self._pet, self._trainer)
                if cell == "door":
                    canvas.picture("➡️", Rect.around(place.right, place.centre[1], side * 0.3))
                if self.wish.kind == "errands" and number < len(self.wish.done):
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
