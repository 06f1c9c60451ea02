"""The small widgets that the editor's pages are built from."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import DraftEditor
from playshelf.ui import Canvas, Rect, Scroll, TextField, Widget, theme
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.wording import as_field, as_plain, as_typed
from playshelf_pairs.editor.pasting import ListField

GLASS = "#FFFFFF8C"
_HEADING = 32


class Page(Widget):
    def __init__(self, editor: DraftEditor[Draft], *children: Widget) -> None:
        super().__init__(*children)
        self.editor = editor

    def refresh(self) -> None:
        """Shows the draft as it now is. Widgets are kept where they can be, so that the keyboard keeps its place."""

    @property
    def wide(self) -> bool:
        return self.rect.width > self.rect.height


class Panel(Widget):
    """A sheet of paper under one widget, which scrolls if it must."""

    def __init__(self, content: Widget) -> None:
        self.scroll = Scroll(content)
        super().__init__(self.scroll)

    def height_for(self, width: float) -> float:
        return self.scroll.height_for(width - 16) + 17

    def layout(self) -> None:
        self.scroll.place(self.rect.inset(8))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=28, shadow=True)


class HeadedControl(Widget):
    """A control under a few words that say what it is for."""

    def __init__(self, heading: str, control: Widget) -> None:
        super().__init__(control)
        self.heading = control.caption = heading

    def height_for(self, width: float) -> float:
        return _HEADING + self.children[0].height_for(width)

    def layout(self) -> None:
        self.children[0].place(self.rect.cut_top(_HEADING)[1])

    def draw(self, canvas: Canvas) -> None:
        words = self.rect.cut_top(_HEADING - 2)[0].inset(8, 0)
        canvas.text(self.heading, words, size=theme.SMALL_TEXT, bold=True, align="left")


class Entry(HeadedControl):
    """A line of text that goes into the draft as it is typed. It is markup, unless it is `plain`.

    `listed` takes over a list that is pasted into it.
    """

    def __init__(
        self,
        editor: DraftEditor[Draft],
        heading: str,
        read: Callable[[Draft], str],
        write: Callable[[Draft, str], Draft],
        *,
        prompt: str = "",
        plain: bool = False,
        listed: Callable[[str], object] | None = None,
    ) -> None:
        self._editor, self._read, self._write = editor, read, write
        self._encode: Callable[[str], str] = as_plain if plain else as_field
        self._decode: Callable[[str], str] = as_plain if plain else as_typed
        self._written = read(editor.draft)
        value = self._decode(self._written)
        self.field = (
            ListField(value, self._store, listed, prompt)
            if listed
            else TextField(value, self._store, prompt=prompt, longest=2000)
        )
        super().__init__(heading, self.field)

    def _store(self, typed: str) -> None:
        draft = self._write(self._editor.draft, self._encode(typed))
        self._written = self._read(draft)
        self._editor.change(draft, run=self)

    def refresh(self) -> None:
        if (written := self._read(self._editor.draft)) != self._written:
            self._written, self.field.value = written, self._decode(written)


def draw_invitation(canvas: Canvas, room: Rect, icon: str, heading: str, text: str) -> None:
    """Says what to do, where there is nothing to show yet."""
    picture, words = Rect.around(*room.centre, min(620, room.width - 48), min(290, room.height - 24)).cut_top(
        min(110, room.height * 0.3), 12
    )
    canvas.picture(icon, picture)
    title, words = words.cut_top(50)
    canvas.text(heading, title, size=32, bold=True)
    canvas.text(text, words.cut_top(min(96, words.height))[0], size=22, colour=theme.SOFT_INK)
