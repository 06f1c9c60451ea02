"""Widgets that read what they show afresh, so that they follow a draft through Undo and Redo."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from playshelf.translation import _
from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.editor_parts import Chip
from playshelf.ui.widgets.fields import Switch, TextField
from playshelf.ui.widgets.scrolling import Gallery
from playshelf.ui.widgets.widget import Widget

Item = TypeVar("Item")


class Live(Widget):
    """A widget that is brought up to date by `refresh`. It is kept, not made anew, so the keyboard keeps its place."""

    def refresh(self) -> None:
        """Unless overridden, it refreshes the live widgets within it."""
        refresh_each(self.children)


def refresh_each(widgets: Iterable[Widget]) -> None:
    for widget in list(widgets):
        if isinstance(widget, Live):
            widget.refresh()
        else:
            refresh_each(widget.children)


class LiveText(TextField, Live):
    """Calls `write` at each letter. What was typed stays as it is, even if `read` gives it back tidied."""

    def __init__(
        self,
        read: Callable[[], str],
        write: Callable[[str], object],
        *,
        prompt: str = "",
        longest: int = 80,
        entered: Callable[[], object] | None = None,
        pasted: Callable[[str], object] | None = None,
    ) -> None:
        def store(typed: str) -> None:
            self._kit_storing = True
            write(typed)
            self._kit_known, self._kit_storing = read(), False

        self._kit_read, self._kit_known, self._kit_storing = read, read(), False
        super().__init__(self._kit_known, store, prompt=prompt, longest=longest, entered=entered, pasted=pasted)

    def refresh(self) -> None:
        if not self._kit_storing and (text := self._kit_read()) != self._kit_known:
            self.value = self._kit_known = text


class LiveSwitch(Switch, Live):
    """Shows what `read` gives, and calls `write` when it is clicked."""

    def __init__(self, read: Callable[[], bool], write: Callable[[bool], object]) -> None:
        super().__init__(read(), write)
        self._kit_read = read

    def refresh(self) -> None:
        self.value = self._kit_read()


class _Digits(LiveText):
    def press(self, x: float, y: float) -> None:
        """A click selects the whole number, so that typing replaces it."""
        super().press(x, y)
        self.key("ctrl+a")


class LiveNumber(Widget):
    """A whole number between two buttons that step it. Unless `typed` is off, it can be typed too."""

    def __init__(
        self,
        caption: str,
        read: Callable[[], int],
        write: Callable[[int], object],
        low: int,
        high: int,
        step: int = 1,
        *,
        typed: bool = True,
    ) -> None:
        def move(by: int) -> None:
            write(max(low, min(high, read() + by)))

        def take(text: str) -> None:
            if re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text) and low <= int(text) <= high:
                write(int(text))

        self._kit_field = field = _Digits(lambda: str(read()), take)
        field.caption, field.visible = caption, typed
        less = Chip(_("{number}: less").format(number=caption), "less", lambda: move(-step))
        super().__init__(less, field, Chip(_("{number}: more").format(number=caption), "more", lambda: move(step)))

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def layout(self) -> None:
        less, rest = self.rect.cut_left(theme.LEAST_BUTTON, 4)
        more, middle = rest.cut_right(theme.LEAST_BUTTON, 4)
        for child, place in zip(self.children, (less, middle, more), strict=True):
            child.place(place)

    def draw(self, canvas: Canvas) -> None:
        if not self._kit_field.visible:
            canvas.text(self._kit_field.value, self.rect.inset(theme.LEAST_BUTTON, 0))


class LiveGallery(Gallery, Live, Generic[Item]):
    """A button for each item that `read` gives. They are made afresh only when those change, and are then `items`."""

    def __init__(
        self,
        read: Callable[[], Sequence[Item]],
        make: Callable[[Item], Button],
        *,
        selected: Callable[[Item], bool] = lambda _item: False,
        width: float = 210,
        aspect: float = 1.0,
    ) -> None:
        super().__init__(0, lambda index: self._kit_mark(make(self.items[index]), index), width=width, aspect=aspect)
        self._kit_read, self._kit_selected = read, selected
        self.items: Sequence[Item] = ()

    def refresh(self) -> None:
        if (items := self._kit_read()) != self.items:
            self.items = items
            self.refill(len(items))
        for index, cell in self._kit_cells.items():
            self._kit_mark(cell, index)

    def _kit_mark(self, cell: Widget, index: int) -> Widget:
        if isinstance(cell, Button):
            cell.selected = self._kit_selected(self.items[index])
        refresh_each([cell])
        return cell
