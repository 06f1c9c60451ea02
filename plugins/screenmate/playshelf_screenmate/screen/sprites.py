"""A pet's pictures at the size that the room shows them. Pixel art keeps square, equal pixels."""

from __future__ import annotations

from functools import lru_cache, partial

from PIL import Image, ImageOps

from playshelf_screenmate.pet import Pet

_KEPT = 24


def has_hard_edges(pet: Pet) -> bool:
    """A mask or a transparent colour leaves no pixel half clear, which is how pixel art is told."""
    return not any(any(image.getchannel("A").histogram()[1:255]) for image in pet.images)


def _enlarged(images: tuple[Image.Image, ...], times: int, number: int, mirrored: bool) -> Image.Image:
    image = ImageOps.mirror(images[number - 1]) if mirrored else images[number - 1]
    return image if times == 1 else image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


class Sprites:
    """`wanted` and `most` are the longer side in screen pixels. `pixels` is how many a pixel of the sheet then gets."""

    def __init__(self, pet: Pet, wanted: float, most: float, *, hard: bool) -> None:
        side = max(pet.size)
        self.pixels, times = min(wanted, most) / side, 1
        if hard and self.pixels >= 1:
            self.pixels = times = min(round(self.pixels), int(most / side))
        self.picture = lru_cache(_KEPT)(partial(_enlarged, pet.images, times))
        """By the image's number, and whether it is mirrored."""
