"""The editor for putting marks, such as dots or boxes, on a picture."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.contract.targets import Pointer
from playshelf.library.family_photos import has_photos
from playshelf.media import PICTURE, Source
from playshelf.play.editing.draft_editor import DraftEditor
from playshelf.play.editing.edit import Draft
from playshelf.translation import _
from playshelf.ui import Button, Canvas, PictureChooser, Rect, theme


class PictureEditor(DraftEditor[Draft]):
    """Asks for a picture, then shows it above a gauge and a line of advice. Call `begin_with` in `start`."""

    room = Rect(0, 0, 1, 1)
    """Where the picture may lie."""

    def begin_with(self, board: Pointer, invitation: str) -> None:
        """`board` gets the pointer while a picture is open. Until then, `invitation` stands under the button."""
        self._kit_board, self._kit_tools = board, list[Button]()
        self._kit_chooser = PictureChooser(_("Choose a picture"), invitation, self._kit_browse, lambda: self.busy)
        self.use_page(self._kit_chooser)
        self.host.toolbar.add("picture", _("Picture"), "🖼️", self._kit_browse)

    def add_tool(self, id: str, caption: str, icon: str, action: Callable[[], None]) -> Button:
        """A button of the toolbar that is enabled while a picture is open."""
        self._kit_tools.append(button := self.host.toolbar.add(id, caption, icon, action))
        button.enabled = False
        return button

    def draw_board(self, canvas: Canvas, gauge: Rect) -> None:
        """Draw the picture and its marks in `room`, and in `gauge` how far the work has got."""

    def advice(self) -> str:
        """What to do next."""
        return ""

    def board_key(self, name: str) -> None:
        """A key went down while a picture is open."""

    def open(self, source: Source | None) -> None:
        """A new item starts with the library's photos, if it has any."""

        def offer(any_photos: bool) -> None:
            if any_photos and not (self.is_open or self.busy):
                self._kit_browse()

        super().open(source)
        if source is None:
            self.host.clock.work(has_photos, offer)

    def opened(self) -> None:
        """An override calls this too."""
        self.use_page(None if self.is_open else self._kit_chooser)
        for button in self._kit_tools:
            button.enabled = self.is_open

    def press(self, x: float, y: float) -> None:
        if self.is_open:
            self._kit_board.press(x, y)

    def drag(self, x: float, y: float) -> None:
        if self.is_open:
            self._kit_board.drag(x, y)

    def release(self, x: float, y: float) -> None:
        if self.is_open:
            self._kit_board.release(x, y)

    def key(self, name: str) -> None:
        if not self.is_open and name in ("enter", "space"):
            self._kit_browse()
        elif self.is_open and not name.startswith("ctrl+"):
            self.board_key(name)
        else:
            super().key(name)

    def resize(self) -> None:
        super().resize()
        room = self.host.area.rect.inset(20, 14)
        wide = room.width >= room.height
        strip, self.room = room.cut_bottom(68 if wide else 150, 16)
        self._kit_gauge, self._kit_advice = strip.cut_left(520, 20) if wide else strip.cut_top(68, 10)

    def draw(self, canvas: Canvas) -> None:
        if self.is_open:
            self.draw_board(canvas, self._kit_gauge)
            canvas.text(self.advice(), self._kit_advice, size=theme.SMALL_TEXT)
        else:
            super().draw(canvas)

    def _kit_browse(self) -> None:
        self.host.requester.browse(self.drop, PICTURE)
