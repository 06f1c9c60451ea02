"""Gives any file without the locations in it. Doing so twice changes nothing more, and damage never makes it fail."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from playshelf.media.location import boxes, documents, notes, photos
from playshelf.media.signatures import HEAD, picture_format

_STEP = 1 << 20
_LARGEST_UNKNOWN = 256 << 20
_DEEPEST = 4
_PICTURES: dict[str | None, Callable[[bytes], bytes]] = {
    "JPEG": photos.clean_jpeg,
    "PNG": photos.clean_png,
    "WEBP": photos.clean_webp,
    "TIFF": notes.clean_tiff,
    "HEIF": boxes.clean_heif,
    "AVIF": boxes.clean_heif,
}
_BOXES = re.compile(rb"\0[\0-\xff]{3}(ftyp(?!crx )|moov|wide)")
_SIDECAR = re.compile(rb'(?s)\s*(\{.*"geoData"|(<\?xml[^>]*>\s*)?<gpx\b)')
"""What Google Photos puts beside each photo, and a camera's track."""
_COORDINATE = re.compile(rb"""("(?:latitude|longitude|altitude)"\s*:\s*|\b(?:min|max)?(?:lat|lon)=["'])[-+.\deE]+""")


def pieces_without_location(stream: IO[bytes], size: int) -> Iterator[bytes]:
    """Films, and large files that are no pictures, are not held in memory."""
    head = stream.read(HEAD)
    is_picture = picture_format(head) is not None
    if _BOXES.match(head) and not is_picture:
        yield from boxes.clean_recording(stream)
    elif is_picture or size <= _LARGEST_UNKNOWN or (head.startswith((b"PK", b"%PDF")) and size < 1 << 31):
        yield without_location(head + stream.read())
    else:
        yield head
        yield from iter(partial(stream.read, _STEP), b"")


def without_location(data: bytes, depth: int = 0) -> bytes:
    head, inner = data[:HEAD], partial(without_location, depth=depth + 1)
    kind = picture_format(head)
    if kind in _PICTURES:
        data = _PICTURES[kind](data)
    elif _BOXES.match(head):
        return b"".join(boxes.clean_recording(io.BytesIO(data)))
    elif head.startswith(b"PK\3\4") and depth < _DEEPEST:
        return documents.clean_zip(data, inner)
    elif kind == "SVG" and depth < _DEEPEST:
        data = documents.clean_svg(data, inner)
    elif b"%PDF-" in head[:1024]:
        data = documents.clean_pdf(data)
    elif _SIDECAR.match(head):
        data = _COORDINATE.sub(rb"\g<1>0", data)
    return notes.clean_anywhere(data)
