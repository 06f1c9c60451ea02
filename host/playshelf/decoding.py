"""Finds the encoding of bytes, and makes their text the same however it was saved."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
EAST_ASIAN = ("cp932", "gb18030", "cp949", "big5hkscs")
# A short list fits many encodings, so each rare one that is let in is taken for a common one now and then.
OF_TEXT = (
    *UNICODE,
    *EAST_ASIAN,
    *(f"cp{page}" for page in (866, 874, *range(1250, 1257))),
    *("iso8859-1", "iso8859-2", "iso8859-15", "mac-roman", "koi8-r", "euc_jis_2004"),
)
OF_LISTS = (*OF_TEXT, "cp1257")
"""Short French is often taken for Baltic, so that is let in only where a grown-up can switch with a click."""
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")


def encodings_of(data: bytes, among: Sequence[str] = OF_TEXT) -> list[str]:
    """The encodings that the bytes may be in, the likeliest first. Empty if they are not text."""
    # chardet takes a sixth of a second and 25 MB to load, which the menu and bundled content must not pay.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return ["utf-8"]
    import chardet

    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data), prefer_superset=True, include_encodings=among
    )
    return [
        each["encoding"] for each in found if each["encoding"] and 10 * each["confidence"] >= found[0]["confidence"]
    ]


def is_unicode(encoding: str) -> bool:
    return encoding.lower() in UNICODE


def normalised(text: str) -> str:
    """The text with composed accents and \\n line ends, and without byte order marks or an old editor's padding."""
    return unicodedata.normalize("NFC", _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x00\x1a")))
