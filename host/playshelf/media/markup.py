"""The HTML subset that content may use for text: b, i, br, center, div align and font. It is only ever text."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

Align = Literal["left", "centre", "right"]

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)(?=[\s/>])([^<>]*)>")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ATTRIBUTE = re.compile(r"""\b([a-zA-Z]{1,12})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ALIGNS: dict[str, Align] = {"left": "left", "center": "centre", "centre": "centre", "right": "right"}
_BLOCKS = {"div", "center", "p"}
_UNSEEN = {"script", "style", "title"}
_STYLED = {"b", "strong", "i", "em", "font", *_BLOCKS, *_UNSEEN}
_DEEPEST = 64
_LONGEST = 50_000


@dataclass(frozen=True)
class Span:
    """A stretch in one style. What is empty or 0 is left to whoever draws it."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    face: str = ""
    size: int = 0
    colour: str = ""
    align: Align | None = None


Paragraph = tuple[Span, ...]


def plain_text(markup: str) -> str:
    """What it says, without its tags."""
    return "\n".join("".join(span.text for span in paragraph) for paragraph in read_markup(markup))


@lru_cache(maxsize=1024)
def read_markup(markup: str) -> tuple[Paragraph, ...]:
    """Never fails: a tag that is unknown or out of place is passed over, and a lone < is text."""
    from html import unescape

    paragraphs: list[list[Span]] = [[]]
    opened: list[tuple[str, Span]] = [("", Span())]
    pieces = _TAG.split(_COMMENT.sub("", markup[:_LONGEST]))
    for start in range(0, len(pieces), 4):
        text = re.sub(r"[ \t\r\n]+", " ", unescape(re.sub(r"&#\d{9,};?", "\ufffd", pieces[start])))
        if not paragraphs[-1] or paragraphs[-1][-1].text.endswith(" "):
            text = text.lstrip(" ")
        if text and not any(name in _UNSEEN for name, _style in opened):
            paragraphs[-1].append(replace(opened[-1][1], text=text))
        if tag := pieces[start + 1 : start + 4]:
            closing, name = tag[0], tag[1].lower()
            if name == "br" or (name in _BLOCKS and paragraphs[-1]):
                paragraphs.append([])
            _follow(opened, name, tag[2], closing=bool(closing))
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return tuple((*line[:-1], replace(line[-1], text=line[-1].text.rstrip(" "))) if line else () for line in paragraphs)


def _follow(opened: list[tuple[str, Span]], name: str, attributes: str, *, closing: bool) -> None:
    names = [each for each, _style in opened]
    if closing and name in names:
        del opened[len(names) - 1 - names[::-1].index(name) :]
    elif not closing and name in _STYLED and len(opened) <= _DEEPEST:
        given = {key.lower(): "".join(values).strip() for key, *values in _ATTRIBUTE.findall(attributes)}
        opened.append((name, _styled(opened[-1][1], name, given)))


def _styled(style: Span, name: str, given: dict[str, str]) -> Span:
    match name:
        case "b" | "strong":
            return replace(style, bold=True)
        case "i" | "em":
            return replace(style, italic=True)
        case "center":
            return replace(style, align="centre")
        case "font":
            size = re.fullmatch(r"([0-9]{1,3})(?:px)?", given.get("size", ""))
            colour = _colour(given.get("color", "")) or style.colour
            return replace(
                style, face=given.get("face", style.face), size=int(size[1]) if size else style.size, colour=colour
            )
        case _:
            return replace(style, align=_ALIGNS.get(given.get("align", "").lower(), style.align))


def _colour(text: str) -> str:
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text)[:3]
    except ValueError:
        return ""
    return "#" + bytes(min(255, channel) for channel in (red, green, blue)).hex().upper()
