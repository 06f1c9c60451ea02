"""Draws Colouring's mandalas. Run it with no arguments."""

from __future__ import annotations

from itertools import cycle

from playshelf_colouring.paints import PAINTS
from playshelf_colouring.steps import PAGES

MANDALAS = {
    "lotus": (8, "petal petal petal round"),
    "star": (8, "point point ring point point"),
    "sun": (10, "flame ring point round"),
    "snow": (6, "gem gem point gem gem"),
    "rose": (9, "round round round petal"),
    "wind": (8, "flame flame ring flame gem"),
}
"""How often each shape is repeated, and the shapes from the rim inwards."""


def shape(kind: str, far: float, wide: float) -> str:
    """It points up from the centre, `far` long and `wide` to each side."""
    f, w = -far, wide
    numbers = {
        "petal": ("M0 0C{} {} {} {} 0 {}C{} {} {} {} 0 0", (w * 1.7, f * 0.7, w * 0.5, f * 0.85, f)),
        "round": ("M0 0C{} {} {} {} 0 {}C{} {} {} {} 0 0", (w * 1.4, f * 0.7, w, f, f)),
    }
    if kind in numbers:
        path, (a, b, c, d, tip) = numbers[kind]
        return path.format(*map(round, (a, b, c, d, tip, -c, d, -a, b)))
    if kind == "flame":
        return f"M0 0Q{w * 2.2:.0f} {f * 0.6:.0f} 0 {f:.0f}Q{w * 0.1:.0f} {f * 0.75:.0f} {-w:.0f} {f * 0.55:.0f}Z"
    x, y = (w * 0.85, f * 0.62) if kind == "point" else (w * 0.55, f * 0.78)
    return f"M0 0 {x:.0f} {y:.0f} 0 {f:.0f} {-x:.0f} {y:.0f}Z"


def rosette(x: int, y: int, radius: float, repeats: int, kinds: list[str], first: int) -> list[str]:
    colours = cycle(list(PAINTS)[first:9] + list(PAINTS)[:first])
    lines = [f'<g transform="translate({x} {y})">']
    for ring, kind in enumerate(kinds):
        far, colour = radius * (1 - ring * 0.72 / len(kinds)), next(colours)
        if kind == "ring":
            lines.append(f'<circle r="{far * 0.9:.0f}" fill="{colour}"/>')
            continue
        for turn in range(repeats):
            shade = bytes(abs(part - 14 * turn) for part in bytes.fromhex(colour[1:])).hex()
            path, angle = shape(kind, far, far * 2.3 / repeats), (turn + ring / 2) * 360 / repeats
            lines.append(f'<path transform="rotate({angle:g})" d="{path}" fill="#{shade}"/>')
    return [*lines, f'<circle r="{max(30, radius * 0.15):.0f}" fill="{next(colours)}"/>', "</g>"]


def main() -> None:
    for number, (name, (repeats, shapes)) in enumerate(MANDALAS.items()):
        kinds = shapes.split()
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1500 800" data-outline="colours">',
            '<rect width="1500" height="800" fill="#ffffff"/>',
            '<circle cx="750" cy="400" r="470" fill="#ffd3b0"/>',
            *rosette(750, 400, 392, repeats, kinds, number),
            *(line for x in (160, 1340) for y in (145, 655) for line in rosette(x, y, 125, 6, kinds[:1], number + 2)),
            *(line for x in (140, 1360) for line in rosette(x, 400, 80, 1, ["ring"], number + 1)),
            "</svg>\n",
        ]
        (PAGES / "5-intricate" / f"{name}_mandala.svg").write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()
