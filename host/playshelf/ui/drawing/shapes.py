"""Renders polygons, and pictures cut to polygons, as bitmaps, and keeps those in use. Sizes here are pixels."""

from __future__ import annotations

import math
import weakref
from collections import OrderedDict
from collections.abc import Hashable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image

from playshelf.ui.drawing.bitmap import Bitmap
from playshelf.ui.drawing.geometry import Point, Rect

Ink: TypeAlias = tuple[int, ...]
"""Red, green, blue and alpha up to 255, with the alpha multiplied in."""

SHADOW = "#3A2E4D70"
"""Of a picture or a polygon."""
_SAMPLES = 4
"""To a pixel, each way."""
_LONGEST_SIDE = 2400
"""A larger shape is rendered at this size and stretched, so that none can take all the memory."""
_ROOM = 16 << 20
"""In bytes, for shapes that the last frame did not use."""
_SHADOW_BLUR, _SHADOW_DROP, _SHADOW_REACH = 2.5, 3, 9
"""In units."""


class Polygon(NamedTuple):
    """Corners in samples from the top left of a bitmap, so the same wherever on the pixel grid that lies."""

    corners: tuple[tuple[int, int], ...]
    size: tuple[int, int]
    scale: float
    """The bitmap's pixels to the unit."""


@lru_cache(maxsize=512)
def placed(points: tuple[Point, ...], scale: float, shadow: bool) -> tuple[Polygon, Rect]:
    """Points in units as a polygon, and the window's pixels that its bitmap covers."""
    xs, ys = ([value * scale for value in values] for values in zip(*points, strict=True))
    margin = 1 + math.ceil(_SHADOW_REACH * scale * shadow)
    left, top = math.floor(min(xs)) - margin, math.floor(min(ys)) - margin
    width, height = math.ceil(max(xs)) + margin - left, math.ceil(max(ys)) + margin - top
    zoom = min(1, _LONGEST_SIDE / max(width, height))
    fine = zoom * _SAMPLES
    corners = tuple((round((x - left) * fine), round((y - top) * fine)) for x, y in zip(xs, ys, strict=True))
    size = math.ceil(width * zoom), math.ceil(height * zoom)
    return Polygon(corners, size, scale * zoom), Rect(left, top, size[0] / zoom, size[1] / zoom)


class Shapes:
    """Each is rendered once, and kept while it is drawn and for a little longer."""

    def __init__(self) -> None:
        self._used: dict[Hashable, Bitmap] = {}
        self._spare: OrderedDict[Hashable, Bitmap] = OrderedDict()
        self._last: dict[Hashable, Bitmap] = {}
        self._spare_bytes = 0

    def begin_frame(self) -> None:
        self._spare.update(self._last)
        self._spare_bytes += sum(map(_weight, self._last.values()))
        self._last, self._used = self._used, {}
        while self._spare_bytes > _ROOM:
            self._spare_bytes -= _weight(self._spare.popitem(last=False)[1])

    def plain(self, polygon: Polygon, outline: float) -> Bitmap:
        """In white, to be tinted."""
        key = polygon, outline
        return self._recall(key) or self._keep(key, Bitmap.of_mask(_coverage(polygon, outline)))

    def shadow(self, polygon: Polygon) -> Bitmap:
        """In white, to be tinted."""
        key = polygon, "shadow"
        return self._recall(key) or self._keep(key, Bitmap.of_mask(_shadow(_coverage(polygon), polygon.scale)))

    def cut(self, picture: Bitmap, part: Rect, polygon: Polygon, outline: float, ink: Ink, shadow: bool) -> Bitmap:
        """`part` is what of the picture lies under the polygon's bitmap. All is in one bitmap, to be painted once."""
        key = weakref.ref(picture), part, polygon, outline, ink, shadow
        return self._recall(key) or self._keep(key, _cut(picture, part, polygon, outline, ink, shadow))

    def _recall(self, key: Hashable) -> Bitmap | None:
        bitmap = self._last.pop(key, None) or self._used.get(key)
        if bitmap is None and (bitmap := self._spare.pop(key, None)):
            self._spare_bytes -= _weight(bitmap)
        return bitmap and self._keep(key, bitmap)

    def _keep(self, key: Hashable, bitmap: Bitmap) -> Bitmap:
        self._used[key] = bitmap
        return bitmap


def _weight(bitmap: Bitmap) -> int:
    return len(bitmap.pixels) + 10_000  # A tiny shape's corners weigh more than its pixels.


def _coverage(polygon: Polygon, outline: float = 0, part: Literal["line", "inside"] = "line") -> Image.Image:
    """How much of each pixel it covers. With an `outline` in units, the line just inside its edge, or the rest."""
    from PIL import ImageChops, ImageDraw  # Not at the top, since the menu draws no shapes.

    size = polygon.size[0] * _SAMPLES, polygon.size[1] * _SAMPLES
    fine, corners = Image.new("L", size), polygon.corners
    pen = ImageDraw.Draw(fine)
    pen.polygon(corners, fill=255)
    whole = fine.reduce(_SAMPLES)
    if not outline:
        return whole
    reach = max(_SAMPLES, round(min(outline * polygon.scale, _LONGEST_SIDE) * _SAMPLES))
    pen.line((*corners, corners[0]), fill=0, width=2 * reach + 1)
    for x, y in corners:
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), fill=0)
    inside = fine.reduce(_SAMPLES)
    return inside if part == "inside" else ImageChops.subtract(whole, inside)


def _shadow(coverage: Image.Image, scale: float) -> Image.Image:
    from PIL import ImageChops, ImageFilter

    dropped = ImageChops.offset(coverage, 0, round(_SHADOW_DROP * scale))
    return dropped.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR * scale))


def _cut(picture: Bitmap, part: Rect, polygon: Polygon, outline: float, ink: Ink, shadow: bool) -> Bitmap:
    from PIL import ImageChops

    # The alpha is multiplied in already, so Pillow is told that the four channels are CMYK, which it treats alike.
    size, edges = polygon.size, (part.x, part.y, part.right, part.bottom)
    whole = Image.frombuffer("CMYK", (picture.width, picture.height), bytes(picture.pixels), "raw", "CMYK", 0, 1)
    face = whole.transform(size, Image.Transform.EXTENT, edges, Image.Resampling.BILINEAR)
    coverage, clear = _coverage(polygon), Image.new("CMYK", size)
    if outline:
        inked = ImageChops.add(Image.blend(face, clear, ink[3] / 255), Image.new("CMYK", size, ink))
        face = Image.composite(face, inked, _coverage(polygon, outline, "inside"))
    if shadow:
        *colour, alpha = bytes.fromhex(SHADOW[1:])
        clear.paste((*(each * alpha // 255 for each in colour), alpha), mask=_shadow(coverage, polygon.scale))
    return Bitmap(*size, Image.composite(face, clear, coverage).tobytes())
