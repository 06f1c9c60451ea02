"""Text as bitmaps: wrapped, and shrunk to fit. Sizes here are pixels."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from playshelf.media.text_pictures import line_mask
from playshelf.media.text_runs import runs_of
from playshelf.ui.drawing.bitmap import Bitmap

LINE_HEIGHT = 1.28
CAP_HEIGHT = 0.7
_SMALLEST_SHARE = 0.62
_LONGEST_LINE = 400
_LARGE_ENOUGH = 40


class Lettering(NamedTuple):
    """One line. Its pen starts `left` pixels into the bitmap, on a baseline `rise` pixels below the top."""

    bitmap: Bitmap
    left: int
    rise: int
    advance: float
    emoji: tuple[tuple[str, int, int], ...]
    """They keep their own colours, so the bitmap leaves gaps for them. Each has its corner, from the pen."""


def enlarged(size: float, text_scale: float) -> float:
    """In units. What is large already stays as it is."""
    return max(size, min(size * text_scale, _LARGE_ENOUGH))


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool, face: str = "") -> float:
    return sum(run.width(size, bold) for run in runs_of(text, face, bold))


@lru_cache(maxsize=1024)
def wrap(text: str, width: float, size: int, bold: bool) -> tuple[str, ...]:
    """Breaks at spaces. A word that is too long gets a line to itself."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, size, bold) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=2048)
def fit(text: str, width: int, height: int, size: int, bold: bool) -> tuple[int, tuple[str, ...]]:
    """The size and the lines at which it fits the box: wrapped, then smaller, and at last cut short."""
    smallest = max(1, round(size * _SMALLEST_SHARE))
    for tried in [*range(size, smallest, -max(1, size // 16)), smallest]:
        lines = wrap(text, width, tried, bold)
        room = max(1, int(height / (tried * LINE_HEIGHT) + 0.15))
        parts = tuple(part for line in lines for part in _hyphenated(line, width, tried, bold))
        if len(parts) <= room and all(width_of(part, tried, bold) <= width for part in parts):
            return tried, parts
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return smallest, tuple(_shortened(line, width, smallest, bold) for line in kept)


@lru_cache(maxsize=768)
def render(text: str, size: int, bold: bool, italic: bool = False, face: str = "") -> Lettering:
    lean = math.ceil(size * 0.25) if italic else 0
    mask, left, rise, advance, emoji = line_mask(text, size, bold, face, margin=lean)
    if italic:  # Lexend has no italic of its own.
        mask = mask.transform(
            mask.size, Image.Transform.AFFINE, (1, 0.2, -0.2 * rise, 0, 1, 0), Image.Resampling.BILINEAR
        )
    return Lettering(Bitmap.of_mask(mask), left, rise, advance, emoji)


def _hyphenated(line: str, width: float, size: int, bold: bool) -> tuple[str, ...]:
    """A word far too long for its line, such as a double name, breaks after the hyphen nearest to its middle."""
    if "-" not in line or width_of(line, size, bold) <= width * 1.15:
        return (line,)
    cuts = (place for place in range(2, len(line)) if line[place - 1] == "-")
    cut = min(cuts, key=lambda place: abs(place - len(line) / 2), default=0)
    return (line[:cut], line[cut:]) if cut else (line,)


def _shortened(line: str, width: float, size: int, bold: bool) -> str:
    if width_of(line, size, bold) <= width:
        return line
    line = line[:_LONGEST_LINE]
    while line and (wide := width_of(line + "…", size, bold)) > width:
        line = line[: min(len(line) - 1, int(len(line) * width / wide) + 1)]
    return line.rstrip() + "…"
