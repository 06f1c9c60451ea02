"""The headings, notes and cards that the grown-ups' pages are made of."""

from __future__ import annotations

from typing import NamedTuple

from playshelf.plugins.discovery import Plugin
from playshelf.translation import Translator
from playshelf.ui import Button, Canvas, Column, Drawable, Label, Rect, Row, Widget, theme


def heading(text: str, size: float = 28) -> Label:
    return Label(text, size=size, bold=True, align="left")


def note(text: str, colour: str = theme.SOFT_INK) -> Label:
    return Label(text, size=theme.SMALL_TEXT, colour=colour, align="left")


def title_of(plugin: Plugin) -> str:
    titles = [Translator(each.package)(each.spec.title) for each in plugin.activities] or plugin.ids
    return ", ".join(titles) or plugin.name


class Spacing(NamedTuple):
    """From left to right across a card, and then its padding above and below, and the least height within that."""

    left: float = 18
    picture: float = 60
    gap: float = 16
    control: float = theme.BUTTON_WIDTH
    right: float = 14
    padding: float = 10
    least: float = 60


_USUAL = Spacing()


class Card(Widget):
    """A picture and some words, with controls at the right."""

    def __init__(
        self, icon: Drawable, words: Column, *controls: Widget, colour: str = theme.WHITE, spacing: Spacing = _USUAL
    ) -> None:
        super().__init__(words, *controls)
        self._icon, self._words, self._controls, self._colour, self._spacing = icon, words, controls, colour, spacing
        self.faint = False

    def _parts(self, rect: Rect) -> list[tuple[Widget, Rect]]:
        """Each with the strip that it stands in the middle of."""
        spacing, parts = self._spacing, []
        room = rect.cut_left(spacing.left + spacing.picture, spacing.gap)[1].cut_right(spacing.right)[1]
        for control in reversed(self._controls):
            strip, room = room.cut_right(spacing.control, 8)
            parts.append((control, strip))
        return [*parts, (self._words, room)]

    def height_for(self, width: float) -> float:
        heights = [part.height_for(strip.width) for part, strip in self._parts(Rect(0, 0, width, 0))]
        return max(self._spacing.least, *heights) + 2 * self._spacing.padding

    def layout(self) -> None:
        for part, strip in self._parts(self.rect):
            part.place(Rect.around(*strip.centre, strip.width, part.height_for(strip.width)))

    def draw(self, canvas: Canvas) -> None:
        left, side = self._spacing.left, self._spacing.picture
        canvas.box(self.rect, self._colour, radius=theme.RADIUS)
        with canvas.moved(opacity=0.4 if self.faint else 1):
            canvas.picture(self._icon, Rect.around(self.rect.x + left + side / 2, self.rect.centre[1], side))


def task_card(icon: str, title: str, text: str, remark: str, *buttons: Button) -> Card:
    """One of the two or three large cards of a page, with room for two buttons."""
    words = Column(heading(title), Label(text, size=22, align="left"), note(remark), gap=4)
    spacing = Spacing(left=24, picture=88, gap=24, control=316, right=20, padding=18, least=132)
    return Card(icon, words, Row(*buttons, width=150, gap=4), spacing=spacing)
