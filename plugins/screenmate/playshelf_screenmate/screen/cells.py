"""Draws one thing of a wish or a show, and the board on which those stand."""

from __future__ import annotations

from playshelf.ui import Canvas, Rect, theme
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.trainer import Trainer, draw_trick
from playshelf_screenmate.tricks import TRICKS
from playshelf_screenmate.wishes import LESSON, ShowPlan, Wish

_DRAWN = {"curtains": "window", "tree": "apple-tree", "flowers": "tulip"}
_SYMBOLS = {"pet": "✋", "hats": "🎩", "toys": "🧶", "watch": "👀", "back": "undo", "stage": "🎪", "encore": "🎬"}
GOLD, _GAP = "#FFC93C", "#EEE8F8"


def corner_of(place: Rect) -> Rect:
    return Rect.around(place.right - place.width * 0.12, place.y + place.width * 0.12, place.width * 0.48)


def draw_board(canvas: Canvas, board: Rect, words: str, zoom: float) -> Rect:
    """Gives the room under the words."""
    canvas.box(board, GOLD, radius=30 * zoom, shadow=True)
    canvas.box(board.inset(7 * zoom), theme.WHITE, radius=24 * zoom)
    line, row = board.inset(18 * zoom, 12 * zoom).cut_top(36 * zoom)
    canvas.text(words, line, size=26 * zoom, bold=True)
    return row


def draw_gap(canvas: Canvas, place: Rect, sign: str, share: float) -> None:
    canvas.circle(*place.centre, place.width / 2, _GAP)
    canvas.text(sign, place, size=place.width * share, colour="#7B68A8", bold=True)


def draw_cell(canvas: Canvas, cell: str, place: Rect, wish: Wish, pet: RoomPet, trainer: Trainer) -> None:
    if not cell:
        draw_gap(canvas, place, "?", 0.55)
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
