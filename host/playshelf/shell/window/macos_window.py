"""pyglet's window on macOS, with the faults in its keys, its wheel and its full screen mended."""

from __future__ import annotations

import math
from typing import Any

import pyglet
from pyglet.libs.darwin import cocoapy
from pyglet.libs.darwin.quartzkey import charmap
from pyglet.window import key
from pyglet.window.cocoa import CocoaWindow

from playshelf.shell.window import macos_loop
from playshelf.shell.window.window_size import Desk

_KEY_DOWN, _KEY_UP, _SCROLL = 10, 11, 22
_POINTS_IN_A_NOTCH = 110
"""What a list moves for one notch of a wheel, so that it follows the fingers on a trackpad."""


class MacWindow(CocoaWindow):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        super().__init__(*arguments, **options)
        macos_loop.quit_by_closing(self)
        macos_loop.sleep_when_idle()

    @staticmethod
    def desk(screen: Any) -> Desk:
        """Sizes are in points, which macOS scales itself."""
        free = screen.get_nsscreen().visibleFrame().size
        return Desk((screen.width, screen.height), 1, (int(free.width), int(free.height)))

    def _center_window(self) -> None:
        """pyglet's takes no account of the Dock."""
        if self._fullscreen:
            super()._center_window()
        else:
            self._nswindow.center()

    def set_fullscreen(self, fullscreen: bool = True) -> None:
        """pyglet notes the size in pixels, and restores it in points: twice as large on a Retina screen."""
        points, entering = (self._width, self._height), fullscreen and not self._fullscreen
        super().set_fullscreen(fullscreen)
        if entering:
            self._windowed_size = points

    def dispatch_event(self, name: str, *arguments: Any) -> None:
        if name == "on_key_press":
            self._key_down(*arguments)
        elif name == "on_key_release":
            self._key_up(*arguments)
        elif name == "on_mouse_scroll":
            self._scroll(*arguments)
        else:
            super().dispatch_event(name, *arguments)
        macos_loop.set_timer()

    def _key_down(self, symbol: int | None, modifiers: int) -> None:
        """A key such as é has no symbol. Its text comes apart, as any key's does."""
        event = _current_event(_KEY_DOWN)
        if event and modifiers & key.MOD_COMMAND:
            # With Cmd, a Russian or Greek keyboard gives Latin characters.
            symbol = symbol or charmap.get((cocoapy.cfstring_to_string(event.characters()) or "").upper())
            if symbol == key.Z and modifiers & key.MOD_SHIFT:  # A Mac's Redo.
                symbol, modifiers = key.Y, modifiers & ~key.MOD_SHIFT
        if symbol is None:
            return
        super().dispatch_event("on_key_press", symbol, modifiers)
        if modifiers & key.MOD_COMMAND:  # macOS does not tell when it comes up, so it would work only once.
            super().dispatch_event("on_key_release", symbol, modifiers)
        elif event:
            self._symbols_down[event.keyCode()] = symbol

    def _key_up(self, symbol: int | None, modifiers: int) -> None:
        """Under the name that it went down with, even if Shift was let go first."""
        if event := _current_event(_KEY_UP):
            symbol = self._symbols_down.pop(event.keyCode(), symbol)
        if symbol is not None:
            super().dispatch_event("on_key_release", symbol, modifiers)

    def _scroll(self, x: int, y: int, across: float, _reversed: float) -> None:
        """In notches, as on other systems, and in the direction that the Mac's own settings give."""
        if not (event := _current_event(_SCROLL)) or not (up := event.scrollingDeltaY()):
            return
        notches = up / _POINTS_IN_A_NOTCH if event.hasPreciseScrollingDeltas() else math.copysign(1, up)
        super().dispatch_event("on_mouse_scroll", x, y, across, notches)


def _current_event(kind: int) -> Any:
    event = pyglet.app.platform_event_loop.NSApp.currentEvent()
    return event if event and event.type() == kind else None
