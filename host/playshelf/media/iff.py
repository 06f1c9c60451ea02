"""Reads Amiga IFF files: their chunks, and ILBM (with EHB, HAM and true colour) and Deluxe Paint's PBM pictures."""

from __future__ import annotations

import struct

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playshelf.media.limits import check_pixels, damaged_picture
from playshelf.problems import ContentError
from playshelf.translation import _

Bytes = NDArray[np.uint8]

_MASK_PLANE, _CLEAR_COLOUR = 1, 2
_HALF_BRIGHT, _HOLD_AND_MODIFY = 0x80, 0x800
_EIGHT_BIT_PALETTE = 0x80
_KIDS_ONLY_SCREEN = (640, 256)
_PIXELS_AT_A_TIME = 500_000
_MOST_CHUNKS = 10_000


def iff_chunks(data: bytes) -> dict[bytes, bytes]:
    """The first chunk of each name. The FORM's own size is ignored, since real files get it wrong."""
    chunks: dict[bytes, bytes] = {}
    position = 12
    for _count in range(_MOST_CHUNKS):
        if position + 8 > len(data):
            break
        name, size = data[position : position + 4], int.from_bytes(data[position + 4 : position + 8])
        position += 8
        chunks.setdefault(name, data[position : position + size])
        position += size
        # An odd chunk is followed by a pad byte, which some programs forget.
        forgotten = data[position : position + 4] in (b"BODY", b"CMAP", b"CAMG", b"BMHD")
        position += size % 2 and not forgotten
    return chunks


