"""Every step's mazes, judged by a solver that shares no code with the game. MAZE_SEEDS says how many."""

import os
from itertools import product

import pytest

from playshelf_maze import STEPS
from playshelf_maze.dealing import deal

SEEDS = int(os.environ.get("MAZE_SEEDS", "100"))
ARROWS = (1, 0), (-1, 0), (0, 1), (0, -1)
# By step, from the guide: the fewest moves, the keys, whether it has ice, and the slots.
PROMISED = {
    "five": (4, 0, False, 0),
    "winding": (8, 0, False, 0),
    "fork": (6, 0, False, 0),
    "small": (8, 0, False, 0),
    "first-key": (9, 1, False, 0),
    "plan-three": (3, 0, False, 3),
    "middle": (14, 0, False, 0),
    "plan-five": (5, 0, False, 6),
    "first-ice": (3, 0, True, 0),
    "two-keys": (26, 2, False, 0),
    "plan-key": (7, 1, False, 8),
    "pond": (5, 0, True, 0),
    "first-repeat": (6, 0, False, 2),
    "three-keys": (40, 3, False, 0),
    "plan-ice": (4, 0, True, 5),
    "ice-keys": (22, 2, True, 0),
    "repeat-three": (9, 0, False, 3),
    "lake": (9, 0, True, 0),
    "repeat-ice": (4, 0, True, 3),
    "plan-lake": (7, 0, True, 7),
}


def push(maze, cell, keys, arrow, lost_key=None):
    """Where one arrow leads, the keys held there, and the cells on the way."""
    ahead = cell[0] + arrow[0], cell[1] + arrow[1]
    needed = dict(zip(maze.doors, maze.keys, strict=True)).get(ahead)
    if cell == maze.home or (cell, ahead) not in maze.links or (needed and needed not in keys):
        return cell, keys, []
    if ahead in maze.keys and ahead != lost_key:
        keys = keys | {ahead}
    end, keys, beyond = push(maze, ahead, keys, arrow, lost_key) if ahead in maze.ice else (ahead, keys, [])
    return end, keys, [ahead, *beyond]


def explore(maze, lost_key=None):
    """The fewest moves home or None, what follows each state, and all the cells that can be crossed."""
    follows, crossed, fewest, wave, moves = {}, set(), None, {(maze.start, frozenset())}, 0
    while wave:
        if fewest is None and any(cell == maze.home for cell, _ in wave):
            fewest = moves
        for state in wave:
            ends = [push(maze, *state, arrow, lost_key) for arrow in ARROWS]
            follows[state] = {end[:2] for end in ends}
            crossed.update(*(end[2] for end in ends))
        wave, moves = {after for state in wave for after in follows[state] if after not in follows}, moves + 1
    return fewest, follows, crossed


def gets_home(maze, arrows):
    cell, keys = maze.start, frozenset()
    for arrow in arrows:
        cell, keys, crossed = push(maze, cell, keys, arrow)
        if not crossed:
            break
    return cell == maze.home


@pytest.mark.parametrize("step", [step.id for step in STEPS])
def test_every_maze_can_be_won_from_anywhere_and_needs_all_that_is_in_it(step):
    least, keys, has_ice, slots = PROMISED[step]
    different = set()
    for seed in range(SEEDS):
        maze = deal(step, seed)
        different.add((maze.links, maze.start, maze.home))
        assert (len(maze.keys), bool(maze.ice), maze.slots) == (keys, has_ice, slots)
        things = [maze.start, maze.home, *maze.keys, *maze.doors, *maze.treats, *maze.rocks]
        assert len(set(things)) == len(things) and maze.treats, seed
        assert all(x in range(maze.columns) and y in range(maze.rows) for pair in maze.links for x, y in pair), seed
        assert not any(cell in maze.rocks for pair in maze.links for cell in pair), seed
        fewest, follows, crossed = explore(maze)
        assert fewest >= least and crossed >= set(maze.treats), seed
        doubtful = [state for state in reversed(follows) if state[0] != maze.home]
        safe = set(follows) - set(doubtful)
        while doubtful:
            for state in doubtful:
                if follows[state] & safe:
                    safe.add(state)
            assert safe.intersection(doubtful), f"seed {seed} has a trap"
            doubtful = [state for state in reversed(doubtful) if state not in safe]
        assert all(explore(maze, key)[0] is None for key in maze.keys), seed
        if "repeat" in step:
            plans = (plan for count in range(1, slots + 1) for plan in product(ARROWS, repeat=count))
            assert len(next(plan for plan in plans if gets_home(maze, plan * 3))) == slots < fewest, seed
        elif slots:
            assert slots - 1 <= fewest <= slots, seed
    assert len(different) >= 6


def test_a_seed_is_always_the_same_maze():
    assert all(deal(step.id, 7) == deal(step.id, 7) for step in STEPS)
