"""The card that shows a plugin, on its page and in the question that adds it."""

from __future__ import annotations

from playshelf.plugins.discovery import Plugin
from playshelf.translation import Translator
from playshelf.ui import Canvas, Column, Drawable, Rect, Widget, theme

_PADDING = 14
_PICTURE = 60


def title_of(plugin: Plugin) -> str:
    titles = [Translator(each.package)(each.spec.title) for each in plugin.activities] or plugin.ids
    return ", ".join(titles) or plugin.name


class PluginCard(Widget):
    """A picture and some words, with controls at the right."""

    def __init__(self, icon: Drawable, words: Column, colour: str, *controls: Widget, faint: bool = False) -> None:
        super().__init__(words, *controls)
        self._icon, self._words, self._colour, self._buttons, self._faint = icon, words, colour, controls, faint

    def _words_width(self, width: float) -> float:
        return width - 2 * _PADDING - _PICTURE - 20 - len(self._buttons) * (theme.BUTTON_WIDTH + 8)

    def height_for(self, width: float) -> float:
        heights = [each.height_for(theme.BUTTON_WIDTH) for each in self._buttons]
        return max(_PICTURE, self._words.height_for(self._words_width(width)), *heights) + 2 * _PADDING - 8

    def layout(self) -> None:
        room, middle = self.rect.inset(_PADDING, 0), self.rect.centre[1]
        width = self._words_width(self.rect.width)
        height = self._words.height_for(width)
        self._words.place(Rect(room.x + _PICTURE + 20, middle - height / 2, width, height))
        for control in reversed(self._buttons):
            place, room = room.cut_right(theme.BUTTON_WIDTH, 8)
            control.place(Rect.around(*place.centre, place.width, control.height_for(place.width)))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, self._colour, radius=theme.RADIUS)
        with canvas.moved(opacity=0.4 if self._faint else 1):
            canvas.picture(
                self._icon, Rect.around(self.rect.x + _PADDING + 4 + _PICTURE / 2, self.rect.centre[1], _PICTURE)
            )
