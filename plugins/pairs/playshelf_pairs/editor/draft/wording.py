"""Turns what is typed into a field of Cards.txt or Games.txt, and back."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable

from playshelf_pairs.formats.lines import as_one_value

_TAG = re.compile(r"""(</?(?:b|i|u|p|em|strong|br|center|div|font)(?:\s+\w+\s*=[^<>;]*)?\s*/?>)""", re.IGNORECASE)
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", ";": "&#59;", "\n": "<br>"})


def escaped(plain: str) -> str:
    """Text that is to be shown letter for letter."""
    return plain.strip().translate(_ESCAPES)


def as_plain(typed: str) -> str:
    """For a value that is the whole of its line and is not markup, such as a title."""
    return " ".join(typed.split())


def as_field(typed: str) -> str:
    """The tags of the HTML subset stay tags. Everything else is shown letter for letter."""
    pieces = _TAG.split(typed.strip())
    return "".join(piece if index % 2 else piece.translate(_ESCAPES) for index, piece in enumerate(pieces))


def as_typed(field: str) -> str:
    return html.unescape(field)


def markup_field(markup: str) -> str:
    """Markup from another format, made to fit one field of one line."""
    return as_one_value(" ".join(markup.split()))


def joined(fields: Iterable[str]) -> str:
    # A field that ends like the start of an entity, as "R&amp" does, would swallow the separator after it.
    return ";".join(re.sub(r"&(?=#?\w+$)", "&amp;", field) for field in fields)
