"""The X11 desktop: its monitors, its compositor and its events. XWayland counts as one."""

from __future__ import annotations

import logging
import re
import select
from array import array
from ctypes import POINTER, byref, c_int, c_long, c_ubyte, c_uint, c_ulong, sizeof, string_at
from typing import Any

from pyglet.libs.x11 import xlib

from playshelf import Translator
from playshelf_screenmate.desktop import x11_extensions
from playshelf_screenmate.desktop.overlays import NoOverlay, Pointer
from playshelf_screenmate.desktop.territory import USUAL_DPI, Area, Monitor, clear_of_panels
from playshelf_screenmate.desktop.x11_overlay import X11Overlay
from playshelf_screenmate.desktop.xwayland import XWaylandOverlay, is_xwayland

_ = Translator(__name__)

_LARGEST_SCALE = 8


def _note_error(_display: Any, error: Any) -> int:
    """Xlib's own handler would end the process."""
    logging.getLogger("playshelf.screenmate").debug(
        "X error %d in request %d", error[0].error_code, error[0].request_code
    )
    return 0


_ERROR_HANDLER = xlib.XErrorHandler(_note_error)


class X11Desktop:
    """Implements `Desktop`."""

    def __init__(self) -> None:
        self._display = display = xlib.XOpenDisplay(None)
        if not display:
            raise NoOverlay(_("no X11 or XWayland screen was found."))
        xlib.XSetErrorHandler(_ERROR_HANDLER)
        if not x11_extensions.has_shapes(display):
            raise NoOverlay(_("its windows can only be rectangles."))
        self._root, self._screen = xlib.XDefaultRootWindow(display), xlib.XDefaultScreen(display)
        self._visual = self._best_visual()
        self._on_wayland = is_xwayland(display)
        self._overlays: dict[int, X11Overlay] = {}
        self._restacking = self._atom("_NET_CLIENT_LIST_STACKING"), self._atom("_NET_ACTIVE_WINDOW")
        xlib.XSelectInput(display, self._root, xlib.PropertyChangeMask | xlib.SubstructureNotifyMask)
        x11_extensions.hear_all_presses(display, self._root)

    def overlay(self, title: str) -> X11Overlay:
        if self._on_wayland:
            overlay: X11Overlay = XWaylandOverlay(self._display, self._visual, title, self._overlays.values())
        else:
            overlay = X11Overlay(self._display, self._visual, title)
        overlay.set_blending(self._is_composited())
        self._overlays[overlay.window] = overlay
        return overlay

    def survey(self) -> list[Monitor]:
        blending = self._is_composited()
        for overlay in self._overlays.values():
            overlay.set_blending(blending)
        monitors = x11_extensions.monitors(self._display, self._root) or [self._whole_screen()]
        first = 4 * next(iter(self._numbers("_NET_CURRENT_DESKTOP")), 0)
        if len(work_area := self._numbers("_NET_WORKAREA")[first : first + 4]) == 4:
            monitors = [clear_of_panels(monitor, Area.at(*work_area)) for monitor in monitors]
        scale = self._scale()
        return [Monitor(monitor, scale) for monitor in monitors]

    def wait(self, seconds: float) -> list[Pointer]:
        if not xlib.XPending(self._display):
            select.select([xlib.XConnectionNumber(self._display)], [], [], seconds)
        heard, event, covered = [], xlib.XEvent(), False
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, event)
            if event.type == xlib.GenericEvent:
                heard += self._press_elsewhere()
            elif overlay := self._overlays.get(event.xany.window):
                heard += _pointer(overlay, event)
            else:
                covered |= self._may_cover(event)
        if covered:
            for overlay in self._overlays.values():
                xlib.XRaiseWindow(self._display, overlay.window)
        return heard

    def close(self) -> None:
        xlib.XCloseDisplay(self._display)

    def _press_elsewhere(self) -> list[Pointer]:
        """A raw press has no place, so the server is asked what is under the pointer."""
        under, x, y = c_ulong(), c_int(), c_int()
        answers = map(byref, (c_ulong(), under, x, y, c_int(), c_int(), c_uint()))
        xlib.XQueryPointer(self._display, self._root, *answers)
        if under.value in self._overlays:
            return []
        return [Pointer(overlay, "press-elsewhere", x.value, y.value) for overlay in self._overlays.values()]

    def _may_cover(self, event: Any) -> bool:
        """Only ordinary windows count: other pets, open menus and screen locks are not fought with."""
        if event.type == xlib.PropertyNotify:
            return event.xproperty.atom in self._restacking
        if event.type == xlib.ConfigureNotify:
            return not event.xconfigure.override_redirect and event.xconfigure.above in self._overlays
        return event.type == xlib.MapNotify and not event.xmap.override_redirect

    def _best_visual(self) -> Any:
        visual = xlib.XVisualInfo()
        for depth in (32, 24):
            if xlib.XMatchVisualInfo(self._display, self._screen, depth, xlib.TrueColor, byref(visual)):
                return visual
        raise NoOverlay(_("the screen has too few colours."))

    def _is_composited(self) -> bool:
        owner = xlib.XGetSelectionOwner(self._display, self._atom(f"_NET_WM_CM_S{self._screen}"))
        return bool((owner or self._on_wayland) and self._visual.depth == 32)

    def _whole_screen(self) -> Area:
        root = xlib.XWindowAttributes()
        xlib.XGetWindowAttributes(self._display, self._root, byref(root))
        return Area(0, 0, root.width, root.height)

    def _scale(self) -> float:
        """X11 has one for all monitors. It is read afresh, as Xlib's own copy is from when the pet came out."""
        dpi = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d+)?)", self._property("RESOURCE_MANAGER", 8), re.MULTILINE)
        return min(_LARGEST_SCALE, max(1, float(dpi[1]) / USUAL_DPI)) if dpi else 1

    def _numbers(self, name: str) -> list[int]:
        return list(array("l", self._property(name, 32)))

    def _property(self, name: str, wanted_bits: int) -> bytes:
        """Of the root window. Xlib widens each item of 32 bits to a long."""
        kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_ubyte)()
        answers = map(byref, (kind, bits, count, rest, data))
        xlib.XGetWindowProperty(self._display, self._root, self._atom(name), 0, 1 << 16, False, 0, *answers)
        if not data:
            return b""
        size = count.value * (sizeof(c_long) if wanted_bits == 32 else 1)
        found = string_at(data, size) if bits.value == wanted_bits else b""
        xlib.XFree(data)
        return found

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))


def _pointer(overlay: X11Overlay, event: Any) -> list[Pointer]:
    place = event.xbutton.x_root, event.xbutton.y_root  # Motion and crossing events keep these in the same place.
    if event.type == xlib.MotionNotify:
        return [Pointer(overlay, "move", *place)]
    if event.type == xlib.LeaveNotify:
        return [Pointer(overlay, "leave", *place)]
    if event.type == xlib.ButtonPress and event.xbutton.button in (1, 3):
        return [Pointer(overlay, "press" if event.xbutton.button == 1 else "right-click", *place)]
    if event.type == xlib.ButtonRelease and event.xbutton.button == 1:
        return [Pointer(overlay, "release", *place)]
    return []
