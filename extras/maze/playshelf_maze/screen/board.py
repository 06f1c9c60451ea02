"""Draws the maze with its animal, and acts out moves one after another."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from functools import partial

from PIL.Image import Image

from playshelf import Host, Timer
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_maze.animals import DOORS, KEYS, PICTURES, ROCK, Animal
from playshelf_maze.rules import WAYS, Cell, Maze, Move, State, beside
from playshelf_maze.screen.garden import BORDER, SAND, paint

ANGLES = {"up": 0, "right": 90, "down": 180, "left": 270}
_MIRRORED = {"left": "up", "up": "left", "right": "down", "down": "right"}
_FEET, _ARROW = PICTURES / "feet.svg", PICTURES / "arrow.svg"
_LARGEST_CELL = 230
_HOP, _SLIDE, _BUMP = 0.2, 0.11, 0.3


def draw_arrow(canvas: Canvas, rect: Rect, way: str, colour: str) -> None:
    with canvas.moved(angle=ANGLES[way], about=rect.centre):
        canvas.picture(_ARROW, rect, tint=colour)


class Board:
    def __init__(self, host: Host, maze: Maze, animal: Animal, state: State) -> None:
        self.host, self.maze, self.animal = host, maze, animal
        self.rect, self.side, self.is_turned = Rect(0, 0, 1, 1), 1.0, False
        self.footprints: dict[Cell, str] = {}
        self.pace = 1.0
        """How many times as long as usual a move takes."""
        self.joy = self.glint = 0.0
        self._garden: Image | None = None
        self._painting: Timer | None = None
        self._painted = 0, False
        self._hops: deque[tuple[Move, Cell | None, Callable[[], object] | None]] = deque()
        self._glinting: list[Cell] = []
        self._faces_right = True
        self.put(state)

    def put(self, state: State) -> None:
        """Stands the animal there at once. It must be at rest."""
        self.cell, self.taken = state
        self.part, self._before, self._way = 1.0, self.cell, self.maze.moves(state)[0].way

    def place(self, room: Rect, *, may_turn: bool) -> None:
        self.is_turned = may_turn and room.height > room.width
        counts = self.maze.columns + 2 * BORDER, self.maze.rows + 2 * BORDER
        across, down = counts[self.is_turned], counts[not self.is_turned]
        self.side = min(_LARGEST_CELL, room.width / across, room.height / down)
        self.rect = Rect.around(*room.centre, across * self.side, down * self.side)
        wanted = max(8, round(self.side * self.host.area.scale)), self.is_turned
        if wanted != self._painted:
            if self._painting:
                self._painting.cancel()
            self._garden = self._garden if self.is_turned == self._painted[1] else None
            self._painted = wanted
            self._painting = self.host.clock.work(partial(paint, self.maze, *wanted), partial(setattr, self, "_garden"))

    def rect_of(self, cell: tuple[float, float]) -> Rect:
        x, y = cell[self.is_turned] + BORDER, cell[not self.is_turned] + BORDER
        return Rect(self.rect.x + x * self.side, self.rect.y + y * self.side, self.side, self.side)

    def on_screen(self, way: str) -> str:
        """It also turns a way on the screen back into the maze's."""
        return _MIRRORED[way] if self.is_turned else way

    @property
    def is_moving(self) -> bool:
        return bool(self._hops)

    def act(self, move: Move, then: Callable[[], object] | None = None) -> None:
        was_moving = self.is_moving
        cells = move.passed or (None,)
        self._hops += [(move, cell, then if cell == cells[-1] else None) for cell in cells]
        if not was_moving:
            self._hop()

    def glint_at(self, *cells: Cell) -> None:
        self._glinting, self.glint = list(cells), 1
        self.host.clock.tween(self, 1.2 if cells[1:] else 0.5, ease="even", glint=0)

    def _hop(self) -> None:
        move, cell, _then = self._hops[0]
        self._before, self.cell, self._way, self.part = self.cell, cell or self.cell, move.way, 0
        self._faces_right = {"left": False, "right": True}.get(self.on_screen(move.way), self._faces_right)
        if cell is None:
            seconds = _BUMP
        elif cell in self.maze.ice or self._before in self.maze.ice:
            seconds = _SLIDE * self.pace
        else:  # It hurries to keep up with a quick finger.
            seconds = _HOP * self.pace / min(3, 1 + len(self._hops) // 3)
        if cell is None or cell == move.passed[0]:
            self.host.mixer.play("flip" if cell is None else "slide" if cell in self.maze.ice else "click", volume=0.6)
        self.host.clock.tween(self, seconds, ease="even", part=1, then=self._land)

    def _land(self) -> None:
        move, cell, then = self._hops.popleft()
        if cell:
            if cell in self.maze.doors and cell not in self.footprints:
                self.host.mixer.play("right")
                self.glint_at(cell)
            if cell in move.end.taken - self.taken:
                self.taken |= {cell}
                self.host.mixer.play("hint" if cell in self.maze.keys else "pop")
                self.glint_at(cell, *(door for door, key in self._locks() if key == cell))
            self.footprints[self._before] = self.footprints[cell] = move.way
        else:
            for door, key in self._locks():
                if door == beside(self.cell, move.way) and (self.cell, door) in self.maze.links:
                    self.glint_at(door, key)
        if self._hops:
            self._hop()
        if then:
            then()

    def _locks(self) -> list[tuple[Cell, Cell]]:
        return list(zip(self.maze.doors, self.maze.keys, strict=True))

    def things(self) -> list[tuple[Cell, Drawable]]:
        """All that can be picked up."""
        return [*zip(self.maze.keys, KEYS, strict=False), *((cell, self.animal.treat) for cell in self.maze.treats)]

    def draw_ground(self, canvas: Canvas) -> None:
        maze, side = self.maze, self.side
        canvas.box(self.rect.inset(side * 0.12), SAND[0], radius=side * 0.1, shadow=True)
        if self._garden:
            canvas.picture(self._garden, self.rect)
        for cell, way in self.footprints.items():
            rect, is_ice = self.rect_of(cell), cell in maze.ice
            with canvas.moved(angle=ANGLES[self.on_screen(way)], about=rect.centre, opacity=0.55):
                if self.animal.faces == "up":  # A bee leaves pollen.
                    for down in (-0.25, 0, 0.25):
                        canvas.circle(*rect.moved(0, side * down).centre, side * 0.045, "#E8890C")
                    continue
                canvas.picture(_FEET, rect.inset(side * 0.29), tint=theme.BLUE if is_ice else "#A9702B")
        for rock in maze.rocks:
            canvas.picture(ROCK, self.rect_of(rock).inset(side * 0.07))
        for door, picture in zip(maze.doors, DOORS, strict=False):
            rect = self.rect_of(door).inset(side * 0.08)
            opened = 1 if door in self.footprints else self.part if door == self.cell else 0
            with canvas.moved(scale=(1 - 0.75 * opened, 1), about=(rect.x, rect.y)):
                self._draw_thing(canvas, door, picture, rect)
        for cell, thing in self.things():
            if cell not in self.taken:
                self._draw_thing(
                    canvas, cell, thing, self.rect_of(cell).inset(side * (0.13 if cell in maze.keys else 0.27))
                )

    def _draw_thing(self, canvas: Canvas, cell: Cell, picture: Drawable, rect: Rect) -> None:
        swell = abs(math.sin(self.glint * 2 * math.pi)) * (cell in self._glinting and not self.host.area.less_motion)
        with canvas.moved(scale=1 + 0.3 * swell, about=rect.centre):
            canvas.picture(picture, rect, shadow=isinstance(picture, str))

    def draw_animal(self, canvas: Canvas) -> None:
        """With its home, and its joy at being there."""
        side, is_lively = self.side, not self.host.area.less_motion
        home = self.rect_of(self.maze.home).inset(side * 0.02).moved(0, -side * 0.07)
        cheer = min(1, 4 * self.joy)
        canvas.glow(home.inset(side * 0.1), "#FFF6A8", radius=side / 2, blur=side * 0.14)
        with canvas.moved(scale=1 + 0.3 * cheer, about=home.centre):
            canvas.picture(self.animal.home, home)
        (x, y), (to_x, to_y), arc = self._before, self.cell, math.sin(self.part * math.pi)
        is_bump, is_sliding = self._before == self.cell, not self.maze.ice.isdisjoint((self._before, self.cell))
        dx, dy = (each * 0.22 * arc * is_bump for each in WAYS[self._way])
        rect = self.rect_of((x + (to_x - x) * self.part + dx, y + (to_y - y) * self.part + dy)).inset(side * 0.11)
        lift = (arc * (not is_bump and not is_sliding) + abs(math.sin(self.joy * 4 * math.pi))) * is_lively
        way = self.on_screen(self._way)
        if self.animal.faces == "up":
            angle, flip = ANGLES[way] * (not cheer), 1
        else:
            angle = {"up": -28, "down": 28}.get(way, 0) * (1 if self._faces_right else -1) * self.is_moving
            flip = 1 if self._faces_right == (self.animal.faces == "right") else -1
        canvas.circle(*rect.centre, side * 0.37 * (1 - cheer), "#FFFFFFB0")
        with canvas.moved(0, side * 0.2 * (cheer - lift), angle=angle, about=rect.centre):
            size = 1 - 0.3 * cheer
            with canvas.moved(scale=(flip * size, size * (1 + 0.08 * lift)), about=rect.centre):
                canvas.picture(self.animal.picture, rect, shadow=True)
        held = [
            KEYS[n] for n, (door, key) in enumerate(self._locks()) if key in self.taken and door not in self.footprints
        ]
        for number, picture in enumerate(held):
            canvas.picture(
                picture, Rect.around(rect.right - number * side * 0.3, rect.bottom - side * 0.1, side * 0.45)
            )
        for cell in self._glinting if self.glint else ():
            with canvas.moved(0, -side * (0.2 + 0.3 * (1 - self.glint) * is_lively), opacity=min(1, 3 * self.glint)):
                canvas.picture("✨", self.rect_of(cell).inset(side * 0.25))
        gifts = [each for cell in self.maze.treats if cell in self.taken for each in (self.animal.treat, "❤️")]
        for number, gift in enumerate(["❤️", *gifts] if self.joy else ()):
            turn, reach = (number - len(gifts) / 2) * 0.6, side * 0.8 * (min(1, 2 * self.joy) if is_lively else 1)
            spot = home.moved(reach * math.sin(turn), -reach * math.cos(turn)).inset(side * 0.3)
            canvas.picture(gift, spot._replace(y=max(0, spot.y)), shadow=True)
