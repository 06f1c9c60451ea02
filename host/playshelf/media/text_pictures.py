"""Draws a line of text as pixels. Sizes are pixels too."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from playshelf.media.pictures import emoji_picture
from playshelf.media.text_runs import emoji_corner, runs_of

if TYPE_CHECKING:
    from PIL.Image import Image

_LINE_HEIGHT, _BASELINE = 1.6, 1.15
"""In sizes. That leaves capitals in the middle."""


class LineMask(NamedTuple):
    """The pen starts `left` pixels into the mask, on a baseline `rise` pixels below the top."""

    mask: Image
    left: int
    rise: int
    advance: float
    emoji: tuple[tuple[str, int, int], ...]
    """The mask leaves gaps for them. Each has its top left corner, from the pen."""


def line_mask(text: str, size: int, bold: bool, face: str = "", margin: int = 0) -> LineMask:
    """`margin` is spare room at each side."""
    from PIL import Image

    inks, emoji, advance = [], [], 0.0
    for run in runs_of(text, face, bold):
        if run.file is None:
            across, down = emoji_corner(size)
            emoji.append((run.text, round(advance + across), round(down)))
        else:
            ink, x, y = run.mask(size, bold)
            inks.append((ink, round(advance) + x, y))
        advance += run.width(size, bold)
    edges = [(x, y, x + ink.width, y + ink.height) for ink, x, y in inks] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    left, rise = 1 + margin - min(lefts), 1 - min(tops)
    mask = Image.new("L", (left + max(rights) + 1 + margin, rise + max(bottoms) + 1))
    for ink, x, y in inks:
        mask.paste(255, (left + x, rise + y), ink)
    return LineMask(mask, left, rise, advance, tuple(emoji))


def text_picture(text: str, size: int, colour: str, *, bold: bool = False) -> Image:
    """Text as a canvas draws it, in any script and with its emoji, on a clear ground. Its lines are centred."""
    from PIL import Image

    lines = [line_mask(line, max(1, size), bold) for line in text.split("\n")]
    # Ink may reach a little beyond where the pen starts and stops.
    width = round(max(line.advance for line in lines) + size * 0.2) + 1
    picture = Image.new("RGBA", (width, round(len(lines) * size * _LINE_HEIGHT) + 1), colour)
    ink = Image.new("L", picture.size)
    pens = [
        (round((width - line.advance) / 2), round((row * _LINE_HEIGHT + _BASELINE) * size))
        for row, line in enumerate(lines)
    ]
    for line, (x, y) in zip(lines, pens, strict=True):
        ink.paste(255, (x - line.left, y - line.rise), line.mask)
    picture.putalpha(ink)
    for line, (x, y) in zip(lines, pens, strict=True):
        for emoji, across, down in line.emoji:
            picture.alpha_composite(emoji_picture(emoji, max(1, size)), (x + across, y + down))
    return picture
