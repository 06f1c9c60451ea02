"""Where Ludo's squares are. The boards are drawn from this and the layouts are written from it, so the two agree."""

from __future__ import annotations

from collections.abc import Iterator

Point = tuple[float, float]
STEP, SIDE = 80, 920
MIDDLE = SIDE / 2
SEATS = (0, 2, 1, 3)
"""Who sits at each corner, clockwise from the bottom left."""
_ARM = ((-1, 5), (-1, 4), (-1, 3), (-1, 2), (-1, 1), (-2, 1), (-3, 1), (-4, 1), (-5, 1), (-5, 0))
_PIECE, _YARD = 86, 316


def _point(corner: int, across: float, down: float) -> Point:
    for _ in range(corner):
        across, down = -down, across
    return MIDDLE + across * STEP, MIDDLE + down * STEP


TRACK = [_point(corner, *cell) for corner in range(4) for cell in _ARM]
HOMES = {seat: [_point(corner, 0, 4 - n) for n in range(4)] for corner, seat in enumerate(SEATS)}
YARDS = {seat: _point(corner, -3.55, 3.55) for corner, seat in enumerate(SEATS)}
NESTS = ((-52, -52), (52, 52), (52, -52), (-52, 52))
"""From the middle of a yard."""


def layouts() -> str:
    return "".join(
        (
            _layout((1950, 930), badge_at=(152, 190), die_at=(404, 190), scale=1.32, die=206),
            _layout((1480, 930), badge_at=(140, 115), die_at=(140, 340), scale=1, die=210),
            _layout((930, 1290), badge_at=(115, 93), die_at=(330, 92), scale=0.88, die=160),
        )
    )


def _layout(size: Point, badge_at: Point, die_at: Point, scale: float, die: int) -> str:
    """The places given are the top left seat's, and the others mirror them."""
    left, top = (size[0] - SIDE) / 2, (size[1] - SIDE) / 2
    areas = [_area(name, left + x, top + y, _PIECE, _PIECE) for name, (x, y) in _squares()]
    areas += [_area(f"corner{seat}", left + x, top + y, _YARD, _YARD) for seat, (x, y) in sorted(YARDS.items())]
    elements = []
    for seat, far in enumerate(((0, 1), (1, 0), (0, 0), (1, 1))):
        x, y, die_x, die_y = (size[n % 2] - each if far[n % 2] else each for n, each in enumerate((*badge_at, *die_at)))
        areas += [
            _area(f"badge{seat}", x, y, 220 * scale, 200 * scale),
            _area(f"picture{seat}", x, y - 24 * scale, 108 * scale, 108 * scale),
            _area(f"name{seat}", x, y + 68 * scale, 180 * scale, 44 * scale),
            _area(f"die{seat}", die_x, die_y, die, die),
        ]
        where = f'playerindex="{seat}" xpos="center" ypos="middle"'
        elements += [
            f'<playerinfo type="picture" area="picture{seat}" {where} fontsize="scale"/>',
            f'<playerinfo type="name" area="name{seat}" {where} fontsize="{32 * scale:.0f}" color="33261A"/>',
        ]
    return "\n".join(
        [
            f'  <gamefieldlayout width="{size[0]}" height="{size[1]}" boardx="{left:g}" boardy="{top:g}">',
            *_section("areas", areas),
            *_section("elements", elements),
            "  </gamefieldlayout>\n",
        ]
    )


def _squares() -> Iterator[tuple[str, Point]]:
    yield from ((f"track{number}", point) for number, point in enumerate(TRACK))
    for seat, (x, y) in sorted(YARDS.items()):
        yield from ((f"yard{seat}.{number}", (x + dx, y + dy)) for number, (dx, dy) in enumerate(NESTS))
        yield from ((f"home{seat}.{number}", point) for number, point in enumerate(HOMES[seat]))


def _area(name: str, x: float, y: float, width: float, height: float) -> str:
    corner = f'xpos="{x - width / 2:.0f}" ypos="{y - height / 2:.0f}"'
    return f'<area name="{name}" {corner} width="{width:.0f}" height="{height:.0f}"/>'


def _section(name: str, lines: list[str]) -> list[str]:
    return [f"    <{name}>", *(f"      {line}" for line in lines), f"    </{name}>"]
