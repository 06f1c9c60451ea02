"""Puts colour under a page's ink, in pixels of any size, touching only those that change."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from playshelf_colouring.marks import Brush, Stamp
from playshelf_colouring.outline.grids import Mask, Whole, grown, runs
from playshelf_colouring.page import Page
from playshelf_colouring.patterns import TILES_ACROSS, pattern_tile
from playshelf_colouring.stamps import StampLayer

Rows = tuple[int, int]
"""From the top one up to, but not including, the bottom one."""
Box = tuple[slice, slice]

_CELL = 8
_FIRST_BATCH = 16


class Ground(NamedTuple):
    """What an area is filled with."""

    colour: str
    pattern: str = ""


class PagePixels:
    """Writes to `pixels`, which is (height, width, 4) RGBA. Pass the rows of each change to `present`."""

    def __init__(self, page: Page, pixels: NDArray[np.uint8]) -> None:
        self._height, self._width = pixels.shape[:2]
        page = page.at_size(self._width, self._height)
        self._ink, self._labels = page.ink, page.labels.astype(np.min_scalar_type(page.regions))
        self._pixels = pixels.view(np.uint32)[..., 0]
        self._stamps: StampLayer | None = None
        self._boxes = _boxes(page)
        # Listing each area's inked pixels spares a fill from looking at the ink anywhere else.
        inked = np.flatnonzero(page.ink > 0)
        owners = self._labels.ravel()[inked]
        inked = inked[np.argsort(owners, kind="stable")]
        self._inked = np.split(inked, np.cumsum(np.bincount(owners, minlength=page.regions))[:-1])

    def wash(self, colours: Sequence[str]) -> Rows:
        """Gives every area its plain colour."""
        plain = np.array([_packed(colour) for colour in colours], np.uint32)
        self._pixels[:] = plain[0] if len(set(colours)) == 1 else plain[self._labels]
        at = np.divmod(np.concatenate(self._inked), self._width)
        self._pixels[at] = _under_ink(self._pixels[at], self._ink[at])
        return 0, self._height

    def fill(self, area: int, colour: str) -> Rows:
        box = self._boxes[area]
        np.copyto(self._pixels[box], np.uint32(_packed(colour)), where=self._labels[box] == area)
        shades = _under_ink(np.full(256, _packed(colour), np.uint32), np.arange(256, dtype=np.uint8))
        at = np.divmod(self._inked[area], self._width)
        self._pixels[at] = shades[self._ink[at]]
        return box[0].start, box[0].stop

    def stamp(self, stamp: Stamp) -> Rows:
        if self._stamps is None:  # From now on the paint is kept apart, to show again when a stamp is undone.
            shown, self._pixels = self._pixels, self._pixels.copy()
            self._stamps = StampLayer(self._pixels, shown)
        return self._stamps.add(stamp)

    def restamp(self, stamps: Sequence[Stamp]) -> Rows:
        """Leaves just these."""
        if self._stamps:
            self._stamps.clear()
        for stamp in stamps:
            self.stamp(stamp)
        return 0, self._height

    def present(self, rows: Rows) -> Rows:
        if self._stamps:
            self._stamps.show(*rows)
        return rows

    def repaint(self, area: int, ground: Ground, strokes: Sequence[Brush], where: Brush | None = None) -> Rows:
        """Shows these strokes on that ground: all over the area, or only along the stroke `where`."""
        if not strokes and where is None:
            return self._fill_with_pattern(area, ground) if ground.pattern else self.fill(area, ground.colour)
        box = self._boxes[area] if where is None else self._box_round(self._segments([where]))
        inside = self._labels[box] == area
        if not inside.any():
            return 0, 0
        # A pixel's smoothed colour depends on its neighbours, so those are worked out as well.
        changed = inside if where is None else grown(self._drawn(self._segments([where]), box) != 0, 1) & inside
        paint = self._paint(box, grown(changed, 1) & inside, ground, strokes)
        soft = Image.fromarray(paint.view(np.uint8).reshape(*paint.shape, 4)).filter(ImageFilter.BoxBlur(0.6))
        smoothed = ~self._rim(box, area)
        if ground.pattern:  # It is smooth already, and must look the same beside a stroke as far from it.
            smoothed &= grown(paint != self._ground(box, ground), 1)
        np.copyto(paint, np.asarray(soft).view(np.uint32)[..., 0], where=smoothed)
        self._pixels[box][changed] = _under_ink(paint[changed], self._ink[box][changed])
        return box[0].start, box[0].stop

    def _fill_with_pattern(self, area: int, ground: Ground) -> Rows:
        box = self._boxes[area]
        np.copyto(self._pixels[box], self._ground(box, ground), where=self._labels[box] == area)
        at = np.divmod(self._inked[area], self._width)
        self._pixels[at] = _under_ink(self._pixels[at], self._ink[at])
        return box[0].start, box[0].stop

    def _ground(self, box: Box, ground: Ground) -> NDArray[np.uint32]:
        rows, columns = (np.arange(side.start, side.stop) for side in box)
        if not ground.pattern:
            return np.full((len(rows), len(columns)), _packed(ground.colour), np.uint32)
        side = max(2, round(max(self._width, self._height) / TILES_ACROSS))
        tile = np.asarray(pattern_tile(ground.pattern, ground.colour, side)).view(np.uint32)[..., 0]
        return tile.take(columns % side, axis=1).take(rows % side, axis=0)

    def _paint(self, box: Box, wanted: Mask, ground: Ground, strokes: Sequence[Brush]) -> NDArray[np.uint32]:
        """Works down from the newest stroke and passes over what is hidden, so thousands cost little more than ten."""
        paint = self._ground(box, ground)
        end, batch = len(strokes), _FIRST_BATCH
        while end > 0 and wanted.any():
            segments = _touching(self._segments(strokes[max(0, end - batch) : end]), wanted, box)
            if len(segments):
                drawn = self._drawn(segments, box)
                np.copyto(paint, drawn, where=wanted & (drawn != 0))
                wanted = wanted & (drawn == 0)
            end, batch = end - batch, batch * 2
        return paint

    def _rim(self, box: Box, area: int) -> Mask:
        """Where smoothing would mix in another area's pixels."""
        top, left = max(0, box[0].start - 1), max(0, box[1].start - 1)
        rim = grown(self._labels[top : box[0].stop + 1, left : box[1].stop + 1] != area, 1)
        return rim[box[0].start - top : box[0].stop - top, box[1].start - left : box[1].stop - left]

    def _segments(self, strokes: Sequence[Brush]) -> Whole:
        """A row for each point: x and y of the point before, its own x and y, the radius and the colour."""
        counts = [len(stroke.points) for stroke in strokes]
        size = self._width, self._height
        ends = (np.concatenate([stroke.places for stroke in strokes]) * size).astype(np.intp)
        starts, firsts = np.roll(ends, 1, axis=0), np.cumsum(counts) - counts
        starts[firsts] = ends[firsts]
        pens = [(max(1, round(stroke.width * self._width / 2)), _packed(stroke.colour)) for stroke in strokes]
        return np.hstack((starts, ends, np.repeat(pens, counts, axis=0)))

    def _box_round(self, segments: Whole) -> Box:
        left, top, right, bottom = _bounds(segments)
        rows = np.clip((top.min() - 2, bottom.max() + 2), 0, self._height).tolist()
        return slice(*rows), slice(*np.clip((left.min() - 2, right.max() + 2), 0, self._width).tolist())

    def _drawn(self, segments: Whole, box: Box) -> NDArray[np.uint32]:
        """Their colours inside the box, and 0 where there is none."""
        corners = box[1].start, box[0].start, box[1].stop, box[0].stop
        self._scrap.paste(0, corners)
        pen = ImageDraw.Draw(self._scrap)
        for from_x, from_y, x, y, radius, colour in segments.tolist():
            pen.line((from_x, from_y, x, y), colour, 2 * radius + 1)
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
        return np.asarray(self._scrap.crop(corners)).view(np.uint32)[..., 0]

    @cached_property
    def _scrap(self) -> Image.Image:
        return Image.new("RGBA", (self._width, self._height))


