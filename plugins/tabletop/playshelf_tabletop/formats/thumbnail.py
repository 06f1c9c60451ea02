"""A small picture of a look: its background, with its board or a few of its cards or pieces."""

from __future__ import annotations

from PIL import Image

from playshelf.media import render_picture
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, CARDS, COVER, PIECES, Look, Picture

_TABLE_GREEN = "#3F8F6B"
_FAN = (14, 0, -14)


def draw_thumbnail(look: Look, size: int) -> Image.Image:
    image = Image.new("RGBA", (size, size), look.colours.get(BACKGROUND, _TABLE_GREEN))
    if (background := look.materials.get(BACKGROUND)) and background.picture:
        image.alpha_composite(render_picture(background.picture.source, size, size, cover=True))
    if (board := look.materials.get(BOARD)) and board.picture:
        _paste(image, render_picture(board.picture.source, size * 0.9, size * 0.9), 0.5)
    side = size * (0.3 if board else 0.6)
    for index, picture in enumerate(_samples(look)):
        drawn = render_picture(picture.source, side, side)
        _paste(image, drawn.rotate(_FAN[index], Image.Resampling.BICUBIC, expand=True), 0.29 + 0.21 * index)
    return image


def _samples(look: Look) -> list[Picture]:
    shown = look.materials.get(COVER), look.materials.get(CARDS) or look.materials.get(PIECES)
    return [picture for material in shown if material for picture in material.samples][: len(_FAN)]


def _paste(image: Image.Image, part: Image.Image, across: float) -> None:
    layer = Image.new("RGBA", image.size)
    layer.paste(part, (round(image.width * across - part.width / 2), (image.height - part.height) // 2))
    image.alpha_composite(layer)
