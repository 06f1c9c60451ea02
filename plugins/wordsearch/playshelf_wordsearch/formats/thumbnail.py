"""Draws a list's thumbnail: a picture above its word, ringed in a row of letter tiles."""

from __future__ import annotations

import zlib
from contextlib import suppress

from PIL import Image, ImageDraw

from playshelf import ContentError
from playshelf.media import emoji_picture, render_picture, require_font, text_picture
from playshelf_wordsearch.words import Word, WordList

_BACKGROUNDS = ("#90CFFF", "#B8E68C", "#FFC2DC", "#D9B8FF", "#80E0D0", "#FFBD73", "#FF9F87")
_INK, _TILE, _FOUND, _SHADOW = "#33304A", "#FFFFFF", "#FFE066", "#33304A30"
_SMOOTHING = 2
_FEWEST_TILES, _MOST_TILES = 4, 6
_MOST_TRIED = 5


def draw_list(words: WordList, size: int) -> Image.Image:
    side = max(1, size * 3 // 4) * _SMOOTHING
    background = _BACKGROUNDS[zlib.crc32(words.title.encode(errors="replace")) % len(_BACKGROUNDS)]
    sheet = Image.new("RGB", (side, side), background)
    # The first words say most about a list, so they are kept in order as far as they fit.
    ranked = sorted(words.words[:40], key=lambda word: (not word.picture, max(_MOST_TILES, len(word.letters))))
    ranked = list(map(_drawable, ranked[:_MOST_TRIED]))
    for word in ranked:
        if picture := _picture(word, max(1, side * 56 // 100)):
            sheet.paste(picture, ((side - picture.width) // 2, side * 35 // 100 - picture.height // 2), picture)
            _tiles(sheet, word.letters, side * 0.81, max(_FEWEST_TILES, len(word.letters)), _FOUND)
            break
    else:
        shown = list(dict.fromkeys(ranked))[:3]
        across = max(_FEWEST_TILES, *(len(word.letters) for word in shown))
        for row, word in enumerate(shown):
            middle = side * (0.5 + (row - (len(shown) - 1) / 2) * 0.27)
            _tiles(sheet, word.letters, middle, across, _TILE if row else _FOUND)
    # A tile crops its picture to fill it. This one is wider than any tile, so only background is lost.
    wide = Image.new("RGB", (size * _SMOOTHING, side), background)
    wide.paste(sheet, ((wide.width - side) // 2, 0))
    return wide.reduce(_SMOOTHING).convert("RGBA")


def _drawable(word: Word) -> Word:
    """A script that no font has would be a row of empty boxes."""
    try:
        require_font(word.text, "")
    except ContentError:
        return Word.of("abc", word.picture)
    return word


def _picture(word: Word, side: int) -> Image.Image | None:
    with suppress(ContentError):
        if isinstance(word.picture, str):
            return emoji_picture(word.picture, side)
        if word.picture:
            return render_picture(word.picture, side * 1.4, side)
    return None


def _tiles(sheet: Image.Image, letters: tuple[str, ...], middle: float, across: int, colour: str) -> None:
    pitch = sheet.width * 0.9 / across
    half, pen = pitch * 0.46, ImageDraw.Draw(sheet, "RGBA")
    for index, letter in enumerate(letters):
        x = sheet.width / 2 + (index - (len(letters) - 1) / 2) * pitch
        for drop, fill in ((pitch * 0.07, _SHADOW), (0, colour)):
            pen.rounded_rectangle((x - half, middle - half + drop, x + half, middle + half + drop), pitch * 0.2, fill)
        ink = text_picture(letter, round(pitch * 0.7), _INK, bold=True)
        ink.thumbnail((max(1, 2 * half), ink.height))  # A conjunct may be wider than its tile.
        sheet.paste(ink, (round(x - ink.width / 2), round(middle - pitch * 0.04 - ink.height / 2)), ink)
