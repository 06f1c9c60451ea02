"""The small widgets that the editor's pages are built from. Each reads the draft afresh when it is refreshed."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from playshelf.ui import Canvas, Chip, Column, Drawable, Label, Live, Scroll, Widget, theme
from playshelf_screenmate.editor.state import EditorState

LINE = theme.LEAST_BUTTON
SKY = "#DCEEFB"


def heading(text: str) -> Label:
    return Label(text, size=24, bold=True, align="left")


def note(text: str) -> Label:
    return Label(text, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")


class LiveChip(Chip, Live):
    def __init__(self, read: Callable[[], tuple[str, Drawable]], action: Callable[[], object]) -> None:
        super().__init__("", "", action)
        self._read = read

    def refresh(self) -> None:
        self.caption, self.icon = self._read()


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


class Page(Live):
    about_action = False
    """It shows the selected action."""

    def __init__(self, state: EditorState, *children: Widget) -> None:
        super().__init__(*children)
        self.state = state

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
