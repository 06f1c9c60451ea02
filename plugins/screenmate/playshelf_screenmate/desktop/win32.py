"""The calls, records and numbers of the Windows API that the pet uses. pyglet binds too few of them."""

from __future__ import annotations

import ctypes
from ctypes import Structure, byref, c_int, c_short, c_ssize_t, c_ubyte, c_void_p, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, LONG, LPARAM, LPCWSTR, RECT, UINT, WORD, WPARAM
from typing import Any

_ctypes: Any = ctypes  # Type checkers on other systems do not know its Windows names.
user32, gdi32, shcore = (_ctypes.WinDLL(name, use_last_error=True) for name in ("user32", "gdi32", "shcore"))

WS_POPUP = 0x80000000
WS_EX_TOPMOST, WS_EX_TOOLWINDOW, WS_EX_LAYERED, WS_EX_NOACTIVATE = 0x8, 0x80, 0x80000, 0x8000000
WM_CLOSE, WM_QUIT, WM_SETCURSOR, WM_MOUSEACTIVATE = 0x10, 0x12, 0x20, 0x21
WM_MOUSEMOVE, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_RBUTTONDOWN, WM_MOUSELEAVE = 0x200, 0x201, 0x202, 0x204, 0x2A3
QS_ALLINPUT, MWMO_INPUTAVAILABLE, PM_REMOVE = 0x4FF, 4, 1
MA_NOACTIVATE, TME_LEAVE, VK_LBUTTON, VK_RBUTTON = 3, 2, 1, 2
IDC_ARROW, IDC_SIZEALL, IDC_HAND = 32512, 32646, 32649
PER_MONITOR_DPI_AWARE, MDT_EFFECTIVE_DPI, MONITORINFOF_PRIMARY = 2, 0, 1
HWND_TOPMOST, SW_HIDE, ULW_ALPHA = -1, 0, 2
SWP_SHOW_IN_PLACE = 0x1 | 0x2 | 0x10 | 0x40
"""SWP_NOSIZE, SWP_NOMOVE, SWP_NOACTIVATE and SWP_SHOWWINDOW."""
BY_PIXELS_ALPHA = (c_ubyte * 4)(0, 0, 255, 1)
"""A BLENDFUNCTION."""

WindowProcedure = _ctypes.WINFUNCTYPE(c_ssize_t, HANDLE, UINT, WPARAM, LPARAM)
MonitorVisitor = _ctypes.WINFUNCTYPE(BOOL, HANDLE, HANDLE, c_void_p, LPARAM)


class WindowClass(Structure):
    _fields_ = (
        ("style", UINT),
        ("procedure", WindowProcedure),
        ("extra_bytes", c_int * 2),
        *((name, HANDLE) for name in ("instance", "icon", "cursor", "background", "menu")),
        ("name", LPCWSTR),
    )


class MonitorInfo(Structure):
    _fields_ = (("size", DWORD), ("whole", RECT), ("work", RECT), ("flags", DWORD))


class Tracking(Structure):
    _fields_ = (("size", DWORD), ("flags", DWORD), ("window", HANDLE), ("hover_time", DWORD))


class IconInfo(Structure):
    _fields_ = (("is_icon", BOOL), ("x", DWORD), ("y", DWORD), ("mask", HANDLE), ("colours", HANDLE))


class _BitmapHeader(Structure):
    _fields_ = (
        ("size", DWORD),
        ("width", LONG),
        ("height", LONG),
        ("planes", WORD),
        ("bits", WORD),
        ("rest", DWORD * 6),
    )


def _declare(function: Any, result: Any, *arguments: Any) -> None:
    """Needed wherever a handle goes in or out, which would otherwise be cut to 32 bits."""
    function.restype, function.argtypes = result, arguments


_declare(user32.CreateWindowExW, HANDLE, DWORD, LPCWSTR, LPCWSTR, DWORD, *[c_int] * 4, *[HANDLE] * 4)
_declare(user32.DefWindowProcW, c_ssize_t, HANDLE, UINT, WPARAM, LPARAM)
_declare(user32.UpdateLayeredWindow, BOOL, *[c_void_p] * 6, DWORD, c_void_p, DWORD)
_declare(user32.SetWindowPos, BOOL, HANDLE, HANDLE, *[c_int] * 4, UINT)
_declare(user32.ShowWindow, BOOL, HANDLE, c_int)
_declare(user32.DestroyWindow, BOOL, HANDLE)
_declare(user32.SetCapture, HANDLE, HANDLE)
_declare(user32.GetCapture, HANDLE)
_declare(user32.GetAsyncKeyState, c_short, c_int)
_declare(user32.LoadCursorW, HANDLE, HANDLE, c_void_p)
_declare(user32.SetCursor, HANDLE, HANDLE)
_declare(user32.CreateIconIndirect, HANDLE, c_void_p)
_declare(user32.GetMonitorInfoW, BOOL, HANDLE, c_void_p)
_declare(shcore.GetDpiForMonitor, LONG, HANDLE, c_int, c_void_p, c_void_p)
_declare(gdi32.CreateCompatibleDC, HANDLE, HANDLE)
_declare(gdi32.CreateBitmap, HANDLE, c_int, c_int, UINT, UINT, c_void_p)
_declare(gdi32.CreateDIBSection, HANDLE, HANDLE, c_void_p, UINT, c_void_p, HANDLE, DWORD)
_declare(gdi32.SelectObject, HANDLE, HANDLE, HANDLE)
_declare(gdi32.DeleteObject, BOOL, HANDLE)


def make_bitmap(width: int, height: int, pixels: bytes) -> int:
    """From four bytes a pixel, the top row first. 0 if it fails."""
    header, memory = _BitmapHeader(sizeof(_BitmapHeader), width, -height, 1, 32), c_void_p()
    if bitmap := gdi32.CreateDIBSection(None, byref(header), 0, byref(memory), None, 0):
        ctypes.memmove(memory, pixels, len(pixels))
    return int(bitmap or 0)


def last_error() -> str:
    """Windows' own sentence on the call that has just failed."""
    return str(_ctypes.FormatError(_ctypes.get_last_error()))
