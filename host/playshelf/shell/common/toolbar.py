"""The bar under an editor or a grown-ups' page. Home is at the bottom left, and Help at the bottom right."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping

from playshelf.translation import _
from playshelf.ui import Button, Canvas, Drawable, Rect, Skin, Widget, theme

PADDING = 10
ROW = theme.BUTTON_HEIGHT + 12
_NARROWEST = 101
_WIDEST = 140


class ToolbarWidget(Widget):
    """Implements `Toolbar`. `changed` is called when it may need another height."""

    def __init__(
        self,
        home: Callable[[], object],
        help: Callable[[], object],
        unlock: Callable[[Callable[[], object]], None],
        changed: Callable[[], None],
    ) -> None:
        self.home, self.help = Button(_("Home"), "🏠", home), Button(_("Help"), "💬", help)
        self.middle = Widget()
        super().__init__(self.middle, self.help, self.home)
        self._unlock, self._changed = unlock, changed
        self.look: Skin | None = None
        self._actions: dict[str, Button] = {}
        self._own_icons: dict[str, Drawable] = {"help": self.help.icon}

    def put(
        self, id: str, caption: str, icon: Drawable, action: Callable[[], object], *, locked: bool = False
    ) -> Button:
        button = Button(caption, icon, (lambda: self._unlock(action)) if locked else action)
        button._kit_badge = "🔒" if locked or id == "print" else None  # The printer asks for a grown-up itself.
        self._actions[id], self._own_icons[id] = button, icon
        self._arrange()
        return button

    def _arrange(self) -> None:
        self.middle.replace(*self._actions.values())
        self._changed()

    def show_actions(self, shown: bool) -> None:
        self.middle.visible = shown

    def show(self, id: str, shown: bool = True) -> None:
        if id in self._actions and self._actions[id].visible != shown:
            self._actions[id].visible = shown
            self._arrange()

    def offers(self, id: str) -> bool:
        return id in self._actions and self._actions[id].visible

    def buttons(self) -> dict[str, Button]:
        """Those that can be used now, by id."""
        actions = self._actions if self.middle.visible else {}
        every = {"home": self.home, **actions, "help": self.help}
        return {id: button for id, button in every.items() if button.visible and button.enabled}

    def click(self, id: str) -> None:
        """By its key. The activity may have put an action of its own in that place."""
        if id in self._actions:
            self._actions[id].click()

    def enable(self, id: str, enabled: bool) -> None:
        if id in self._actions:
            self._actions[id].enabled = enabled

    def skin(self, icons: Mapping[str, Drawable], look: Skin | None = None) -> None:
        self.look = self.home._kit_skin = look
        for id, button in {**self._actions, "help": self.help}.items():
            button.icon, button._kit_skin = icons.get(id, self._own_icons[id]), look

    def _rows(self, width: float) -> list[list[Button]]:
        """From the bottom up. The bottom row shares its width with Home and Help."""
        shown = [button for button in self._actions.values() if button.visible and self.middle.visible]
        beside = max(1, int((width - 2 * (theme.BUTTON_WIDTH + PADDING)) // _NARROWEST))
        if len(shown) <= beside:
            return [shown]
        whole = max(1, int((width - 2 * PADDING) // _NARROWEST))
        above = math.ceil((len(shown) - beside) / whole)
        bottom = min(beside, max(len(shown) - above * whole, (len(shown) + 2) // (above + 1) - 2))
        each = math.ceil((len(shown) - bottom) / above)
        upper = [shown[start : min(start + each, len(shown) - bottom)] for start in range(0, len(shown) - bottom, each)]
        return [shown[len(shown) - bottom :], *reversed(upper)]

    def height_for(self, width: float) -> float:
        return len(self._rows(width)) * ROW

    def layout(self) -> None:
        line = self.rect.inset(PADDING, 0).cut_bottom(theme.BUTTON_HEIGHT)[0].moved(0, -2)
        self.home.place(line.cut_left(theme.BUTTON_WIDTH)[0])
        self.help.place(line.cut_right(theme.BUTTON_WIDTH)[0])
        for number, row in enumerate(self._rows(self.rect.width)):
            room = line.inset(0 if number else theme.BUTTON_WIDTH, 0).moved(0, -number * ROW)
            if row:
                cells = Rect.around(*room.centre, min(room.width, len(row) * _WIDEST), room.height).cells(len(row))
                for button, cell in zip(row, cells, strict=True):
                    button.place(cell.inset(max(1, (cell.width - theme.BUTTON_WIDTH) / 4), 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(Rect(self.rect.x - 2, self.rect.y, self.rect.width + 4, self.rect.height + 2), theme.PAPER)
        if canvas.high_contrast:
            canvas.box(self.rect._replace(height=3), theme.BLACK)
