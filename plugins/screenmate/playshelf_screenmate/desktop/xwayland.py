"""An overlay under XWayland, where a Wayland compositor shows the window's pixels and may know little else of it."""

from __future__ import annotations

import select
import time
from collections.abc import Callable, Collection, Hashable
from ctypes import byref, c_int, string_at
from typing import Any

from PIL import Image
from pyglet.libs.x11 import xlib

from playshelf_screenmate.desktop import x11_extensions
from playshelf_screenmate.desktop.x11_overlay import X11Overlay

_PATIENCE_SECONDS = 0.5
_PAIRING_SECONDS = 0.1
"""A window's pixels reach the compositor by another way than its requests, and nothing says when they have."""


def is_xwayland(display: Any) -> bool:
    """The server is asked, since WAYLAND_DISPLAY is also set for other servers inside a Wayland session."""
    if xlib.XQueryExtension(display, b"XWAYLAND", byref(c_int()), byref(c_int()), byref(c_int())):
        return True
    # Before version 23 it has no such extension, and names the monitors after itself.
    for atom in x11_extensions.monitor_names(display, xlib.XDefaultRootWindow(display)):
        if (name := xlib.XGetAtomName(display, atom)) and string_at(name).startswith(b"XWAYLAND"):
            return True
    return False


class XWaylandOverlay(X11Overlay):
    """Implements `Overlay`. `all_overlays` are those of this process, itself among them."""

    def __init__(self, display: Any, visual: Any, title: str, all_overlays: Collection[X11Overlay]) -> None:
        super().__init__(display, visual, title)
        self._all_overlays = all_overlays

    def show(self, name: Hashable, draw: Callable[[], Image.Image], x: int, y: int) -> None:
        asked, shown = self._asked, self._shown
        super().show(name, draw, x, y)
        if asked is None and len(self._all_overlays) == 1:
            self._wake_compositor(x, y)
        if asked is None or not (shown and self._shown and shown.size == self._shown.size):
            self._await_compositor()
            for overlay in self._all_overlays:
                xlib.XClearWindow(self._display, overlay.window)
        elif asked[2:] != (x, y):
            xlib.XClearWindow(self._display, self.window)  # Weston redraws for new pixels, but not for a new place.

    def hide(self) -> None:
        """It shrinks to one clear pixel, because XWayland leaves an unmapped window on the screen for a second."""
        if self._asked:
            self.show(None, lambda: Image.new("RGBA", (1, 1)), *self._asked[2:])

    def _cut(self, outline: int) -> None:
        """Nothing is cut off: X11 would not paint there, and the compositor would show what earlier pictures left."""

    def _wake_compositor(self, x: int, y: int) -> None:
        """Weston does not redraw when a window such as this comes, so on a still desktop it would never be seen.

        Two clear pixels therefore come and go. At the going of the first, Weston finds which monitor each window is on,
        and at the going of the second it redraws that monitor. XWayland tells it of them after a second.
        """
        blanks = self._create(), self._create()
        for blank in blanks:
            xlib.XSetWindowBackground(self._display, blank, 0)
            xlib.XMoveWindow(self._display, blank, x, y)
            xlib.XMapWindow(self._display, blank)
        self._await_compositor()
        time.sleep(_PAIRING_SECONDS)
        for blank in blanks:
            xlib.XDestroyWindow(self._display, blank)

    def _await_compositor(self) -> None:
        """It takes requests in order, so it has seen all others once it has resized a window that is never shown."""
        display, end = self._display, time.monotonic() + _PATIENCE_SECONDS
        probe = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
        xlib.XSelectInput(display, probe, xlib.StructureNotifyMask)
        xlib.XResizeWindow(display, probe, 2, 2)
        while not xlib.XCheckTypedWindowEvent(display, probe, xlib.ConfigureNotify, byref(xlib.XEvent())):
            if (left := end - time.monotonic()) <= 0:
                break
            select.select([xlib.XConnectionNumber(display)], [], [], left)
        xlib.XDestroyWindow(display, probe)
