"""The page for the back of the cards, the background and the set's three sounds."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import DraftEditor, Translator
from playshelf.media import PICTURE, SOUND
from playshelf.ui import Button, Canvas, Choice, DictionaryDialog, Live, Rect, Row, theme
from playshelf_pairs.editor.draft import set_edits
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.files import Drawn, File
from playshelf_pairs.editor.parts import Page, browse_one, listen

_ = Translator(__name__)


class _Slot(Live):
    """A place for one file: a heading, what is in it, and its buttons."""

    def __init__(self, editor: DraftEditor[Draft], heading: str, buttons: list[Button]) -> None:
        self.editor, self.heading = editor, heading
        self.buttons = Row(*buttons, width=108, height=96, gap=4)
        super().__init__(self.buttons)


class _PictureSlot(_Slot):
    def __init__(
        self,
        editor: DraftEditor[Draft],
        heading: str,
        read: Callable[[Draft], str],
        write: Callable[[Draft, File | None], Draft],
    ) -> None:
        def put(file: File | None) -> None:
            editor.change(write(editor.draft, file))

        def open_dictionary() -> None:
            editor.host.open(DictionaryDialog(lambda chosen: put(Drawn(next(iter(chosen)))), several=False))

        self._read, self.repeats = read, 1
        self._clear = Button(_("The usual"), "again", lambda: put(None))
        browse = Button(_("Picture"), "📷", lambda: browse_one(editor, PICTURE, put))
        super().__init__(editor, heading, [browse, Button(_("Dictionary"), "🦊", open_dictionary), self._clear])

    def refresh(self) -> None:
        self._clear.enabled = bool(self._read(self.editor.draft))

    def layout(self) -> None:
        self._words, room = self.rect.inset(16, 12).cut_top(40, 6)
        self._preview, self.side = room.cut_left(room.width - 340, 6)
        self.buttons.place(Rect.around(*self.side.centre, self.side.width, 96))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=28, shadow=True)
        canvas.text(self.heading, self._words, bold=True)
        frame, name = self._preview.fit(), self._read(self.editor.draft)
        canvas.box(frame, theme.TRACK, radius=20)
        if (picture := self.editor.draft.picture(name)) is None:
            words = _("Missing: {name}").format(name=name) if name else _("The usual one")
            canvas.text(words, frame.inset(12), size=theme.SMALL_TEXT, colour=theme.SOFT_INK)
        else:
            for cell in frame.cells(self.repeats, self.repeats):
                canvas.picture(picture, cell.inset(4))


class _BackgroundSlot(_PictureSlot):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        super().__init__(editor, _("Background"), set_edits.background_of, set_edits.with_background)
        self._tiling = Choice("once", {"once": _("Once"), "tiled": _("Repeated")}, self._tile)
        self.add(self._tiling)

    def _tile(self, way: str) -> None:
        self.editor.change(set_edits.with_tiling(self.editor.draft, tiled=way == "tiled"))

    def refresh(self) -> None:
        super().refresh()
        self._tiling.visible = bool(set_edits.background_of(self.editor.draft))
        tiled = set_edits.is_tiled(self.editor.draft)
        self.repeats = 3 if tiled else 1
        self._tiling.show("tiled" if tiled else "once")
        self.layout()

    def layout(self) -> None:
        super().layout()
        if self._tiling.visible:
            buttons, tiling = Rect.around(*self.side.centre, self.side.width, 168).cut_top(96, 8)
            self.buttons.place(buttons)
            self._tiling.place(tiling)


class _SoundSlot(_Slot):
    def __init__(self, editor: DraftEditor[Draft], heading: str, key: str, usual: str) -> None:
        def put(file: File | None) -> None:
            editor.change(set_edits.with_sound(editor.draft, key, file))
            self._listen()

        self._key, self._usual = key, usual
        self._clear = Button(_("The usual"), "again", lambda: put(None))
        browse = Button(_("Sound"), "🔊", lambda: browse_one(editor, SOUND, put))
        super().__init__(editor, heading, [browse, Button(_("Listen"), "play", self._listen), self._clear])

    @property
    def _name(self) -> str:
        return set_edits.property_of(self.editor.draft, self._key)

    def _listen(self) -> None:
        if self._name:
            listen(self.editor, self._name)
        else:
            self.editor.host.mixer.play(self._usual, channel="voice")

    def refresh(self) -> None:
        self._clear.enabled = bool(self._name)

    def layout(self) -> None:
        room = self.rect.inset(10)
        if room.width > 600:
            buttons, self._words = room.cut_right(346)
        else:
            buttons, self._words = room.cut_bottom(110)
        self.buttons.place(Rect.around(*buttons.centre, buttons.width, 96))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PAPER, radius=28, shadow=True)
        heading, words = Rect.around(*self._words.centre, self._words.width - 16, 72).cut_top(40)
        canvas.text(self.heading, heading, bold=True)
        name = self._name
        if name and self.editor.draft.sound(name) is None:
            name = _("Missing: {name}").format(name=name)
        canvas.text(name or _("The usual one"), words, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)


class LookPage(Page):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        super().__init__(
            editor,
            _PictureSlot(editor, _("Back of the cards"), set_edits.back_of, set_edits.with_back),
            _BackgroundSlot(editor),
            _SoundSlot(editor, _("Sound for a good try"), "SoundOK", "right"),
            _SoundSlot(editor, _("Sound for a wrong try"), "SoundBad", "wrong"),
            _SoundSlot(editor, _("Sound at the end"), "SoundEnd", "win"),
        )

    def layout(self) -> None:
        pictures, sounds = self.rect.cut_top(self.rect.height * 0.56, 16)
        if self.wide:
            places = pictures.cells(2, gap=16) + sounds.cells(3, gap=16)
        else:
            places = pictures.cells(1, 2, gap=16) + sounds.cells(1, 3, gap=16)
        for slot, place in zip(self.children, places, strict=True):
            slot.place(place)
