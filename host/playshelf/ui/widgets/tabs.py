"""Tabs that lead to pages, and the page that is showing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.live import Live, refresh_each
from playshelf.ui.widgets.widget import Widget

Page = TypeVar("Page", bound=Widget)
_TAB_WIDTH, _TAB_HEIGHT, _GAP = 120, 108, 10


class _Tab(Button):
    current = False

    def draw_face(self, canvas: Canvas) -> Rect:
        if self.current:
            canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
            canvas.box(self.rect, theme.BLUE, radius=theme.RADIUS, outline=4)
        else:
            canvas.box(self.rect, "#FFFFFF66", radius=theme.RADIUS)
        words, picture = self.rect.inset(8).cut_bottom(30)
        canvas.picture(self.icon, picture.inset(5))
        canvas.text(self.caption, words, size=theme.SMALL_TEXT, bold=self.current)
        return self.rect


class Tabs(Live, Generic[Page]):
    """Down the left in a wide window, and along the top in a tall one. Each page comes after its caption and picture.

    `page` is the one showing. The others are not refreshed until they are turned to.
    """

    def __init__(self, pages: Sequence[tuple[str, Drawable, Page]]) -> None:
        self._kit_tabs = {page: _Tab(caption, icon, partial(self.show, page)) for caption, icon, page in pages}
        super().__init__(*self._kit_tabs.values(), *self._kit_tabs)
        self._kit_turn_to(pages[0][2])

    def show(self, page: Page) -> None:
        """Turns to this page."""
        self._kit_turn_to(page)
        self.refresh()

    def refresh(self) -> None:
        refresh_each(child for child in self.children if child.visible)

    def place_pages(self, room: Rect) -> None:
        """Each fills the room beside the tabs. Override it to put more there."""
        for page in self._kit_tabs:
            page.place(room)

    def take_focus(self) -> None:
        self._kit_tabs[self.page].take_focus()

    def layout(self) -> None:
        room, count = self.rect.inset(14, 12), len(self._kit_tabs)
        if room.width > room.height:
            rail, room = room.cut_left(_TAB_WIDTH, 12)
            places = rail.cut_top(min(rail.height, count * (_TAB_HEIGHT + _GAP) - _GAP))[0].cells(1, count, _GAP)
        else:
            rail, room = room.cut_top(92, 12)
            places = rail.cells(count, gap=_GAP)
        for tab, place in zip(self._kit_tabs.values(), places, strict=True):
            tab.place(place)
        self.place_pages(room)

    def _kit_turn_to(self, page: Page) -> None:
        self.page = page
        for each, tab in self._kit_tabs.items():
            each.visible = tab.current = each is page
