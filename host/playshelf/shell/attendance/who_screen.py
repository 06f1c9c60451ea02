"""The screen that asks "Who is playing?" while nobody has said."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.shell.common.child_picker import ChildPicker
from playshelf.shell.common.wallpaper import draw_wallpaper
from playshelf.translation import _, language
from playshelf.ui import Button, Canvas, Drawable, Rect, Scroll, Widget, theme

_WALL = "#FFF3DC", "#FFEBCB"
_HEADER = 124
_MARGIN = 30


class WhoScreen(Widget):
    def __init__(
        self, household: Household, chosen: Callable[[Child], object], grown_ups: Callable[[], object]
    ) -> None:
        super().__init__()
        self._household, self._chosen = household, chosen
        self.icon: Drawable = "👋"
        self._lock = Button("", "🔒", grown_ups, colour=theme.WHITE)
        self._up = Button("", "up", partial(self._page, -1), colour=theme.WHITE)
        self._down = Button("", "down", partial(self._page, 1), colour=theme.WHITE)
        self._shown: object = None
        self._picker: ChildPicker | None = None
        self._scroll = Scroll(Widget())
        self.refresh()

    def refresh(self) -> None:
        """Shows the children as they are now. It keeps its place and its focus."""
        household, everyone = self._household, self._household.children.all
        asleep = [household.limits.seconds_left(each) <= 0 for each in everyone]
        if self._shown == (shown := (everyone, asleep, household.groups.all, language())):
            return
        stage, before, position = self._kit_stage, self._picker, self._scroll.position
        focus = stage.focus if stage else None
        self._shown, self._picker = shown, ChildPicker(household, everyone, self._chosen, self._room, largest=280)
        if before and before.group:
            self._picker.open_group(before.group)
        self._lock.caption, self._up.caption, self._down.caption = _("Grown-ups"), _("Up"), _("Down")
        self._scroll = Scroll(self._picker)
        self.replace(self._scroll, self._up, self._down, self._lock)
        if same := focus and next((each for each in self._picker.children if each.caption == focus.caption), None):
            same.take_focus()
        self._scroll.position = position

    def arrived(self) -> None:
        """The keyboard starts at the child who played last."""
        if self._picker and (tile := self._picker.tiles.get(self._household.children.playing.id)):
            tile.take_focus()

    def _room(self) -> float:
        return self.rect.height - _HEADER - 32

    def _page(self, pages: int) -> None:
        self._scroll.page(pages)

    def layout(self) -> None:
        header, room = self.rect.inset(_MARGIN, 0).cut_bottom(8)[1].cut_top(_HEADER)
        self._lock.place(Rect(header.right - 140, 14, 140, 104))
        wanted = self._scroll.height_for(room.width)
        self._up.visible = self._down.visible = wanted > room.height + 0.5
        if self._down.visible:
            rail, room = room.cut_right(140)
            self._up.place(Rect.around(rail.centre[0], rail.centre[1] - 70, rail.width, theme.BUTTON_HEIGHT))
            self._down.place(self._up.rect.moved(0, 140))
        else:
            room = room.inset(0, min((room.height - wanted) / 2, room.height)).moved(0, -(room.height - wanted) / 8)
        self._scroll.place(room)

    def draw(self, canvas: Canvas) -> None:
        draw_wallpaper(canvas, self.rect, *_WALL)
        title = _("Who is playing?")
        width = min(canvas.text_width(title, 52, bold=True) + 110, self.rect.width - 360)
        picture, words = Rect.around(self.rect.centre[0], 66, width, 80).cut_left(80, 18)
        canvas.picture(self.icon, picture)
        canvas.text(title, words, size=52, bold=True, align="left")

    def key(self, name: str) -> bool:
        return self._scroll.key(name) or bool(self._picker and self._picker.key(name))
