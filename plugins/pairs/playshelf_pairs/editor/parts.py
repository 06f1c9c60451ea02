"""What the editor's pages share: a few widgets, fetching a file, and playing a sound of the draft."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from playshelf import ContentKind, DraftEditor, Translator
from playshelf.media import Source, load_sound
from playshelf.ui import Canvas, Headed, Live, LiveText, RecordButton, Scroll, Widget, theme
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.wording import as_field, as_plain, as_typed

_ = Translator(__name__)

GLASS = "#FFFFFF8C"
_FEWEST_SEPARATORS = 2


class Page(Live):
    def __init__(self, editor: DraftEditor[Draft], *children: Widget) -> None:
        super().__init__(*children)
        self.editor = editor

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


class Recordable(Widget):
    """A field under its heading, with the button that records its words."""

    def __init__(self, field: Headed, button: RecordButton) -> None:
        super().__init__(field, button)

    def height_for(self, width: float) -> float:
        return self.children[0].height_for(width)

    def layout(self) -> None:
        right, left = self.rect.cut_right(theme.LEAST_BUTTON, 6)
        self.children[0].place(left)
        self.children[1].place(right.cut_bottom(theme.LEAST_BUTTON)[0])


class Entry(LiveText):
    """A line of text that goes into the draft as it is typed. It is markup, unless it is `plain`.

    `listed` takes over a list that is pasted into it: several lines or cells, or, if it was empty, three words with
    commas between them.
    """

    def __init__(
        self,
        editor: DraftEditor[Draft],
        read: Callable[[Draft], str],
        write: Callable[[Draft, str], Draft],
        *,
        prompt: str = "",
        plain: bool = False,
        listed: Callable[[str], object] | None = None,
    ) -> None:
        def store(typed: str) -> None:
            if listed and self._filling and max(typed.count(","), typed.count(";")) >= _FEWEST_SEPARATORS:
                self.value = ""
                listed(typed)
            else:
                editor.change(write(editor.draft, as_plain(typed) if plain else as_field(typed)), run=self)

        decode = as_plain if plain else as_typed
        super().__init__(lambda: decode(read(editor.draft)), store, prompt=prompt, longest=2000, pasted=listed)
        self._filling = False

    def key(self, name: str) -> bool:
        self._filling = name == "ctrl+v" and not self.value
        try:
            return super().key(name)
        finally:
            self._filling = False


def browse_one(editor: DraftEditor[Draft], kind: ContentKind[Any], then: Callable[[Source], object]) -> None:
    def take_first(found: list[Source]) -> None:
        if len(found) > 1:
            editor.host.tell(_("Only one fits here, so the first was taken: {name}").format(name=found[0].name))
        if found:
            then(found[0])

    editor.host.requester.browse(take_first, kind)


def listen(editor: DraftEditor[Draft], name: str) -> None:
    """Plays on the voice channel, so that each sound cuts off the last."""
    if sound := editor.draft.sound(name):
        editor.host.clock.work(
            lambda: load_sound(sound),
            lambda loaded: editor.host.mixer.play(loaded, channel="voice"),
            lambda error: editor.host.tell(str(error), "⚠️"),
        )
