"""A widget of hundreds of parts inside a `Scroll`, which draws only those that can be seen."""

from __future__ import annotations

from playshelf.ui import Canvas, Dialog, Rect, Widget
from playshelf.ui.widgets.stage import Stage

_MANY = 40
_MARGIN = 12
"""For the shadow or the tick of a part that is just out of sight."""


class LongList(Widget):
    def _kit_paint(self, canvas: Canvas) -> None:
        if not self.visible:
            return
        self.draw(canvas)
        shift = self.rect.y - self._kit_window_rect().y
        seen, cover = self._kit_seen_rect().moved(0, shift), self._cover()
        cover = cover and cover.moved(0, shift)
        for child in self.children:
            if child.rect.bottom > seen.y - _MARGIN and child.rect.y < seen.bottom + _MARGIN:
                part = child.rect.inset(-4).overlap(seen)
                if not (cover and cover.contains(part.x, part.y) and cover.contains(part.right, part.bottom)):
                    child._kit_paint(canvas)

    def _cover(self) -> Rect | None:
        """What a dialog over it hides."""
        if len(self.children) > _MANY and isinstance(stage := self._kit_stage, Stage):
            top = stage.top
            if isinstance(top, Dialog) and top._kit_grown == 1 and top not in self._kit_lineage():
                return top._kit_card.inset(_MARGIN / 2)
        return None
