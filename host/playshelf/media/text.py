"""Reads a text file of content, and refuses one that is too large or is not text."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playshelf.decoding import OF_TEXT, encodings_of, normalised
from playshelf.problems import ContentError
from playshelf.translation import _

LARGEST_TEXT = 8 * 1024 * 1024

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def text_encodings(data: bytes, file: str, among: Sequence[str] = OF_TEXT) -> list[str]:
    """The encodings of a whole text file, the likeliest first. Raises `ContentError` if it is not text."""
    if len(data) > LARGEST_TEXT:
        raise ContentError(file, _("This text file is larger than 8 MB."), _("Split it into smaller files."))
    # Old editors end a file with Ctrl-Z, or pad it with zeros. In UTF-16, zeros are part of the text.
    body = data if b"\0" in (bare := data.rstrip(b"\0\x1a")) else bare
    if (
        (b"\0" in data and not body)
        or data.startswith((b"%PDF-", b"{\\rtf"))
        or not (encodings := encodings_of(body, among))
    ):
        raise _not_text(file)
    return encodings


def decode_text(data: bytes, file: str, encoding: str = "") -> str:
    """The text with composed accents and \\n line ends."""
    text = normalised(data.decode(encoding or text_encodings(data, file)[0], "replace"))
    if _CONTROL.search(text):
        raise _not_text(file)
    return text


def _not_text(file: str) -> ContentError:
    return ContentError(file, _("This is not a plain text file."), _("Save it as plain text (UTF-8)."))