def _packed(colour: str) -> int:
    """As its four bytes lie in memory."""
    return int.from_bytes(bytes((*ImageColor.getrgb(colour)[:3], 255)), "little")


def _under_ink(colours: NDArray[np.uint32], ink: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """Darkens two channels with each multiplication."""
    light = 256 - (ink.astype(np.uint32) + (ink >> 7))
    red_and_blue = ((colours & 0xFF00FF) * light >> 8) & 0xFF00FF
    shaded: NDArray[np.uint32] = red_and_blue | (((colours & 0xFF00) * light >> 8) & 0xFF00) | 0xFF000000
    return shaded


def _boxes(page: Page) -> list[Box]:
    """Empty for an area that has no pixel at this size."""
    starts, lengths = runs(page.labels)
    rows, columns = np.divmod(starts, page.size[0])
    owners = page.labels[rows, columns]
    first, last = np.full((2, page.regions), max(page.size)), np.zeros((2, page.regions), int)
    for axis, (low, high) in enumerate(((rows, rows + 1), (columns, columns + lengths))):
        np.minimum.at(first[axis], owners, low)
        np.maximum.at(last[axis], owners, high)
    edges = np.vstack((np.minimum(first, last), last)).T.tolist()
    return [(slice(top, bottom), slice(left, right)) for top, left, bottom, right in edges]


def _bounds(segments: Whole) -> tuple[Whole, Whole, Whole, Whole]:
    from_x, from_y, x, y, radius, _colour = segments.T
    left, top = np.minimum(from_x, x) - radius - 1, np.minimum(from_y, y) - radius - 1
    return left, top, np.maximum(from_x, x) + radius + 2, np.maximum(from_y, y) + radius + 2


def _touching(segments: Whole, wanted: Mask, box: Box) -> Whole:
    """Those that may cover a wanted pixel, judged in coarse cells from a table of running totals."""
    cells = np.asarray(Image.fromarray(wanted).convert("L").reduce(_CELL)) > 0
    totals = np.pad(cells.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    left, top, right, bottom = _bounds(segments)
    top, bottom = np.clip((np.array((top, bottom + _CELL)) - box[0].start) // _CELL, 0, cells.shape[0])
    left, right = np.clip((np.array((left, right + _CELL)) - box[1].start) // _CELL, 0, cells.shape[1])
    touching: Whole = segments[
        totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left] > 0
    ]
    return touching
