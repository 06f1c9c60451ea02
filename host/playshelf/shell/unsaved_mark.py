"""The mark that shows on every screen while something is not saved, and the timer that tries to save it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from playshelf.clock.protocols import Timer
from playshelf.shell.frame.area import AreaWidget
from playshelf.store.notices import Notices
from playshelf.translation import _
from playshelf.ui import Canvas, Dialog, Rect, Widget, theme
from playshelf.ui.widgets.stage import Stage

_RETRY_SECONDS = 2
_SIZES = 48, 32, 16
_MARGIN = 4


class UnsavedMark(Widget):
    """It joins whichever screen or dialog is on top, so the pointer and the keyboard reach it like any control."""

    control = True

    def __init__(self, stage: Stage, notices: Notices) -> None:
        super().__init__()
        self._stage, self._notices = stage, notices
        self._retry: Timer | None = None
        self._dialog: Dialog | None = None

    def follow(self) -> None:
        """Before each frame."""
        if not self._notices.unsaved:
            if self.parent:
                self.parent.remove(self)
            if self._dialog:
                self._dialog.close()
            return
        if self._retry is None:
            self._retry = self._stage.clock.after(_RETRY_SECONDS, self._try_again)
        self.caption, top = _("Not saved yet"), self._stage.top
        if top.children[-1:] != [self]:
            top.add(self)
        self.place(self._free_place())

    def _try_again(self) -> None:
        self._stage.clock.work(self._notices.retry, lambda _safe: setattr(self, "_retry", None))

    def _free_place(self) -> Rect:
        """Clear of the controls under a dialog too, so that it stays where it is when one opens."""
        layers = (self._stage.screen, *self._stage.dialogs)
        controls = [each for layer in layers for each in _controls_in(layer) if each is not self]
        areas = [each for each in controls if isinstance(each, AreaWidget)]
        buttons = [each._kit_seen_rect() for each in controls if each not in areas]

        def free_places(size: float, taken: list[Rect]) -> Iterator[Rect]:
            for place in _along_the_edges(self._stage.rect.inset(_MARGIN), size):
                if not any((part := place.overlap(rect)).width > 0 and part.height > 0 for rect in taken):
                    yield place

        def from_the_best() -> Iterator[Rect]:
            yield from free_places(_SIZES[0], buttons + [area._kit_seen_rect() for area in areas])
            # The toolbar is full, so it goes into the activity's own room, clear of what can be pressed there.
            targets = [target.rect.moved(*area.offset) for area in areas for target in area.targets()]
            for size in _SIZES:
                yield from free_places(size, buttons + targets)

        return next(from_the_best(), Rect(0, 0, _SIZES[-1], _SIZES[-1]))

    def draw(self, canvas: Canvas) -> None:
        size = self.rect.width
        canvas.box(self.rect, theme.GOLD, radius=size / 2)
        canvas.box(self.rect.inset(size / 14), theme.WHITE, radius=size / 2)
        canvas.picture("💾", self.rect.inset(size * 0.2))
        canvas.picture("⚠️", Rect(self.rect.x + size * 0.5, self.rect.y + size * 0.5, size / 2, size / 2))
        if self.focused:
            canvas.focus_ring(self.rect.inset(3))

    def release(self, x: float, y: float) -> None:
        if self.rect.contains(x, y):
            self._explain()

    def key(self, name: str) -> bool:
        if pressed := name in ("enter", "space"):
            self._explain()
        return pressed

    def _explain(self) -> None:
        if self._dialog not in self._stage.dialogs:
            text = f"{self._notices.why_unsaved}\n\n" + _("This mark goes when everything is saved.")
            self._open(Dialog.message(_("For a grown-up"), "💾", text, width=860))

    def ask_before_quitting(self, quit: Callable[[], object]) -> None:
        if self._dialog:
            self._dialog.close()
        text = f"{self._notices.why_unsaved}\n\n" + _("If you quit now, what is not saved is lost.")
        dialog = Dialog(_("For a grown-up"), "💾", text, width=860)
        dialog.button(_("Back"), "no", default=True)
        dialog.button(_("Quit"), "👋", quit)
        self._open(dialog)

    def _open(self, dialog: Dialog) -> None:
        self._dialog = dialog
        self._stage.open(dialog)


def _controls_in(widget: Widget) -> Iterator[Widget]:
    """Also those that cannot be used just now."""
    if widget.visible:
        if widget.control:
            yield widget
        for child in widget.children:
            yield from _controls_in(child)


def _along_the_edges(room: Rect, size: float) -> Iterator[Rect]:
    """The corners first."""
    left, right, top, bottom = room.x, room.right - size, room.y, room.bottom - size
    corners = [(right, top), (left, top), (right, bottom), (left, bottom)]
    across = [(x, y) for y in (top, bottom) for x in range(int(right), int(left), -16)]
    down = [(x, y) for x in (right, left) for y in range(int(top), int(bottom), 16)]
    return (Rect(x, y, size, size) for x, y in (*corners, *across, *down))
