"""The buttons round the page: which paint and tool are chosen, and where everything stands."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf import Host, Translator
from playshelf.ui import Button, Canvas, Rect, Widget, theme
from playshelf_colouring.screen.palette import POT, Pot, ToolButton, paints, tools

_ = Translator(__name__)

_MEMORY = "paintbox"
_SIDE = 104
_WIDEST_POT = 100


class Paintbox(Widget):
    """The pots run along the top or the bottom. The tools and `actions` stand beside the page, or in a row."""

    def __init__(self, host: Host, actions: Sequence[Button], *, moved: Callable[[], None]) -> None:
        self._host, self._moved = host, moved
        self._pots = [Pot(paint, partial(self.choose_paint, n)) for n, paint in enumerate(paints())]
        self._tools = [ToolButton(tool, partial(self.choose_tool, n)) for n, tool in enumerate(tools())]
        self._mover = Button("", "up", self._move, colour=theme.PAPER)
        self._actions = [*actions[:-1], self._mover, actions[-1]]
        super().__init__(*self._pots, *self._tools, *self._actions)
        self._at_top = host.storage.load(_MEMORY).get("at-top") is True
        self.paint_number = self.tool_number = 0
        self._shelf = self.rect
        self._mark_chosen()

    def choose_paint(self, number: int) -> None:
        self.paint_number = number % len(self._pots)
        self._mark_chosen()
        self._chosen(self.paint.name)

    def choose_tool(self, number: int) -> None:
        self.tool_number = number % len(self._tools)
        self._mark_chosen()
        self._chosen(self.tool.name)

    def arrange(self, room: Rect) -> Rect:
        """Gives the room that is left for the page."""
        self._mover.caption, self._mover.icon = (_("Paints down"), "down") if self._at_top else (_("Paints up"), "up")
        wide, cut = room.width >= room.height, Rect.cut_top if self._at_top else Rect.cut_bottom
        rows = 1 if wide else 2
        self._shelf, room = cut(room.inset(8, 6), POT * rows + 4, 4)
        self._shelf = Rect.around(*self._shelf.centre, min(room.width, 14 / rows * _WIDEST_POT), self._shelf.height)
        _place(self._pots, self._shelf.inset(6, 2).cells(len(self._pots) // rows, rows))
        if wide:
            left, room = room.cut_left(_SIDE)
            right, room = room.cut_right(_SIDE)
            for buttons, side in ((self._tools, left), (self._actions, right)):
                column = Rect.around(*side.centre, _SIDE, min(side.height, len(buttons) * (theme.BUTTON_HEIGHT + 8)))
                _place(buttons, column.inset(0, 4).cells(1, len(buttons), gap=10))
        else:
            row, room = cut(room.inset(0, 6), theme.BUTTON_HEIGHT)
            _place([*self._tools, *self._actions], row.cells(len(self._tools) + len(self._actions), gap=6))
        return room.inset(6)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._shelf, theme.PAPER, radius=theme.RADIUS, shadow=True)

    def _mark_chosen(self) -> None:
        self.paint, self.tool = self._pots[self.paint_number].paint, self._tools[self.tool_number].tool
        for pot in self._pots:
            pot.selected = pot.paint == self.paint
        for button in self._tools:
            button.selected, button.paint = button.tool == self.tool, self.paint.colour

    def _chosen(self, name: str) -> None:
        self._host.voice.say(name)
        if self.parent:
            self.parent.take_focus()  # The arrows go straight back to the page.

    def _move(self) -> None:
        self._at_top = not self._at_top
        self._host.storage.save(_MEMORY, {"at-top": self._at_top})
        self._host.mixer.play("slide")
        self._moved()


def _place(buttons: Sequence[Widget], cells: Sequence[Rect]) -> None:
    for button, cell in zip(buttons, cells, strict=True):
        button.place(cell)
