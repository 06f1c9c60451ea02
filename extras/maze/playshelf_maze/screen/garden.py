"""Paints what never moves in a maze: its paths, ice and hedges."""

from __future__ import annotations

from itertools import product
from random import Random

from PIL import Image, ImageDraw

from playshelf_maze.rules import WAYS, Cell, Maze, beside

BORDER = 0.22
"""How far the picture goes beyond the cells, in cells."""
SAND = "#FBE7B9", "#F5DCA6"
_ICE = "#BDE6FB", "#B0DFF8"
_LAWN, _SNOW = "#A9E08C", "#FFFFFF"
_FLOWERS = "#FF8FB1", "#FFFFFF", "#FFD23F", "#C9A2FF"
_LEAVES = ((0.035, 0.145, "#2A7A3F"), (-0.01, 0.125, "#48A84E"), (-0.04, 0.075, "#69C35D"))
"""From the lowest layer: how far down it lies, the radius of its clumps, and its colour."""


def paint(maze: Maze, side: int, is_turned: bool) -> Image.Image:
    """A cell is `side` pixels wide. Turned, rows become columns."""
    fine, random = side * 2, Random(len(maze.links))
    size = [round((count + 2 * BORDER) * side) * 2 for count in (maze.columns, maze.rows)]
    image = Image.new("RGBA", (size[is_turned], size[not is_turned]), "#2A7A3F00")
    pen = ImageDraw.Draw(image)

    def middle(cell: Cell | tuple[float, float]) -> tuple[float, float]:
        return cell[is_turned] + 0.5, cell[not is_turned] + 0.5

    def pixels(*lengths: float) -> list[float]:
        return [(each + BORDER) * fine for each in lengths]

    def dot(x: float, y: float, radius: float, colour: str) -> None:
        pen.ellipse(pixels(x - radius, y - radius, x + radius, y + radius), colour)

    def near(x: float, y: float, reach: float) -> tuple[float, float]:
        return x + random.uniform(-reach, reach), y + random.uniform(-reach, reach)

    def flower(x: float, y: float, size: float) -> None:
        colour = random.choice(_FLOWERS)
        for dx, dy in ((0, -1), (0.95, -0.3), (0.6, 0.8), (-0.6, 0.8), (-0.95, -0.3)):
            dot(x + dx * size, y + dy * size, size * 0.72, colour)
        dot(x, y, size * 0.6, "#F59B23")

    ground = {one for one, _other in maze.links} | maze.rocks | maze.ice
    cells = list(product(range(maze.columns), range(maze.rows)))
    for cell in cells:
        x, y = middle(cell)
        is_ice = cell in maze.ice or bool(maze.ice and cell in maze.rocks)
        colour = (_ICE if is_ice else SAND)[sum(cell) % 2] if cell in ground or maze.rocks else _LAWN
        pen.rectangle(pixels(x - 0.5, y - 0.5, x + 0.5, y + 0.5), colour)
        if is_ice:
            gx, gy = near(x, y, 0.16)
            for shift, length, width in ((0, 0.17, 0.045), (0.08, 0.09, 0.025)):
                ends = gx - length + shift, gy + length + shift, gx + length + shift, gy - length + shift
                pen.line(pixels(*ends), "#EDF9FF", round(width * fine))
            dot(*near(x, y, 0.4), 0.018, _SNOW)
        elif colour == _LAWN:
            for dx, dy in ((-0.17, -0.15), (0.19, -0.04), (-0.05, 0.2)):
                flower(*near(x + dx, y + dy, 0.05), 0.05)
        else:
            for _pebble in range(4):
                dot(*near(x, y, 0.4), random.uniform(0.01, 0.024), "#E6C68C")
    clumps = set()
    for cell, way in product(cells, WAYS):
        other, (dx, dy) = beside(cell, way), WAYS[way]
        along = [middle((cell[0] + dx / 2 + dy * n / 6, cell[1] + dy / 2 + dx * n / 6)) for n in range(-3, 4)]
        if maze.has_hedge(cell, other) and (cell in ground or other not in cells):
            clumps |= {(round(x, 3), round(y, 3)) for x, y in along}
        elif cell in maze.ice and other not in maze.ice and other not in maze.rocks:
            for x, y in along:
                dot(x, y, random.uniform(0.08, 0.105), _SNOW)
    places = [near(x, y, 0.014) for x, y in sorted(clumps)]
    for (down, radius, colour), (x, y) in product(_LEAVES, places):
        dot(x, y + down, radius * random.uniform(0.9, 1.08), colour)
    for x, y in places if maze.ice else ():
        dot(x, y - 0.05, 0.11, "#5E93BC")  # Without this edge, the snow is lost against the sky and the ice.
    for x, y in places:
        if maze.ice:
            dot(x, y - 0.055, random.uniform(0.085, 0.095), _SNOW)
        elif random.random() < 0.09:
            flower(*near(x, y - 0.02, 0.04), 0.03)
        else:
            dot(*near(x, y - 0.04, 0.05), 0.022, "#9BE07E")
    return image.reduce(2)
