"""Joins a pyglet window to the shell: its events in, and a frame out whenever one differs from the last."""

from __future__ import annotations

import math
import signal
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pyglet
from pyglet.window import key, mouse

from playshelf.shell.shell import Shell
from playshelf.shell.window import memory
from playshelf.shell.window.graphics import flip_keeps_pixels
from playshelf.shell.window.installer_request import close_for_installer
from playshelf.shell.window.window_size import LEAST_SIZE
from playshelf.system.close_request import when_asked_to_close
from playshelf.ui.drawing.canvas import Sketch
from playshelf.ui.drawing.changes import changed_part
from playshelf.ui.drawing.painter import Painter
from playshelf.ui.drawing.still_layer import StillLayer

_FRAME = 1 / 60
_INSTANT = 1e-4
_MOST_OF_THE_WINDOW = 0.8
_KEY_NAMES = {"return": "enter", "num_enter": "enter"}
_MODIFIERS = ("shift", "ctrl", "alt", "command", "option", "meta", "windows", "lock")
_HELD = {"shift": key.MOD_SHIFT, "alt": key.MOD_ALT | key.MOD_OPTION}


def key_name(symbol: int, modifiers: int = 0) -> str:
    name: str = key.symbol_string(symbol).lower()
    name = _KEY_NAMES.get(name, name).removeprefix("num_").removeprefix("_")
    if name.endswith(_MODIFIERS):
        return ""
    if modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
        return f"ctrl+{name}"
    return "shift+tab" if name == "tab" and modifiers & key.MOD_SHIFT else name


def _never_blank(window: Any) -> None:
    """Without a compositor, X11 blacks out what a desktop pet uncovers, until the next frame is drawn."""
    if hasattr(window, "_x_display"):
        from pyglet.libs.x11 import xlib

        for each in {window._window, window._view}:
            xlib.XSetWindowBackgroundPixmap(window._x_display, each, 0)


