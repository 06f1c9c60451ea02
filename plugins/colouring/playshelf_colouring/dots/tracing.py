"""Finds by itself the line that a picture's dots should follow, and spreads a number of dots along it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from playshelf.media import fit_picture
from playshelf_colouring.dots.labels import Floats
from playshelf_colouring.dots.orange import orange_in
from playshelf_colouring.dots.shapes import Pixel, filled, largest_edge, middle_line, shrunk
from playshelf_colouring.formats.dot_picture import Point
from playshelf_colouring.outline.grids import Mask, grown
from playshelf_colouring.outline.pen import on_white

_SIDE = 640
"""Pictures are traced at this size, with square pixels. All lengths below are in these."""
_SHORTEST, _STRAY = 120, 7
_CORNER_SPAN, _CORNER_ANGLE, _CORNER_GAP = 9, math.radians(33), 16


@dataclass(frozen=True)
class Trace:
    path: Floats
    """Points one pixel apart."""
    size: tuple[int, int]
    closed: bool

    def dots(self, count: int) -> tuple[Point, ...]:
        """In fractions of the picture. Corners come first, and bends get more of the rest than straight stretches."""
        corners = _main_corners(self.path, _corners(self.path, self.closed), count, self.closed)
        fixed = corners or [_CORNER_SPAN]
        stops = [*fixed, fixed[0] + len(self.path)] if self.closed else fixed
        effort = np.cumsum(np.tile(_effort(self.path, self.closed, corners), 2))
        spans, shares = np.diff(effort[stops]), np.ones(len(stops) - 1, int)
        for _dot in range(count - len(fixed)):
            shares[np.argmax(spans / (shares + 0.5))] += 1
        marks = [
            effort[start] + span * step / share
            for start, span, share in zip(stops, spans, shares, strict=False)
            for step in range(share)
        ]
        marks += [] if self.closed else [effort[stops[-1]]]
        chosen = _with_better_spread(self.path, sorted(np.searchsorted(effort, marks) % len(self.path)), self.closed)
        points = np.array([_sharpened(self.path, at, self.closed) for at in chosen])
        return tuple((x, y) for x, y in np.clip((points + 0.5) / self.size, 0, 1).tolist())

    def followed_by(self, dots: Sequence[Point]) -> bool:
        """Whether nearly all of these dots, in fractions, lie on it."""
        gaps = np.linalg.norm((np.array(dots).reshape(-1, 2) * self.size)[:, None] - self.path, axis=2).min(axis=1)
        return bool(dots) and bool(np.mean(gaps < 14) >= 0.8)

    def band(self, size: tuple[int, int], width: float) -> Image.Image:
        """A mask of that size, with the path drawn `width` wide, as a fraction of the longer side."""
        mask, radius = Image.new("L", size), width * max(size) / 2
        pen = ImageDraw.Draw(mask)
        for x, y in (self.path + 0.5) / self.size * size:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
        return mask


def orange_line(picture: Image.Image) -> Trace | None:
    """None if there is no orange, or if it is the colour of something and not a line."""
    found = Image.fromarray(orange_in(picture)).convert("L")
    size = fit_picture(picture, _SIDE, _SIDE).size
    orange = np.asarray(found.resize(size, Image.Resampling.BILINEAR)) > 40
    if shrunk(orange, 11).sum() > orange.sum() / 50:
        return None
    line = middle_line(shrunk(grown(orange, 1), 1) | orange)
    return _trace(line, size, closed=bool(line) and math.dist(line[0], line[-1]) < min(28, len(line) / 8))


def silhouette(picture: Image.Image) -> Trace | None:
    """Round the largest thing that stands out from a clear or a plain background."""
    small, room = fit_picture(picture, _SIDE, _SIDE), 8
    subject = np.pad(_subject(small), room)
    if not (edge := largest_edge(grown(subject, 3))):
        return None
    solid = shrunk(filled(edge, subject), 3)
    # Whiskers and stalks would get dots on top of each other, going out and coming back.
    body = grown(shrunk(solid, 3), 8) & solid
    edge = largest_edge(body if body.sum() > solid.sum() / 2 else solid)
    return _trace([(x - room, y - room) for x, y in edge], small.size, closed=True)


def _subject(picture: Image.Image) -> Mask:
    solid = np.asarray(picture.getchannel("A")) > 127
    if _rim(solid).mean() < 0.5:
        return solid
    pixels = np.asarray(on_white(picture), np.int16)
    difference = np.abs(pixels - np.median(_rim(pixels), axis=0)).max(axis=2)
    return np.asarray(difference > np.clip(np.percentile(_rim(difference), 80) * 2, 32, 110))


def _rim(pixels: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _trace(line: list[Pixel], size: tuple[int, int], *, closed: bool) -> Trace | None:
    if len(line) < _SHORTEST:
        return None
    path = np.array(line + line[:closed], float)
    # A staircase of pixels is longer than the slope that it stands for.
    path[1:-1] = (path[:-2] + path[1:-1] + path[2:]) / 3
    clockwise = np.sum(path[:-1, 0] * path[1:, 1] - path[1:, 0] * path[:-1, 1]) > 0
    path = path if (clockwise if closed else path[0, 0] <= path[-1, 0]) else path[::-1]
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    steps = np.linspace(0, along[-1], round(along[-1]), endpoint=not closed)
    path = np.column_stack([np.interp(steps, along, path[:, axis]) for axis in (0, 1)])
    # Just before the top, so that a corner there becomes the first dot.
    return Trace(np.roll(path, _CORNER_SPAN - path[:, 1].argmin(), axis=0) if closed else path, size, closed)


def _turning(path: Floats, closed: bool, span: int) -> Floats:
    """By what angle the way ahead differs from the way behind."""
    at = np.arange(len(path))
    behind, ahead = (path.take(at + step, axis=0, mode="wrap" if closed else "clip") for step in (-span, span))
    angles = np.abs(np.angle(((ahead - path) @ [1, 1j]) * np.conj((path - behind) @ [1, 1j])))
    return np.where(closed | ((at >= span) & (at < len(path) - span)), angles, 0)


def _corners(path: Floats, closed: bool) -> list[int]:
    """The ends of an open line count as corners."""
    turning = _turning(path, closed, _CORNER_SPAN)
    corners = [] if closed else [0, len(path) - 1]
    for at in map(int, np.argsort(-turning, kind="stable")):
        if turning[at] < _CORNER_ANGLE:
            break
        if all(min(abs(at - other), len(path) - abs(at - other)) >= _CORNER_GAP for other in corners):
            corners.append(at)
    return sorted(corners)


def _main_corners(path: Floats, corners: list[int], count: int, closed: bool) -> list[int]:
    """Drops the corners whose loss changes the shape least, until there are dots enough for them."""
    while len(corners) > count:
        del corners[int(_importance(path, corners, closed).argmin())]
    return corners


def _importance(path: Floats, chosen: list[int], closed: bool) -> Floats:
    """Twice the area that the shape would gain or lose without each of these points."""
    points = path[chosen] @ [1, 1j]
    areas: Floats = np.abs((np.conj(np.roll(points, 1) - points) * (np.roll(points, -1) - points)).imag)
    if not closed:
        areas[[0, -1]] = math.inf
    return areas


def _with_better_spread(path: Floats, chosen: list[int], closed: bool) -> list[int]:
    """With few dots, a nick in the edge gives its dot up to a bend that would be cut off badly."""
    points = np.tile(path @ [1, 1j], 2)
    for _swap in range(len(chosen)):
        gains = [(0.0, 0)]
        for start, end in pairwise(chosen + [chosen[0] + len(path)] * closed):
            chord = points[end] - points[start]
            areas = np.abs((np.conj(chord) * (points[start : end + 1] - points[start])).imag)
            if areas.max() > _STRAY * abs(chord):
                gains.append((areas.max(), (start + int(areas.argmax())) % len(path)))
        gain, better = max(gains)
        worth = _importance(path, more := sorted([*chosen, better]), closed)
        if gain <= 2 * worth.min():
            break
        chosen = [at for number, at in enumerate(more) if number != worth.argmin()]
    return chosen


def _sharpened(path: Floats, at: int, closed: bool) -> Point:
    """Thinning blunts a sharp corner. Where two straight sides lead to one, it is put where they meet."""
    steps = np.array([-42, -28, -14, 0, 14, 28, 42])
    around = path.take(at + steps, 0, mode="wrap" if closed else "clip") @ [1, 1j]
    a, a_middle, a_near, here, b_near, b_middle, b = around
    straight = max(abs(a + a_near - 2 * a_middle), abs(b + b_near - 2 * b_middle)) < 2.5
    if straight and abs(across := (np.conj(a_near - a) * (b_near - b)).imag) > 400:
        meeting = a + (a_near - a) * (np.conj(b - a) * (b_near - b)).imag / across
        here = meeting if abs(meeting - here) < 12 else here
    return here.real, here.imag


def _effort(path: Floats, closed: bool, corners: list[int]) -> Floats:
    """How much each step needs a dot. A chord strays from a bend by its length squared, hence the root."""
    turning = _turning(path, closed, 2 * _CORNER_SPAN)
    for corner in corners:
        turning.put(range(corner - 2 * _CORNER_SPAN, corner + 2 * _CORNER_SPAN), 0, mode="wrap")
    effort: Floats = 1 + 3 * np.sqrt(np.clip(turning - 0.06, 0, 0.6))
    return effort
