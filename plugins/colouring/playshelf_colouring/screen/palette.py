"""The buttons that stand for paints, stamps, tools and each tool's choices."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from playshelf.ui import Button, Canvas, Rect, theme
from playshelf_colouring.marks import reflected
from playshelf_colouring.patterns import pattern_tile

ART = Path(__file__).parents[1] / "art"
POT = 90
"""The height of a row of pots."""


def draw_painted(canvas: Canvas, thing: str, colour: str, rect: Rect) -> None:
    """A pot, bucket or brush with paint of this colour in it."""
    canvas.picture(ART / f"{thing}-paint.svg", rect, tint=colour)
    canvas.picture(ART / f"{thing}.svg", rect)


def draw_brush(canvas: Canvas, plate: Rect, colour: str, stroke: float, zoom: float) -> None:
    """With a stroke that shows how wide it is."""
    (x, y), width = plate.centre, (2 + stroke * 380) * zoom
    ends = x - 20 * zoom, y + 16 * zoom, x + 20 * zoom, y + 16 * zoom
    canvas.line(*ends, theme.INK, width + 4)
    canvas.line(*ends, colour, width)
    side = 34 * zoom + width * 0.7
    draw_painted(canvas, "brush", colour, Rect(x - 22 * zoom, y + 18 * zoom - side, side, side))


def draw_pattern(canvas: Canvas, plate: Rect, colour: str, pattern: str) -> None:
    swatch = plate.inset(9).fit()
    canvas.picture(pattern_tile(pattern, colour, 192), swatch, radius=12)
    canvas.box(swatch.inset(-1), theme.INK, radius=13, outline=2.5)


def draw_mirror(canvas: Canvas, plate: Rect, copies: int) -> None:
    """A bird, and its reflections in the mirrors."""
    square = plate.inset(7).fit()
    x, y = square.centre
    if copies > 1:
        canvas.line(x, square.y, x, square.bottom, theme.BLUE, 3)
    if copies > 2:
        canvas.line(square.x, y, square.right, y, theme.BLUE, 3)
    first = {1: (0.5, 0.5), 2: (0.2, 0.5), 4: (0.22, 0.24)}[copies]
    for across, down in reflected(first, copies):
        centre = square.x + across * square.width, square.y + down * square.height
        with canvas.moved(scale=(1 if across >= 0.5 else -1, -1 if down > 0.5 else 1), about=centre):
            canvas.picture("🐤", Rect.around(*centre, square.width * {1: 0.7, 2: 0.56, 4: 0.44}[copies]))


class Pot(Button):
    """A paint or a stamp on the shelf. The chosen one stands on a gold plate, with a tick."""

    def __init__(self, caption: str, action: Callable[[], object], *, paint: str = "", stamp: str = "") -> None:
        super().__init__(caption, stamp or ART / "pot.svg", action)
        self.paint = paint
        self.number: int | None = None
        """What it stands for in colour by number."""

    def draw_face(self, canvas: Canvas) -> Rect:
        if self.selected:
            canvas.box(self.rect, "#FFF1B8", radius=theme.RADIUS, shadow=True)
        words, pot = self.rect.inset(4, 3).cut_bottom(19)
        if self.number is not None:
            pot = self.rect.inset(3).fit()
            draw_painted(canvas, "pot", self.paint, pot)
            zoom = max(1, pot.height / 110)
            label = Rect.around(pot.centre[0], pot.y + pot.height * 0.62, 44 * zoom, 38 * zoom)
            canvas.box(label, theme.WHITE, radius=12 * zoom)
            canvas.text(str(self.number), label.inset(-6), size=30 * zoom, bold=True)
            return self.rect
        if self.paint:
            draw_painted(canvas, "pot", self.paint, pot.fit())
        else:
            canvas.picture(self.icon, pot.inset(4).fit())
        canvas.text(self.caption, words.inset(self.selected * 3, 0).moved(0, -1), size=15, bold=self.selected)
        return self.rect


class ToolButton(Button):
    """`face` draws its picture on its plate, so that it can show the paint in use."""

    def __init__(self, caption: str, action: Callable[[], object], face: Callable[[Canvas, Rect], object]) -> None:
        super().__init__(caption, "", action, colour=theme.PAPER)
        self._face = face

    def draw_face(self, canvas: Canvas) -> Rect:
        self._face(canvas, plate := super().draw_face(canvas))
        return plate
