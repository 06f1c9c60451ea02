"""One shaped X11 window that the window manager never sees.

It uses no OpenGL. Each picture is sent once and becomes the window's background, so the server repaints it unasked,
and a step costs a few small requests.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from ctypes import POINTER, byref, c_ubyte, c_ulong, cast
from typing import Any, NamedTuple

from PIL.Image import Image, merge
from pyglet.libs.x11 import xlib

from playshelf_screenmate.desktop import x11_extensions
from playshelf_screenmate.desktop.overlays import PictureCache, solid_part
from playshelf_screenmate.pet import Cursor

_POINTING_HAND, _MOVING_CROSS = 60, 52
_EVENTS = xlib.ButtonPressMask | xlib.ButtonReleaseMask | xlib.PointerMotionMask | xlib.LeaveWindowMask


class _Sent(NamedTuple):
    size: tuple[int, int]
    colours: int
    outline: int
    solid: int


class X11Overlay:
    """Implements `Overlay`."""

    def __init__(self, display: Any, visual: Any, title: str) -> None:
        self._display, self._visual = display, visual
        self.window = self._create()
        self._describe(title)
        self._pen = xlib.XCreateGC(display, self.window, 0, None)
        self._pictures = PictureCache(self._send, self._free)
        self._cursors: dict[tuple[int, bool], int] = {}
        self._blending = False
        self._asked: tuple[Hashable, Callable[[], Image], int, int] | None = None
        self._shown: _Sent | None = None

    def show(self, name: Hashable, draw: Callable[[], Image], x: int, y: int) -> None:
        display, window, sent = self._display, self.window, self._pictures.get(name, draw)
        before, self._asked = self._asked, (name, draw, x, y)
        if sent is not self._shown:
            self._shown = sent
            xlib.XSetWindowBackgroundPixmap(display, window, sent.colours)
            self._cut(sent.outline)
            x11_extensions.shape(display, window, x11_extensions.INPUT, sent.solid)
            xlib.XMoveResizeWindow(display, window, x, y, *sent.size)
            xlib.XClearWindow(display, window)
        elif before is None or before[2:] != (x, y):
            xlib.XMoveWindow(display, window, x, y)
        if before is None:
            xlib.XMapRaised(display, window)
            xlib.XSync(display, False)

    def forget(self) -> None:
        self._pictures.clear()

    def hide(self) -> None:
        self._asked = None
        xlib.XUnmapWindow(self._display, self.window)

    def set_cursor(self, cursor: Cursor | None, *, holding: bool = False) -> None:
        if (key := (id(cursor), holding)) not in self._cursors:
            own = x11_extensions.make_cursor(self._display, cursor) if cursor else 0
            stock = _MOVING_CROSS if holding else _POINTING_HAND
            self._cursors[key] = own or xlib.XCreateFontCursor(self._display, stock)
        xlib.XDefineCursor(self._display, self.window, self._cursors[key])

    def set_blending(self, blending: bool) -> None:
        """Whether a compositor is there to blend soft edges."""
        if blending != self._blending:
            self._blending = blending
            self.forget()
            if self._asked:
                self.show(*self._asked)

    def _cut(self, outline: int) -> None:
        x11_extensions.shape(self._display, self.window, x11_extensions.OUTLINE, outline)

    def _create(self) -> int:
        display, visual, root = self._display, self._visual, xlib.XDefaultRootWindow(self._display)
        colours = xlib.XCreateColormap(display, root, visual.visual, xlib.AllocNone)
        wishes = xlib.XSetWindowAttributes(override_redirect=True, colormap=colours, event_mask=_EVENTS)
        given = xlib.CWOverrideRedirect | xlib.CWColormap | xlib.CWEventMask | xlib.CWBorderPixel
        kind = visual.depth, xlib.InputOutput, visual.visual
        return int(xlib.XCreateWindow(display, root, 0, 0, 1, 1, 0, *kind, given, byref(wishes)))

    def _describe(self, title: str) -> None:
        """Compositors read these, and would otherwise put a rectangular shadow under it."""

        def atom(name: str) -> int:
            return int(xlib.XInternAtom(self._display, name.encode(), False))

        def store(name: str, kind: str, value: int) -> None:
            data = cast((c_ulong * 1)(value), POINTER(c_ubyte))
            xlib.XChangeProperty(self._display, self.window, atom(name), atom(kind), 32, xlib.PropModeReplace, data, 1)

        xlib.XStoreName(self._display, self.window, title.encode())
        xlib.XSetClassHint(self._display, self.window, byref(xlib.XClassHint(b"playshelf-pet", b"playshelf-pet")))
        store("_NET_WM_WINDOW_TYPE", "ATOM", atom("_NET_WM_WINDOW_TYPE_DND"))
        store("_COMPTON_SHADOW", "CARDINAL", 0)

    def _send(self, picture: Image) -> _Sent:
        # It is cut to shape under a compositor too, so that no box shows when that stops or steps aside for a game.
        solid = solid_part(picture)
        outline = picture.getchannel("A").point([0] + [255] * 255, "1") if self._blending else solid
        red, green, blue, alpha = picture.convert("RGBa").split() if self._blending else picture.split()
        bands = [blue, green, red, alpha if self._blending else solid.convert("L")]
        pixels = merge("RGBA", bands if xlib.XImageByteOrder(self._display) == xlib.LSBFirst else bands[::-1])
        return _Sent(picture.size, self._pixmap(pixels), self._bitmap(outline), self._bitmap(solid))

    def _pixmap(self, pixels: Image) -> int:
        display, depth, data = self._display, self._visual.depth, pixels.tobytes()
        pixmap = xlib.XCreatePixmap(display, self.window, *pixels.size, depth)
        image = xlib.XCreateImage(display, self._visual.visual, depth, xlib.ZPixmap, 0, data, *pixels.size, 32, 0)
        xlib.XPutImage(display, pixmap, self._pen, image, 0, 0, 0, 0, *pixels.size)
        xlib.XFree(image)  # XDestroyImage would free Python's bytes too.
        return int(pixmap)

    def _bitmap(self, mask: Image) -> int:
        return int(xlib.XCreateBitmapFromData(self._display, self.window, mask.tobytes("raw", "1;R"), *mask.size))

    def _free(self, sent: _Sent) -> None:
        for pixmap in (sent.colours, sent.outline, sent.solid):
            xlib.XFreePixmap(self._display, pixmap)
