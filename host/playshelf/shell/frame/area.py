"""An activity's part of the window: its own coordinates, clipped, with its input."""

from __future__ import annotations

import math
from collections.abc import Iterator

from playshelf.contract.activity import Activity
from playshelf.ui import Canvas, Drawable, Rect, Widget, theme

_HOSTS_KEYS = {"tab", "shift+tab", "escape", "f1", "ctrl+n"}
_NAVIGATION = {"left", "right", "up", "down", "enter", "space"}


def overrides(activity: Activity, method: str) -> bool:
    return getattr(type(activity), method) is not getattr(Activity, method)


class AreaWidget(Widget):
    control = True
    clips = True

    def __init__(self) -> None:
        super().__init__()
        self.activity: Activity | None = None
        """Set once it has a game to show."""
        self.cursor: Drawable | None = None
        self.scale = 1.0
        self.waiting_since: float | None = None

    @property
    def own_rect(self) -> Rect:
        return Rect(0, 0, self.rect.width, self.rect.height)

    def place(self, rect: Rect) -> None:
        scale = self._kit_stage.scale if self._kit_stage else self.scale
        changed = (rect[2:], scale) != (self.rect[2:], self.scale)
        self.rect, self.offset, self.scale = rect, (rect.x, rect.y), scale
        if changed and self.activity:
            self.activity.resize()

    def _kit_paint(self, canvas: Canvas) -> None:
        if not self.visible:
            return
        if self.waiting_since is not None and self._kit_stage:
            self._draw_waiting(canvas, self._kit_stage.clock.now - self.waiting_since)
        elif self.activity:
            with canvas.clipped(self.rect), canvas.moved(*self.offset):
                self.activity.draw(canvas)
                for child in self.children:
                    child._kit_paint(canvas)

    def _draw_waiting(self, canvas: Canvas, seconds: float) -> None:
        x, y = self.rect.centre
        with canvas.moved(opacity=(seconds - 0.15) * 4):
            for dot in range(3):
                hop = max(0, math.sin(seconds * 7 - dot)) * 26
                canvas.circle(x + (dot - 1) * 56, y - hop, 18, theme.TILE_COLOURS[dot * 4], shadow=True)

    @property
    def _live(self) -> Activity | None:
        return self.activity if self.waiting_since is None else None

    def _kit_controls(self) -> Iterator[Widget]:
        if self._live and self.visible:
            yield from (each for each in super()._kit_controls() if each is not self or overrides(self._live, "key"))

    def _kit_find(self, x: float, y: float) -> Widget | None:
        return super()._kit_find(x, y) if self._live else None

    def press(self, x: float, y: float) -> None:
        if self._live:
            if overrides(self._live, "key"):
                self.take_focus()
            self._live.press(x - self.rect.x, y - self.rect.y)

    def drag(self, x: float, y: float) -> None:
        if self._live:
            self._live.drag(x - self.rect.x, y - self.rect.y)

    def release(self, x: float, y: float) -> None:
        if self._live:
            self._live.release(x - self.rect.x, y - self.rect.y)

    def hover(self, x: float, y: float) -> None:
        if self._live:
            self._live.hover(x - self.rect.x, y - self.rect.y)

    def _kit_hover_changed(self) -> None:
        if self._live and not self.hovered:
            self._live.hover(-1, -1)

    def key(self, name: str) -> bool:
        """Also called when the focus is elsewhere in the frame; the keys that move the focus then stay the host's."""
        ours = self._kit_stage is not None and self._kit_stage.focus is self
        if not self._live or name in _HOSTS_KEYS or (name in _NAVIGATION and not ours):
            return False
        self._live.key(name)
        return True

    def _kit_key_up(self, name: str) -> None:
        if self._live:
            self._live.key_up(name)
