"""Pixels that are ready for the graphics card."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from PIL import Image


@dataclass(eq=False, frozen=True)
class Bitmap:
    """RGBA with the alpha multiplied in, top row first. Compared by identity, so that frames compare quickly."""

    width: int
    height: int
    pixels: bytes | bytearray
    changes: deque[tuple[int, int, int]] | None = None
    """For a surface: the latest versions, each with the top and the bottom of the rows that it changed."""

    @property
    def version(self) -> int:
        return self.changes[-1][0] if self.changes else 0

    @cached_property
    def is_opaque(self) -> bool:
        """A surface always is."""
        return self.changes is not None or self.pixels[3::4].count(255) == self.width * self.height

    def rows_since(self, version: int) -> tuple[int, int]:
        newer = [change for change in self.changes or () if change[0] > version]
        if len(newer) < self.version - version:
            return 0, self.height
        return min(top for _, top, _ in newer), max(bottom for _, _, bottom in newer)

    @classmethod
    def of(cls, image: Image.Image) -> Bitmap:
        if image.mode != "RGBA":
            image = image.convert("RGBA")
        return cls(image.width, image.height, image.convert("RGBa").tobytes())

    @classmethod
    def of_mask(cls, mask: Image.Image) -> Bitmap:
        """White ink, to be tinted when it is drawn."""
        return cls(mask.width, mask.height, Image.merge("RGBA", (mask,) * 4).tobytes())
