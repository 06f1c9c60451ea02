"""A set's backgrounds, card back and toolbar skin, loaded off the main thread and then drawn."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from PIL import Image

from playshelf import ContentError
from playshelf.media import Source, load_picture
from playshelf.ui import Canvas, Drawable, Rect, Skin, theme
from playshelf_pairs.cards import Backdrop, ButtonSkin, CardSet, Setup, ToolbarSkin

ZOOM = 1.25
"""Sets were made for a screen of 1024x768, and so their pixels are this many of our units."""
_WOOD = Path(__file__).parent / "art" / "wood.svg"
_GREY = "#DCDCDC"
_PHOTO_PIXELS = 1400
_LEAST_TILE = 200
_BUTTON_SIZE = (432, 216)
_RIM_ZOOM = 3
_TOOLBAR_IDS = ("players", "options", "game", "content", "help")


@dataclass(frozen=True)
class LoadedBackdrop:
    """A backdrop with its picture decoded."""

    backdrop: Backdrop
    image: Image.Image | None

    def draw(self, canvas: Canvas, rect: Rect, radius: float = theme.RADIUS) -> None:
        if self.backdrop.colour:
            canvas.box(rect, self.backdrop.colour, radius=radius)
        if self.image is None:
            return
        width, height = self.image.width * ZOOM, self.image.height * ZOOM
        if max(self.image.size) >= _PHOTO_PIXELS:
            canvas.picture(self.image, rect, cover=True, radius=radius)
            return
        across, down = self.backdrop.across, "mosaic" if self.backdrop.across == "mosaic" else self.backdrop.down
        if down != "mosaic" and (shrink := min(rect.width / width, rect.height / height)) < 1:
            width, height = width * shrink, height * shrink
        # Whole pixels, or hairlines would show between the tiles of a mosaic.
        width, height = (max(1, round(side * canvas.scale)) / canvas.scale for side in (width, height))
        with canvas.clipped(rect):
            for x in _starts(rect.x, rect.width, width, across):
                for y in _starts(rect.y, rect.height, height, down):
                    canvas.picture(self.image, Rect(x, y, width, height), cover=True)


def _starts(start: float, room: float, length: float, alignment: str) -> list[float]:
    if alignment == "mosaic":
        return [start + step * length for step in range(math.ceil(room / length))]
    return [start + (room - length) * {"left": 0, "top": 0, "center": 0.5}.get(alignment, 1)]


@dataclass(frozen=True, kw_only=True)
class Scenery:
    table: LoadedBackdrop | None
    ending: LoadedBackdrop | None
    back: Drawable
    icons: dict[str, Drawable]
    skin: Skin | None

    def draw(self, canvas: Canvas, rect: Rect, mode: str) -> None:
        if mode == "standard":
            canvas.picture(_WOOD, rect, cover=True, radius=theme.RADIUS)
        elif mode == "none":
            canvas.box(rect, _GREY, radius=theme.RADIUS)
        elif self.table:
            self.table.draw(canvas, rect, radius=0)


def load_scenery(cards: CardSet, setup: Setup | None) -> Scenery:
    """A set's own skins come before those of an ini."""
    toolbar = cards.toolbar or (setup.toolbar if setup else None)
    back = _picture(cards.back, 800) if isinstance(cards.back, Source) else cards.back
    return Scenery(
        table=_painted(cards.backdrop) if cards.backdrop else None,
        ending=_painted(cards.end_screen.backdrop) if cards.end_screen else None,
        back="🐾" if back is None else back,
        icons=_icons(toolbar) if toolbar else {},
        skin=_skin(cards.buttons or (setup.buttons if setup else None), toolbar.margin if toolbar else 0),
    )


def _picture(source: Source | None, largest: int = 2400) -> Image.Image | None:
    """None for a broken picture. `check` says what is wrong with it."""
    try:
        return load_picture(source, largest) if source else None
    except ContentError:
        return None


def _painted(backdrop: Backdrop) -> LoadedBackdrop:
    image = _picture(backdrop.picture)
    if image and "mosaic" in (backdrop.across, backdrop.down):
        # A tile of a few pixels would be drawn thousands of times, so it is tiled once beforehand.
        columns = math.ceil(_LEAST_TILE / image.width) if backdrop.across == "mosaic" else 1
        rows = math.ceil(_LEAST_TILE / image.height)
        tile, image = image, Image.new("RGBA", (image.width * columns, image.height * rows))
        for x in range(0, image.width, tile.width):
            for y in range(0, image.height, tile.height):
                image.paste(tile, (x, y))
    return LoadedBackdrop(backdrop, image)


def _icons(skin: ToolbarSkin) -> dict[str, Drawable]:
    if (strip := _picture(skin.picture)) is None:
        return {}
    lefts = {id: place * (skin.width + skin.filler) for place, id in enumerate(_TOOLBAR_IDS)}
    return {
        id: strip.crop((left, 0, min(strip.width, left + skin.width), min(strip.height, skin.height)))
        for id, left in lefts.items()
        if left < strip.width
    }


def _skin(buttons: ButtonSkin | None, margin: int) -> Skin | None:
    if buttons is None:
        return Skin(margin=margin) if margin else None
    up, down = _picture(buttons.up), _picture(buttons.down)
    colour = "" if up else buttons.colour or _GREY
    x, y = buttons.centre
    centre = (x / up.width if up and x is not None else 0.5, y / up.height if up and y is not None else 0.5)
    ink = buttons.text_colour if buttons.text_colour and (up or buttons.colour) else theme.INK
    up, down = up and _stretched(up), down and _stretched(down)
    return Skin(up=up, down=down, colour=colour, ink=ink, centre=centre, shift=buttons.shift, margin=margin)


def _stretched(button: Image.Image) -> Image.Image:
    """Their buttons are strips and ours are nearly square, so the rim keeps its shape and the middle is stretched."""
    rim = min(button.size) * 0.4
    wide_rim = round(min(rim * _RIM_ZOOM, _BUTTON_SIZE[1] / 5))
    (lefts, tops), (xs, ys) = (
        [(0, rim, side - rim, side) for side in button.size],
        [(0, wide_rim, side - wide_rim, side) for side in _BUTTON_SIZE],
    )
    button, made = button.convert("RGBA"), Image.new("RGBA", _BUTTON_SIZE)
    for column, row in product(range(3), repeat=2):
        piece = lefts[column], tops[row], lefts[column + 1], tops[row + 1]
        size = xs[column + 1] - xs[column], ys[row + 1] - ys[row]
        made.paste(button.resize(size, Image.Resampling.BILINEAR, piece), (xs[column], ys[row]))
    return made
