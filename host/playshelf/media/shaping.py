"""Joins, reorders and draws the letters of scripts that need it. Pillow does so only where the system has FriBiDi."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

WEIGHTS = {False: 420, True: 650}
"""Of a variable font, plain and bold."""
_STEPS = 64
"""HarfBuzz counts in whole numbers, so a pixel is this many."""


def has_glyphs(file: str, letters: str) -> bool:
    font = _font(file, 24, False)
    return all(font.get_nominal_glyph(ord(letter)) for letter in letters)


def shaped_width(text: str, file: str, size: int, bold: bool, leftward: bool) -> float:
    positions = _shaped(text, _font(file, size, bold), leftward).glyph_positions
    return float(sum(position.x_advance for position in positions) / _STEPS)


def shaped_mask(text: str, file: str, size: int, bold: bool, leftward: bool) -> tuple[Image, int, int]:
    """The ink, and where its top left corner lies from the pen."""
    import uharfbuzz
    from PIL import Image

    font, raster, pen = _font(file, size, bold), uharfbuzz.RasterDraw(), 0
    glyphs = _shaped(text, font, leftward)
    raster.scale_factor = _STEPS, _STEPS
    for glyph, position in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
        raster.transform = 1, 0, 0, 1, pen + position.x_offset, position.y_offset
        raster.draw_glyph(font, glyph.codepoint)
        pen += position.x_advance
    ink = raster.render()
    if ink is None or not (box := ink.extents).width * box.height:
        return Image.new("L", (0, 0)), 0, 0
    mask = Image.frombytes("L", (box.width, box.height), ink.buffer, "raw", "L", box.stride, -1)
    return mask, box.x_origin, -box.y_origin - box.height


def _shaped(text: str, font: Any, leftward: bool) -> Any:
    import uharfbuzz

    glyphs = uharfbuzz.Buffer()
    glyphs.add_codepoints([ord(letter) for letter in text])
    glyphs.direction = "rtl" if leftward else "ltr"
    glyphs.guess_segment_properties()
    uharfbuzz.shape(font, glyphs)
    return glyphs


@lru_cache(maxsize=40)
def _font(file: str, size: int, bold: bool) -> Any:
    import uharfbuzz

    font = uharfbuzz.Font(_face(file))
    font.scale = size * _STEPS, size * _STEPS
    font.set_variations({"wght": WEIGHTS[bold]})
    return font


@lru_cache(maxsize=16)
def _face(file: str) -> Any:
    import uharfbuzz

    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file))
