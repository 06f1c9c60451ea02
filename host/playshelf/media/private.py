"""Takes out of a photo or a voice memo what it says about where, when and by whom it was made."""

from __future__ import annotations

import base64
import io
import re

from playshelf.media.limits import damaged_picture
from playshelf.media.location.files import without_location
from playshelf.media.rasters import Raster
from playshelf.media.signatures import HEAD, picture_format, sound_format
from playshelf.translation import _

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_JPEG_END, _JPEG_COMMENT = 0xD9, 0xFE
_JPEG_COLOUR_NOTES = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_PNG_COLOUR_NOTES = {b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"sBIT"}
_PNG_KEPT = {b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"pHYs"} | _PNG_COLOUR_NOTES
_WEBP_KEPT = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}
_WEBP_HAS_EXIF_OR_XMP = 0x0C
_M4A_NOTES, _M4A_HOLDERS = (b"udta", b"meta", b"uuid"), (b"moov", b"trak")
_EMBEDDED_PHOTO = re.compile(rb"(data:image/[\w.+-]+;base64,)((?:[A-Za-z0-9+/=\s]+|&#\w+;)+)")


def without_metadata(data: bytes) -> bytes:
    """The picture, upright, without EXIF, XMP, GPS or comments, or the M4A without tags. All else only loses locations.

    The pixels are left untouched where the format allows. Raises `ContentError` rather than pass on a photo that
    could not be cleaned.
    """
    kind = picture_format(data)
    if kind == "SVG":
        return without_location(_EMBEDDED_PHOTO.sub(_clean_embedded, data))
    if kind is None and sound_format(data[:HEAD]) == "M4A":
        return _clean_m4a(data)
    if kind is None or kind in ("IFF", "BMP") or (kind == "GIF" and b"XMP DataXMP" not in data):
        return without_location(data)
    raster = Raster(io.BytesIO(data), kind, _("Photo"))
    if raster.is_upright and kind in ("JPEG", "PNG", "WEBP"):
        return {"JPEG": _clean_jpeg, "PNG": _clean_png, "WEBP": _clean_webp}[kind](data)
    return raster.saved_again()


def _clean_jpeg(data: bytes) -> bytes:
    """Stops at the end marker too, since phones put films and further photos after it."""
    kept, position = [data[:2]], 2
    while found := _JPEG_MARKER.search(data, position):
        start, marker = found.start(), found[0][1]
        kept.append(data[position:start])
        if marker == _JPEG_END:
            break
        position = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        is_note = 0xE0 <= marker <= 0xEF or marker == _JPEG_COMMENT
        if not is_note or data.startswith(_JPEG_COLOUR_NOTES, start + 4):
            kept.append(data[start:position])
    else:
        kept.append(data[position:])
    return b"".join(kept) + b"\xff\xd9"


def _clean_png(data: bytes) -> bytes:
    kept, position = [data[:8]], 8
    while position < len(data):
        name, end = data[position + 4 : position + 8], position + 12 + int.from_bytes(data[position : position + 4])
        if name in _PNG_KEPT:
            kept.append(data[position:end])
        position = len(data) if name == b"IEND" else end
    return b"".join(kept)


def _clean_webp(data: bytes) -> bytes:
    body, position = bytearray(b"WEBP"), 12
    while position < len(data):
        name, size = data[position : position + 4], int.from_bytes(data[position + 4 : position + 8], "little")
        end = position + 8 + size + size % 2
        if name in _WEBP_KEPT:
            body += data[position:end]
        position = end
    if body[4:8] == b"VP8X":
        body[12] &= ~_WEBP_HAS_EXIF_OR_XMP
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def _clean_m4a(data: bytes) -> bytes:
    """Boxes of notes become padding of the same length, since the index gives places in the file."""
    cleaned, position = bytearray(data), 0
    while position + 8 <= len(data):
        size, name = int.from_bytes(data[position : position + 4]), data[position + 4 : position + 8]
        body = position + 8
        if size == 1:
            size, body = int.from_bytes(data[body : body + 8]), body + 8
        end = min(len(data), max(body, position + size) if size else len(data))
        if name in _M4A_NOTES:
            cleaned[position + 4 : position + 8], cleaned[body:end] = b"free", bytes(max(0, end - body))
        position = body if name in _M4A_HOLDERS else end
    return bytes(cleaned)


def _clean_embedded(found: re.Match[bytes]) -> bytes:
    try:
        photo = base64.b64decode(re.sub(rb"&#\w+;", b"", found[2]) + b"==")
    except ValueError as error:
        raise damaged_picture(_("Photo")) from error
    return found[1] + base64.b64encode(without_metadata(photo))
