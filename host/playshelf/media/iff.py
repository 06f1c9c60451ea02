"""Reads Amiga IFF pictures: ILBM (with EHB, HAM and true colour) and Deluxe Paint's PBM."""

from __future__ import annotations

import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playshelf.media.chunks import iff_chunks
from playshelf.media.limits import check_pixels, damaged_picture
from playshelf.problems import ContentError
from playshelf.translation import _

Bytes = NDArray[np.uint8]

_MASK_PLANE, _CLEAR_COLOUR = 1, 2
_HALF_BRIGHT, _HOLD_AND_MODIFY = 0x80, 0x800
_EIGHT_BIT_PALETTE = 0x80
_KIDS_ONLY_SCREEN = (640, 256)
_PIXELS_AT_A_TIME = 500_000


@dataclass(frozen=True, kw_only=True)
class _Header:
    width: int
    height: int
    planes: int
    masking: int
    compression: int
    flags: int
    clear_colour: int
    aspect: float
    is_chunky: bool

    @property
    def row_bytes(self) -> int:
        if self.is_chunky:
            return self.width + self.width % 2
        return (self.width + 15) // 16 * 2 * (self.planes + (self.masking == _MASK_PLANE))


class IffPicture:
    """A picture whose header has been read and checked."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._chunks = iff_chunks(data)
        self._header = _read_header(self._chunks, data[8:12] == b"PBM ", file)
        self.size = self._header.width, self._header.height
        self.aspect = 0.5 if self.size == _KIDS_ONLY_SCREEN else self._header.aspect

    def decode(self) -> Image.Image:
        header, body = self._header, self._chunks[b"BODY"]
        length = header.row_bytes * header.height
        unpacked = _unpack_runs(body, length) if header.compression else body
        if len(unpacked) < length:
            raise damaged_picture(self._file)
        rows = np.frombuffer(unpacked, np.uint8, length).reshape(header.height, header.row_bytes)
        mode = _screen_mode(header, self._chunks)
        palette = _palette(header, self._chunks.get(b"CMAP", b""), mode)
        image = Image.new("RGBA", self.size)
        band = max(1, _PIXELS_AT_A_TIME // header.width)
        for top in range(0, header.height, band):
            image.paste(Image.fromarray(_colours(rows[top : top + band], header, palette, mode)), (0, top))
        return image


def _read_header(chunks: dict[bytes, bytes], is_chunky: bool, file: str) -> _Header:
    fields = chunks.get(b"BMHD", b"").ljust(20, b"\0")
    width, height, planes, masking, compression, flags, clear, wide, tall = struct.unpack_from(">HH4xBBBBHBB", fields)
    check_pixels(width * height, file)
    if not (width and height and planes and b"BODY" in chunks):
        if b"CMAP" in chunks and not (width and height and planes):
            raise ContentError(file, _("This IFF file holds only a palette, and no picture."), _("Choose another one."))
        raise damaged_picture(file)
    mend = _("Save it as PNG, or as an ordinary IFF picture.")
    for name in ("PCHG", "SHAM", "CTBL"):
        if name.encode() in chunks:
            cause = _("This IFF picture changes its palette on every line ({name}).").format(name=name)
            raise ContentError(file, cause, mend)
    if compression > 1 or not (planes <= 8 or (planes in (24, 32) and not is_chunky)):
        cause = _("This IFF picture is of an unusual kind ({planes} planes, compression {compression}).")
        raise ContentError(file, cause.format(planes=planes, compression=compression), mend)
    return _Header(
        width=width,
        height=height,
        planes=planes,
        masking=masking,
        compression=compression,
        flags=flags,
        clear_colour=clear,
        aspect=wide / tall if tall and 0.2 <= wide / tall <= 5 else 1,
        is_chunky=is_chunky,
    )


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


def _screen_mode(header: _Header, chunks: dict[bytes, bytes]) -> int:
    if header.is_chunky:
        return 0
    if b"CAMG" not in chunks:
        # The first Amigas had 32 colour registers, so six planes meant one trick or the other.
        colours = len(chunks.get(b"CMAP", b"")) // 3
        return {16: _HOLD_AND_MODIFY, 32: _HALF_BRIGHT}.get(colours, 0) if header.planes == 6 else 0
    mode = int.from_bytes(chunks[b"CAMG"][:4])
    if mode & _HOLD_AND_MODIFY and 5 <= header.planes <= 8:
        return _HOLD_AND_MODIFY
    return mode & _HALF_BRIGHT if header.planes == 6 else 0


def _palette(header: _Header, stored: bytes, mode: int) -> Bytes:
    palette = np.zeros((256, 3), np.uint8)
    colours = np.frombuffer(stored, np.uint8, min(len(stored) // 3, 256) * 3).reshape(-1, 3)
    count = 2 ** min(header.planes, 8)
    if not len(colours):
        palette[:count] = np.linspace(0, 255, count).round()[:, None]
        return palette
    # Programs leave junk in the entries that the mode never looks up.
    used = {_HALF_BRIGHT: 32, _HOLD_AND_MODIFY: 16 if header.planes <= 6 else 64}.get(mode, count)
    is_four_bit = not header.flags & _EIGHT_BIT_PALETTE and not (colours[:used] & 0x0F).any()
    palette[: len(colours)] = colours | colours >> 4 if is_four_bit else colours
    if mode == _HALF_BRIGHT:
        palette[32:64] = palette[:32] >> 1
    return palette


def _colours(rows: Bytes, header: _Header, palette: Bytes, mode: int) -> Bytes:
    pixels = np.full((len(rows), header.width, 4), 255, np.uint8)
    if header.is_chunky:
        numbers = rows[:, : header.width]
    else:
        stored = header.planes + (header.masking == _MASK_PLANE)
        bits = np.unpackbits(rows.reshape(len(rows), stored, -1), axis=2)[:, :, : header.width]
        if header.masking == _MASK_PLANE:
            pixels[..., 3] = bits[:, -1] * 255
        layers = np.packbits(bits[:, : header.planes], axis=1, bitorder="little")
        if header.planes > 8:
            pixels[..., : header.planes // 8] = layers.transpose(0, 2, 1)
            return pixels
        numbers = layers[:, 0]
    is_modified = mode == _HOLD_AND_MODIFY
    pixels[..., :3] = _hold_and_modify(numbers, header.planes, palette) if is_modified else palette[numbers]
    if header.masking == _CLEAR_COLOUR:
        pixels[numbers == header.clear_colour, 3] = 0
    return pixels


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
