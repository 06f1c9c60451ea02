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
_SCALES = (1, 0.8, 0.62)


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
    scale: float = 1

    @classmethod
    def beside(cls, tried: Rect, wanted: Sequence[Sequence[Face]], room: Rect, taken: Sequence[Rect]) -> Explanation:
        """The bubble shrinks if that keeps it off the cards."""
        width, height = len(wanted) * (_PLATE + _MARGIN) + _MARGIN, _HEIGHT + 2 * _MARGIN
        for scale in _SCALES:
            bubble = free_place(room.inset(_MARGIN), (width * scale, height * scale), taken, tried.centre, rows=25)
            if all((part := bubble.overlap(other)).width * part.height < 1 for other in taken):
                break
        return cls(tried, bubble, wanted, scale)

    def draw(self, canvas: Canvas) -> None:
        _mark(canvas, *self.tried.centre, "no")
        if self.wanted:
            with canvas.moved(scale=self.scale, about=self.bubble.centre):
                width, height = self.bubble.width / self.scale, self.bubble.height / self.scale
                self._draw_bubble(canvas, Rect.around(*self.bubble.centre, width, height))

    def _draw_bubble(self, canvas: Canvas, bubble: Rect) -> None:
        canvas.box(bubble, theme.WHITE, radius=theme.RADIUS + _MARGIN, shadow=True)
        for faces, cell in zip(self.wanted, bubble.inset(_MARGIN / 2).cells(len(self.wanted)), strict=True):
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
