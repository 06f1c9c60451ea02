"""A checker that knows only the outlines, and shares no code with the cutter."""

import math
import os
from collections import defaultdict
from itertools import combinations, pairwise
from random import Random

import pytest

from playshelf_jigsaw.cut import Cut, grid_for

CUTS = int(os.environ.get("JIGSAW_CUTS", "1000"))
COUNTS = 2, 4, 6, 9, 12, 16, 20, 25, 36, 49, 64, 100


def sides(outline):
    return list(pairwise((*outline, outline[0])))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def any_cross(segments):
    """Sweeps from left to right within each band, so that only segments near each other are compared."""
    bands = defaultdict(list)
    for a, b in segments:
        a, b = (a, b) if a < b else (b, a)
        low, high = (a[1], b[1]) if a[1] < b[1] else (b[1], a[1])
        for band in range(int(low * 8), int(high * 8) + 1):
            bands[band].append((a, b, low, high))
    for band in bands.values():
        band.sort()
        for number, (a, b, low, high) in enumerate(band):
            for other in range(number + 1, len(band)):
                c, d, other_low, other_high = band[other]
                if c[0] > b[0]:
                    break
                if other_low > high or other_high < low or b in (c, d) or a == c:
                    continue
                if turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) <= 0:
                    return True
    return False


def interlocks(line):
    """A head wider than its neck: going from one end to the other, the line doubles back before it and after it."""
    onward = dict(line)
    (point,) = onward.keys() - onward.values()
    path = [point]
    while path[-1] in onward:
        path.append(onward[path[-1]])
    (x, y), (end_x, end_y), length = path[0], path[-1], math.dist(path[0], path[-1])
    along = [((px - x) * (end_x - x) + (py - y) * (end_y - y)) / length for px, py in path]
    tip = max(range(len(path)), key=lambda number: abs(turn(path[0], path[-1], path[number])))

    def undercut(values):
        furthest, most = values[0], 0
        for value in values:
            furthest = max(furthest, value)
            most = max(most, furthest - value)
        return most

    return min(undercut(along[:tip]), undercut(along[tip:])) > 0.015


def faults(outlines, columns, width, height):
    """Simple outlines that turn one way, whose sides cancel in pairs but for the border, cover each point just once."""
    owners, found, areas = {}, set(), []
    for piece, outline in enumerate(outlines):
        own = sides(outline)
        areas.append(sum(a[0] * b[1] - a[1] * b[0] for a, b in own) / 2)
        if len(set(outline)) < len(outline) or not owners.keys().isdisjoint(own):
            found.add("overlap")
        owners.update(dict.fromkeys(own, piece))
    shared, border = defaultdict(list), []
    for (a, b), piece in owners.items():
        if (other := owners.get((b, a))) is None:
            border.append((a, b))
        elif piece < other:
            shared[piece, other].append((a, b))
    walls = (0, 0), (0, width), (1, 0), (1, height)
    if not all(any(abs(a[axis] - at) + abs(b[axis] - at) < 1e-9 for axis, at in walls) for a, b in border):
        found.add("gap")
    if min(areas) <= 0 or not math.isclose(sum(areas), width * height):
        found.add("area")
    if any_cross(border + [side for line in shared.values() for side in line]):
        found.add("crossing")
    pairs = combinations(range(len(outlines)), 2)
    if set(shared) != {(a, b) for a, b in pairs if b - a == columns or (b - a == 1 and b % columns)}:
        found.add("neighbours")
    if not found and not all(map(interlocks, shared.values())):
        found.add("loose")
    return found


def test_pieces_tile_the_picture_and_interlock_whatever_the_seed():
    for seed in range(CUTS):
        random = Random(-seed)
        count = COUNTS[seed // 25 % len(COUNTS)] if seed % 25 == 0 else random.choice(COUNTS[:4])
        aspect = 2 ** random.uniform(-1, 2)
        cut = Cut(count, aspect, seed)
        assert cut.whole.width / cut.whole.height == pytest.approx(aspect)
        assert not faults(cut.outlines, cut.columns, cut.whole.width, cut.whole.height), (seed, count, aspect)


def test_the_checker_finds_each_kind_of_fault():
    left, right = Cut(2, 2, 0).outlines
    assert "gap" in faults([left, [(x + 0.01, y) for x, y in right]], 2, 2, 1)
    assert "overlap" in faults([left, left], 2, 2, 1)

    def halves(*line):
        return [[(0, 0), (1, 0), *line, (1, 1), (0, 1)], [(1, 0), (2, 0), (2, 1), (1, 1), *line[::-1]]]

    assert faults(halves((1, 0.4), (1.2, 0.5), (1, 0.6)), 2, 2, 1) == {"loose"}
    assert faults(halves((1, 0.4), (1.2, 0.7), (1.2, 0.3), (1, 0.6)), 2, 2, 1) == {"crossing"}


def test_a_seed_is_one_cut_and_no_two_pieces_are_alike():
    cut = Cut(100, 1, 1)
    assert cut.outlines == Cut(100, 1, 1).outlines != Cut(100, 1, 2).outlines
    assert len({(round(each.width, 9), round(each.height, 9)) for each in cut.bounds}) > 90


@pytest.mark.parametrize("count", COUNTS[1:])
def test_pieces_are_near_square_and_about_as_many_as_the_step_says(count):
    assert math.prod(grid_for(count, 1)) == count
    for aspect in 0.5, 9 / 16, 2 / 3, 3 / 4, 1.2, 4 / 3, 3 / 2, 16 / 9, 2.4, 3, 4:
        columns, rows = grid_for(count, aspect)
        assert 0.66 < aspect * rows / columns < 1.52
        assert abs(columns * rows - count) <= max(2, count / 3) and columns * rows <= 100
