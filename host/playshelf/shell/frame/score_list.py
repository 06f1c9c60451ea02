"""A table of high scores on screen, and the dialog that shows one for each level."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.children.scoreboard import Entry, show_value
from playshelf.contract.spec import ScoreTable
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Dialog, Rect, Widget, theme

ROW = 48
_MEDALS = ("🥇", "🥈", "🥉")


class ScoreList(Widget):
    """Where not all of it fits, it shows the rows about the first marked entry. `marked` holds ids."""

    def __init__(self, entries: Sequence[Entry], table: ScoreTable, marked: Sequence[str] = ()) -> None:
        super().__init__()
        self.entries, self._table, self._marked = entries, table, marked

    def height_for(self, width: float) -> float:
        return ROW * max(len(self.entries), min(10, self._table.length))

    def draw(self, canvas: Canvas) -> None:
        room = min(self._table.length, int((self.rect.height + 1) // ROW))
        marked = next((place for place, entry in enumerate(self.entries) if entry.id in self._marked), -1)
        first = max(0, min(marked - room // 2, len(self.entries) - room))
        for place in range(first, first + room):
            row = Rect(self.rect.x, self.rect.y + (place - first) * ROW, self.rect.width, ROW - 4)
            if place < len(self.entries):
                self._draw_entry(canvas, row, self.entries[place])
            else:
                canvas.box(row, "#3A2E4D0D", radius=16)
                canvas.text(str(place + 1), row.inset(8, 0).cut_left(40)[0], size=22, colour=theme.SOFT_INK)

    def _draw_entry(self, canvas: Canvas, row: Rect, entry: Entry) -> None:
        marked = entry.id in self._marked
        place = [each.value for each in self.entries].index(entry.value)  # Equal scores share a place.
        canvas.box(row, "#FFE27A" if marked else theme.WHITE, radius=16)
        if marked:
            canvas.box(row.inset(-2), theme.INK, radius=18, outline=3)
        rank, rest = row.inset(8, 4).cut_left(40, 8)
        if place < len(_MEDALS):
            canvas.picture(_MEDALS[place], rank)
        else:
            canvas.text(str(place + 1), rank, size=22, bold=True)
        picture, rest = rest.cut_left(36, 10)
        score = show_value(entry.value, self._table.unit)
        value, name = rest.cut_right(min(96, canvas.text_width(score, 24, bold=True) + 8), 4)
        canvas.picture(entry.picture, picture)
        canvas.text(entry.name, name.inset(0, -2.5), size=22, bold=marked, align="left")
        canvas.text(score, value.moved(-6, 0), size=24, bold=True, align="right")


class _Stars(Button):
    def __init__(self, level: int, action: Callable[[], object]) -> None:
        super().__init__(_("Level {number}").format(number=level), "", action)
        self.level = level

    def draw_face(self, canvas: Canvas) -> Rect:
        plate = super().draw_face(canvas)
        for star in plate.inset(10).pack(self.level, gap=2, widest=44):
            canvas.picture("⭐", star)
        return plate


class ScoresDialog(Dialog):
    """`top(level)` gives a level's entries. With `levels` of 0 there is one table."""

    def __init__(
        self,
        title: str,
        table: ScoreTable,
        top: Callable[[int], Sequence[Entry]],
        level: int,
        levels: int,
        marked: Entry | None,
    ) -> None:
        self._top, self._list = top, ScoreList((), table, [marked.id] if marked else [])
        super().__init__(title, "🏆", self._list, width=max(680, 156 * levels + 200))
        self._levels = [_Stars(n, lambda n=n: self._show(n)) for n in range(1, levels + 1)]  # type: ignore[misc]
        self._kit_buttons.add(*self._levels)
        self.button(_("OK"), "yes", default=True)
        self._show(level)

    def _show(self, level: int) -> None:
        self._list.entries = self._top(level)
        for button in self._levels:
            button.selected = button.level == level
        if self.rect.width:
            self.layout()
