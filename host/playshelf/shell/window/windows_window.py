"""pyglet's window on Windows, made to follow each monitor's scale, to hold a kiosk's keys, and to type with AltGr."""

from __future__ import annotations

import sys
from ctypes import byref, sizeof
from typing import Any

from pyglet.libs.win32 import _user32, constants
from pyglet.libs.win32.types import RAWINPUTDEVICE
from pyglet.window import key
from pyglet.window.win32 import Win32EventHandler, Win32Window

from playshelf.shell.window import windows_keys
from playshelf.shell.window.window_size import Desk

assert sys.platform == "win32"

_KEYBOARDS = 0x01, 0x06


class WindowsWindow(Win32Window):  # type: ignore[misc]
    _hold: windows_keys.KeyHold | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # pyglet reads Shift as raw input, and Windows calls no keyboard hook of a program that does.
        raw = RAWINPUTDEVICE(*_KEYBOARDS, constants.RIDEV_REMOVE, None)
        _user32.RegisterRawInputDevices(byref(raw), 1, sizeof(raw))
        self._centre()

    @staticmethod
    def desk(screen: Any) -> Desk:
        free = screen._get_monitor_info().rcWork
        return Desk((screen.width, screen.height), screen.get_scale(), (free.right - free.left, free.bottom - free.top))

    def _centre(self) -> None:
        """Where Windows puts a new window, its foot may be under the taskbar."""
        free = self.screen._get_monitor_info().rcWork
        width, height = self._client_to_window_size_dpi(self._width, self._height)
        x, y = (
            max(free.left, (free.left + free.right - width) // 2),
            max(free.top, (free.top + free.bottom - height) // 2),
        )
        flags = constants.SWP_NOZORDER | constants.SWP_NOSIZE | constants.SWP_NOACTIVATE
        _user32.SetWindowPos(self._hwnd, 0, x, y, 0, 0, flags)

    @Win32EventHandler(constants.WM_GETDPISCALEDSIZE)  # type: ignore[untyped-decorator]
    def _event_dpi_scaled_size(self, _message: int, _dpi: int, _size: int) -> None:
        """Left to Windows, which scales the window for its new monitor. pyglet would keep its size in pixels."""

    def _get_modifiers(self, key_flags: int = 0) -> int:
        """Windows reports AltGr as Ctrl and Alt, which would make a Polish ż an Undo."""
        modifiers: int = super()._get_modifiers(key_flags) & ~key.MOD_SHIFT
        if _is_down(constants.VK_RMENU) and _is_down(constants.VK_LCONTROL):
            modifiers &= ~(key.MOD_CTRL | key.MOD_ALT)
        return modifiers | key.MOD_SHIFT if _is_down(constants.VK_SHIFT) else modifiers

    def set_exclusive_keyboard(self, exclusive: bool = True) -> None:
        """pyglet calls this too, as the focus comes and goes. By itself it holds only Alt+Tab."""
        super().set_exclusive_keyboard(exclusive)
        if exclusive and not self._hold:
            self._hold = windows_keys.KeyHold(self._hwnd)
        elif self._hold and not exclusive:
            self._hold.release()
            self._hold = None


def _is_down(code: int) -> bool:
    return bool(_user32.GetKeyState(code) & 0x8000)
