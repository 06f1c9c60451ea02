"""Holds the screen and the dialogs over it, and sends each input to the widget it is meant for."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from playshelf.clock.protocols import Timer
from playshelf.clock.timeline import Timeline
from playshelf.clock.workers import Workers
from playshelf.media import Source
from playshelf.ui.drawing.canvas import Canvas, Sketch
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable, Pictures
from playshelf.ui.widgets.focus import next_control
from playshelf.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from playshelf.ui.widgets.word_recording import Recorder

FAR_AWAY = -1e6
_DESIGN_SIZE = 1280, 800
_DOUBLE_CLICK_SECONDS = 0.5
_REST_SECONDS = 0.35
_LONG_PRESS_SECONDS, _ONLY_ASKING_SECONDS = 0.5, 1.3
_FINGER_SECONDS = 0.05
"""A touch comes down at once on what it reaches. A mouse has to get there first."""
_SLOP = 14
_WHEEL_STEP = 110
_CURSOR_SIZE = 56
_BIG_ARROW = "pointer"
"""Its tip is in the middle of its picture."""
_REPEATING = {"backspace", "delete", "left", "right", "up", "down"}


class Stage:
    """Input comes in window pixels from the top left, and goes on in units."""

    recorder: Callable[[], Recorder]
    """Set by whoever shows record buttons on it."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.workers = Workers(wake)
        self.clock = Timeline(self.workers)
        self.pictures = Pictures(self.workers)
        self.sound: Callable[[str], object] = lambda name: None
        self.announce: Callable[[Sequence[str | Source]], object] = lambda words: None
        self.read_out: Callable[[Widget], object] = lambda control: None
        """Called when the pointer or the focus has rested on a control."""
        self.paste: Callable[[], str] = lambda: ""
        self.on_cover: Callable[[], None] = lambda: None
        """Called when a dialog opens or closes."""
        self.switch: Callable[[str], bool] | None = None
        """While switch scanning is on, it is offered each key first."""
        self.less_motion = self.high_contrast = self.big_pointer = False
        self.text_scale = 1.0
        self.screen = Widget()
        self.dialogs: list[Widget] = []
        self.overlay = Widget()
        """Drawn over everything, and takes no input."""
        self.overlay._kit_root_of = self
        self.hovered: Widget | None = None
        self.keyboard = False
        self.modifiers: frozenset[str] = frozenset()
        """Those held with the last key."""
        self.last_input = 0.0
        """The clock's time when the pointer or a key was last used."""
        self._focus: dict[Widget, Widget] = {}
        self._pressed: Widget | None = None
        self._pointer = FAR_AWAY, FAR_AWAY
        self._last_press = (-math.inf, FAR_AWAY, FAR_AWAY)
        self._layer_changed = False
        self._last_action = self._hovered_since = 0.0
        self._vanished: tuple[float, list[Rect]] = (-math.inf, [])
        """When a dialog last closed by itself, and where its buttons were."""
        self._scrolling = self._key_moved_focus = False
        self._held: dict[str, Widget] = {}
        self._repeat: Timer | None = None
        self._resting: Timer | None = None
        self.resize(*_DESIGN_SIZE)

    def resize(self, width: int, height: int) -> None:
        """Whatever the window's shape, its short side has at least 800 units and its long side at least 1280."""
        self.pixels = width, height = max(1, width), max(1, height)
        self.scale = min(max(width, height) / _DESIGN_SIZE[0], min(width, height) / _DESIGN_SIZE[1])
        self.rect = Rect(0, 0, width / self.scale, height / self.scale)
        for layer in (self.screen, *self.dialogs, self.overlay):
            layer.place(self.rect)

    def show(self, screen: Widget) -> None:
        """Replaces the screen, and whatever was open over it."""
        self.let_go()
        self._note_vanishing(self.top)
        for layer in (self.screen, *self.dialogs):
            layer._kit_root_of = None
        self.dialogs.clear()
        self._focus.clear()
        self.screen = screen
        self._arrive(screen)

    def open(self, dialog: Widget) -> None:
        if dialog not in self.dialogs:
            self.let_go()
            self.dialogs.append(dialog)
            self._arrive(dialog)
            dialog._kit_opened()
            self.announce(dialog._kit_said_aloud())
            self.on_cover()

    def close(self, dialog: Widget) -> None:
        if dialog in self.dialogs:
            self.let_go()
            self._note_vanishing(dialog)
            self.dialogs.remove(dialog)
            self._focus.pop(dialog, None)
            dialog._kit_root_of = None
            self.on_cover()

    def _note_vanishing(self, layer: Widget) -> None:
        """As when slow work ends, or a friend starts the game, just as a finger is on its way to a button."""
        if self.dialogs and layer is self.top and self.clock.now - self._last_action > _DOUBLE_CLICK_SECONDS:
            self._vanished = self.clock.now, [control._kit_seen_rect() for control in self.controls()]

    def _arrive(self, layer: Widget) -> None:
        layer._kit_root_of = self
        layer.place(self.rect)

    def let_go(self) -> None:
        """Ends the press and the held keys, whose releases would otherwise never arrive."""
        self._layer_changed = True
        self._cancel_press()
        self.rest_on(None)
        self._set_hovered(None)
        for name, widget in list(self._held.items()):
            widget._kit_interrupted()
            self.key_up(name)

    def same_place_is_new(self) -> None:
        """The screen has changed under the pointer, so the second half of a double click is to be dropped."""
        self._layer_changed = True

    @property
    def top(self) -> Widget:
        return self.dialogs[-1] if self.dialogs else self.screen

    @property
    def is_pressed(self) -> bool:
        """Whether the pointer or a key is held down."""
        return bool(self._pressed or self._held)

    def controls(self) -> list[Widget]:
        return list(self.top._kit_controls())

    @property
    def cursor(self) -> Drawable | None:
        """The picture that stands for the pointer just now."""
        if self.keyboard:
            return None
        own: Drawable | None = getattr(self._pressed or self.hovered, "cursor", None)
        return _BIG_ARROW if own is None and self.big_pointer else own

    def draw(self) -> Sketch:
        sketch = Sketch(*self.pixels)
        self.pictures.begin_frame(self.pixels[0] * self.pixels[1])
        canvas = Canvas(sketch, self.scale, self.pictures)
        canvas.high_contrast, canvas._text_scale = self.high_contrast, self.text_scale
        for layer in (self.screen, *self.dialogs, self.overlay):
            layer._kit_paint(canvas)
        if (cursor := self.cursor) is not None:
            times = 3.5 if cursor is _BIG_ARROW else 2 if self.big_pointer else 1
            canvas.picture(cursor, Rect.around(*self._pointer, _CURSOR_SIZE * times))
        return sketch

    # The pointer

    def press(self, x: float, y: float) -> None:
        self._cancel_press()
        self.move(x, y)
        is_a_finger = self.clock.now - self._hovered_since < _FINGER_SECONDS
        if self.would_drop_press(x, y):
            self._last_press = (self.clock.now, *self._pointer)  # Mashing is dropped for as long as it goes on.
            return
        self._last_press, self._layer_changed = (self.clock.now, *self._pointer), False
        self.rest_on(None)
        self.keyboard = False
        self._pressed = widget = self.hovered
        if widget:
            if widget._kit_types:
                self.focus_on(widget)
            widget.press(*self._local(widget))
            if widget is self._pressed and widget._kit_named_when_held:
                self._resting = self.clock.after(_LONG_PRESS_SECONDS, lambda: self._hold(widget, is_a_finger))

    def _hold(self, widget: Widget, is_a_finger: bool) -> None:
        """A finger cannot rest on a button without pressing it. Held on after the name, it only asked."""
        if widget is self._pressed and not self._scrolling:
            self.read_out(widget)
            if is_a_finger:
                self._resting = self.clock.after(_ONLY_ASKING_SECONDS - _LONG_PRESS_SECONDS, self._cancel_press)

    def would_drop_press(self, x: float, y: float) -> bool:
        """The second half of a double click must not land on whatever the first half brought up.

        Nor must a press that comes just too late for a dialog's button.
        """
        when, buttons = self._vanished
        point = x / self.scale, y / self.scale
        if self.clock.now - when < _DOUBLE_CLICK_SECONDS and any(rect.contains(*point) for rect in buttons):
            return True
        when, *where = self._last_press
        near = math.dist(where, point) < _SLOP * 2
        return self._layer_changed and near and self.clock.now - when < _DOUBLE_CLICK_SECONDS

    def move(self, x: float, y: float) -> None:
        self.last_input = self.clock.now
        before, self._pointer = self._pointer, (x / self.scale, y / self.scale)
        if (widget := self._pressed) is None:
            found = self.top._kit_find(*self._pointer)
            # What appears under a pointer that has not moved was not asked about.
            if found is not self.hovered and before != self._pointer:
                self.rest_on(found)
            self._set_hovered(found)
            if self.hovered:
                self.hovered.hover(*self._local(self.hovered))
        elif self._scrolling:
            self._scroll(widget, before[1] - self._pointer[1])
        elif (
            not widget._kit_grabs_drags
            and abs(pull := self._last_press[2] - self._pointer[1]) > _SLOP * 2
            and self._scroll(widget, pull)
        ):
            self._scrolling = True
            widget.release(FAR_AWAY, FAR_AWAY)
        else:
            widget.drag(*self._local(widget))

    def release(self, x: float, y: float) -> None:
        self._last_action = self.clock.now
        self._pointer = x / self.scale, y / self.scale
        widget, self._pressed = self._pressed, None
        self.rest_on(None)
        if widget and not self._scrolling:
            widget.release(*self._local(widget))
        self._scrolling = False
        self.move(x, y)

    def pointer_left(self) -> None:
        if self._pressed is None:
            self.move(FAR_AWAY, FAR_AWAY)

    def wheel(self, notches: float) -> None:
        self.last_input = self.clock.now
        if not self._scroll(self.hovered or self.top, -notches * _WHEEL_STEP):
            self.top._kit_scroll(-notches * _WHEEL_STEP)

    def _scroll(self, widget: Widget, distance: float) -> bool:
        return any(above._kit_scroll(distance) for above in widget._kit_lineage())

    def _local(self, widget: Widget) -> tuple[float, float]:
        seen = widget._kit_window_rect()
        return self._pointer[0] - seen.x + widget.rect.x, self._pointer[1] - seen.y + widget.rect.y

    def _cancel_press(self) -> None:
        widget, self._pressed = self._pressed, None
        if widget and not self._scrolling:
            widget._kit_interrupted()
            widget.release(FAR_AWAY, FAR_AWAY)
        self._scrolling = False

    def rest_on(self, widget: Widget | None) -> None:
        """Has it read out in a moment, unless the pointer or the focus moves on."""
        if self._resting:
            self._resting.cancel()
        self._resting = self.clock.after(_REST_SECONDS, lambda: self.read_out(widget)) if widget else None

    def _set_hovered(self, widget: Widget | None) -> None:
        before, self.hovered = self.hovered, widget
        if before is not widget:
            self._hovered_since = self.clock.now
            for changed in filter(None, (before, widget)):
                changed._kit_hover_changed()

    # The keyboard

    @property
    def focus(self) -> Widget | None:
        """The control with the keyboard: the one last given it, if it is still there, or else the first."""
        top, chosen = self.top, self._focus.get(self.top)
        if (
            chosen
            and chosen.enabled
            and all(each.visible for each in chosen._kit_lineage())
            and top in chosen._kit_lineage()
        ):
            return chosen
        return next(top._kit_controls(), None)

    @property
    def chosen_focus(self) -> Widget | None:
        """The control that was last given the keyboard, if any was."""
        return self._focus.get(self.top)

    def focus_on(self, widget: Widget) -> None:
        *_, root = widget._kit_lineage()
        self._focus[root] = widget
        for above in widget._kit_lineage():
            above._kit_reveal(widget._kit_window_rect())

    def key(self, name: str) -> None:
        self.last_input = self._last_action = self.clock.now
        plain = name.rpartition("+")[2]
        if plain in self._held:
            return
        if self.switch and self.switch(name):
            self._held[plain], self.keyboard = self.overlay, False
            self._key_moved_focus = True  # So that its space is not typed.
            return
        focus = self.focus
        self._held[plain] = self._send(name) or self.top
        self._key_moved_focus = self.focus is not focus
        if plain in _REPEATING and focus and focus._kit_repeats():
            self._repeat_later(0.45, name)

    def key_up(self, name: str) -> None:
        if self._repeat:
            self._repeat.cancel()
        if widget := self._held.pop(name, None):
            widget._kit_key_up(name)

    def typed(self, text: str) -> None:
        """The key that brought a text field up is not also typed into it."""
        self.last_input = self.clock.now
        if (focus := self.focus) and not (self._key_moved_focus and self._held):
            focus._kit_typed(text)

    def _repeat_later(self, seconds: float, name: str) -> None:
        def repeat() -> None:
            self._repeat_later(0.09, name)
            self._send(name)

        if self._repeat:
            self._repeat.cancel()
        self._repeat = self.clock.after(seconds, repeat)

    def _send(self, name: str) -> Widget | None:
        shown, focus = self.keyboard, self.focus
        self.keyboard = shown or name != "escape"
        for widget in (focus or self.top)._kit_lineage():
            if widget.key(name):
                return widget
        # The first arrow only shows where the focus is.
        if focus and (shown or "tab" in name) and (target := next_control(self.controls(), focus, name)):
            self.focus_on(target)
            self.sound("hover")
            self.rest_on(target)
        return None
