"""Bitmaps packed into a few textures, so that a frame takes a few draw calls. Needs an OpenGL context."""

from __future__ import annotations

import ctypes
from typing import NamedTuple

from pyglet import gl

from playshelf.ui.drawing.bitmap import Bitmap
from playshelf.ui.drawing.texture import Texture

_LEAST_SIDE = 1024
_SPARE_SHEETS = 2


class Sheet(Texture):
    """One texture, filled in rows."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.frame = 0
        self._rows: list[list[int]] = []  # Each is its top, its height, and how much of its width is taken.

    def take(self, bitmap: Bitmap) -> Slot | None:
        width, height = bitmap.width, bitmap.height
        row = next((r for r in self._rows if height <= r[1] <= height * 1.4 + 4 and r[2] + width <= self.width), None)
        if row is None:
            top = self._rows[-1][0] + self._rows[-1][1] if self._rows else 0
            if top + height > self.height or width > self.width:
                return None
            self._rows.append(row := [top, min(height + 3, self.height - top), 0])
        x, y = row[2], row[0]
        row[2] += width
        self.copy(bitmap, x, y, 0, height)
        return Slot(self, x, y)

    def copy(self, bitmap: Bitmap, x: int, y: int, top: int, bottom: int) -> None:
        pixels, row = bitmap.pixels, bitmap.width * 4
        if bottom > top:
            rows = (
                pixels
                if isinstance(pixels, bytes)
                else (ctypes.c_char * (row * (bottom - top))).from_buffer(pixels, row * top)
            )
            self.bind()
            gl.glTexSubImage2D(
                gl.GL_TEXTURE_2D, 0, x, y + top, bitmap.width, bottom - top, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rows
            )


class Slot(NamedTuple):
    sheet: Sheet
    x: int
    y: int


class Atlas:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._slots: dict[Bitmap, Slot] = {}
        self._versions: dict[Bitmap, int] = {}
        self._frame = 0
        self._side = _LEAST_SIDE

    def begin_frame(self, window_side: int) -> None:
        """Drops sheets that the last frame did not use. What they held is packed afresh if it is drawn again."""
        self._side = _LEAST_SIDE if window_side <= 1600 else _LEAST_SIDE * 2
        unused = sorted((sheet for sheet in self.sheets if sheet.frame < self._frame), key=lambda sheet: -sheet.frame)
        if len(unused) > _SPARE_SHEETS:
            self._drop(unused[_SPARE_SHEETS:])
        self._frame += 1

    def slot(self, bitmap: Bitmap) -> Slot:
        if (slot := self._slots.get(bitmap)) is None:
            slot = self._slots[bitmap] = self._pack(bitmap)
        elif bitmap.changes and self._versions[bitmap] != bitmap.version:
            slot.sheet.copy(bitmap, slot.x, slot.y, *bitmap.rows_since(self._versions[bitmap]))
        if bitmap.changes:
            self._versions[bitmap] = bitmap.version
        slot.sheet.frame = self._frame
        return slot

    def clear(self) -> None:
        self._drop(self.sheets)

    def _pack(self, bitmap: Bitmap) -> Slot:
        alone = bitmap.height > self._side // 2 or bitmap.width > self._side
        for sheet in () if alone else reversed(self.sheets):
            if slot := sheet.take(bitmap):
                return slot
        self.sheets.append(Sheet(bitmap.width, bitmap.height) if alone else Sheet(self._side, self._side))
        slot = self.sheets[-1].take(bitmap)
        assert slot is not None
        return slot

    def _drop(self, sheets: list[Sheet]) -> None:
        for sheet in sheets:
            sheet.delete()
        self._slots = {bitmap: slot for bitmap, slot in self._slots.items() if slot.sheet not in sheets}
        self._versions = {bitmap: version for bitmap, version in self._versions.items() if bitmap in self._slots}
        self.sheets = [sheet for sheet in self.sheets if sheet not in sheets]
