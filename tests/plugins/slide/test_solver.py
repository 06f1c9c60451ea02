"""Solutions and hints, checked by a plain breadth-first search that shares no code with the game."""

from random import Random

import pytest

from playshelf_slide.rules import Board, deal
from playshelf_slide.solver import solve


def beside(size, gap):
    return [cell for cell in range(size**2) if abs(cell // size - gap // size) + abs(cell % size - gap % size) == 1]


def swapped(tiles, cell):
    after = list(tiles)
    after[tiles.index(0)], after[cell] = tiles[cell], 0
    return tuple(after)


def distances(size, furthest):
    sides = [beside(size, gap) for gap in range(size**2)]
    queue = [tuple(range(size**2))]
    found = {queue[0]: 0}
    for tiles in queue:
        if found[tiles] == furthest:
            break
        for cell in sides[tiles.index(0)]:
            if (after := swapped(tiles, cell)) not in found:
                found[after] = found[tiles] + 1
                queue.append(after)
    return found


def checked_solution(board):
    clicks, tiles = solve(board), board.tiles
    for cell in clicks:
        assert cell in beside(board.size, tiles.index(0))
        tiles = swapped(tiles, cell)
    assert list(tiles) == sorted(tiles)
    return clicks


def follow_hints(board):
    seen = set()
    while not board.solved:
        assert board not in seen
        seen.add(board)
        board = board.slide(solve(board)[0])
    return len(seen)


@pytest.fixture(scope="module")
def small_boards():
    found = distances(3, None)
    # The published figures for the 8-puzzle.
    assert (len(found), max(found.values())) == (181_440, 31)
    return found


def test_level_one_is_six_to_twelve_moves_from_solved(small_boards):
    assert {small_boards[deal(1, seed).tiles] for seed in range(5000)} == {6, 7, 8, 9, 10, 11, 12}


def test_small_boards_get_a_shortest_solution(small_boards):
    every = list(small_boards)
    easy = [deal(1, seed).tiles for seed in range(1000)]
    for tiles in [every[0], *every[-2:], *Random(1).sample(every, 60), *easy]:
        assert len(checked_solution(Board(3, tiles))) == small_boards[tiles]


@pytest.mark.parametrize("size", [4, 5])
def test_a_nearly_solved_big_board_gets_the_obvious_solution(size):
    near = distances(size, 11)
    for tiles in Random(2).sample(list(near), 150):
        assert len(checked_solution(Board(size, tiles))) == near[tiles]


@pytest.mark.parametrize(("level", "most"), [(2, 150), (3, 320)])
def test_big_boards_are_solved_in_reasonably_few_moves(level, most):
    assert max(len(checked_solution(deal(level, seed))) for seed in range(40)) <= most


@pytest.mark.parametrize(("level", "games"), [(1, 100), (2, 3), (3, 1)])
@pytest.mark.slow
def test_following_hints_finishes_the_picture(level, games):
    for seed in range(games):
        follow_hints(deal(level, seed))


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.slow
def test_hints_do_not_dither_between_the_direct_way_and_row_by_row(size):
    random = Random(3)
    for steps in range(16, 28, 2):
        board, came_from = Board(size, tuple(range(size**2))), None
        for _ in range(steps):
            cell = random.choice([cell for cell in beside(size, board.gap) if cell != came_from])
            board, came_from = board.slide(cell), board.gap
        follow_hints(board)


def test_two_swapped_tiles_are_refused():
    with pytest.raises(ValueError, match="cannot be solved"):
        solve(Board(4, (*range(14), 15, 14)))
