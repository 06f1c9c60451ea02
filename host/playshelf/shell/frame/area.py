"""An activity's part of the window: its own coordinates, clipped, with its input and its targets' focus."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from playshelf.contract.activity import Activity, overrides
from playshelf.contract.targets import Pointer, Target
from playshelf.media import Source
from playshelf.play.quiz.quiz import Quiz
from playshelf.play.target_focus import TargetFocus, gives_targets, target_at
from playshelf.ui import ARROWS, Canvas, Drawable, Rect, Widget, theme

_HOSTS_KEYS = {"tab", "shift+tab", "escape", "f1", "ctrl+n"}
_NAVIGATION = {"left", "right", "up", "down", "enter", "space"}


class AreaWidget(Widget):
    control = True
    clips = True

    def __init__(self) -> None:
        super().__init__()
        self.activity = None
        self.cursor: Drawable | None = None
        self.scale = 1.0
        self.waiting_since: float | None = None

    @property
    def activity(self) -> Activity | None:
        """Set once it has a game to show, and again for each game."""
        return self._activity

    @activity.setter
    def activity(self, activity: Activity | None) -> None:
        self._activity, self._focus = activity, TargetFocus()
        self._gives_targets = activity is not None and gives_targets(activity)
        self._pointer: Pointer | None = None
        """What has the present press."""
        self._resting: tuple[float, float] | None = None
        """Where the pointer last was."""
        self._by_keys = False
        """The focus has come to a target since the pointer did."""

    def targets(self) -> Sequence[Target]:
        """What can be pressed now, in the area's own coordinates."""
        return list(self._live.targets()) if self._live and self._gives_targets and self.visible else ()

    def _focusable(self) -> list[Target]:
        return [target for target in self.targets() if target.focusable]

    @property
    def own_rect(self) -> Rect:
        return Rect(0, 0, self.rect.width, self.rect.height)

    def place(self, rect: Rect) -> None:
        scale = self._kit_stage.scale if self._kit_stage else self.scale
        changed = (rect[2:], scale) != (self.rect[2:], self.scale)
        self._focus.stretch(rect.width / (self.rect.width or 1), rect.height / (self.rect.height or 1))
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
                if self.focused and (target := self._focus.among(self._focusable())):
                    with canvas.moved(angle=target.angle, about=target.rect.centre):
                        canvas.focus_ring(target.rect, target.radius)

    def _draw_waiting(self, canvas: Canvas, seconds: float) -> None:
        x, y = self.rect.centre
        with canvas.moved(opacity=(seconds - 0.15) * 4):
            for dot in range(3):
                hop = max(0, math.sin(seconds * 7 - dot)) * 26
                canvas.circle(x + (dot - 1) * 56, y - hop, 18, theme.TILE_COLOURS[dot * 4], shadow=True)

    @property
    def _live(self) -> Activity | None:
        return self.activity if self.waiting_since is None else None

    @property
    def _takes_keys(self) -> bool:
        return self._live is not None and (self._gives_targets or overrides(self._live, "key"))

    def _kit_controls(self) -> Iterator[Widget]:
        if self._live and self.visible:
            yield from (each for each in super()._kit_controls() if each is not self or self._takes_keys)

    def _kit_typed(self, text: str) -> None:
        if isinstance(self._live, Quiz):
            self._live._kit_typed(text)

    def _kit_find(self, x: float, y: float) -> Widget | None:
        return super()._kit_find(x, y) if self._live else None

    def press(self, x: float, y: float) -> None:
        if not self._live:
            return
        if self._takes_keys:
            self.take_focus()
        x, y = x - self.rect.x, y - self.rect.y
        target = target_at(self.targets(), x, y)
        self._pointer, self._resting = target.pointer if target else self._live, (x, y)
        if target and target.focusable:
            self._focus.put_on(target)
        if self._pointer is not None:
            self._pointer.press(x, y)
        elif target:
            target.press()

    def press_target(self, target: Target) -> None:
        """As Enter or a switch does."""
        self._focus.put_on(target)
        target.press()

    def drag(self, x: float, y: float) -> None:
        if self._live and self._pointer is not None:
            self._pointer.drag(x - self.rect.x, y - self.rect.y)

    def release(self, x: float, y: float) -> None:
        pointer, self._pointer = self._pointer, None
        self._resting = x - self.rect.x, y - self.rect.y
        if self._live and pointer is not None:
            pointer.release(*self._resting)

    def hover(self, x: float, y: float) -> None:
        before, targets = self._resting, self.targets()
        self._resting = x, y = x - self.rect.x, y - self.rect.y
        if self._kit_stage and before and target_at(targets, x, y) is not target_at(targets, *before):
            self._by_keys = False
            self._kit_stage.rest_on(self)
        if self._live:
            self._live.hover(x, y)

    def _kit_said_aloud(self) -> Sequence[str | Source]:
        if self.focused and (self._by_keys or not self.hovered):
            target = self._focus.among(self._focusable())
        else:
            target = target_at(self.targets(), *self._resting) if self._resting else None
        return [target.caption if target.spoken is None else target.spoken] if target else ()

    def _kit_hover_changed(self) -> None:
        if self._live and not self.hovered:
            self._live.hover(-1, -1)

    def key(self, name: str) -> bool:
        """Also called when the focus is elsewhere in the frame; the keys that move the focus then stay the host's."""
        ours = self._kit_stage is not None and self._kit_stage.focus is self
        if not self._live or name in _HOSTS_KEYS or (name in _NAVIGATION and not ours):
            return False
        if name not in _NAVIGATION or not (targets := self._focusable()):
            self._live.key(name)
        elif name not in ARROWS and (target := self._focus.among(targets)):
            self.press_target(target)
        elif self._kit_stage and (target := self._focus.towards(targets, *ARROWS[name])):
            self._focus.put_on(target)
            self._by_keys = True
            self._kit_sound("hover")
            self._kit_stage.rest_on(self)
            self._live.hover(*target.rect.centre)
        return True

    def _kit_repeats(self) -> bool:
        return bool(self._focusable())

    def _kit_key_up(self, name: str) -> None:
        if self._live:
            self._live.key_up(name)
