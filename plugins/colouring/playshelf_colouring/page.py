"""A page to colour: its ink, and the area that each pixel belongs to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from playshelf import ContentError, Problem, Translator, load_picture
from playshelf.media import Source, picture_size
from playshelf_colouring.outline.areas import REACH, find_areas
from playshelf_colouring.outline.colours import outline_colours, outline_photo
from playshelf_colouring.outline.grids import Grey, Labels, borders, grown, levels, line_width, spread, stretched
from playshelf_colouring.outline.pen import ink_of, looks_drawn, looks_flat_coloured, on_bare_paper

_ = Translator(__name__)

SIDE = 1800
_LARGEST = 2000
"""A picture up to this size keeps its own pixels. A 12-megapixel JPEG decodes to it at half size, which is quick."""
_WALL = 96
"""Ink from this strength up stops a fill."""
_SPECKS_ALONG = 240
_LEAST_AREA = 20
_LEAST_SHAPE = 150
_USUAL_LINE, _THINNEST_LINE, _THICKEST_LINE = 8, 3, 16
_HEAD = 4096
_BY_COLOURS = re.compile(rb"""<svg\b[^>]*\sdata-outline\s*=\s*["']colours["']""")
_BLANK = re.compile(rb"""<svg\b[^>]*\sdata-outline\s*=\s*["']none["']""")


@dataclass(frozen=True, eq=False)
class Page:
    """`ink` is 255 on a line. `labels` holds every pixel's nearest area, so that colour lies under the lines too."""

    ink: Grey
    labels: Labels
    regions: int
    title: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return self.ink.shape[1], self.ink.shape[0]

    def at_size(self, width: int, height: int) -> Page:
        size = max(1, width), max(1, height)
        if size == self.size:
            return self
        zoom = size[0] / self.size[0]
        ink = Image.fromarray(self.ink).resize(size, Image.Resampling.BICUBIC if zoom > 1 else Image.Resampling.HAMMING)
        if zoom > 1:  # The soft edge of a line has grown with it, and is made as narrow as it was.
            ink = levels(ink, _WALL - _WALL / zoom, _WALL + (255 - _WALL) / zoom)
        return replace(self, ink=np.asarray(ink), labels=stretched(self.labels, size))

    def area_at(self, x: float, y: float) -> int:
        """In fractions of the page. On a line, or off the page, it is the nearest area."""
        width, height = self.size
        return int(self.labels[min(height - 1, max(0, int(y * height))), min(width - 1, max(0, int(x * width)))])

    def with_lines(self, points: Sequence[tuple[float, float]]) -> Page:
        """With a line through these points, in fractions of the page, as wide as the page's own lines."""
        thickness = min(_THICKEST_LINE, max(_THINNEST_LINE, line_width(self.ink >= 128) or _USUAL_LINE))
        double = Image.new("L", (self.size[0] * 2, self.size[1] * 2))
        pen, places = ImageDraw.Draw(double), [(x * double.width, y * double.height) for x, y in points]
        for ends in pairwise(places):
            pen.line(ends, 255, round(thickness * 2))
        for place in places:
            pen.circle(place, thickness - 0.5, 255)
        ink = np.maximum(self.ink, np.asarray(double.reduce(2)))
        # Gaps that were closed have no ink, and must stay closed.
        labels, count = find_areas((ink >= _WALL) | borders(self.labels), _speck(self.size))
        return Page(ink, spread(labels), count, self.title)

    def image(self) -> Image.Image:
        """Black on white."""
        return Image.fromarray(255 - self.ink).convert("RGB")


def blank_page(shape: float, title: str) -> Page:
    """`shape` is its width over its height."""
    shape = min(3, max(1 / 3, shape))
    size = round(SIDE / max(1, shape)), round(SIDE * min(1, shape))
    return Page(np.zeros(size, np.uint8), np.zeros(size, np.int32), 1, title)


def is_blank_paper(source: Source) -> bool:
    return bool(_BLANK.search(source.head(_HEAD)))


def read_page(source: Source, problems: list[Problem]) -> Page:
    if is_blank_paper(source):
        width, height = picture_size(source)
        return blank_page(width / height, source.title)
    image = load_picture(source, SIDE if _is_svg(source) else _LARGEST)
    for link in image.info.get("left_out", ()):
        cause = _("The drawing links to “{name}”, which was left out.").format(name=link)
        problems.append(ContentError(str(source), cause, _("Embed it in the drawing.")).problem("warning"))
    if is_outlined_by_colours(source):
        return _shapes_page(outline_colours(image), source.title)
    page, was_drawn = _page_of(image, source.title)
    if not was_drawn:
        cause = _("This does not look like an outline drawing, so lines were drawn where its colours change.")
        problems.append(ContentError(str(source), cause, _("Dark lines on plain paper work best.")).problem("warning"))
    return page


def is_outlined_by_colours(source: Source) -> bool:
    return bool(_BY_COLOURS.search(source.head(_HEAD)))


def _is_svg(source: Source) -> bool:
    return source.suffix == ".svg" or source.head(_HEAD).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def _page_of(image: Image.Image, title: str) -> tuple[Page, bool]:
    """The page, and whether the picture was a drawing and no photo."""
    picture, size = on_bare_paper(image), _page_size(image)
    if looks_flat_coloured(picture):
        smooth = picture.resize(size, Image.Resampling.BILINEAR).convert("RGBA")
        return _shapes_page(outline_colours(smooth, inked_up_to=1), title), True
    if not looks_drawn(picture):
        return _shapes_page(outline_photo(picture, size), title), False
    ink = ink_of(picture)
    walls = ink >= _WALL
    # Areas are found in the file's own pixels, where a gap and a thin line are what their maker saw.
    labels, count = find_areas(walls, _speck(image.size), _reach(image))
    if size[0] > image.width * 1.3 or size[1] > image.height * 1.3:
        ink = _enlarged(ink, size)
    else:
        ink = np.asarray(Image.fromarray(ink).resize(size, Image.Resampling.BICUBIC))
        if line_width(walls) < _THINNEST_LINE:
            ink = _bolder(ink)
    return Page(ink, spread(stretched(labels, size)), count, title), True


def _shapes_page(ink: Grey, title: str) -> Page:
    labels, count = find_areas(ink >= _WALL, _LEAST_SHAPE, reach=0)
    return Page(ink, spread(labels), count, title)


def _page_size(image: Image.Image) -> tuple[int, int]:
    width, height = image.width * image.info.get("aspect", 1), image.height
    scale = max(1, SIDE / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _speck(size: tuple[int, int]) -> float:
    """The fewest pixels that a child can hit. In a tiny picture each pixel is shown large."""
    return max(min(_LEAST_AREA, (max(size) / 40) ** 2), (max(size) / _SPECKS_ALONG) ** 2)


def _reach(image: Image.Image) -> int:
    """An SVG is drawn larger than it says it is, and its gaps with it. In a tiny picture a gap is a doorway."""
    enlarged = image.width / image.info.get("original_size", image.size)[0]
    return int(min(2 * REACH, max(image.size) // 50, max(REACH, round(2 * enlarged + 0.5))))


def _enlarged(ink: Grey, size: tuple[int, int]) -> Grey:
    """Melts the steps of the pixels together. The edge is set low, so that a thin diagonal line stays whole."""
    across, down = size[0] / ink.shape[1], size[1] / ink.shape[0]
    soft = Image.fromarray(ink).resize(size, Image.Resampling.BILINEAR)
    soft = soft.filter(ImageFilter.BoxBlur((across * 0.5, down * 0.5)))
    ramp = max(12, 90 / max(across, down))
    return np.asarray(levels(soft, 88 - ramp, 88 + ramp))


def _bolder(ink: Grey) -> Grey:
    """A hairline would fade away when the page is shown smaller."""
    soft = Image.fromarray(grown(ink >= _WALL, 1)).convert("L").filter(ImageFilter.BoxBlur(1))
    return np.asarray(ImageChops.lighter(Image.fromarray(ink), levels(soft, 90, 240)))
