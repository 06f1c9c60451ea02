"""pyglet's X11 window, with the faults in its drag and drop, its icon, its keyboard, pointer and scale mended."""

from __future__ import annotations

import re
import struct
from array import array
from ctypes import POINTER, byref, c_int, c_ubyte, c_ulong, cast
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import XlibEventHandler, XlibWindow

from playshelf.shell.window.window_size import Desk

_US_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
"""By the keycode of each row's first key."""
_US_KEYS = {first + place: ord(letter) for first, row in _US_ROWS.items() for place, letter in enumerate(row)}
_TAB_KEYCODE = 23
_LAYOUTS = 4
_USUAL_DPI = 96


def _dpi(screen: Any) -> int:
    """pyglet's own raises an error where the desktop has written a fraction, such as 96.0."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft\.dpi:\s*([1-9]\d+)", resources, re.MULTILINE)
    return int(found[1]) if found else _USUAL_DPI


XlibScreen.get_dpi = _dpi


def _root_numbers(display: Any, name: bytes) -> list[int]:
    """The first four in a property of the root window."""
    kind, bits, count, left, data = xlib.Atom(), c_int(), c_ulong(), c_ulong(), POINTER(c_ubyte)()
    root, atom = xlib.XDefaultRootWindow(display), xlib.XInternAtom(display, name, False)
    results = map(byref, (kind, bits, count, left, data))
    xlib.XGetWindowProperty(display, root, atom, 0, 4, False, xlib.AnyPropertyType, *results)
    numbers = list(cast(data, POINTER(c_ulong))[: count.value]) if bits.value == 32 else []
    xlib.XFree(data)
    return numbers


class X11Window(XlibWindow):  # type: ignore[misc]
    _icons: tuple[Any, ...] = ()
    _applied_keyboard_exclusive: bool
    _applied_mouse_exclusive: bool | None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        super().__init__(*arguments, **options)

    @staticmethod
    def desk(screen: Any) -> Desk:
        """The work area spans all the monitors."""
        free = None
        if len(area := _root_numbers(screen.display._display, b"_NET_WORKAREA")) == 4:
            x, y, width, height = area
            across = min(x + width, screen.x + screen.width) - max(x, screen.x)
            down = min(y + height, screen.y + screen.height) - max(y, screen.y)
            free = (across, down) if across > 0 and down > 0 else None
        return Desk((screen.width, screen.height), screen.get_scale(), free)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """Names a key that pyglet has no name for, and lets a key come up under the name that it went down with.

        Otherwise one that outlasts Shift, as a French keyboard's digits do, would be held for ever.
        """
        text, symbol = super()._event_text_symbol(event)
        code = event.xkey.keycode
        if code and symbol == key.user_key(code):
            symbol = self._latin_symbol(code) or symbol
        if event.type == xlib.KeyRelease:
            return text, self._symbols_down.pop(code, symbol)
        if code:
            self._symbols_down[code] = symbol
        return text, symbol

    def _latin_symbol(self, code: int) -> int | None:
        """What this key is in the user's Latin layout, or failing that on a US keyboard: Russian я is z."""
        if code == _TAB_KEYCODE:  # With Shift it has a symbol of its own.
            return int(key.TAB)
        for layout in range(_LAYOUTS):
            if key.A <= (symbol := int(xlib.XKeycodeToKeysym(self._x_display, code, 2 * layout))) <= key.Z:
                return symbol
        usual = _US_KEYS.get(code)
        return usual if usual and xlib.XKeysymToKeycode(self._x_display, usual) in (0, code) else None

    def set_icon(self, *pictures: Any) -> None:
        """Takes Pillow's pictures. pyglet's own method, and loading its pictures, would each slow the start."""
        self._icons, longs = pictures, array("L")
        for picture in pictures:
            pixels = struct.unpack(f"<{picture.width * picture.height}I", picture.tobytes("raw", "BGRA"))
            longs.fromlist([*picture.size, *pixels])
        name, kind = (xlib.XInternAtom(self._x_display, atom, False) for atom in (b"_NET_WM_ICON", b"CARDINAL"))
        data = (c_ubyte * (len(longs) * longs.itemsize)).from_buffer(longs)
        xlib.XChangeProperty(self._x_display, self._window, name, kind, 32, xlib.PropModeReplace, data, len(longs))

    def _create(self) -> None:
        """Going to or from full screen makes a new X window, which has no icon and holds nothing."""
        self._held = False
        super()._create()
        if self._icons:
            self.set_icon(*self._icons)

    def _update_exclusivity(self) -> None:
        """Holds the keyboard, and with it the pointer, which could otherwise leave a kiosk by another monitor.

        pyglet's own throws the pointer into the corner of any full screen, and keeps it in even after Alt+Tab.
        """
        display, now, modes = self._x_display, xlib.CurrentTime, (xlib.GrabModeAsync, xlib.GrabModeAsync)
        wanted = self._active and self._keyboard_exclusive
        if wanted and not self._held:
            keyboard = xlib.XGrabKeyboard(display, self._window, False, *modes, now)
            pointer = xlib.XGrabPointer(display, self._view, True, 0, *modes, self._view, 0, now)
            self._held = keyboard == pointer == xlib.GrabSuccess
        elif self._applied_keyboard_exclusive and not wanted:
            xlib.XUngrabKeyboard(display, now)
            xlib.XUngrabPointer(display, now)
            self._held = False
        self._applied_keyboard_exclusive = wanted
        # While this is None, pyglet asks again at each event: another program may have had them.
        self._applied_mouse_exclusive = None if wanted and not self._held else False

    @XlibEventHandler(xlib.FocusOut)  # type: ignore[untyped-decorator]
    def _event_focusout(self, event: Any) -> None:
        """Taking the keyboard is reported as losing the focus, so pyglet would let go and take it again for ever."""
        if not (self._keyboard_exclusive and event.xfocus.mode in (xlib.NotifyGrab, xlib.NotifyUngrab)):
            super()._event_focusout(event)

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet raises a TypeError when the source offers three types or fewer, which come in the message itself."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet also raises one when what is dropped is not files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._finish_drop(taken=False)

    @XlibEventHandler(xlib.SelectionNotify)  # type: ignore[untyped-decorator]
    def _event_selection_notification(self, event: Any) -> None:
        """pyglet tells the root window that the drop is over, and so leaves the source waiting."""
        super()._event_selection_notification(event)
        if event.xselection.selection == self._xdnd_atoms["XdndSelection"]:
            self._finish_drop(taken=bool(event.xselection.property))

    def _finish_drop(self, *, taken: bool) -> None:
        if not self._xdnd_source:
            return
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._xdnd_source, 32
        message.message_type = self._xdnd_atoms["XdndFinished"]
        message.data.l[:3] = self._window, taken, self._xdnd_atoms["XdndActionCopy"] if taken else 0
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, event)
        xlib.XFlush(self._x_display)
