"""What cannot be played: the pictures that say why, and the stand-in moves that keep an unlit table from telling."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playshelf.ui import Canvas, Rect, theme
from playshelf_tabletop.rules import Item, Scene
from playshelf_tabletop.screen.field.layout import free_place
from playshelf_tabletop.screen.field.places import Face

_PLATE, _HEIGHT, _MARGIN = 168, 168, 12
_FANNED = 30


@dataclass(frozen=True, eq=False)
class Refused:
    """Stands in for the move of an item that has none, so that hovering, focus and targets treat it as any other."""

    key: str = ""
    """The sprite's, where its item does not hold this."""


def with_stand_ins(scene: Scene) -> Scene:
    def offered(item: Item) -> Item:
        return replace(item, move=Refused()) if item.refusal and item.move is None else item

    return replace(scene, spots={spot: list(map(offered, items)) for spot, items in scene.spots.items()})


@dataclass(frozen=True)
class Explanation:
    """A cross on what was tried, and a bubble of the things that would do."""

    tried: Rect
    bubble: Rect
    wanted: Sequence[Sequence[Face]]

    @classmethod
    def beside(cls, tried: Rect, wanted: Sequence[Sequence[Face]], room: Rect, taken: Sequence[Rect]) -> Explanation:
        size = len(wanted) * (_PLATE + _MARGIN) + _MARGIN, _HEIGHT + 2 * _MARGIN
        return cls(tried, free_place(room.inset(_MARGIN), size, taken, tried.centre, rows=25), wanted)

    def draw(self, canvas: Canvas) -> None:
        _mark(canvas, *self.tried.centre, "no")
        if not self.wanted:
            return
        canvas.box(self.bubble, theme.WHITE, radius=theme.RADIUS + _MARGIN, shadow=True)
        for faces, cell in zip(self.wanted, self.bubble.inset(_MARGIN / 2).cells(len(self.wanted)), strict=True):
            plate = cell.inset(_MARGIN / 2)
            canvas.box(plate, theme.PALE_GREEN, radius=theme.RADIUS)
            room, spread = plate.inset(_MARGIN, 20), _FANNED * (len(faces) - 1)
            for number, face in enumerate(faces):
                place = room._replace(x=room.x + number * _FANNED, width=room.width - spread)
                if face.picture:
                    canvas.picture(face.picture.source, place, shadow=True)
                else:
                    canvas.text(face.name, place, bold=True)
            _mark(canvas, plate.right - 18, plate.bottom - 18, "yes")


def _mark(canvas: Canvas, x: float, y: float, symbol: str) -> None:
    canvas.circle(x, y, 27, theme.WHITE, shadow=True)
    canvas.picture(symbol, Rect.around(x, y, 44))
