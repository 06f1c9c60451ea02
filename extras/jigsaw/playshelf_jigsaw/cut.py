"""Cuts a rectangle into interlocking pieces. Lengths are in cells: the shorter side of one is 1."""

from __future__ import annotations

import math
from itertools import product
from random import Random

from playshelf import Game
from playshelf.ui import Rect

from playshelf_jigsaw.picture import shape_for
from playshelf_jigsaw.rules import Grid, Point, rules_for

MOST_PIECES = 100
_LONGEST_CELL = 1.51
_CORNER_PLAY = 0.03
_CURVE_POINTS, _HEAD_POINTS = 16, 28


def grid_for(wanted: int, aspect: float) -> tuple[int, int]:
    """The columns and rows of about so many near-square pieces. Two are always two."""
    if wanted <= 2:
        return (2, 1) if aspect >= 0.99 else (1, 2)

    def cost(grid: tuple[int, int]) -> tuple[bool, float, int]:
        columns, rows = grid
        stretch = abs(math.log(aspect * rows / columns))
        miss = abs(math.log(columns * rows / wanted))
        return stretch > math.log(_LONGEST_CELL), round(stretch + 4 * miss, 6), rows

    grids = [(columns, rows) for rows in range(1, 26) for columns in range(1, MOST_PIECES // rows + 1)]
    return min((grid for grid in grids if math.prod(grid) > 2), key=cost)


def cut_for(game: Game) -> Cut:
    pieces = rules_for(game).pieces
    return Cut(pieces, shape_for(game.content, pieces), game.seed)


class Cut(Grid):
    """Each outline runs clockwise, and lies where the piece belongs."""

    def __init__(self, wanted: int, aspect: float, seed: int) -> None:
        columns, rows = grid_for(wanted, aspect)
        super().__init__(columns, rows, aspect)
        across, down = self.cell
        self.whole = Rect(0, 0, columns * across, rows * down)
        self.cells = self.whole.cells(columns, rows)
        random = Random(seed)

        def along(place: int, last: int, length: float) -> float:
            return place * length + (random.uniform(-_CORNER_PLAY, _CORNER_PLAY) if 0 < place < last else 0)

        grid = list(product(range(columns + 1), range(rows + 1)))
        corners = {(x, y): (along(x, columns, across), along(y, rows, down)) for x, y in grid}

        def line(start: tuple[int, int], end: tuple[int, int], is_inner: bool, length: float) -> list[Point]:
            ends = corners[start], corners[end]
            return _tabbed(*ends, min(length, 1.3) ** 0.8, random) if is_inner else list(ends)

        level = {(x, y): line((x, y), (x + 1, y), 0 < y < rows, across) for x, y in grid if x < columns}
        upright = {(x, y): line((x, y), (x, y + 1), 0 < x < columns, down) for x, y in grid if y < rows}
        self.outlines = [
            (*level[x, y][:-1], *upright[x + 1, y][:-1], *level[x, y + 1][:0:-1], *upright[x, y][:0:-1])
            for y in range(rows)
            for x in range(columns)
        ]
        self.lines = [each for each in (*level.values(), *upright.values()) if len(each) > 2]
        """Where the knife went: one line between each two neighbours."""
        self.bounds = [_bounds(outline) for outline in self.outlines]

    def bounds_of(self, pieces: list[int]) -> Rect:
        if len(pieces) == 1:
            return self.bounds[pieces[0]]
        each = [self.bounds[piece] for piece in pieces]
        return _bounds((*((rect.x, rect.y) for rect in each), *((rect.right, rect.bottom) for rect in each)))

    def covers(self, piece: int, x: float, y: float) -> bool:
        if not self.bounds[piece].contains(x, y):
            return False
        outline = self.outlines[piece]
        sides = zip(outline, outline[1:] + outline[:1], strict=True)
        return sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides) % 2 == 1


def _bounds(points: tuple[Point, ...]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _tabbed(start: Point, end: Point, size: float, random: Random) -> list[Point]:
    """A line with a round head on a narrower neck, to one side or the other."""
    length, side = math.dist(start, end), random.choice((-1, 1))
    radius = size * random.uniform(0.105, 0.125)
    middle, lean = length * random.uniform(0.45, 0.55), random.uniform(-0.2, 0.2)
    height = radius * random.uniform(1.1, 1.3)
    first, last = math.radians(215) + lean, math.radians(-35) + lean
    angles = [first + (last - first) * step / _HEAD_POINTS for step in range(_HEAD_POINTS + 1)]
    head = [complex(middle + radius * math.cos(angle), height + radius * math.sin(angle)) for angle in angles]

    def shoulder(corner: float, neck: complex, heading: float) -> list[complex]:
        sway = complex(corner + (middle - corner) * 0.45, random.uniform(-0.03, 0.05))
        pull = neck + 1.6 * radius * complex(math.cos(heading), math.sin(heading))
        shares = [math.sqrt(step / _CURVE_POINTS) for step in range(_CURVE_POINTS)]  # Closer where it bends most.
        return [
            (1 - t) ** 3 * corner + 3 * (1 - t) ** 2 * t * sway + 3 * (1 - t) * t**2 * pull + t**3 * neck
            for t in ((share + share**2) / 2 for share in shares)
        ]

    flat = [*shoulder(0, head[0], first + math.pi / 2), *head, *shoulder(length, head[-1], last - math.pi / 2)[::-1]]
    origin, direction = complex(*start), (complex(*end) - complex(*start)) / length
    turned = [origin + direction * complex(point.real, point.imag * side) for point in flat[1:-1]]
    return [start, *((point.real, point.imag) for point in turned), end]
