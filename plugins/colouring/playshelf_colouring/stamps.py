"""The stamps, and the clear layer over a page that holds them."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from playshelf import N_
from playshelf.media import emoji_picture
from playshelf_colouring.marks import Stamp

STAMPS = {
    "butterfly": (N_("Butterfly"), "🦋"),
    "star": (N_("Star"), "⭐"),
    "heart": (N_("Heart"), "❤️"),
    "flower": (N_("Flower"), "🌸"),
    "tree": (N_("Tree"), "🌳"),
    "sun": (N_("Sun"), "🌞"),
    "rainbow": (N_("Rainbow"), "🌈"),
    "bird": (N_("Bird"), "🐦"),
    "fish": (N_("Fish"), "🐠"),
    "cat": (N_("Cat"), "🐈"),
    "dinosaur": (N_("Dinosaur"), "🦕"),
    "unicorn": (N_("Unicorn"), "🦄"),
    "car": (N_("Car"), "🚗"),
    "rocket": (N_("Rocket"), "🚀"),
    "crown": (N_("Crown"), "👑"),
}
"""The caption and emoji of each, by the name that is saved."""


class StampLayer:
    """Shows the painted pixels `under`, with the stamps over them, in `shown`. Both are (height, width) packed RGBA."""

    def __init__(self, under: NDArray[np.uint32], shown: NDArray[np.uint32]) -> None:
        self._under, self._shown = under, shown
        self._layer = Image.new("RGBA", shown.shape[::-1])

    def add(self, stamp: Stamp) -> tuple[int, int]:
        """Gives the rows that it covers."""
        side = max(1, round(stamp.width * self._layer.width))
        left, top = round(stamp.x * self._layer.width - side / 2), round(stamp.y * self._layer.height - side / 2)
        self._layer.alpha_composite(_picture(stamp.name, side, stamp.flips), (left, top))
        return max(0, top), max(0, min(self._layer.height, top + side))

    def clear(self) -> None:
        self._layer = Image.new("RGBA", self._layer.size)

    def show(self, top: int, bottom: int) -> None:
        if bottom > top:
            rows = Image.fromarray(self._under[top:bottom].view(np.uint8).reshape(bottom - top, -1, 4))
            both = Image.alpha_composite(rows, self._layer.crop((0, top, self._layer.width, bottom)))
            self._shown[top:bottom] = np.asarray(both).view(np.uint32)[..., 0]


@lru_cache(48)
def _picture(name: str, side: int, flips: tuple[bool, bool]) -> Image.Image:
    picture = emoji_picture(STAMPS[name][1], side).convert("RGBA")
    picture = ImageOps.mirror(picture) if flips[0] else picture
    return ImageOps.flip(picture) if flips[1] else picture
