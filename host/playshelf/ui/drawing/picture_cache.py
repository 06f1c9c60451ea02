"""Small rendered pictures kept on disk, so that icons and thumbnails are there at once the next time."""

from __future__ import annotations

import contextlib
import os
import struct
import threading
import zlib
from hashlib import blake2b
from pathlib import Path

from playshelf.folders import cache_folder
from playshelf.ui.drawing.bitmap import Bitmap

_RENDERING = 3
"""Raise it when the same file is to give other pixels than before."""
_HEADER = struct.Struct("<HH")
_MOST_PIXELS = 720 * 720
_MOST_BYTES = 300 << 20
_TRIM_EVERY = 500
_written = 0


def recall(key: str) -> Bitmap | None:
    try:
        data = _file(key).read_bytes()
        width, height = _HEADER.unpack_from(data)
        pixels = zlib.decompress(data[_HEADER.size :])
    except (OSError, struct.error, zlib.error):
        return None
    return Bitmap(width, height, pixels) if len(pixels) == width * height * 4 > 0 else None


def remember(key: str, bitmap: Bitmap) -> None:
    """A cache that cannot be written only costs time."""
    global _written
    if bitmap.width * bitmap.height > _MOST_PIXELS:
        return
    file = _file(key)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        draft.write_bytes(_HEADER.pack(bitmap.width, bitmap.height) + zlib.compress(bitmap.pixels, 1))
        draft.replace(file)
        _written += 1
        if _written % _TRIM_EVERY == 50:
            _trim(file.parent)


def _file(key: str) -> Path:
    name = blake2b(f"{_RENDERING}|{key}".encode(errors="replace"), digest_size=12).hexdigest()
    return cache_folder() / "pictures" / name


def _trim(folder: Path) -> None:
    files = sorted(((entry.stat(), entry.path) for entry in os.scandir(folder)), key=lambda file: -file[0].st_mtime)
    total = 0
    for status, path in files:
        total += status.st_size
        if total > _MOST_BYTES:
            Path(path).unlink(missing_ok=True)
