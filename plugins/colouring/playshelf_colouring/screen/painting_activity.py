"""The base of Colouring and Dot to Dot: it passes the host's calls on to a paint area."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from playshelf import Activity, Target
from playshelf.ui import Canvas, Rect
from playshelf_colouring.hanging import catch_up
from playshelf_colouring.screen.paint_area import PaintArea

_CATCH_UP_SECONDS = 0.4


class InputListener(Protocol):
    def hover(self, x: float, y: float) -> None: ...
    def press(self, x: float, y: float) -> None: ...
    def drag(self, x: float, y: float) -> None: ...
    def release(self, x: float, y: float) -> None: ...
    def key(self, name: str) -> None: ...


class PaintingActivity(Activity):
    win_sound: str | None = None
    """The paint area plays its own."""
    paint_area: PaintArea

    def start(self) -> None:
        self.paint_area = PaintArea(self.host)
        self._catch_up_soon()

    def resume(self) -> None:
        """A grown-up may have removed a painting."""
        self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        self.host.clock.after(_CATCH_UP_SECONDS, partial(catch_up, self.host))

    def targets(self) -> list[Target]:
        return self.paint_area.targets()

    def nudge_places(self, count: int) -> list[Rect]:
        return self.paint_area.nudge_places(count)

    @property
    def _listener(self) -> InputListener:
        """What has the pointer and the keys."""
        return self.paint_area

    def pause(self) -> None:
        """The requester is to show the work as it stands."""
        self.leave()

    def leave(self) -> None:
        self.paint_area.flush()

    def resize(self) -> None:
        self.paint_area.resize()

    def draw(self, canvas: Canvas) -> None:
        self.paint_area.draw(canvas)

    def hover(self, x: float, y: float) -> None:
        self._listener.hover(x, y)

    def press(self, x: float, y: float) -> None:
        self._listener.press(x, y)

    def drag(self, x: float, y: float) -> None:
        self._listener.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self._listener.release(x, y)

    def key(self, name: str) -> None:
        self._listener.key(name)

    def key_up(self, name: str) -> None:
        self.paint_area.key_up(name)
