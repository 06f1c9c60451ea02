"""The buttons round the page: which paint and tool are chosen, and where everything stands."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from playshelf import N_, Host, Translator
from playshelf.ui import Button, Canvas, Rect, Widget, theme
from playshelf_colouring.paints import PAINTS, WHITE
from playshelf_colouring.patterns import PATTERNS
from playshelf_colouring.screen.palette import POT, Pot, ToolButton, draw_brush, draw_mirror, draw_painted, draw_pattern
from playshelf_colouring.screen.tray import Tray
from playshelf_colouring.stamps import STAMPS

_ = Translator(__name__)

_MEMORY = "paintbox"
_SIDE = 104
_PANEL = "#EBDDFBE8"
_WIDEST_POT, _LARGEST_POT, _LARGEST_TOOL = 100, 230, 150
_TOOLS = {"bucket": N_("Bucket"), "brush": N_("Brush"), "stamps": N_("Stamps"), "patterns": N_("Patterns")}
_CHOICES: dict[str, Mapping[Any, str]] = {
    "brush": {0.012: N_("Thin"), 0.03: N_("Medium"), 0.065: N_("Thick")},
    "stamps": {0.06: N_("Small"), 0.11: N_("Medium"), 0.2: N_("Large")},
    "patterns": PATTERNS,
    "mirror": {1: N_("No mirror"), 2: N_("One mirror"), 4: N_("Two mirrors")},
}


class Paintbox(Widget):
    """The shelf of pots or stamps runs along the top or the bottom. The rest stands beside the page, or in a row."""

    def __init__(self, host: Host, undo: Button, redo: Button, done: Button, *, moved: Callable[[], None]) -> None:
        self._host, self._moved = host, moved
        self.paint, self.stamp, self.tool = next(iter(PAINTS)), next(iter(STAMPS)), "bucket"
        self.chosen: dict[str, Any] = {"brush": 0.03, "stamps": 0.11, "patterns": "stripes", "mirror": 1}
        """Each tool's width or pattern, and the number of copies that the mirror makes."""
        self.pots = {paint: Pot(_(name), partial(self.choose, paint), paint=paint) for paint, name in PAINTS.items()}
        self._stamps = {
            name: Pot(_(caption), partial(self.choose, name), stamp=emoji) for name, (caption, emoji) in STAMPS.items()
        }
        self._tools = {
            tool: ToolButton(_(caption), partial(self._press, tool), partial(self._draw_tool, tool, None))
            for tool, caption in {**_TOOLS, "mirror": N_("Mirror")}.items()
        }
        self._more = Button(_("More tools"), "🧰", self._show_all, colour=theme.PAPER)
        self.free = Button(_("My colours"), "🎨", colour=theme.PAPER)
        """Leaves colour by number."""
        self._undo, self._redo, self._done, self.tray = undo, redo, done, Tray()
        *tools, mirror = self._tools.values()
        shelf = *self.pots.values(), *self._stamps.values()
        super().__init__(*shelf, *tools, self._more, self.free, undo, redo, mirror, done, self.tray)
        self._at_top = host.storage.load(_MEMORY).get("at-top") is True
        self._mover = host.toolbar.add("paints", _("Paints up"), "up", self._move)
        self._numbers: Mapping[str, int] = {}
        self._few = False
        self._shelf = self._room = self.rect
        self._panels: list[Rect] = []
        """They keep the scenery from showing through the captions."""
        self._mark_chosen()

    def set_out(self, rules: Mapping[str, Any], numbers: Mapping[str, int] | None = None) -> None:
        """For a new page, as the step's rules ask. With `numbers` there are only those paints, and the bucket."""
        self._numbers, self._few = numbers or {}, bool(rules.get("few"))
        self.tool = rules["tool"] if rules.get("tool") in _TOOLS and not numbers else "bucket"
        self.chosen["mirror"] = 1 if numbers else rules.get("mirror", 1)
        # White would make the first touch of a new page seem to do nothing.
        if self.paint == WHITE or (numbers and self.paint not in numbers):
            self.paint = next(iter(numbers or PAINTS))
        self.tray.close()
        self._mark_chosen()

    def choose(self, name: str) -> None:
        """A paint or a stamp."""
        self.paint, self.stamp = (name, self.stamp) if name in PAINTS else (self.paint, name)
        self._chosen(str(self._numbers.get(name) or self._on_shelf[name].caption))

    def choose_next(self, step: int) -> None:
        self.choose(_after(list(self._on_shelf), self.stamp if self.tool == "stamps" else self.paint, step))

    def next_tool(self) -> None:
        if not self._numbers:
            self._few, self.tool = False, _after(list(_TOOLS), self.tool)
            self._chosen(_(_TOOLS[self.tool]))

    def next_choice(self, tool: str) -> None:
        if tool in _CHOICES and not self._numbers:
            self._few = False
            self._pick(tool, _after(list(_CHOICES[tool]), self.chosen[tool]))

    def arrange(self, room: Rect, shape: float = 0) -> Rect:
        """Gives the room that is left for the page. Upright, the buttons take the height that its `shape` leaves."""
        self._mover.caption, self._mover.icon = (_("Paints down"), "down") if self._at_top else (_("Paints up"), "up")
        wide, cut = room.width >= room.height, Rect.cut_top if self._at_top else Rect.cut_bottom
        pots, rows = list(self._on_shelf.values()), 1 if wide else 2
        spare = room.height - room.width / shape - 48 if shape and not wide else 0
        tool_rows = 2 if spare >= 3 * POT + 2 * theme.BUTTON_HEIGHT + 60 and not self._numbers else 1
        tool_height = max(theme.BUTTON_HEIGHT, min(_LARGEST_TOOL, int(spare * 0.21)))
        height, widest, spare = POT, _WIDEST_POT, spare - tool_rows * tool_height
        if spare >= 3 * POT:
            rows = max((1, 2, 3), key=lambda rows: min(spare / rows, room.width / math.ceil(len(pots) / rows)))
            height, widest = min(_LARGEST_POT, int(spare / rows)), _LARGEST_POT + 40
        columns = math.ceil(len(pots) / rows)
        self._shelf, room = cut(room.inset(8, 6), height * rows + 4, 4)
        self._shelf = Rect.around(*self._shelf.centre, min(room.width, columns * widest), self._shelf.height)
        cells, last = self._shelf.inset(6, 2).cells(columns, rows), columns * (rows - 1)
        indent = cells[0].width * (len(cells) - len(pots)) / 2
        _place(pots, [*cells[:last], *(cell.moved(indent, 0) for cell in cells[last:])])
        *tools, mirror = self._tools.values()
        shown = [button for button in (*tools, self._more, self.free) if button.visible]
        actions = [self._undo, self._redo, mirror, self._done]
        self._panels = []
        if wide:
            left, room = room.cut_left(_SIDE)
            right, room = room.cut_right(_SIDE)
            for buttons, side in ((shown, left), (actions, right)):
                column = Rect.around(*side.centre, _SIDE, min(side.height, 4 * (theme.BUTTON_HEIGHT + 8)))
                _place(buttons, column.inset(0, 4).cells(1, 4, gap=10))
                self._panels.append(column._replace(height=buttons[-1].rect.bottom + 4 - column.y).inset(0, -4))
        else:
            row, room = cut(room.inset(0, 6), tool_rows * tool_height)
            buttons = [*shown, *(button for button in actions if button is not mirror or not self._numbers)]
            _place(buttons, row.cells(len(buttons) // tool_rows, tool_rows, gap=4))
            self._panels.append(row.inset(0, -4))
        self._room = room
        self.tray.stand(room)
        return room.inset(6 if wide else 0, 6)

    def draw(self, canvas: Canvas) -> None:
        for panel in self._panels:
            canvas.box(panel, _PANEL, radius=theme.RADIUS)
        canvas.box(self._shelf, theme.PAPER, radius=theme.RADIUS, shadow=True)

    @property
    def _on_shelf(self) -> dict[str, Pot]:
        return self._stamps if self.tool == "stamps" else {paint: self.pots[paint] for paint in self._numbers or PAINTS}

    def _press(self, tool: str) -> None:
        """A tool is in use at once, so its choices need not be touched."""
        button = self._tools[tool]
        was_open = self.tray.owner is button
        if tool != "mirror":
            self.tool = tool
        elif self.chosen[tool] == 1 and not was_open:
            self.chosen[tool] = 2
        self._chosen(button.caption)
        if tool in _CHOICES and not was_open:
            choices = []
            for value, caption in _CHOICES[tool].items():
                choices.append(
                    ToolButton(_(caption), partial(self._pick, tool, value), partial(self._draw_tool, tool, value))
                )
                choices[-1].selected = value == self.chosen[tool]
            self.tray.open(button, choices)
            self.tray.stand(self._room)

    def _pick(self, tool: str, value: object) -> None:
        self.chosen[tool] = value
        self._chosen(_(_CHOICES[tool][value]))

    def _draw_tool(self, tool: str, choice: Any, canvas: Canvas, plate: Rect) -> None:
        value, zoom = choice or self.chosen.get(tool, 0), max(1, min(plate[2:]) / 80)
        match tool:
            case "brush":
                draw_brush(canvas, plate, self.paint, value, zoom)
            case "patterns":
                draw_pattern(canvas, plate, self.paint, value)
            case "stamps":
                side = 18 + value * 230 if choice else 52 * zoom
                canvas.picture(STAMPS[self.stamp][1], Rect.around(*plate.centre, side))
            case "mirror":
                draw_mirror(canvas, plate, choice or max(2, value))
            case _:
                draw_painted(canvas, "bucket", self.paint, plate.inset(7).fit())

    def _mark_chosen(self) -> None:
        shelf, by_number = self._on_shelf, bool(self._numbers)
        for name, pot in (self.pots | self._stamps).items():
            pot.visible, pot.selected = name in shelf, name in (self.paint, self.stamp)
            pot.number = self._numbers.get(name)
        for tool, button in self._tools.items():
            button.visible = not (by_number or (self._few and tool in ("patterns", "mirror")))
            button.selected = self.chosen[tool] > 1 if tool == "mirror" else tool == self.tool
        self._more.visible, self.free.visible = self._few and not by_number, by_number

    def _chosen(self, name: str) -> None:
        self.tray.close()
        self._mark_chosen()
        self._moved()
        self._host.voice.say(name)
        if self.parent:
            self.parent.take_focus()  # The arrows go straight back to the page.

    def _show_all(self) -> None:
        self._few = False
        self._chosen(self._more.caption)

    def _move(self) -> None:
        self._at_top = not self._at_top
        self._host.storage.save(_MEMORY, {"at-top": self._at_top})
        self._host.mixer.play("slide")
        self._moved()


def _after(values: Sequence[Any], value: object, step: int = 1) -> Any:
    return values[(values.index(value) + step) % len(values)]


def _place(buttons: Sequence[Widget], cells: Sequence[Rect]) -> None:
    for button, cell in zip(buttons, cells, strict=False):
        button.place(cell)
