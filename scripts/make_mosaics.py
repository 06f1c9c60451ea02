"""Draws Colouring's mosaics from the maps in mosaics.txt. Run it with no arguments."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from playshelf_colouring.paints import PAINTS
from playshelf_colouring.steps import PAGES

Cell = tuple[int, int]

COLOURS = dict(zip("royLgsbpiecnaKw", PAINTS, strict=True))
ACROSS, DOWN = 25, 14
PIECES = 52
"""About so many. Each starts from two cells side by side, which is room for a sum."""


def beside(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    yield from ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))


def patches(paints: dict[Cell, str]) -> Iterator[list[Cell]]:
    """The groups of touching cells of one paint."""
    left = dict(paints)
    while left:
        first, paint = left.popitem()
        patch = [first]
        for cell in patch:
            for other in beside(cell):
                if left.get(other) == paint:
                    del left[other]
                    patch.append(other)
        yield patch


def cut(patch: list[Cell], size: float, chance: Random) -> list[list[Cell]]:
    """Into pieces of about `size` cells, so that the picture's outline is lost among the cuts."""
    pieces: list[list[Cell]] = []
    free = set(patch)
    while len(pieces) < max(1, round(len(patch) / size)):
        starts = [(x, y) for x, y in chance.sample(patch, len(patch)) if {(x, y), (x + 1, y)} <= free]
        if not starts:
            break
        x, y = max(starts, key=lambda at: min((abs(at[0] - a) + abs(at[1] - b) for (a, b), _ in pieces), default=0))
        pieces.append([(x, y), (x + 1, y)])
        free -= set(pieces[-1])
    while pieces and free:
        for piece in pieces:
            if cell := next((other for cell in piece for other in beside(cell) if other in free), None):
                piece.append(cell)
                free.remove(cell)
    return pieces or [patch]


def mosaic(rows: list[str], name: str) -> str:
    """Neighbours of one paint get shades of it, since a line is drawn wherever the colour changes."""
    paints = {(x, y): row[x] for y, row in enumerate(rows) for x in range(ACROSS)}
    tries = ([p for patch in patches(paints) for p in cut(patch, 12 - n / 4, Random(name))] for n in range(36))
    shades: dict[Cell, int] = {}
    lines = ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1500 800" data-outline="colours">']
    for piece in next(pieces for pieces in tries if len(pieces) >= PIECES):
        paint = paints[piece[0]]
        near = {shades.get(other) for cell in piece for other in beside(cell) if paints.get(other) == paint}
        shade = next(shade for shade in count() if shade not in near)
        shades |= dict.fromkeys(piece, shade)
        colour = bytes(max(0, part - 4 * shade) for part in bytes.fromhex(COLOURS[paint][1:])).hex()
        tops = [round(y * 800 / DOWN / 5) * 5 for y in range(DOWN + 1)]
        path = "".join(f"M{x * 60} {tops[y]}h60V{tops[y + 1]}h-60Z" for x, y in sorted(piece))
        lines.append(f'<path d="{path}" fill="#{colour}"/>')
    return "\n".join([*lines, "</svg>\n"])


def main() -> None:
    for block in Path(__file__).with_name("mosaics.txt").read_text("utf-8").split("\n\n")[1:]:
        heading, *rows = block.splitlines()
        name, ground = heading.split()
        rows = [row.ljust(ACROSS, ".").replace(".", ground) for row in rows]
        (PAGES / "5-intricate" / f"{name}_mosaic.svg").write_text(mosaic(rows, name), "utf-8")


if __name__ == "__main__":
    main()
