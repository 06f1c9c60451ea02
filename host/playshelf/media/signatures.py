"""Tells a picture's or a sound's format from its first bytes."""

from __future__ import annotations

import re

HEAD = 4096
"""Enough bytes to tell."""

_PICTURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "WEBP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "IFF": rb"FORM....(ILBM|PBM )",
    "AVIF": rb"....ftyp(m[is]f1.{0,24})?avi[fs]",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
}
_SOUNDS = {
    "AU": rb"\.snd|dns\.",
    # A tag, or the header of a layer 2 or 3 frame, perhaps after padding. UTF-16's mark, FF FE, would be layer 1.
    # Windows also keeps such frames in a WAV.
    "MP3": rb"ID3[\2-\4]|\0*\xff[\xe2-\xe5\xf2-\xf5\xfa-\xfd][\x10-\xef]|RIFF....WAVEfmt ....[PU]\0",
    "WAV": rb"(RIFF|RIFX|RF64)....WAVE",
    "OGG": rb"OggS",
    "FLAC": rb"fLaC",
    "8SVX": rb"FORM....8SVX",
    # Android's recorders use the brands that films have too.
    "M4A": rb"....ftyp(M4[AB] |mp4[12]|iso[m2-9]|3gp.|dash)",
    "AAC": rb"\xff[\xf0\xf1\xf8\xf9]",
}
_COMMENT = rb"(?s)<!--.*?(-->|\Z)"
_FIRST_TAG = rb"<(?:!DOCTYPE\s+)?(?:\w+:)?(\w+)"


def picture_format(head: bytes) -> str | None:
    return _match(_PICTURES, head) or ("SVG" if _is_svg(head) else None)


def sound_format(head: bytes) -> str | None:
    return _match(_SOUNDS, head)


def _match(signatures: dict[str, bytes], head: bytes) -> str | None:
    return next((name for name, pattern in signatures.items() if re.match(pattern, head, re.DOTALL)), None)


def _is_svg(head: bytes) -> bool:
    # Markup is ASCII, which UTF-16 and UTF-32 only pad with NULs and begin with a byte order mark.
    markup = head[:HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    if not markup.startswith(b"<"):
        return False
    first = re.search(_FIRST_TAG, re.sub(_COMMENT, b"", markup))
    return first is not None and first[1] == b"svg"
