"""The small widgets that the editor's pages are built from. Each reads the draft afresh when it is refreshed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from playshelf import Translator
from playshelf.ui import Button, Canvas, Column, Drawable, Label, Rect, Scroll, Switch, TextField, Widget, theme
from playshelf_screenmate.editor.state import EditorState

_ = Translator(__name__)

LINE = theme.LEAST_BUTTON
SKY = "#DCEEFB"


def descendants(widget: Widget) -> Iterator[Widget]:
    for child in widget.children:
        yield child
        yield from descendants(child)


def heading(text: str) -> Label:
    return Label(text, size=24, bold=True, align="left")


def note(text: str) -> Label:
    return Label(text, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")


class Live(Widget):
    def refresh(self) -> None: ...


class Chip(Button):
    """A low button, with its words beside its picture. A square one shows only the picture."""

    def height_for(self, width: float) -> float:
        return LINE

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=18, shadow=self.hovered)
        if self.rect.width < 100:
            canvas.picture(self.icon, self.rect.inset(11))
        else:
            picture, words = self.rect.inset(10, 4).cut_left(42, 8)
            canvas.picture(self.icon, picture)
            canvas.text(self.caption, words, size=theme.SMALL_TEXT, align="left")
        return self.rect


class LiveChip(Chip, Live):
    def __init__(self, read: Callable[[], tuple[str, Drawable]], action: Callable[[], object]) -> None:
        super().__init__("", "", action)
        self._read = read

    def refresh(self) -> None:
        self.caption, self.icon = self._read()


class Toggle(Switch, Live):
    def __init__(self, read: Callable[[], bool], write: Callable[[bool], object]) -> None:
        super().__init__(read(), write)
        self._read = read

    def refresh(self) -> None:
        self.value = self._read()


class Words(TextField, Live):
    """Goes into the draft as it is typed."""

    def __init__(self, read: Callable[[], str], write: Callable[[str], object], prompt: str = "") -> None:
        super().__init__(read(), self._store, prompt=prompt, longest=80)
        self.caption = ""
        self._read, self._write, self._known, self._storing = read, write, read(), False

    def _store(self, typed: str) -> None:
        self._storing = True
        self._write(typed)
        self._known, self._storing = self._read(), False

    def refresh(self) -> None:
        if not self._storing and self._read() != self._known:
            self.value = self._known = self._read()

    def press(self, x: float, y: float) -> None:
        super().press(x, y)
        if re.fullmatch(r"-?[0-9]+", self.value):
            self.key("ctrl+a")


class Number(Widget):
    """A whole number, typed or stepped."""

    def __init__(
        self, caption: str, read: Callable[[], int], write: Callable[[int], object], low: int, high: int, step: int = 1
    ) -> None:
        def store(number: int) -> None:
            write(max(low, min(high, number)))

        def typed(text: str) -> None:
            if re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text) and low <= int(text) <= high:
                write(int(text))

        field = Words(lambda: str(read()), typed)
        field.caption = caption
        super().__init__(
            Chip(_("{number}: less").format(number=caption), "less", lambda: store(read() - step)),
            field,
            Chip(_("{number}: more").format(number=caption), "more", lambda: store(read() + step)),
        )

    def height_for(self, width: float) -> float:
        return LINE

    def layout(self) -> None:
        less, rest = self.rect.cut_left(LINE, 4)
        more, middle = rest.cut_right(LINE, 4)
        for child, place in zip(self.children, (less, middle, more), strict=True):
            child.place(place)


class Strip(Widget):
    """Widgets side by side, each with its width. Those of width 0 share what is left."""

    def __init__(self, *parts: tuple[Widget, float]) -> None:
        super().__init__(*(widget for widget, _width in parts))
        self._widths = [width for _widget, width in parts]

    def height_for(self, width: float) -> float:
        return LINE

    def layout(self) -> None:
        rest = self.rect
        spare = (rest.width - sum(self._widths) - 8 * (len(self._widths) - 1)) / max(1, self._widths.count(0))
        for child, width in zip(self.children, self._widths, strict=True):
            place, rest = rest.cut_left(width or spare, 8)
            child.place(place)


class Page(Widget):
    about_action = False
    """It shows the selected action."""

    def __init__(self, state: EditorState, *children: Widget) -> None:
        super().__init__(*children)
        self.state = state

    def refresh(self) -> None:
        for widget in descendants(self):
            if isinstance(widget, Live):
                widget.refresh()

    def point_at(self, key: str) -> None:
        """Brings the place where this key is edited into view."""


class Form(Page):
    """Rows that scroll. They are built again only when their `shape` changes, so that typing keeps its place."""

    def __init__(self, state: EditorState) -> None:
        self._column = Column(gap=8)
        self._scroll_area = Scroll(self._column)
        self._built: object = self
        self._places: dict[str, Widget] = {}
        self._pointed_at: Widget | None = None
        super().__init__(state, self._scroll_area)

    def shape(self) -> object:
        return None

    def rows(self) -> Iterator[tuple[str, Widget]]:
        """Each row after the key that it edits, if it is the first to."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._pointed_at = None
        if (shape := self.shape()) != self._built:
            rows = list(self.rows())
            self._built, self._places = shape, dict(rows)
            self._column.replace(*(row for _key, row in rows))
            self.layout()
        super().refresh()

    def point_at(self, key: str) -> None:
        if row := self._places.get(key):
            self._scroll_area.position = row.rect.y - self._column.rect.y
            self._pointed_at = row

    def layout(self) -> None:
        self._scroll_area.place(self.rect.inset(6))

    def draw(self, canvas: Canvas) -> None:
        if self._pointed_at:
            with canvas.clipped(self.rect):
                canvas.box(self._pointed_at.rect.moved(*self._scroll_area.offset).inset(-6), theme.GOLD, radius=26)