class IffPicture:
    """A picture whose header has been read and checked."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file, self._chunks, self._is_chunky = file, iff_chunks(data), data[8:12] == b"PBM "
        header = struct.unpack_from(">HH4xBBBBHBB", self._chunks.get(b"BMHD", b"").ljust(20, b"\0"))
        width, height, self._planes, self._masking, self._compression, self._flags, self._clear, wide, tall = header
        self.size: tuple[int, int] = width, height
        stated_aspect = wide / tall if tall and 0.2 <= wide / tall <= 5 else 1
        self.aspect: float = 0.5 if self.size == _KIDS_ONLY_SCREEN else stated_aspect
        self._stored_planes = self._planes + (self._masking == _MASK_PLANE)
        self._check()

    def decode(self) -> Image.Image:
        (width, height), body = self.size, self._chunks[b"BODY"]
        row_bytes = width + width % 2 if self._is_chunky else (width + 15) // 16 * 2 * self._stored_planes
        length = row_bytes * height
        unpacked = _unpack_runs(body, length) if self._compression else body
        if len(unpacked) < length:
            raise damaged_picture(self._file)
        rows = np.frombuffer(unpacked, np.uint8, length).reshape(height, row_bytes)
        mode = self._screen_mode()
        palette = self._palette(mode)
        image = Image.new("RGBA", self.size)
        band = max(1, _PIXELS_AT_A_TIME // width)
        for top in range(0, height, band):
            image.paste(Image.fromarray(self._colours(rows[top : top + band], palette, mode)), (0, top))
        return image

    def _check(self) -> None:
        (width, height), planes, chunks, file = self.size, self._planes, self._chunks, self._file
        check_pixels(width * height, file)
        if b"CMAP" in chunks and not (width and height and planes):
            raise ContentError(file, _("This IFF file holds only a palette, and no picture."), _("Choose another one."))
        if not (width and height and planes and b"BODY" in chunks):
            raise damaged_picture(file)
        mend = _("Save it as PNG, or as an ordinary IFF picture.")
        for name in ("PCHG", "SHAM", "CTBL"):
            if name.encode() in chunks:
                cause = _("This IFF picture changes its palette on every line ({name}).").format(name=name)
                raise ContentError(file, cause, mend)
        if self._compression > 1 or not (planes <= 8 or (planes in (24, 32) and not self._is_chunky)):
            cause = _("This IFF picture is of an unusual kind ({planes} planes, compression {compression}).")
            raise ContentError(file, cause.format(planes=planes, compression=self._compression), mend)

    def _screen_mode(self) -> int:
        if self._is_chunky:
            return 0
        if b"CAMG" not in self._chunks:
            # The first Amigas had 32 colour registers, so six planes meant one trick or the other.
            colours = len(self._chunks.get(b"CMAP", b"")) // 3
            return {16: _HOLD_AND_MODIFY, 32: _HALF_BRIGHT}.get(colours, 0) if self._planes == 6 else 0
        mode = int.from_bytes(self._chunks[b"CAMG"][:4])
        if mode & _HOLD_AND_MODIFY and 5 <= self._planes <= 8:
            return _HOLD_AND_MODIFY
        return mode & _HALF_BRIGHT if self._planes == 6 else 0

    def _palette(self, mode: int) -> Bytes:
        palette, stored = np.zeros((256, 3), np.uint8), self._chunks.get(b"CMAP", b"")
        colours = np.frombuffer(stored, np.uint8, min(len(stored) // 3, 256) * 3).reshape(-1, 3)
        count = 2 ** min(self._planes, 8)
        if not len(colours):
            palette[:count] = np.linspace(0, 255, count).round()[:, None]
            return palette
        # Programs leave junk in the entries that the mode never looks up.
        used = {_HALF_BRIGHT: 32, _HOLD_AND_MODIFY: 16 if self._planes <= 6 else 64}.get(mode, count)
        is_four_bit = not self._flags & _EIGHT_BIT_PALETTE and not (colours[:used] & 0x0F).any()
        palette[: len(colours)] = colours | colours >> 4 if is_four_bit else colours
        if mode == _HALF_BRIGHT:
            palette[32:64] = palette[:32] >> 1
        return palette

    def _colours(self, rows: Bytes, palette: Bytes, mode: int) -> Bytes:
        width = self.size[0]
        pixels = np.full((len(rows), width, 4), 255, np.uint8)
        if self._is_chunky:
            numbers = rows[:, :width]
        else:
            bits = np.unpackbits(rows.reshape(len(rows), self._stored_planes, -1), axis=2)[:, :, :width]
            if self._masking == _MASK_PLANE:
                pixels[..., 3] = bits[:, -1] * 255
            layers = np.packbits(bits[:, : self._planes], axis=1, bitorder="little")
            if self._planes > 8:
                pixels[..., : self._planes // 8] = layers.transpose(0, 2, 1)
                return pixels
            numbers = layers[:, 0]
        is_modified = mode == _HOLD_AND_MODIFY
        pixels[..., :3] = _hold_and_modify(numbers, self._planes, palette) if is_modified else palette[numbers]
        if self._masking == _CLEAR_COLOUR:
            pixels[numbers == self._clear, 3] = 0
        return pixels


def _unpack_runs(packed: bytes, length: int) -> bytearray:
    """ByteRun1. Taken as one stream, since some programs let a run cross the end of a row."""
    unpacked = bytearray()
    position = 0
    while position < len(packed) and len(unpacked) < length:
        code = packed[position]
        position += 1
        if code < 128:
            unpacked += packed[position : position + code + 1]
            position += code + 1
        elif code > 128:
            unpacked += packed[position : position + 1] * (257 - code)
            position += 1
    return unpacked


def _hold_and_modify(numbers: Bytes, planes: int, palette: Bytes) -> Bytes:
    """Each pixel is a palette colour, or its left neighbour with one channel replaced. A row starts from colour 0."""
    depth = 4 if planes <= 6 else 6
    numbers = np.pad(numbers, ((0, 0), (1, 0)))
    command, value = numbers >> depth, numbers & (2**depth - 1)
    level = value << (8 - depth) | value >> (2 * depth - 8)
    columns = np.arange(numbers.shape[1])
    channels = []
    for channel, replaces in enumerate((2, 3, 1)):
        last_set = np.maximum.accumulate(np.where((command == 0) | (command == replaces), columns, 0), axis=1)
        channels.append(np.take_along_axis(np.where(command == 0, palette[value, channel], level), last_set, axis=1))
    colours: Bytes = np.stack(channels, axis=2)[:, 1:]
    return colours
