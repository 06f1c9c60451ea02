"""A pet's pictures at the size that the room shows them. Pixel art keeps square, equal pixels."""

from __future__ import annotations

import re
from functools import cache, lru_cache, partial

from PIL import Image, ImageOps

from playshelf_screenmate.pet import Pet

_KEPT = 24
_GRID = 48


def has_hard_edges(pet: Pet) -> bool:
    """A mask or a transparent colour leaves no pixel half clear, which is how pixel art is told."""
    return not any(any(image.getchannel("A").histogram()[1:255]) for image in pet.images)


def _enlarged(images: tuple[Image.Image, ...], times: int, number: int, mirrored: bool) -> Image.Image:
    image = ImageOps.mirror(images[number - 1]) if mirrored else images[number - 1]
    return image if times == 1 else image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


def _crown(images: tuple[Image.Image, ...], number: int) -> tuple[float, float]:
    """The top of its head, in fractions of the image: the highest run that is too wide for an ear or a tail."""
    alpha = images[number - 1].getchannel("A").resize((_GRID, _GRID)).point(lambda level: 255 * (level > 127))
    left, _top, right, _bottom = alpha.getbbox() or (0, 0, 0, 0)
    for row in range(_GRID):
        runs = re.finditer(b"\xff+", alpha.crop((0, row, _GRID, row + 1)).tobytes())
        if run := next((run for run in runs if len(run[0]) > (right - left) * 0.3), None):
            return (run.start() + run.end()) / 2 / _GRID, row / _GRID
    return 0.5, 0.1


class Sprites:
    """`wanted` and `most` are the longer side in screen pixels. `pixels` is how many a pixel of the sheet then gets."""

    def __init__(self, pet: Pet, wanted: float, most: float, *, hard: bool) -> None:
        side = max(pet.size)
        self.pixels, times = min(wanted, most) / side, 1
        if hard and self.pixels >= 1:
            self.pixels = times = min(round(self.pixels), int(most / side))
        self.outline = cache(lambda number: pet.images[number - 1].getbbox())
        self.crown = cache(partial(_crown, pet.images))
        self.picture = lru_cache(_KEPT)(partial(_enlarged, pet.images, times))
        """By the image's number, and whether it is mirrored."""
