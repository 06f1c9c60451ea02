"""Decodes and renders a card's picture, and tells whether two cards would be taken for each other."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops

from playshelf import in_language
from playshelf.media import Source, emoji_picture, fit_picture, load_picture, plain_text, render_picture
from playshelf_pairs.cards import Card, Picture

_SIDE = 32
_PHOTO_PIXELS = 600
# Out of 255. The first allows for a copy that was resized or saved again, the second for two shots of one moment.
_COPY_AT_MOST = 24
_BURST_ON_AVERAGE, _BURST_AT_MOST = 5, 70


@dataclass(frozen=True, eq=False)
class Face:
    """A card that is ready to draw. `natural` is the size of its picture as its maker saw it."""

    card: Card
    picture: Image.Image | str | None
    natural: tuple[float, float] | None
    _miniature: Image.Image | None
    _rest: tuple[object, ...]

    @property
    def is_photo(self) -> bool:
        return self.natural is not None and min(self.natural) >= _PHOTO_PIXELS and self._rest[0] is True

    @cached_property
    def _tone(self) -> bytes:
        """Its four quarters' colours, which tell most pictures apart at once."""
        return self._miniature.reduce(_SIDE // 2).tobytes() if self._miniature else b""

    def looks_like(self, other: Face) -> bool:
        """Names do not count, because a child may not read them. Sounds do: sound cards often share one picture."""
        if self._rest != other._rest or self._miniature is None or other._miniature is None:
            return self._rest == other._rest
        if max(abs(a - b) for a, b in zip(self._tone, other._tone, strict=True)) > _COPY_AT_MOST:
            return False
        differences = ImageChops.difference(self._miniature, other._miniature).tobytes()
        burst = self.is_photo and other.is_photo and sum(differences) <= _BURST_ON_AVERAGE * len(differences)
        return max(differences) <= (_BURST_AT_MOST if burst else _COPY_AT_MOST)


def face_of(card: Card, largest: int) -> Face:
    """Raises ContentError if its picture or its sound cannot be read."""
    picture = load_picture(card.picture, largest) if isinstance(card.picture, Source) else card.picture
    sound = zlib.crc32(card.sound.read_bytes()) if card.sound else None
    rest = card.count, plain_text(in_language(card.text)), sound
    if not isinstance(picture, Image.Image):
        return Face(card, picture, None, None, (picture, *rest))
    width, height = picture.info.get("original_size", picture.size)
    small = picture.convert("RGBA").resize((_SIDE, _SIDE), Image.Resampling.BOX)
    miniature = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    opaque = min(small.getchannel("A").tobytes()) == 255
    return Face(card, picture, (width * picture.info.get("aspect", 1), height), miniature, (opaque, *rest))


def rendered(picture: Picture, side: int) -> Image.Image:
    """The picture, fitted into a square."""
    if isinstance(picture, str):
        return emoji_picture(picture, side)
    return render_picture(picture, side, side) if isinstance(picture, Source) else fit_picture(picture, side, side)


def repeated(picture: Picture, count: int, side: int, fill: float = 1) -> Image.Image:
    """The picture `count` times over, in centred rows. Each takes up `fill` of its cell."""
    columns = math.ceil(math.sqrt(count))
    rows, cell = math.ceil(count / columns), max(1, side // columns)
    one, square = rendered(picture, round(cell * fill)), Image.new("RGBA", (side, side))
    for index in range(count):
        row, column = divmod(index, columns)
        across = column + 0.5 - min(columns, count - row * columns) / 2
        x, y = side / 2 + across * cell, side / 2 + (row + 0.5 - rows / 2) * cell
        square.paste(one, (round(x - one.width / 2), round(y - one.height / 2)))
    return square
