"""What Colouring and Dot to Dot both are: a paint area whose work is saved as it is made."""

from __future__ import annotations

from playshelf import Activity
from playshelf.ui import Canvas
from playshelf_colouring.screen.paint_area import PaintArea
from playshelf_colouring.work_saver import WorkSaver


class PaintingActivity(Activity):
    win_sound: str | None = None
    """The paint area plays its own."""
    paint_area: PaintArea
    _saver: WorkSaver | None = None

    def _keep(self) -> None:
        assert self._saver
        self._saver.keep(self.paint_area.painting.marks)

    def _keep_finished(self) -> None:
        assert self._saver
        self._saver.keep_finished(self.paint_area.painting.marks)

    def pause(self) -> None:
        """The requester is to show the work as it stands."""
        self.leave()

    def leave(self) -> None:
        if self._saver:
            self._saver.flush()

    def resize(self) -> None:
        self.paint_area.resize()

    def draw(self, canvas: Canvas) -> None:
        self.paint_area.draw(canvas)

    def hover(self, x: float, y: float) -> None:
        self.paint_area.hover(x, y)

    def press(self, x: float, y: float) -> None:
        self.paint_area.press(x, y)

    def drag(self, x: float, y: float) -> None:
        self.paint_area.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.paint_area.release(x, y)

    def key(self, name: str) -> None:
        self.paint_area.key(name)

    def key_up(self, name: str) -> None:
        self.paint_area.key_up(name)
