"""The page where an action is built by clicking frames."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import Translator
from playshelf.ui import Button, Canvas, Chip, LiveGallery, Rect, theme
from playshelf_screenmate.editor import edits
from playshelf_screenmate.editor.parts import LINE, SKY, Page, Strip
from playshelf_screenmate.editor.state import EditorState
from playshelf_screenmate.pet import Frame

_ = Translator(__name__)


class _FrameTile(Button):
    def __init__(
        self, state: EditorState, caption: str, frame: Callable[[], Frame], action: Callable[[], object]
    ) -> None:
        super().__init__(caption, "", action)
        self._state, self._frame = state, frame

    def draw_face(self, canvas: Canvas) -> Rect:
        frame = self._frame()
        canvas.box(self.rect, SKY, radius=16, shadow=self.hovered)
        self._state.draw_frame(canvas, frame, self.rect.inset(5))
        tag = Rect(self.rect.x + 4, self.rect.y + 4, 40 if frame.mirrored else 30, 22)
        canvas.box(tag, theme.FOCUS if frame.mirrored else theme.BLUE, radius=8)
        canvas.text(f"{'r' * frame.mirrored}{frame.image}", tag, size=17, bold=True, colour=theme.WHITE)
        return self.rect


class FramesPage(Page):
    about_action = True

    def __init__(self, state: EditorState) -> None:
        self._chosen, self._action, self._steps = 0, 0, 0
        self._film = LiveGallery(
            lambda: range(self._steps), self._step_tile, selected=lambda index: index == self._chosen, width=72
        )
        self._sheet = LiveGallery(self._images, self._sheet_tile, width=84)
        self._tools = Strip(
            (Chip(_("Earlier"), "left", partial(self._move, -1)), LINE),
            (Chip(_("Later on"), "right", partial(self._move, 1)), LINE),
            (Chip(_("Mirror"), "🔄", self._mirror), 0),
            (Chip(_("Remove frame"), "🗑️", self._remove), 0),
        )
        super().__init__(state, self._film, self._tools, self._sheet)

    def _step_tile(self, index: int) -> Button:
        caption = _("Step {number}").format(number=index + 1)
        return _FrameTile(self.state, caption, lambda: self.state.action.frames[index], partial(self._choose, index))

    def _images(self) -> range:
        """The numbers of the sheet's frames that are in use."""
        count = min(len(self.state.artwork.images), self.state.draft.number("Num Of Image") or 4096)
        return range(1, count + 1 if self.state.number else 0)

    def _sheet_tile(self, image: int) -> Button:
        caption = _("Frame {number}").format(number=image)
        return _FrameTile(self.state, caption, partial(Frame, image), partial(self._insert, image))

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.refresh()

    def _store(self, frames: list[Frame], chosen: int) -> None:
        self._chosen = chosen
        self.state.change(edits.with_frames(self.state.draft, self.state.number, frames))
        self._film.reveal_cell(self._chosen)

    def _insert(self, image: int) -> None:
        frames = list(self.state.action.frames)
        frames.insert(self._chosen + 1, Frame(image))
        self._store(frames, self._chosen + 1)

    def _mirror(self) -> None:
        frames = list(self.state.action.frames)
        frames[self._chosen] = replace(frames[self._chosen], mirrored=not frames[self._chosen].mirrored)
        self._store(frames, self._chosen)

    def _remove(self) -> None:
        frames = list(self.state.action.frames)
        del frames[self._chosen]
        self._store(frames, self._chosen)

    def _move(self, way: int) -> None:
        frames = list(self.state.action.frames)
        place = max(0, min(len(frames) - 1, self._chosen + way))
        frames.insert(place, frames.pop(self._chosen))
        self._store(frames, place)

    def refresh(self) -> None:
        action, steps = self.state.number, len(self.state.action.frames)
        changed = (action, steps) != (self._action, self._steps)
        self._chosen = min(self._chosen, steps - 1) if action == self._action and self._chosen >= 0 else steps - 1
        self._action, self._steps = action, steps
        super().refresh()
        if changed:
            self._film.reveal_cell(self._chosen)
        for tool in self._tools.children:
            tool.enabled = steps > 0

    def layout(self) -> None:
        film, room = self.rect.inset(14, 12).cut_top(190 if self.rect.height > 540 else 108, 8)
        tools, room = room.cut_top(LINE, 6)
        self._advice, room = room.cut_top(32)
        self._film.place(film)
        self._film.reveal_cell(self._chosen)
        self._tools.place(tools)
        self._sheet.place(room)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._film.rect, theme.PLATE, radius=20)
        if not self.state.action.frames:
            canvas.text(_("This action has no frames yet."), self._film.rect, size=22, colour=theme.SOFT_INK)
        canvas.text(_("Click a frame to add it after the ticked one."), self._advice, size=20, colour=theme.SOFT_INK)
