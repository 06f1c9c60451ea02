"""A maze as plain data, how an animal moves in it, and the shortest ways."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

Cell = tuple[int, int]
WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def beside(cell: Cell, way: str) -> Cell:
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


class State(NamedTuple):
    cell: Cell
    taken: frozenset[Cell] = frozenset()
    """Where the keys and treats that have been picked up lay."""


class Move(NamedTuple):
    way: str
    passed: tuple[Cell, ...]
    """One cell, several on ice, or none for a bump."""
    end: State


@dataclass(frozen=True, kw_only=True)
class Maze:
    columns: int
    rows: int
    links: frozenset[tuple[Cell, Cell]]
    """Neighbours with nothing between them, both ways round."""
    start: Cell
    home: Cell = (-1, -1)
    ice: frozenset[Cell] = frozenset()
    rocks: frozenset[Cell] = frozenset()
    doors: tuple[Cell, ...] = ()
    keys: tuple[Cell, ...] = ()
    """Each opens the door of the same number."""
    treats: tuple[Cell, ...] = ()
    slots: int = 0
    """How many arrows a plan may have. With none, the animal is led."""
    rounds: int = 1
    """How many times a plan is run."""

    def has_hedge(self, cell: Cell, neighbour: Cell) -> bool:
        """A rock needs none, except at the edge of the maze."""
        is_inside = 0 <= neighbour[0] < self.columns and 0 <= neighbour[1] < self.rows
        return not is_inside or ((cell, neighbour) not in self.links and self.rocks.isdisjoint((cell, neighbour)))

    def move(self, state: State, way: str) -> Move:
        cell, taken = state
        passed: list[Cell] = []
        while cell != self.home and (cell, ahead := beside(cell, way)) in self.links:
            if ahead in self.doors and self.keys[self.doors.index(ahead)] not in taken:
                break
            passed.append(cell := ahead)
            if cell in self.keys or cell in self.treats:
                taken |= {cell}
            if cell not in self.ice:
                break
        return Move(way, tuple(passed), State(cell, taken))

    def moves(self, state: State) -> list[Move]:
        return [move for way in WAYS if (move := self.move(state, way)).passed]

    def routes(self, state: State | None = None) -> Iterator[list[Move]]:
        """Every move that can ever be made, each at the end of a shortest way to it. The shortest come first."""
        state = state or State(self.start)
        seen = {state}
        queue: list[tuple[State, list[Move]]] = [(state, [])]
        for here, before in queue:
            for move in self.moves(here):
                yield (route := [*before, move])
                if move.end not in seen:
                    seen.add(move.end)
                    queue.append((move.end, route))

    def way_home(self, state: State | None = None, fetching: frozenset[Cell] = frozenset()) -> list[Move]:
        """Empty if there is none."""
        ends = (route for route in self.routes(state) if route[-1].end.cell == self.home)
        return next((route for route in ends if fetching <= route[-1].end.taken), [])

    def corridors(self, state: State, most: int = 5) -> list[list[Move]]:
        """Each way out of a cell, followed for as long as there is nothing to choose."""
        found = [[move] for move in self.moves(state)]
        for route in found:
            while len(route) < most and not self.ice.intersection(route[-1].passed):
                behind = route[-2].end.cell if route[1:] else state.cell
                onward = [move for move in self.moves(route[-1].end) if move.passed[0] != behind]
                if len(onward) != 1 or onward[0].passed[0] in self.ice:
                    break
                route += onward
        return found

    def run(self, plan: Sequence[str]) -> list[Move]:
        """What a plan does, up to home or its first bump."""
        state, done = State(self.start), []
        for way in list(plan) * self.rounds:
            done.append(move := self.move(state, way))
            state = move.end
            if not move.passed or state.cell == self.home:
                break
        return done

    def is_solved_by(self, plan: Sequence[str]) -> bool:
        return bool(plan) and self.run(plan)[-1].end.cell == self.home

    def plan_like(self, plan: Sequence[str] = ()) -> list[str]:
        """A plan that works and fits, and that begins with as much of this one as it can."""
        for count in range(len(plan), -1, -1):
            kept = list(plan[:count])
            if self.rounds > 1:
                endings = [list(rest) for rest in product(WAYS, repeat=self.slots - count)]
            else:
                endings = [[move.way for move in self.way_home(self.run(kept)[-1].end if kept else None)]]
            for ending in endings:
                if count + len(ending) <= self.slots and self.is_solved_by(kept + ending):
                    return kept + ending
        return []
