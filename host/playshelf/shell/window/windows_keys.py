"""Keeps from Windows the keys that lead out of a kiosk, while one window is in front."""

from __future__ import annotations

import ctypes
import logging
import sys
import threading
from ctypes import wintypes

assert sys.platform == "win32"

_TAB, _CONTROL, _ESCAPE, _LEFT_WINDOWS, _RIGHT_WINDOWS = 0x09, 0x11, 0x1B, 0x5B, 0x5C
_LAUNCH_KEYS = {*range(0xAA, 0xAD), *range(0xB4, 0xB8)}
"""The browser, mail and calculator keys of some keyboards."""
_WITH_ALT, _GOING_UP = 0x20, 0x80
_LOW_LEVEL_KEYBOARD, _QUIT = 13, 0x12
_Hook = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, wintypes.LPARAM)

_user32, _kernel32 = ctypes.WinDLL("user32", use_last_error=True), ctypes.WinDLL("kernel32")
_kernel32.GetModuleHandleW.restype = wintypes.HMODULE
_user32.GetForegroundWindow.restype = wintypes.HWND
_user32.SetWindowsHookExW.argtypes = ctypes.c_int, _Hook, wintypes.HMODULE, wintypes.DWORD
_user32.SetWindowsHookExW.restype = wintypes.HHOOK
_user32.UnhookWindowsHookEx.argtypes = (wintypes.HHOOK,)
_user32.CallNextHookEx.argtypes = wintypes.HHOOK, ctypes.c_int, wintypes.WPARAM, wintypes.LPARAM
_user32.CallNextHookEx.restype = wintypes.LPARAM


class KeyHold:
    """It has a thread of its own, since Windows drops a hook that is slow to answer."""

    def __init__(self, window: int) -> None:
        self._window = window
        self._swallowed: set[int] = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="playshelf-kiosk-keys", daemon=True)
        self._thread.start()
        self._ready.wait()

    def release(self) -> None:
        _user32.PostThreadMessageW(self._thread.native_id, _QUIT, 0, 0)

    def _listen(self) -> None:
        callback, message = _Hook(self._heard), wintypes.MSG()
        # This makes the thread's message queue. Until there is one, keys and a `release` would pass it by.
        _user32.PeekMessageW(ctypes.byref(message), None, 0, 0, 0)
        hook = _user32.SetWindowsHookExW(_LOW_LEVEL_KEYBOARD, callback, _kernel32.GetModuleHandleW(None), 0)
        self._ready.set()
        if not hook:
            logging.getLogger(__name__).error("The kiosk cannot hold the Windows key: %s", ctypes.get_last_error())
            return
        while _user32.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
            pass
        _user32.UnhookWindowsHookEx(hook)

    def _heard(self, action: int, message: int, details: int) -> int:
        if action == 0:
            code, _scan_code, flags = (wintypes.DWORD * 3).from_address(details)
            # A key comes up wherever it went down, or Windows would think it held for ever.
            if flags & _GOING_UP and code in self._swallowed:
                self._swallowed.remove(code)
                return 1
            if not flags & _GOING_UP and _leads_out(code, flags) and _user32.GetForegroundWindow() == self._window:
                if not _is_down(code):
                    self._swallowed.add(code)
                return 1
        return int(_user32.CallNextHookEx(None, action, message, details))


def _is_down(code: int) -> bool:
    return bool(_user32.GetAsyncKeyState(code) & 0x8000)


def _leads_out(code: int, flags: int) -> bool:
    if code in (_TAB, _ESCAPE):
        return bool(flags & _WITH_ALT) or (code == _ESCAPE and _is_down(_CONTROL))
    return code in (_LEFT_WINDOWS, _RIGHT_WINDOWS, *_LAUNCH_KEYS)
