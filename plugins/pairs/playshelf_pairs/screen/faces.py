"""Draws the two sides of a card."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf import in_language
from playshelf.media import Source
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_pairs.cards import Card, Font, unbroken

BACK_COLOURS = ("#FF8A70", "#62B0F0")
_PHOTOS = (".jpg", ".jpeg", ".heic", ".heif", ".hif", ".avif")
_NAMED_FROM = 104
"""A narrower card has no room for its name."""
_PATTERNED_FROM = 120


@dataclass(frozen=True, kw_only=True)
class Style:
    """`side` is the size of the set's own pictures, which its font is measured against."""

    font: Font | None = None
    side: float = 100


_PLAIN = Style()


def corner(rect: Rect) -> float:
    return min(rect.width, rect.height) * 0.11


def draw_face(
    canvas: Canvas,
    card: Card,
    rect: Rect,
    style: Style = _PLAIN,
    picture: Drawable | None = None,
    cover: bool | None = None,
    name: str = "",
) -> None:
    """`picture` is the card's own, already decoded. With `cover` it is cropped to fill the card, as a photo is.

    `name` stands under a picture that has no text.
    """
    canvas.box(rect, theme.WHITE, radius=corner(rect), shadow=rect.width > 90)
    room = rect.inset(corner(rect) * 0.4)
    picture = card.picture if picture is None else picture
    text = unbroken(in_language(card.text))
    if picture is None:
        if text:
            _draw_text(canvas, text, room.inset(2), style, room.height * 0.55)
        else:
            canvas.picture("🔊", room.inset(min(room.width, room.height) * 0.16))
        return
    if text and not style.font:
        strip, room = room.cut_bottom(room.height * 0.26)
        _draw_text(canvas, text, strip, style, strip.height * 0.7)
    elif not text and name and rect.width >= _NAMED_FROM:
        strip, room = room.cut_bottom(min(48, room.height * 0.2))
        canvas.text(name, strip, size=strip.height * 0.72, bold=True)
    if cover is None:
        cover = isinstance(picture, Source) and picture.suffix in _PHOTOS
    if isinstance(picture, str):
        room = room.inset(min(room.width, room.height) * 0.07)
    side = min(room.width, room.height)
    for place in [room] if card.count == 1 else room.pack(card.count, gap=side * 0.03, widest=side * 0.48):
        canvas.picture(picture, place, cover=cover, radius=0 if isinstance(picture, str) else corner(rect) * 0.65)
    if text and style.font:
        _draw_text(canvas, text, room, style, 0)


def _draw_text(canvas: Canvas, text: str, rect: Rect, style: Style, size: float) -> None:
    zoom = (rect.width * rect.height) ** 0.5 / style.side
    if font := style.font:
        canvas.markup(text, rect, size=font.size * zoom, colour=font.colour, face=font.name, zoom=zoom)
    else:
        canvas.markup(text, rect, size=size, bold=True, zoom=zoom)


def draw_back(canvas: Canvas, rect: Rect, picture: Drawable, side: int | None = None, *, numbered: bool = True) -> None:
    """`side` is for sets whose first and second cards lie apart: it is shown by colour, and by a number or a star."""
    radius = corner(rect)
    if rect.width > 90:
        canvas.box(rect, theme.WHITE, radius=radius, shadow=True)
    inner = rect.inset(radius * 0.4)
    canvas.box(inner if rect.width > 90 else rect, BACK_COLOURS[(side or 0) % 2], radius=radius * 0.7)
    if side and not numbered:
        picture = "⭐"
    if side is not None and numbered:
        canvas.text(str(side + 1), inner, size=inner.height * 0.5, bold=True, colour=theme.WHITE)
    elif isinstance(picture, str):
        if min(rect.width, rect.height) > _PATTERNED_FROM:
            _draw_pattern(canvas, inner)
        canvas.picture(picture, Rect.around(*rect.centre, min(rect.width, rect.height) * 0.44))
    else:
        canvas.picture(picture, inner, cover=True, radius=radius * 0.7)


def _draw_pattern(canvas: Canvas, back: Rect) -> None:
    """A border, a spot in each corner, and a disc for the picture."""
    side = min(back.width, back.height)
    canvas.box(back.inset(side * 0.05), "#FFFFFF80", radius=side * 0.06, outline=max(2, side * 0.015))
    spots = back.inset(side * 0.16)
    for x in (spots.x, spots.right):
        for y in (spots.y, spots.bottom):
            canvas.circle(x, y, side * 0.045, "#FFFFFF90")
    canvas.circle(*back.centre, side * 0.38, "#FFFFFF40")
    canvas.circle(*back.centre, side * 0.32, "#FFF6E0")
