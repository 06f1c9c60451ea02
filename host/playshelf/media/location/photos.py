"""Takes the location out of a JPEG, PNG or WebP. What follows the picture's end, such as a phone's film, goes too."""

from __future__ import annotations

import re
import zlib
from contextlib import suppress

from playshelf.media.location.notes import blank_xmp, clean_exif, says_which_way_up

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd8]")
_JPEG_END, _JPEG_COMMENT = 0xD9, 0xFE
_JPEG_COLOUR_NOTES = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_JPEG_XMP = b"http://ns.adobe.com/xap/1.0/\0"
_PNG_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_PNG_DROPPED = (b"exIf", b"zxIf", b"zXIf", b"caBX", b"tXMP")
_PNG_KEYWORDS = re.compile(rb"(?i)exif|xmp|iptc|raw profile type (?!ic[cm])|gps|location|latitude|longitude|city")
_LARGEST_NOTE = 16 << 20


def clean_jpeg(data: bytes) -> bytes:
    """It never grows."""
    kept, position = [data[:2]], 2
    while found := _JPEG_MARKER.search(data, position):
        start, marker = found.start(), found[0][1]
        if marker == _JPEG_END:
            return b"".join([*kept, data[position : start + 2]])
        kept.append(data[position:start])
        position = start + 2 + max(2, int.from_bytes(data[start + 2 : start + 4]))
        head, body = data[start : start + 4], data[start + 4 : position]
        if not (0xE0 <= marker <= 0xEF or marker == _JPEG_COMMENT) or body.startswith(_JPEG_COLOUR_NOTES):
            kept += head, body
        elif body.startswith(b"Exif\0\0"):
            kept += head, body[:6], clean_exif(body[6:])
        elif body.startswith(_JPEG_XMP) and says_which_way_up(body):
            kept += head, _JPEG_XMP, blank_xmp(body[len(_JPEG_XMP) :])
    return b"".join([*kept, data[position:]])


def clean_png(data: bytes) -> bytes:
    kept, position = [data[:8]], 8
    while position < len(data):
        name, end = data[position + 4 : position + 8], position + 12 + int.from_bytes(data[position : position + 4])
        if name == b"eXIf":
            kept.append(_chunk(name, clean_exif(data[position + 8 : end - 4])))
        elif name in _PNG_TEXTS and _PNG_KEYWORDS.search(data[position + 8 : end - 4].partition(b"\0")[0]):
            kept.append(_clean_text(name, data[position + 8 : end - 4]))
        elif name not in _PNG_DROPPED:
            kept.append(data[position:end])
        position = len(data) if name == b"IEND" else end
    return b"".join(kept)


def _clean_text(name: bytes, body: bytes) -> bytes:
    """Nothing, unless it is a note that may say which way up the picture is."""
    keyword, _nul, text = body.partition(b"\0")
    with suppress(zlib.error, ValueError):
        is_packed = name == b"zTXt" or (name == b"iTXt" and text[:1] == b"\1")
        text = text[2:].split(b"\0", 2)[-1] if name == b"iTXt" else text[1:] if is_packed else text
        text = zlib.decompressobj().decompress(text, _LARGEST_NOTE) if is_packed else text
        if keyword == b"Raw profile type exif":
            exif = clean_exif(bytes.fromhex(b"".join(text.split(b"\n")[3:]).decode()))
            return _chunk(b"tEXt", b"%b\0\nexif\n%8d\n%b\n" % (keyword, len(exif), exif.hex().encode()))
        if keyword == b"exif":
            return _chunk(b"tEXt", b"exif\0" + clean_exif(text))
        if keyword == b"XML:com.adobe.xmp" and says_which_way_up(text):
            return _chunk(b"iTXt", keyword + bytes(5) + blank_xmp(text).rstrip())
    return b""


def _chunk(name: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)


def clean_webp(data: bytes) -> bytes:
    cleaned, position = bytearray(data[: max(12, 8 + int.from_bytes(data[4:8], "little"))]), 12
    while position < len(cleaned):
        name, size = data[position : position + 4], int.from_bytes(data[position + 4 : position + 8], "little")
        body = slice(position + 8, position + 8 + size)
        if name in (b"EXIF", b"XMP ", b"C2PA"):
            cleaned[body] = (clean_exif if name == b"EXIF" else blank_xmp)(bytes(cleaned[body]))
        position = body.stop + size % 2
    return bytes(cleaned)
