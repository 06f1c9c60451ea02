"""Draws one thing of a wish, in the bubble or on the stage's board."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.trainer import Trainer, draw_trick
from playshelf_screenmate.tricks import TRICKS
from playshelf_screenmate.wishes import LESSON, ShowPlan, Wish

_DRAWN = {"curtains": "window", "tree": "apple-tree", "flowers": "tulip"}
_SYMBOLS = {"pet": "✋", "hats": "🎩", "toys": "🧶", "watch": "👀", "back": "undo", "stage": "🎪", "encore": "🎬"}
_GAP = "#EEE8F8"


def corner_of(place: Rect) -> Rect:
    return Rect.around(place.right - place.width * 0.12, place.y + place.width * 0.12, place.width * 0.48)


def draw_cell(canvas: Canvas, cell: str, place: Rect, wish: Wish, pet: RoomPet, trainer: Trainer) -> None:
    if not cell:
        canvas.circle(*place.centre, place.width / 2, _GAP)
        canvas.text("?", place, size=place.width * 0.55, colour="#7B68A8", bold=True)
    elif cell in TRICKS:
        draw_trick(canvas, cell, place, pet, worth=wish.stars[cell] if isinstance(wish, ShowPlan) else 0)
    elif cell == LESSON:
        draw_trick(canvas, (not wish.granted and trainer.unlearnt) or trainer.known[-1], place, pet)
        canvas.picture("🎓", corner_of(place))
    else:
        symbols = _SYMBOLS | {"bowl": pet.pet.treat}
        canvas.picture(symbols.get(cell) or art(_DRAWN.get(cell, cell)), place)
        if cell == "pet":
            canvas.picture(art("heart"), corner_of(place))
