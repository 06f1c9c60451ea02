"""The paints and tools, and the buttons that stand for them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from playshelf import Translator
from playshelf.ui import Button, Canvas, Rect, theme

_ = Translator(__name__)

ART = Path(__file__).parents[1] / "art"
POT = 90
"""The height of a row of pots."""


@dataclass(frozen=True)
class Paint:
    name: str
    colour: str


@dataclass(frozen=True)
class Tool:
    name: str
    width: float = 0.0
    """Of a brush, as a share of the page's width. The bucket has none."""


def paints() -> list[Paint]:
    """There is no black, so that the outline always shows."""
    return [
        Paint(_("Red"), "#EE3B3B"),
        Paint(_("Orange"), "#FF8C1A"),
        Paint(_("Yellow"), "#FFDE2E"),
        Paint(_("Light green"), "#A5E05A"),
        Paint(_("Green"), "#22A052"),
        Paint(_("Light blue"), "#8ADAFF"),
        Paint(_("Blue"), "#2F72E4"),
        Paint(_("Purple"), "#A05AD8"),
        Paint(_("Pink"), "#FF8FC4"),
        Paint(_("Peach"), "#FFD3B0"),
        Paint(_("Caramel"), "#CE9459"),
        Paint(_("Brown"), "#84512F"),
        Paint(_("Grey"), "#A3A9B5"),
        Paint(_("White"), "#FFFFFF"),
    ]


def tools() -> list[Tool]:
    return [Tool(_("Bucket")), Tool(_("Thin"), 0.012), Tool(_("Medium"), 0.03), Tool(_("Thick"), 0.065)]


def draw_painted(canvas: Canvas, thing: str, colour: str, rect: Rect) -> None:
    """A pot, bucket or brush with paint of this colour in it."""
    canvas.picture(ART / f"{thing}-paint.svg", rect, tint=colour)
    canvas.picture(ART / f"{thing}.svg", rect)


class Pot(Button):
    """The chosen one stands on a gold plate, with a tick."""

    def __init__(self, paint: Paint, action: Callable[[], object]) -> None:
        super().__init__(paint.name, ART / "pot.svg", action)
        self.paint = paint

    def draw_face(self, canvas: Canvas) -> Rect:
        if self.selected:
            canvas.box(self.rect, "#FFF1B8", radius=theme.RADIUS, shadow=True)
        words, pot = self.rect.inset(4, 3).cut_bottom(19)
        draw_painted(canvas, "pot", self.paint.colour, pot.fit())
        canvas.text(self.caption, words.inset(self.selected * 3, 0).moved(0, -1), size=15, bold=self.selected)
        return self.rect


class ToolButton(Button):
    """It shows the paint in use, and for a brush, how wide its stroke is."""

    def __init__(self, tool: Tool, action: Callable[[], object]) -> None:
        super().__init__(tool.name, "", action, colour=theme.PAPER)
        self.tool, self.paint = tool, theme.WHITE

    def draw_face(self, canvas: Canvas) -> Rect:
        plate = super().draw_face(canvas)
        if not self.tool.width:
            draw_painted(canvas, "bucket", self.paint, plate.inset(7).fit())
            return plate
        (x, y), width = plate.centre, 2 + self.tool.width * 380
        canvas.line(x - 20, y + 16, x + 20, y + 16, theme.INK, width + 4)
        canvas.line(x - 20, y + 16, x + 20, y + 16, self.paint, width)
        side = 34 + width * 0.7
        draw_painted(canvas, "brush", self.paint, Rect(x - 22, y + 18 - side, side, side))
        return plate
