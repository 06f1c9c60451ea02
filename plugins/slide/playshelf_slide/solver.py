"""Finds the moves that finish a board.

A big board is solved as people solve it: the bottom row, then the right column, a few tiles at a time, until a 3x3
corner is left. Hints ask afresh after every move, and cannot go round in circles: finished stages are never disturbed,
and the route through the current one is a shortest, so each move leaves it one step shorter. The same holds for the
direct route taken when the whole board is nearly solved.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from playshelf_slide.rules import Board, neighbours

_NEARLY_SOLVED = 18
"""A board this few moves from solved gets its shortest solution. Each two more make the search five times dearer."""

_Places = bytes
"""The cell of the gap, then that of each tile being watched. As bytes, a move is one quick `translate`."""
_Trail = dict[_Places, _Places | None]


def solve(board: Board) -> list[int]:
    """The cells to click, each moving one tile. The shortest way at 3x3, and on any nearly solved board."""
    if not board.solvable:
        raise ValueError(f"this board cannot be solved: {board.tiles}")
    free = set(range(len(board.tiles)))
    clicks: list[int] = []
    for stage in stages(board.size):
        if (direct := _direct_route(board)) is not None:
            return clicks + direct
        route = _route(board, stage, free)
        assert route is not None, "every stage of a solvable board has a route"
        for cell in route:
            board = board.slide(cell)
        clicks += route
        free -= set(stage)
    return clicks


def stages(size: int) -> list[list[int]]:
    """The groups of tiles to bring home in turn. A line's last two go together: the last alone could not get in."""
    groups = []
    for edge in range(size - 1, 2, -1):
        row = [edge * size + column for column in range(edge, -1, -1)]
        column = [above * size + edge for above in range(edge - 1, -1, -1)]
        for line in (row, column):
            first = line[:-2]
            groups += [first[start : start + 2] for start in range(0, len(first), 2)]
            groups.append(line[-2:])
    return [*groups, [cell for cell in range(1, size * size) if max(divmod(cell, size)) < 3]]


def _direct_route(board: Board) -> list[int] | None:
    size, cells = board.size, range(len(board.tiles))
    least = sum(
        abs(cell // size - home // size) + abs(cell % size - home % size)
        for cell, home in enumerate(board.tiles)
        if home
    )
    return _route(board, cells[1:], set(cells), _NEARLY_SOLVED) if least <= _NEARLY_SOLVED else None


def _route(board: Board, tiles: Sequence[int], free: set[int], longest: int | None = None) -> list[int] | None:
    """The fewest clicks on free cells that bring these tiles home, searched from both ends until the two meet."""
    moves = {gap: [_swap(gap, cell) for cell in neighbours(board.size, gap) if cell in free] for gap in free}
    start = bytes(board.tiles.index(tile) for tile in (0, *tiles))
    goals = [bytes((gap, *tiles)) for gap in sorted(free - set(tiles))]
    if start in goals:
        return []
    trails: tuple[_Trail, _Trail] = ({start: None}, dict.fromkeys(goals))
    fronts = [[start], goals]
    length = 0
    while all(fronts) and length != longest:
        length += 1
        side = int(len(fronts[1]) < len(fronts[0]))
        own, other, reached = trails[side], trails[1 - side], []
        for places in fronts[side]:
            for move in moves[places[0]]:
                after = places.translate(move)
                if after not in own:
                    own[after] = places
                    if after in other:
                        return _gaps(trails[0], after)[-2::-1] + _gaps(trails[1], after)[1:]
                    reached.append(after)
        fronts[side] = reached
    return None


@cache
def _swap(gap: int, cell: int) -> bytes:
    return bytes.maketrans(bytes((gap, cell)), bytes((cell, gap)))


def _gaps(trail: _Trail, places: _Places | None) -> list[int]:
    """Where the gap is at each step from here back to the trail's beginning. A click puts the gap on its cell."""
    gaps = []
    while places is not None:
        gaps.append(places[0])
        places = trail[places]
    return gaps
