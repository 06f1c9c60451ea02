"""Renders an SVG drawing at any size."""

from __future__ import annotations

import io
import math
import re
from concurrent.futures import ThreadPoolExecutor
from xml.etree.ElementTree import Element
from xml.parsers import expat

from PIL import Image

from playshelf.media.fitting import Box, Size, resampled, size_inside
from playshelf.media.limits import check_pixels
from playshelf.media.rasters import Raster
from playshelf.media.svg_links import Links
from playshelf.media.svg_renderer import render_png
from playshelf.media.svg_tree import parse_svg

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8}
_LARGEST_OWN_SIZE = (4096, 4096)
_SIZE_WHEN_UNSTATED = (512, 512)
_WORTH_TWO_CORES = 1_500_000
"""In pixels."""


class Drawing:
    """A drawing that has been read and made safe. `shape` is its size in CSS pixels, and `size` that in whole ones."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._root = parse_svg(text, file)
        links = Links(file)
        links.settle(self._root)
        self.left_out = links.left_out
        self._stated = _stated_shape(self._root)
        self.shape = self._stated or self._measured(_SIZE_WHEN_UNSTATED).size
        self.size = max(1, round(self.shape[0])), max(1, round(self.shape[1]))
        if max(self.size) > max(_LARGEST_OWN_SIZE):
            self.size = size_inside(self.shape, _LARGEST_OWN_SIZE)

    def render(self, size: Size, part: Box | None = None) -> Image.Image:
        """The whole, or a `part` of `shape`, filling exactly `size`."""
        check_pixels(size[0] * size[1], self._file)
        width, height = self.shape
        left, top, right, bottom = part or (0, 0, width, height)
        if self._stated is None:
            whole = self._measured((min(4096, math.ceil(size[0] * width / (right - left))), 4096))
            across, down = whole.width / width, whole.height / height
            crop = left * across, top * down, min(right * across, whole.width), min(bottom * down, whole.height)
            return resampled(whole, size, crop)
        if size[0] * size[1] < _WORTH_TWO_CORES or size[1] < 2 or not self._can_be_halved():
            return self._framed(size, (left, top, right, bottom))
        upper = size[1] // 2
        seam = top + (bottom - top) * upper / size[1]
        sizes = (size[0], upper), (size[0], size[1] - upper)
        with ThreadPoolExecutor(2, "playshelf-svg") as pool:
            halves = list(pool.map(self._framed, sizes, [(left, top, right, seam), (left, seam, right, bottom)]))
        image = Image.new("RGBA", size)
        image.paste(halves[0])
        image.paste(halves[1], (0, upper))
        return image

    def _can_be_halved(self) -> bool:
        """A filter reads across the seam, and an embedded picture would be decoded twice."""
        return not any(element.tag in ("filter", "image") for element in self._root.iter())

    def _framed(self, size: Size, part: Box) -> Image.Image:
        (width, height), (left, top, right, bottom) = self.shape, part
        # A frame stretches it by the last fraction of a pixel, so that a backdrop leaves no clear line at one edge.
        frame = Element("svg", width=str(size[0]), height=str(size[1]), preserveAspectRatio="none")
        frame.set("viewBox", f"{left} {top} {right - left} {bottom - top}")
        inner = Element("svg", self._root.attrib, x="0", y="0", width=str(width), height=str(height))
        inner.set("overflow", "visible")
        frame.set("style", inner.attrib.pop("style", ""))
        inner.extend(self._root)
        frame.append(inner)
        image = self._rendered(frame, size)
        # Fitting to a box may round up by a pixel.
        return image if image.size == size else image.crop((0, 0, *size))

    def _measured(self, box: Size) -> Image.Image:
        """A drawing that states no size reaches as far as its shapes do, which only the renderer knows."""
        root = Element("svg", {key: value for key, value in self._root.items() if key not in ("width", "height")})
        root.extend(self._root)
        return self._rendered(root, box)

    def _rendered(self, root: Element, box: Size) -> Image.Image:
        image = Raster(io.BytesIO(render_png(root, box, self._file)), "PNG", self._file).decode()
        return resampled(image, image.size)


def quick_shape(text: str) -> tuple[float, float] | None:
    """The size that a well-formed drawing states, found without building its tree. None calls for a closer look."""
    if "<!ENTITY" in text:
        return None
    parser, roots = expat.ParserCreate(), []

    def first(tag: str, attributes: dict[str, str]) -> None:
        roots.append(Element(tag, attributes))
        parser.StartElementHandler = None

    parser.StartElementHandler = first
    try:
        parser.Parse(text, True)
    except expat.ExpatError:
        return None
    return _stated_shape(roots[0]) if roots[0].tag == "svg" else None


def _stated_shape(root: Element) -> tuple[float, float] | None:
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if width and height:
        return width, height
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(view) != 4 or not (_is_sane(view[2]) and _is_sane(view[3])):
        return None
    scale = width / view[2] if width else height / view[3] if height else 1
    return view[2] * scale, view[3] * scale


def _length(text: str) -> float | None:
    """A length in pixels, or None for a percentage, which says nothing of the drawing itself."""
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", text.strip().lower())
    length = float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0
    return length if _is_sane(length) else None


def _is_sane(length: float) -> bool:
    return 1e-6 < length < 1e12