class Screen:
    """The methods named on_… are pyglet's event handlers."""

    def __init__(self, window: Any, shell: Shell) -> None:
        self._window, self._shell, self._stage = window, shell, shell.stage
        self._painter = Painter(window)
        self._still_layer = StillLayer(self._painter)
        self._shown: Sketch | None = None
        self._keeps_pixels: bool | None = None
        self._time = self._painted = time.monotonic()
        self._due = math.inf
        self._pointer_hidden = self._keyboard_held = self._untidy = False
        self._fullscreen = shell.household.fills_the_screen
        self._stage.paste = window.get_clipboard_text
        self._stage.resize(*window.get_framebuffer_size())
        shell.release_textures = self._release
        shell.quit = pyglet.app.exit
        loop = pyglet.app.platform_event_loop
        for event in ("on_wake", "on_installer_request", "on_terminate"):
            window.register_event_type(event)
        shell.wake = lambda: loop.post_event(window, "on_wake")
        window.push_handlers(self)

    def run(self) -> None:
        self._window.set_minimum_size(*LEAST_SIZE)
        self._window.set_visible()
        _never_blank(self._window)
        self._frame()
        when_asked_to_close(lambda: pyglet.app.platform_event_loop.post_event(self._window, "on_installer_request"))
        if sys.platform == "linux":
            signal.signal(signal.SIGTERM, _end_in_order)
        pyglet.app.run(None)

    def _catch_up(self) -> None:
        before, self._time = self._time, time.monotonic()
        self._shell.advance(self._time - before)

    def _send(self, call: Callable[..., object], *arguments: object) -> bool:
        # Time first, so that a tween started by this input begins now and not when the window fell idle.
        self._catch_up()
        self._shell.guarded(call, *arguments)
        self._frame_in(0)
        return True

    def _frame_in(self, seconds: float) -> None:
        due = max(time.monotonic() + seconds, self._painted + _FRAME)
        if due < self._due:
            self._due = due
            pyglet.clock.unschedule(self._frame)
            # pyglet counts from its last tick, and runs whatever was due by then before it reads input again.
            # Slow frames would thus follow one another for 0.2 s with every click kept waiting.
            pyglet.clock.get_default().update_time()
            pyglet.clock.schedule_once(self._frame, max(_INSTANT, due - time.monotonic()))

    def _frame(self, _elapsed: float = 0) -> None:
        self._due = math.inf
        self._window.switch_to()
        self._catch_up()
        self._follow_shell()
        self._stage.pictures.hurried = self._stage.clock.wait() == 0
        self._show(self._shell.draw())
        self._painted = self._time
        if self._untidy and not self._shell.visit:  # Only now, so that the menu does not wait for it.
            self._untidy = False
            memory.give_back()
        if (wait := self._stage.clock.wait()) < math.inf:
            self._frame_in(wait - (time.monotonic() - self._time))

    def _show(self, sketch: Sketch) -> None:
        if (part := changed_part(self._shown, sketch)) is None:
            return
        before, self._shown = self._shown, sketch
        if not self._keeps_pixels:
            paint = partial(self._painter.paint, sketch)
        elif part.width * part.height < _MOST_OF_THE_WINDOW * math.prod(sketch.size):
            paint = partial(self._painter.paint, sketch, part)
        else:
            paint = partial(self._still_layer.paint, before, sketch)
        if not self._shell.guarded(paint):
            self.on_expose()
        elif self._keeps_pixels is None:
            self._keeps_pixels = flip_keeps_pixels(self._window)
        else:
            self._window.flip()

    def _release(self) -> None:
        self._painter.atlas.clear()
        self._still_layer.clear()
        self._untidy = True

    def _follow_shell(self) -> None:
        if (hidden := self._stage.cursor is not None) != self._pointer_hidden:
            self._pointer_hidden = hidden
            self._window.set_mouse_visible(not hidden)
        if (fullscreen := self._shell.household.fills_the_screen) != self._fullscreen:
            self._fullscreen = fullscreen
            self._window.set_fullscreen(fullscreen)
            _never_blank(self._window)
            self.on_resize(0, 0)
        # Otherwise Alt-Tab and the like would lead out of a kiosk.
        if (held := self._shell.household.settings["kiosk"] and not self._shell.unlocked) != self._keyboard_held:
            self._keyboard_held = held
            self._window.set_exclusive_keyboard(held)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return x, self._stage.pixels[1] - 1 - y

    def on_wake(self) -> None:
        self._frame_in(0)
        if sys.platform != "linux":  # pyglet has already chosen how long to sleep, and would miss the frame.
            pyglet.app.platform_event_loop.notify()

    def on_installer_request(self) -> None:
        self._send(close_for_installer, self._shell)
        self.on_wake()

    def on_terminate(self) -> None:
        """macOS is about to end the process, without returning from `run`."""
        self._shell.close()

    def on_expose(self) -> None:
        self._shown = None
        self._frame_in(0)

    def on_draw(self) -> None:
        """Windows draws this way while the window is being dragged."""
        self._shown = None
        self._painter.paint(self._shell.draw())

    def on_resize(self, _width: int, _height: int) -> bool:
        self._shown = None
        return self._send(self._stage.resize, *self._window.get_framebuffer_size())

    def on_scale(self, _scale: float, _dpi: int) -> None:
        self.on_resize(0, 0)

    def on_close(self) -> bool:
        return self._send(self._shell.ask_to_quit)

    def on_deactivate(self) -> None:
        self._send(self._stage.let_go)
        self._shell.attendance.counter.left_alone()

    def on_mouse_motion(self, x: float, y: float, _dx: float, _dy: float) -> None:
        self._shell.mixer.wake()
        self._send(self._stage.move, *self._at(x, y))

    def on_mouse_drag(self, x: float, y: float, _dx: float, _dy: float, _buttons: int, _modifiers: int) -> None:
        self._send(self._stage.move, *self._at(x, y))

    def on_mouse_leave(self, _x: float, _y: float) -> None:
        self._send(self._stage.pointer_left)

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        # A small child presses either button and means the same.
        if button in (mouse.LEFT, mouse.RIGHT):
            self._send(self._stage.press, *self._at(x, y))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button in (mouse.LEFT, mouse.RIGHT):
            self._send(self._stage.release, *self._at(x, y))

    def on_mouse_scroll(self, _x: float, _y: float, _across: float, up: float) -> None:
        self._send(self._stage.wheel, up)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """Always handled, or pyglet would close the window on Esc."""
        name = key_name(symbol, modifiers)
        self._stage.modifiers = frozenset(word for word, mask in _HELD.items() if modifiers & mask)
        return not name or self._send(self._stage.key, name)

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self._send(self._stage.key_up, key_name(symbol))

    def on_text(self, text: str) -> None:
        self._send(self._stage.typed, text)

    def on_file_drop(self, _x: float, _y: float, paths: list[str]) -> None:
        self._send(self._shell.drop, [Path(path) for path in paths])


def _end_in_order(_number: int, _frame: object) -> None:
    """A computer that shuts down asks so. The last game is saved, and sent to a class. Asked twice, it just ends."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    pyglet.app.exit()
