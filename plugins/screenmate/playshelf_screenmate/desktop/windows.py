"""The Windows desktop. Overlays are layered windows: the system blends them, and lets clicks through where clear."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from ctypes import byref, sizeof
from ctypes.wintypes import MSG, POINT, SIZE, UINT

from PIL.Image import Image

from playshelf_screenmate.desktop import win32
from playshelf_screenmate.desktop.overlays import NoOverlay, PictureCache, Pointer, PointerAction
from playshelf_screenmate.desktop.territory import USUAL_DPI, Area, Monitor
from playshelf_screenmate.desktop.win32 import gdi32, shcore, user32
from playshelf_screenmate.pet import Cursor

_CLASS = "playshelf-pet"
_LOOK_SECONDS = 0.015
_POINTER_ACTIONS: dict[int, PointerAction] = {
    win32.WM_LBUTTONDOWN: "press",
    win32.WM_LBUTTONUP: "release",
    win32.WM_MOUSEMOVE: "move",
    win32.WM_MOUSELEAVE: "leave",
    win32.WM_RBUTTONDOWN: "right-click",
}


class WindowsDesktop:
    """Implements `Desktop`."""

    def __init__(self) -> None:
        shcore.SetProcessDpiAwareness(win32.PER_MONITOR_DPI_AWARE)
        self._overlays: dict[int, LayeredOverlay] = {}
        self._held: LayeredOverlay | None = None
        self._class = win32.WindowClass(procedure=win32.WindowProcedure(self._answer), name=_CLASS)
        if not user32.RegisterClassW(byref(self._class)):
            raise NoOverlay(win32.last_error())

    def overlay(self, title: str) -> LayeredOverlay:
        overlay = LayeredOverlay(title)
        self._overlays[overlay.window] = overlay
        return overlay

    def survey(self) -> list[Monitor]:
        found: list[Monitor] = []

        def note(handle: int, *_rest: object) -> bool:
            facts, dpi = win32.MonitorInfo(sizeof(win32.MonitorInfo)), UINT(USUAL_DPI)
            if user32.GetMonitorInfoW(handle, byref(facts)):
                shcore.GetDpiForMonitor(handle, win32.MDT_EFFECTIVE_DPI, byref(dpi), byref(UINT()))
                area = Area(facts.work.left, facts.work.top, facts.work.right, facts.work.bottom)
                place = 0 if facts.flags & win32.MONITORINFOF_PRIMARY else len(found)
                found.insert(place, Monitor(area, dpi.value / USUAL_DPI))
            return True

        user32.EnumDisplayMonitors(None, None, win32.MonitorVisitor(note), 0)
        return found

    def wait(self, seconds: float) -> list[Pointer]:
        milliseconds = math.ceil(1000 * (min(seconds, _LOOK_SECONDS) if self._held else seconds))
        user32.MsgWaitForMultipleObjectsEx(0, None, milliseconds, win32.QS_ALLINPUT, win32.MWMO_INPUTAVAILABLE)
        heard, message = [], MSG()
        while user32.PeekMessageW(byref(message), None, 0, 0, win32.PM_REMOVE):
            if message.message == win32.WM_QUIT:
                raise SystemExit
            if (overlay := self._overlays.get(message.hWnd or 0)) and message.message in _POINTER_ACTIONS:
                heard.append(self._pointer(overlay, message))
            else:
                user32.DispatchMessageW(byref(message))
        return heard or self._follow_held()

    def close(self) -> None:
        for window in self._overlays:
            user32.DestroyWindow(window)
        user32.UnregisterClassW(_CLASS, None)

    def _pointer(self, overlay: LayeredOverlay, message: MSG) -> Pointer:
        did = _POINTER_ACTIONS[message.message]
        if did == "press":
            self._held = overlay
            user32.SetCapture(overlay.window)
        elif did == "release":
            self._let_go()
        elif did == "move":
            user32.TrackMouseEvent(byref(win32.Tracking(sizeof(win32.Tracking), win32.TME_LEAVE, overlay.window)))
        return Pointer(overlay, did, message.pt.x, message.pt.y)

    def _follow_held(self) -> list[Pointer]:
        """A window that is never in front is not promised the pointer once that has outrun it, so it looks."""
        if (held := self._held) is None:
            return []
        point = POINT()
        # These name the mouse's own buttons, which a left-handed child may have swapped.
        is_down = any(user32.GetAsyncKeyState(button) < 0 for button in (win32.VK_LBUTTON, win32.VK_RBUTTON))
        if user32.GetCursorPos(byref(point)) and is_down:
            return [Pointer(held, "move", point.x, point.y)]
        self._let_go()
        return [Pointer(held, "release", point.x, point.y)]

    def _let_go(self) -> None:
        self._held = None
        user32.ReleaseCapture()

    def _answer(self, window: int, message: int, first: int, second: int) -> int:
        if message == win32.WM_MOUSEACTIVATE:
            return win32.MA_NOACTIVATE
        if message == win32.WM_SETCURSOR and window in self._overlays:
            user32.SetCursor(self._overlays[window].cursor)
            return True
        if message == win32.WM_CLOSE:
            user32.PostQuitMessage(0)
            return 0
        return int(user32.DefWindowProcW(window, message, first, second))


class LayeredOverlay:
    """Implements `Overlay`. The system keeps the picture, and repaints it unasked."""

    def __init__(self, title: str) -> None:
        style = win32.WS_EX_LAYERED | win32.WS_EX_TOPMOST | win32.WS_EX_NOACTIVATE | win32.WS_EX_TOOLWINDOW
        self.window: int = user32.CreateWindowExW(style, _CLASS, title, win32.WS_POPUP, 0, 0, 1, 1, *[None] * 4)
        if not self.window:
            raise NoOverlay(win32.last_error())
        self.cursor: int = user32.LoadCursorW(None, win32.IDC_ARROW)
        self._canvas = gdi32.CreateCompatibleDC(None)
        self._pictures = PictureCache(_send, lambda sent: gdi32.DeleteObject(sent[0]))
        self._cursors: dict[tuple[int, bool], int] = {}
        self._shown: tuple[Hashable, int, int] | None = None
        self._visible = False

    def show(self, name: Hashable, draw: Callable[[], Image], x: int, y: int) -> None:
        if self._shown == (name, x, y):
            return
        bitmap, size = self._pictures.get(name, draw)
        before = gdi32.SelectObject(self._canvas, bitmap)
        source = self._canvas, byref(POINT()), 0, byref(win32.BY_PIXELS_ALPHA), win32.ULW_ALPHA
        painted = user32.UpdateLayeredWindow(self.window, None, byref(POINT(x, y)), byref(SIZE(*size)), *source)
        if not (painted or self._visible):
            raise NoOverlay(win32.last_error())
        gdi32.SelectObject(self._canvas, before)
        self._shown = (name, x, y) if painted else None  # It may fail while the screen is locked or changing.
        if not self._visible:
            self._visible = True
            user32.SetWindowPos(self.window, win32.HWND_TOPMOST, 0, 0, 0, 0, win32.SWP_SHOW_IN_PLACE)

    def forget(self) -> None:
        self._shown = None
        self._pictures.clear()

    def hide(self) -> None:
        self._shown, self._visible = None, False
        user32.ShowWindow(self.window, win32.SW_HIDE)

    def set_cursor(self, cursor: Cursor | None, *, holding: bool = False) -> None:
        if (key := (id(cursor), holding)) not in self._cursors:
            own = _make_cursor(cursor) if cursor else 0
            self._cursors[key] = own or user32.LoadCursorW(None, win32.IDC_SIZEALL if holding else win32.IDC_HAND)
        self.cursor = self._cursors[key]
        if user32.GetCapture() == self.window:  # Windows does not ask for the cursor during a capture.
            user32.SetCursor(self.cursor)


def _send(picture: Image) -> tuple[int, tuple[int, int]]:
    return _bitmap(picture.size, picture.tobytes("raw", "BGRa")), picture.size


def _bitmap(size: tuple[int, int], pixels: bytes) -> int:
    if not (bitmap := win32.make_bitmap(*size, pixels)):
        raise NoOverlay(win32.last_error())
    return bitmap


def _make_cursor(cursor: Cursor) -> int:
    width, height = size = cursor.picture.size
    colours = _bitmap(size, cursor.picture.convert("RGBA").tobytes("raw", "BGRA"))
    mask = gdi32.CreateBitmap(width, height, 1, 1, bytes((width + 15) // 16 * 2 * height))
    made = user32.CreateIconIndirect(byref(win32.IconInfo(False, *cursor.hot_spot, mask, colours)))
    gdi32.DeleteObject(colours)
    gdi32.DeleteObject(mask)
    return int(made or 0)
