"""Reads strokes.toml, and gives the strokes of a character, with its accents, as evenly spaced points."""

from __future__ import annotations

import math
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

Point = tuple[float, float]
Stroke = tuple[Point, ...]

TOP, MIDDLE, BASE, TAIL = 0, 50, 100, 145
STEP = 2.0
"""About how far apart a stroke's points are."""
_PIECES = 48


@dataclass(frozen=True)
class Glyph:
    """Its left edge is at x = 0."""

    strokes: tuple[Stroke, ...]
    width: float
    top: float
    bottom: float


@cache
def glyph_of(character: str) -> Glyph | None:
    """None if the character, or one of its accents, has no strokes."""
    base, *accents = list(unicodedata.normalize("NFD", character) or " ")
    characters, marks = _data()["characters"], _data()["accents"]
    if base not in characters or len(accents) > 1 or not all(accent in marks for accent in accents):
        return None
    strokes = _strokes(characters["ı" if base == "i" and accents else base])
    for accent in accents:
        xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
        mark = _strokes(marks[accent])
        rise = min(ys) - MIDDLE if mark[0][0][1] < BASE else 0
        strokes += [_moved(stroke, (min(xs) + max(xs)) / 2, rise) for stroke in mark]
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    return Glyph(tuple(_moved(stroke, -min(xs), 0) for stroke in strokes), max(xs) - min(xs), min(ys), max(ys))


def heading(stroke: Stroke, at: int) -> float:
    """The way that the pen goes on from a point, in degrees clockwise from straight up."""
    at = max(0, min(at, len(stroke) - 2))
    (x, y), (next_x, next_y) = stroke[at], stroke[min(at + 2, len(stroke) - 1)]
    return math.degrees(math.atan2(next_x - x, y - next_y))


def arrowhead(x: float, y: float, degrees: float, size: float) -> list[Point]:
    """Its corners, round a point and along a `heading`. It is notched, since a plain triangle points three ways."""
    corners = ((math.radians(degrees + turn), size * far) for turn, far in ((0, 1), (138, 1), (180, 0.3), (222, 1)))
    return [(x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in corners]


@cache
def _data() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("strokes.toml").read_text(encoding="utf-8"))


def _moved(stroke: Stroke, dx: float, dy: float) -> Stroke:
    return tuple((x + dx, y + dy) for x, y in stroke)


def _strokes(text: str) -> list[Stroke]:
    return [_stroke(part.split()) for part in text.split("|")]


def _stroke(commands: list[str]) -> Stroke:
    """Each line and curve is divided by itself, so that corners stay sharp."""
    points: list[Point] = []
    shares = [n / _PIECES for n in range(_PIECES + 1)]
    for command in commands:
        numbers = [float(number) for number in command.lstrip("@~").split(",")]
        if command[0] == "@":
            x, y, across, down, start, end = numbers
            angles = (math.radians(start + (end - start) * share) for share in shares)
            curve = [(x + across * math.cos(angle), y - down * math.sin(angle)) for angle in angles]
        elif command[0] == "~":
            xs, ys = [points[-1][0], *numbers[::2]], [points[-1][1], *numbers[1::2]]
            curve = [(_bezier(xs, share), _bezier(ys, share)) for share in shares]
        else:
            curve = [(numbers[0], numbers[1])]
        points += _spaced([points[-1], curve[0]]) if points else curve[:1]
        points += _spaced(curve)
    return tuple(points)


def _bezier(values: list[float], share: float) -> float:
    return sum(math.comb(3, n) * share**n * (1 - share) ** (3 - n) * value for n, value in enumerate(values))


def _spaced(line: list[Point]) -> list[Point]:
    """Points at equal distances along it, without its first."""
    length = sum(math.dist(*pair) for pair in pairwise(line))
    count, gone = round(length / STEP), 0.0
    points: list[Point] = []
    for start, end in pairwise(line):
        size = math.dist(start, end)
        while len(points) < count and (wanted := (len(points) + 1) * length / count) <= gone + size + 1e-6:
            share = (wanted - gone) / size
            points.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        gone += size
    return points
