"""A picture that is painted on while it is shown."""

from __future__ import annotations

from collections import deque

from playshelf.ui.drawing.bitmap import Bitmap

_CHANGES_KEPT = 64


class Surface:
    """Opaque RGBA, top row first. Write to `pixels`, for instance through `numpy.frombuffer`, then call `changed`.

    `Canvas.surface` shows it. Only the rows that changed go to the graphics card again.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray(b"\xff") * (width * height * 4)
        self._bitmap = Bitmap(width, height, self.pixels, deque([(0, 0, height)], maxlen=_CHANGES_KEPT))

    def changed(self, top: int = 0, bottom: int | None = None) -> None:
        """The rows from `top` up to, but not including, `bottom`."""
        assert self._bitmap.changes
        bottom = self.height if bottom is None else min(self.height, bottom)
        self._bitmap.changes.append((self._bitmap.version + 1, max(0, top), bottom))
