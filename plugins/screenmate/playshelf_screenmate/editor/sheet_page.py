"""The page where the sheet is cut into numbered frames, and its transparent colour is chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Translator
from playshelf.ui import Button, Canvas, Chip, Headed, LiveNumber, LiveText, Rect, Scroll, theme
from playshelf_screenmate.editor import cutting, edits
from playshelf_screenmate.editor.draft import ANIMATION
from playshelf_screenmate.editor.parts import LINE, SKY, Page, Strip
from playshelf_screenmate.editor.state import EditorState

_ = Translator(__name__)

_LEAST_CELL = 64


class _SheetView(Button):
    """A click takes the transparent colour from the sheet."""

    def __init__(self, state: EditorState) -> None:
        super().__init__("", "")
        self._state = state
        self.room = 0.0
        """The height that it can have without scrolling."""

    def height_for(self, width: float) -> float:
        """A large sheet scrolls, or its frames would be too small to tell apart."""
        if (sheet := self._state.artwork.sheet) is None:
            return self.room
        legible = _LEAST_CELL * sheet.height / max(8, self._state.draft.size[1])
        return max(self.room, min(legible, width * sheet.height / sheet.width))

    @property
    def paper(self) -> Rect:
        sheet = self._state.artwork.sheet
        return self.rect.fit(sheet.width / sheet.height) if sheet else self.rect

    def release(self, x: float, y: float) -> None:
        super().release(x, y)
        paper, sheet = self.paper, self._state.artwork.sheet
        if sheet and paper.contains(x, y):
            zoom = sheet.width / paper.width
            left, top = int((x - paper.x) * zoom), int((y - paper.y) * zoom)
            red, green, blue, alpha = sheet.crop((left, top, left + 1, top + 1)).tobytes()
            self._state.change(cutting.with_colour(self._state.draft, (red, green, blue) if alpha else None))

    def draw(self, canvas: Canvas) -> None:
        artwork, draft, paper = self._state.artwork, self._state.draft, self.paper
        canvas.box(paper, SKY)
        if self.focused:
            canvas.focus_ring(paper, 0)
        if artwork.cleared is None:
            canvas.text(_("There is no sheet. Drop one here."), paper)
            return
        canvas.picture(artwork.cleared, paper)
        if not artwork.images or min(draft.size) < 1:
            return
        width, height = (side * paper.width / artwork.cleared.width for side in draft.size)
        columns, used = max(1, artwork.cleared.width // draft.size[0]), draft.number("Num Of Image")
        for index in range(len(artwork.images)):
            cell = Rect(paper.x + index % columns * width, paper.y + index // columns * height, width, height)
            canvas.box(cell, theme.BLUE, outline=1)
            if 0 < used <= index:
                canvas.box(cell, "#FFFFFF99")
            elif min(width, height) >= 24:
                tag = Rect(cell.x, cell.y, *((32, 24) if width > 70 else (26, 17)))
                canvas.box(tag, theme.BLUE, radius=4)
                canvas.text(str(index + 1), tag, size=tag.height * 0.75, bold=True, colour=theme.WHITE)


def _number(caption: str, read: Callable[[], int], write: Callable[[int], None], high: int) -> Headed:
    return Headed(caption, LiveNumber(caption, read, write, 1, high))


class SheetPage(Page):
    def __init__(self, state: EditorState, browse: Callable[[], None]) -> None:
        self.view = _SheetView(state)
        self._window = Scroll(self.view)
        colour = LiveText(lambda: state.draft.get("Transparent Color"), self._type_colour, prompt=_("None"))
        count = partial(state.put, ANIMATION, "Num Of Image")
        super().__init__(state, self._window)
        self._fields = [
            _number(_("Columns"), partial(self._parts, 0), partial(self._divide, 0), 64),
            _number(_("Rows"), partial(self._parts, 1), partial(self._divide, 1), 64),
            _number(_("Frames in use"), lambda: state.draft.number("Num Of Image"), count, 4096),
            _number(_("Frame width"), lambda: state.draft.size[0], partial(self._resize, 0), 4096),
            _number(_("Frame height"), lambda: state.draft.size[1], partial(self._resize, 1), 4096),
            Headed(_("Transparent colour"), colour),
        ]
        self._trim = Chip(_("Trim the sheet"), "✂️", self._trim_sheet)
        backwards = Chip(_("It walks backwards"), "🔄", lambda: state.change(edits.turned_round(state.draft)))
        self._buttons = Strip((Chip(_("Another sheet"), "🖼️", browse), 0), (backwards, 0), (self._trim, 0))
        self.add(*self._fields, self._buttons)

    def _parts(self, axis: int) -> int:
        sheet, side = self.state.artwork.sheet, self.state.draft.size[axis]
        return sheet.size[axis] // side if sheet and side > 0 else 0

    def _divide(self, axis: int, parts: int) -> None:
        if sheet := self.state.artwork.sheet:
            self._resize(axis, max(1, sheet.size[axis] // parts))

    def _resize(self, axis: int, side: int) -> None:
        if sheet := self.state.artwork.sheet:
            width, height = self.state.draft.size
            size = (width, side) if axis else (side, height)
            self.state.change(cutting.with_size(self.state.draft, sheet, size), ("size", axis))

    def _type_colour(self, typed: str) -> None:
        draft = cutting.with_colour(self.state.draft, None)
        self.state.change(draft.put(ANIMATION, "Transparent Color", typed.strip() or None), "colour")

    def _trim_sheet(self) -> None:
        if cleared := self.state.artwork.cleared:
            self.state.change(cutting.trimmed(self.state.draft, cleared))

    def refresh(self) -> None:
        sheet = self.state.artwork.sheet
        self._trim.enabled = sheet is not None and cutting.has_remainder(sheet, self.state.draft.size)
        self._window.layout()
        super().refresh()

    def layout(self) -> None:
        buttons, room = self.rect.inset(14).cut_bottom(LINE, 12)
        fields, room = room.cut_bottom(2 * self._fields[0].height_for(room.width) + 10, 4)
        self._advice, room = room.cut_bottom(30, 4)
        self.view.room = room.height - 20
        self._window.place(room)
        for field, cell in zip(self._fields, fields.cells(3, 2, 10), strict=True):
            field.place(cell)
        self._buttons.place(buttons)

    def draw(self, canvas: Canvas) -> None:
        advice = _("Each box should hold one drawing. Click a colour to make it transparent.")
        canvas.text(advice, self._advice, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)
