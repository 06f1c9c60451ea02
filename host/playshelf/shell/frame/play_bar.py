"""The bar under a game: six buttons at most, each always in the same place. All else is under More."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy

from playshelf.shell.common.toolbar import PADDING, ROW, ToolbarWidget
from playshelf.shell.frame.next_button import NextButton
from playshelf.translation import _
from playshelf.ui import Button, Drawable, Rect, Skin, TileDialog, theme

_PLACES = ("new", "content", "hint")
_PLACE_WIDTH = 140


class PlayBar(ToolbarWidget):
    def __init__(
        self,
        home: Callable[[], object],
        help: Callable[[], object],
        unlock: Callable[[Callable[[], object]], None],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(home, help, unlock, changed)
        self.more = Button(_("More"), "dots", self._open_more)
        self._next: Button | None = None
        self.replace(self.middle, self.more, self.help, self.home)
        self._arrange()

    @property
    def under_more(self) -> list[Button]:
        return [button for id, button in self._actions.items() if id not in _PLACES and button.visible]

    def show_next(self, action: Callable[[], object] | None) -> None:
        """Next takes the place of New game, after a win that has no card."""
        self._next = NextButton(action) if action else None
        self._arrange()

    def buttons(self) -> dict[str, Button]:
        buttons = super().buttons()
        return {id: buttons[id] for id in buttons if id != "new"} | {"next": self._next} if self._next else buttons

    def show_actions(self, shown: bool) -> None:
        super().show_actions(shown)
        self._arrange()

    def skin(self, icons: Mapping[str, Drawable], look: Skin | None = None) -> None:
        super().skin(icons, look)
        self.more.icon, self.more._kit_skin = icons.get("more", "dots"), look

    def _in_places(self) -> list[Button | None]:
        new, *others = (self._actions.get(id) for id in _PLACES)
        return [self._next or new, *others]

    def _arrange(self) -> None:
        self.middle.replace(*filter(None, self._in_places()))
        self.more.visible = self.middle.visible and bool(self.under_more)
        self.layout()

    def height_for(self, width: float) -> float:
        return ROW

    def layout(self) -> None:
        line = self.rect.inset(PADDING, 0).cut_bottom(theme.BUTTON_HEIGHT)[0].moved(0, -2)
        home, line = line.cut_left(theme.BUTTON_WIDTH)
        help, line = line.cut_right(theme.BUTTON_WIDTH)
        more, line = line.cut_right(theme.BUTTON_WIDTH)
        for button, place in ((self.home, home), (self.more, more), (self.help, help)):
            button.place(place)
        width = min(line.width, len(_PLACES) * _PLACE_WIDTH)
        places = line._replace(x=min(self.rect.centre[0] - width / 2, line.right - width), width=width)
        for action, place in zip(self._in_places(), places.cells(len(_PLACES)), strict=True):
            if action:
                action.place(Rect.around(*place.centre, min(place.width - 2, theme.BUTTON_WIDTH + 8), place.height))

    def _open_more(self) -> None:
        if self._kit_stage:
            self._kit_stage.open(MoreDialog(self.under_more, self.look))


class MoreDialog(TileDialog):
    """It shows copies of the buttons."""

    def __init__(self, buttons: list[Button], look: Skin | None) -> None:
        self.copies = copies = [copy(button) for button in buttons]
        for each, button in zip(copies, buttons, strict=True):
            each.action = button.click
        super().__init__(_("More"), "dots", copies, (150, 128), width=max(480, min(5, len(buttons)) * 166 + 60))
        for back in self._kit_buttons.children:
            assert isinstance(back, Button)
            back._kit_skin = look
