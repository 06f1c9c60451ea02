"""A painting on screen, with one pixel for each of the screen's, whatever the window's size."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from playshelf import Host
from playshelf.ui import Canvas, Rect, Surface, theme
from playshelf_colouring.page_pixels import Rows
from playshelf_colouring.painting import Painting

Size = tuple[int, int]
Change = Callable[[], Rows]


class PageView:
    """A new size is painted on another thread. Meanwhile the old one is stretched, and changes wait their turn."""

    def __init__(self, host: Host, painting: Painting, rect: Rect) -> None:
        self._host, self.painting, self.rect = host, painting, rect
        self._surface = self._painted(self._size)
        self._waiting: list[tuple[Change, Callable[[], object]]] | None = None

    def place(self, rect: Rect) -> None:
        self.rect = rect
        if self._waiting is None and (size := self._size) != (self._surface.width, self._surface.height):
            self._waiting = []
            self._host.clock.work(lambda: self._painted(size), self._arrived)

    def change(self, change: Change, then: Callable[[], object]) -> None:
        if self._waiting is not None:
            self._waiting.append((change, then))
            return
        top, bottom = change()
        if bottom > top:
            self._surface.changed(top, bottom)
        then()

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-4), theme.WHITE, radius=10, shadow=True)
        canvas.surface(self._surface, self.rect, radius=6)

    @property
    def _size(self) -> Size:
        scale = self._host.area.scale
        return max(1, round(self.rect.width * scale)), max(1, round(self.rect.height * scale))

    def _painted(self, size: Size) -> Surface:
        surface = Surface(*size)
        self.painting.attach(np.frombuffer(surface.pixels, np.uint8).reshape(surface.height, surface.width, 4))
        return surface

    def _arrived(self, surface: Surface) -> None:
        waiting, self._waiting, self._surface = self._waiting or [], None, surface
        for change, then in waiting:
            self.change(change, then)
        self.place(self.rect)
