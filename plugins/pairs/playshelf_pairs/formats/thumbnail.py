"""Draws a set's thumbnail: up to four of its cards."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from PIL import Image, ImageChops, ImageDraw

from playshelf import ContentError, in_language, language
from playshelf.media import Source, plain_text, render_picture, text_picture
from playshelf_pairs.card_pictures import rendered, repeated
from playshelf_pairs.cards import Card, CardSet, unbroken

_BACKGROUNDS = ("#FF9F87", "#90CFFF", "#B8E68C", "#FFD966", "#D9B8FF", "#FFC2DC", "#80E0D0", "#FFBD73")
_INK, _EDGE = "#33304A", "#D5D0DE"
_SMOOTHING = 4
_MOST_LETTERS = 40


def draw_set(cards: CardSet, size: int) -> Image.Image | None:
    """None if not one card can be drawn."""
    # A tile crops its picture to fill it. This one is wider than any tile, so only background is lost.
    height = max(1, size * 3 // 4)
    gap, margin = height // 18, (size - height) // 2
    side = max(1, (height - 3 * gap) // 2)
    faces = list(islice(_faces(cards, side), 4))
    if not faces:
        return None
    outline, far = _rounded(side, 0), height - side - gap
    rim = ImageChops.invert(_rounded(side, max(1, side // 64)))
    background = _BACKGROUNDS[zlib.crc32(in_language(cards.title, "en").encode(errors="replace")) % len(_BACKGROUNDS)]
    sheet = Image.new("RGBA", (size, height), background)
    # Of a small set the same cards come again, as they do in the game.
    order = [0, 1, 1, 0] if len(faces) == 2 else [index % len(faces) for index in range(4)]
    for index, (x, y) in zip(order, [(gap, gap), (far, gap), (gap, far), (far, far)], strict=True):
        face, tile = faces[index], Image.new("RGBA", (side, side), "white")
        tile.alpha_composite(face, ((side - face.width) // 2, (side - face.height) // 2))
        tile.paste(_EDGE, mask=rim)
        sheet.paste(tile, (margin + x, y), outline)
    return sheet


def _rounded(side: int, inset: int) -> Image.Image:
    mask = Image.new("L", (side * _SMOOTHING,) * 2)
    near = inset * _SMOOTHING
    far = max(near, mask.width - 1 - near)
    ImageDraw.Draw(mask).rounded_rectangle((near, near, far, far), max(0, mask.width // 7 - near), fill=255)
    return mask.reduce(_SMOOTHING)


def _faces(cards: CardSet, side: int) -> Iterator[Image.Image]:
    """The cards' pictures. A Different set gives two of each group, to show what goes with what."""
    scenario = next((each for each in cards.scenarios if each.language in ("", language())), cards.scenarios[0])
    groups = scenario.groups
    # Sets often begin alike, so cards from all through one tell it from the others.
    step = 1 if scenario.different else max(1, len(groups) // 4)
    for group in (group for start in range(step) for group in groups[start::step]):
        for card in group[:2]:
            with suppress(ContentError):
                yield _face(card, side)


def _face(card: Card, side: int) -> Image.Image:
    inner = max(1, side * 4 // 5)
    if isinstance(card.picture, Source) and card.count == 1:
        photo = render_picture(card.picture, side, side, cover=True)
        # A cut-out is shown whole, and a photo fills its card.
        return photo if photo.getchannel("A").getextrema() == (255, 255) else rendered(card.picture, inner)
    if card.picture is not None:
        return repeated(card.picture, card.count, inner)
    text = plain_text(unbroken(in_language(card.text)))
    return _written(text, inner) if text.strip() else rendered("🔊", inner)


def _written(text: str, side: int) -> Image.Image:
    """Drawn large and then reduced, so that it is as big as fits."""
    text = text[:_MOST_LETTERS] if len(text) < 10 else "\n".join(re.findall(r"[^ \n]+", text[:_MOST_LETTERS])[:4])
    letters = text_picture(text, side * 2, _INK, bold=True)
    letters = letters.crop(letters.getbbox())
    # Never smaller than the font's own square, or "a" would be drawn as tall as "A".
    square = max(*letters.size, side * 2)
    face = Image.new("RGBA", (square, square), f"{_INK}00")
    face.paste(letters, ((square - letters.width) // 2, (square - letters.height) // 2))
    return face.resize((side, side), Image.Resampling.LANCZOS)
