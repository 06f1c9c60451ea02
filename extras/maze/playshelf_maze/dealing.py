"""Makes each step's maze from a seed: it draws mazes at random until one is sound."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, permutations, product
from random import Random

from playshelf import Game
from playshelf_maze.rules import WAYS, Cell, Maze, State, beside


@dataclass(frozen=True)
class Recipe:
    columns: int
    rows: int
    moves: tuple[int, int]
    """The least and the most that the shortest way home takes, with its keys."""
    cells: int = 0
    """How many are path. With none, all are."""
    forks: int = 0
    """The least number of wrong turnings beside the way home."""
    keys: int = 0
    pond: int = 0
    """How many columns, in the middle, are ice."""
    slots: int = 0
    rounds: int = 1


RECIPES = {
    "five": Recipe(4, 2, (4, 4), cells=5),
    "winding": Recipe(5, 3, (8, 8), cells=9),
    "fork": Recipe(5, 3, (6, 8), cells=11, forks=1),
    "small": Recipe(6, 3, (8, 12), forks=2),
    "first-key": Recipe(6, 3, (9, 16), forks=1, keys=1),
    "plan-three": Recipe(3, 2, (3, 3), cells=5, slots=3),
    "middle": Recipe(8, 4, (14, 22), forks=4),
    "plan-five": Recipe(4, 3, (5, 5), forks=1, slots=6),
    "first-ice": Recipe(6, 4, (3, 4), pond=6),
    "two-keys": Recipe(9, 5, (26, 50), forks=4, keys=2),
    "plan-key": Recipe(4, 3, (7, 8), keys=1, slots=8),
    "pond": Recipe(8, 5, (5, 7), pond=8),
    "first-repeat": Recipe(5, 4, (6, 6), cells=7, slots=2, rounds=3),
    "three-keys": Recipe(12, 6, (40, 100), forks=5, keys=3),
    "plan-ice": Recipe(6, 4, (4, 5), pond=6, slots=5),
    "ice-keys": Recipe(11, 5, (22, 50), keys=2, pond=5),
    "repeat-three": Recipe(7, 5, (9, 9), slots=3, rounds=3),
    "lake": Recipe(11, 6, (9, 14), pond=11),
    "plan-lake": Recipe(8, 5, (7, 7), pond=8, slots=7),
    "repeat-ice": Recipe(8, 5, (4, 9), pond=8, slots=3, rounds=3),
}
_OWN_GAMES = "small", "two-keys", "three-keys"
_TREATS = 3


def kind_of(game: Game) -> str:
    return str(game.rules.get("maze", _OWN_GAMES[game.level - 1]))


def deal(kind: str, seed: int) -> Maze:
    recipe, random = RECIPES[kind], Random(seed)
    begin = _with_home if recipe.rounds == 1 else _repeating_on_ice if recipe.pond else _repeating
    while True:
        maze = begin(recipe, random)
        for _door in range(recipe.keys):
            maze = maze and _with_door(maze, random)
        if maze and _is_sound(maze, recipe):
            return _with_treats(maze, random)


def _both_ways(pairs: list[tuple[Cell, Cell]]) -> frozenset[tuple[Cell, Cell]]:
    return frozenset(pairs) | {(other, one) for one, other in pairs}


def _open_ground(cells: set[Cell]) -> list[tuple[Cell, Cell]]:
    return [(cell, other) for cell in cells for way in WAYS if (other := beside(cell, way)) in cells]


def _grounds(recipe: Recipe, random: Random) -> Maze:
    """Paths that branch and never meet again, with the pond laid over them."""
    cells = list(product(range(recipe.columns), range(recipe.rows)))
    start = random.choice(cells) if recipe.rounds > 1 else (0, random.randrange(recipe.rows))
    left = (recipe.columns - recipe.pond) // 2
    pond = [cell for cell in cells if left <= cell[0] < left + recipe.pond and cell != start]
    growing, free, pairs = [start], set(cells) - {start}, list[tuple[Cell, Cell]]()
    while recipe.pond < recipe.columns and len(pairs) < (recipe.cells or len(cells)) - 1:
        cell = random.choice(growing) if random.random() < 0.15 else growing[-1]
        if onward := [other for way in WAYS if (other := beside(cell, way)) in free]:
            growing.append(random.choice(onward))
            free.remove(growing[-1])
            pairs.append((cell, growing[-1]))
        else:
            growing.remove(cell)
    shores = {cell for pair in pairs for cell in pair if (pair[0] in pond) != (pair[1] in pond)}
    rocks = frozenset(random.sample([cell for cell in pond if cell not in shores], len(pond) // 6))
    pairs = [pair for pair in pairs if rocks.isdisjoint(pair)] + _open_ground({*pond, start} - rocks)
    ice = frozenset(pond) - rocks
    return Maze(columns=recipe.columns, rows=recipe.rows, links=_both_ways(pairs), start=start, ice=ice, rocks=rocks)


def _with_home(recipe: Recipe, random: Random) -> Maze | None:
    """Home is as far off as the recipe allows, and among hedges it is at the end of a path."""
    maze, far = _grounds(recipe, random), dict[Cell, int]()
    for route in maze.routes():
        for cell in route[-1].passed:
            far.setdefault(cell, len(route))
    fitting = [
        cell
        for cell in far
        if cell != maze.start
        and far[cell] <= recipe.moves[1] - 2 * recipe.keys
        and cell[0] >= recipe.columns // 2
        and (recipe.pond == recipe.columns or (cell not in maze.ice and _exits(maze, cell) == 1))
    ]
    home = max(fitting, key=far.__getitem__, default=None)
    if home is None or far[home] < recipe.moves[0] // (2 if recipe.keys else 1):
        return None
    return replace(maze, home=home, ice=maze.ice - {home}, slots=recipe.slots)


def _exits(maze: Maze, cell: Cell) -> int:
    return sum((cell, beside(cell, way)) in maze.links for way in WAYS)


def _with_door(maze: Maze, random: Random) -> Maze | None:
    """A door that cannot be gone round, and its key at the end of a path that she would not otherwise take."""
    walked = [cell for move in maze.way_home() for cell in move.passed]
    used = {maze.start, maze.home, *maze.doors, *maze.keys, *maze.ice}
    places = [cell for cell in walked[len(walked) // 3 :] if cell not in used and _exits(maze, cell) == 2]
    for door in random.sample(places, min(3, len(places))):
        locked = replace(maze, doors=(*maze.doors, door), keys=(*maze.keys, (-1, -1)))
        reached = {route[-1].end.cell for route in locked.routes()}
        ends = sorted(cell for cell in reached - used - set(walked) if _exits(maze, cell) == 1)
        if ends and maze.home not in reached:
            return replace(locked, keys=(*maze.keys, random.choice(ends)))
    return None


def _repeating(recipe: Recipe, random: Random) -> Maze | None:
    """A way that repeats a few arrows: a bare path, or else hidden among rocks."""
    plan = random.choices(list(WAYS), k=recipe.slots)
    path = list(accumulate(plan * recipe.rounds, beside, initial=(0, 0)))
    (left, *_, right), (top, *_, bottom) = (sorted(each) for each in zip(*path, strict=True))
    spare = recipe.columns - (right - left), recipe.rows - (bottom - top)
    if len(set(path)) < len(path) or len(set(plan)) < 2 or min(spare) < 1:
        return None
    dx, dy = random.randrange(spare[0]) - left, random.randrange(spare[1]) - top
    path = [(x + dx, y + dy) for x, y in path]
    others = [cell for cell in product(range(recipe.columns), range(recipe.rows)) if cell not in path]
    rocks = frozenset(() if recipe.cells else random.sample(others, len(others) * 2 // 5))
    links = _both_ways(list(pairwise(path)) if recipe.cells else _open_ground({*path, *others} - rocks))
    maze = Maze(columns=recipe.columns, rows=recipe.rows, links=links, start=path[0], home=path[-1], rocks=rocks)
    return replace(maze, slots=recipe.slots, rounds=recipe.rounds)


def _repeating_on_ice(recipe: Recipe, random: Random) -> Maze | None:
    """Home is where some plan first comes in its last round."""
    maze = replace(_grounds(recipe, random), slots=recipe.slots, rounds=recipe.rounds)
    for plan in random.sample(list(permutations(WAYS, recipe.slots)), 12):
        moves, early = maze.run(plan), recipe.slots * (recipe.rounds - 1)
        crossed = {maze.start, *(cell for move in moves[:early] for cell in move.passed)}
        if fresh := [cell for move in moves[early:] for cell in move.passed if cell not in crossed]:
            return replace(maze, home=fresh[-1], ice=maze.ice - {fresh[-1]})
    return None


def _is_sound(maze: Maze, recipe: Recipe) -> bool:
    route = maze.way_home()
    walked = {maze.start, *(move.end.cell for move in route)}
    forks = sum(one in walked and other not in walked for one, other in maze.links)
    if not recipe.moves[0] <= len(route) <= recipe.moves[1] or forks < recipe.forks:
        return False
    shorter = (plan for count in range(1, maze.slots) for plan in product(WAYS, repeat=count))
    if maze.rounds > 1 and any(map(maze.is_solved_by, shorter)):
        return False
    return len({move.way for move in route}) > 1 and not (maze.ice and _has_a_trap(maze))


def _has_a_trap(maze: Maze) -> bool:
    """Only a slide cannot be walked back, so only ice can make one."""
    sources = defaultdict[State, list[State]](list)
    for route in maze.routes():
        sources[route[-1].end].append(route[-2].end if route[1:] else State(maze.start))
    safe = [state for state in sources if state.cell == maze.home]
    for state in safe:
        safe += sources.pop(state, ())
    return bool(sources)


def _with_treats(maze: Maze, random: Random) -> Maze:
    """They lie on the way home. In a large hedge maze, one tempts her down a side path."""
    route = maze.run(maze.plan_like()) if maze.rounds > 1 else maze.way_home()
    used = {maze.start, maze.home, *maze.doors, *maze.keys}
    walked = list(dict.fromkeys(cell for move in route for cell in move.passed if cell not in used))
    count = min(_TREATS, (len(walked) + 1) // 2)
    treats = [walked[(2 * number + 1) * len(walked) // (2 * count)] for number in range(count)]
    ends = sorted({one for one, _other in maze.links if _exits(maze, one) == 1} - used)
    if ends and len(route) > 12 and not maze.ice:
        treats[1] = random.choice(ends)
    return replace(maze, treats=tuple(treats))
