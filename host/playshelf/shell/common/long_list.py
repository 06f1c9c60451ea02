"""A widget of hundreds of parts inside a `Scroll`, which draws only those that can be seen."""

from __future__ import annotations

from playshelf.ui import Canvas, Widget

_MARGIN = 12
"""For the shadow or the tick of a part that is just out of sight."""


class LongList(Widget):
    def _kit_paint(self, canvas: Canvas) -> None:
        if not self.visible:
            return
        self.draw(canvas)
        seen = self._kit_seen_rect().moved(0, self.rect.y - self._kit_window_rect().y)
        for child in self.children:
            if child.rect.bottom > seen.y - _MARGIN and child.rect.y < seen.bottom + _MARGIN:
                child._kit_paint(canvas)
