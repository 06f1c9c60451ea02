"""Shapes, monitors, coloured cursors and raw clicks on X11, which pyglet binds wrongly or not at all."""

from __future__ import annotations

from ctypes import CDLL, POINTER, Structure, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p
from typing import Any

from playshelf_screenmate.desktop.territory import Area
from playshelf_screenmate.pet import Cursor

OUTLINE, INPUT = 0, 2
_ALL_POINTERS, _RAW_PRESS = 1, 15


class _Monitor(Structure):
    _fields_ = (
        ("name", c_ulong),
        *((name, c_int) for name in ("primary", "automatic", "count", "x", "y", "width", "height", "mm_x", "mm_y")),
        ("outputs", c_void_p),
    )


class _CursorImage(Structure):
    _fields_ = (
        *((name, c_uint) for name in ("version", "size", "width", "height", "x", "y", "delay")),
        ("pixels", c_char_p),
    )


class _EventMask(Structure):
    _fields_ = (("device", c_int), ("length", c_int), ("bits", c_char_p))


def _bind(library: str, name: str, result: Any, *arguments: Any) -> Any:
    """None where the library is missing or too old."""
    try:
        function = getattr(CDLL(library), name)
    except (OSError, AttributeError):
        return None
    function.restype, function.argtypes = result, arguments
    return function


_TWO_NUMBERS = c_void_p, POINTER(c_int), POINTER(c_int)
_has_shapes = _bind("libXext.so.6", "XShapeQueryExtension", c_int, *_TWO_NUMBERS)
_shape = _bind("libXext.so.6", "XShapeCombineMask", None, c_void_p, c_ulong, c_int, c_int, c_int, c_ulong, c_int)
_has_randr = _bind("libXrandr.so.2", "XRRQueryExtension", c_int, *_TWO_NUMBERS)
_monitors = _bind("libXrandr.so.2", "XRRGetMonitors", POINTER(_Monitor), c_void_p, c_ulong, c_int, POINTER(c_int))
_free_monitors = _bind("libXrandr.so.2", "XRRFreeMonitors", None, POINTER(_Monitor))
_load_cursor = _bind("libXcursor.so.1", "XcursorImageLoadCursor", c_ulong, c_void_p, POINTER(_CursorImage))
_input_version = _bind("libXi.so.6", "XIQueryVersion", c_int, *_TWO_NUMBERS)
_select_input = _bind("libXi.so.6", "XISelectEvents", c_int, c_void_p, c_ulong, POINTER(_EventMask), c_int)


def has_shapes(display: Any) -> bool:
    return bool(_has_shapes(display, byref(c_int()), byref(c_int())))


def shape(display: Any, window: int, kind: int, mask: int) -> None:
    _shape(display, window, kind, 0, 0, mask, 0)


def monitors(display: Any, root: int) -> list[Area]:
    """The main one first. Empty where the server cannot tell."""
    listed = sorted(_list_monitors(display, root), key=lambda each: not each.primary)
    return [Area.at(each.x, each.y, each.width, each.height) for each in listed if each.width > 0 and each.height > 0]


def monitor_names(display: Any, root: int) -> list[int]:
    """As atoms."""
    return [each.name for each in _list_monitors(display, root)]


def _list_monitors(display: Any, root: int) -> list[_Monitor]:
    count = c_int()
    if not (_monitors and _has_randr(display, byref(c_int()), byref(c_int()))):
        return []
    if not (found := _monitors(display, root, True, byref(count))):
        return []
    listed = [_Monitor.from_buffer_copy(each) for each in found[: count.value]]
    _free_monitors(found)
    return listed


def hear_all_presses(display: Any, root: int) -> None:
    """Where it can be had, each press of a pointer's button then sends a generic event. No window loses its click."""
    # Before version 2.1 nothing is sent while a window manager holds the button.
    if _input_version and _input_version(display, byref(c_int(2)), byref(c_int(2))) == 0:
        bits = (1 << _RAW_PRESS).to_bytes(4, "little")
        _select_input(display, root, byref(_EventMask(_ALL_POINTERS, len(bits), bits)), 1)


def make_cursor(display: Any, cursor: Cursor) -> int:
    """0 where coloured cursors cannot be had."""
    if not _load_cursor:
        return 0
    width, height = cursor.picture.size
    x, y = Area(0, 0, width, height).take_in(*cursor.hot_spot, (1, 1))
    pixels = cursor.picture.convert("RGBA").tobytes("raw", "BGRa")
    return int(_load_cursor(display, byref(_CursorImage(1, max(width, height), width, height, x, y, 0, pixels))))
