"""Windows onto more than fits. They scroll by dragging, the wheel, the bar at their edge and the keyboard."""

from __future__ import annotations

import math
from collections.abc import Callable

from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.widget import Widget

_MARGIN = 10
"""Room inside the edge for shadows and focus rings."""
_BAR = 30


class _Scrolling(Widget):
    clips = True

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children)
        self._kit_length = 0.0
        self._kit_position = 0.0
        self._kit_on_bar = False

    @property
    def position(self) -> float:
        """How far down it has been scrolled. It may be set."""
        return self._kit_position

    @position.setter
    def position(self, position: float) -> None:
        self._kit_position = max(0.0, min(self.farthest, position))
        self.offset = (0, -self._kit_position)
        self._kit_moved()

    @property
    def farthest(self) -> float:
        """The greatest `position`: 0 if everything fits."""
        return max(0.0, self._kit_length - self.rect.height)

    def page(self, pages: int) -> None:
        """Glides down by that many pages, or up if negative."""
        if stage := self._kit_stage:
            position = max(0.0, min(self.farthest, self.position + pages * self._kit_page_height()))
            stage.clock.tween(self, 0 if stage.less_motion else theme.GLIDE, ease="out", position=position)

    def _kit_page_height(self) -> float:
        return self.rect.height * 0.8

    def _kit_moved(self) -> None: ...

    @property
    def _kit_thumb(self) -> Rect:
        height = max(64, self.rect.height**2 / self._kit_length)
        return Rect(
            self.rect.right - 18, self.rect.y + (self.rect.height - height) * self.position / self.farthest, 14, height
        )

    def draw(self, canvas: Canvas) -> None:
        if self.farthest:
            canvas.box(self._kit_thumb._replace(y=self.rect.y, height=self.rect.height), theme.TRACK, radius=7)
            canvas.box(self._kit_thumb, theme.SOFT_INK, radius=7)

    def press(self, x: float, y: float) -> None:
        self._kit_grabs_drags = self._kit_on_bar = bool(self.farthest) and x > self.rect.right - _BAR
        self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._kit_on_bar and self.farthest:
            height = self._kit_thumb.height
            self.position = (y - self.rect.y - height / 2) / max(1, self.rect.height - height) * self.farthest

    def key(self, name: str) -> bool:
        if name in ("pageup", "pagedown"):
            self.page(1 if name == "pagedown" else -1)
            return True
        return False

    def _kit_scroll(self, distance: float) -> bool:
        self.position += distance
        return bool(self.farthest)

    def _kit_reveal(self, rect: Rect) -> None:
        window = self._kit_window_rect().inset(0, _MARGIN)
        self.position += min(0, rect.y - window.y) or max(0, min(rect.bottom - window.bottom, rect.y - window.y))


class Scroll(_Scrolling):
    """Shows one widget at the height that it asks for."""

    def __init__(self, content: Widget) -> None:
        super().__init__(content)

    def height_for(self, width: float) -> float:
        return self.children[0].height_for(width - 2 * _MARGIN) + 2 * _MARGIN

    def layout(self) -> None:
        room = self.rect.inset(_MARGIN)
        if self.height_for(self.rect.width) > self.rect.height + 0.5:
            room = room.cut_right(_BAR - _MARGIN)[1]
        height = self.children[0].height_for(room.width)
        self.children[0].place(room._replace(height=height))
        self._kit_length = math.floor(height + 2 * _MARGIN)
        self.position = self.position


class Gallery(_Scrolling):
    """A grid of any number of cells. `make(index)` is called only for those that come into view."""

    _kit_one_tab_stop = True

    def __init__(self, count: int, make: Callable[[int], Widget], *, width: float = 210, aspect: float = 1.0) -> None:
        super().__init__()
        self._kit_count, self._kit_make, self._kit_wanted, self._kit_aspect = count, make, width, aspect
        self._kit_cells: dict[int, Widget] = {}
        self._kit_columns, self._kit_cell = 1, (width, width / aspect)

    def refill(self, count: int) -> None:
        """Makes every cell afresh."""
        self._kit_count = count
        self._kit_cells.clear()
        self.replace()

    def reveal_cell(self, index: int) -> None:
        """Scrolls to a cell."""
        if 0 <= index < self._kit_count:
            self._kit_reveal(
                self._kit_cell_rect(index).moved(0, self._kit_window_rect().y - self.rect.y - self.position)
            )

    def focus_cell(self, index: int) -> None:
        """Scrolls to a cell and gives it the keyboard."""
        self.reveal_cell(index)
        if index in self._kit_cells:
            self._kit_cells[index].take_focus()

    def _kit_measure(self, width: float) -> tuple[int, tuple[float, float], float]:
        room = width - _MARGIN - _BAR + theme.GAP
        columns = max(1, round(room / (self._kit_wanted + theme.GAP)))
        across = room / columns - theme.GAP
        rows = math.ceil(self._kit_count / columns)
        return (
            columns,
            (across, across / self._kit_aspect),
            rows * (across / self._kit_aspect + theme.GAP) - theme.GAP + 2 * _MARGIN,
        )

    def height_for(self, width: float) -> float:
        return self._kit_measure(width)[2]

    def layout(self) -> None:
        self._kit_columns, self._kit_cell, length = self._kit_measure(self.rect.width)
        self._kit_length = math.floor(length)
        for index, cell in self._kit_cells.items():
            cell.place(self._kit_cell_rect(index))
        self.position = self.position

    def _kit_cell_rect(self, index: int) -> Rect:
        (width, height), (row, column) = self._kit_cell, divmod(index, self._kit_columns)
        left = self.rect.x + (_MARGIN if self.farthest else (_MARGIN + _BAR) / 2)
        return Rect(
            left + column * (width + theme.GAP), self.rect.y + _MARGIN + row * (height + theme.GAP), width, height
        )

    def _kit_page_height(self) -> float:
        step = self._kit_cell[1] + theme.GAP
        return max(1, self.rect.height // step) * step

    def _kit_moved(self) -> None:
        """Keeps the rows in view, and one more each way for the arrow keys to move to."""
        step = self._kit_cell[1] + theme.GAP
        first, last = int(self.position // step) - 1, int((self.position + self.rect.height) // step) + 2
        wanted = range(max(0, first) * self._kit_columns, min(self._kit_count, last * self._kit_columns))
        if list(wanted) == list(self._kit_cells):
            return
        self.remove(*self.children)
        self._kit_cells = {index: self._kit_cells.get(index) or self._kit_make(index) for index in wanted}
        for index, cell in self._kit_cells.items():
            self.add(cell)
            cell.place(self._kit_cell_rect(index))
