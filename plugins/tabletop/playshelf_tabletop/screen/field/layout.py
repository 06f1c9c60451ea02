"""Where a `gamefieldlayout` puts things, in the field's pixels. Nothing here draws or remembers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from playshelf.ui import Rect
from playshelf_tabletop.formats.layout import Element, Layout, Length, Margins, Position, Scaling
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, Look

Size: TypeAlias = tuple[float, float]
LINE = 1.25
"""The height of a line of text, in font sizes."""
_WITHOUT_A_SIZE = (800.0, 600.0)
_ALIGNED = {"start": 0.0, "middle": 0.5, "end": 1.0}
_LEAST_SCALE = 0.02


class Pose(NamedTuple):
    """A picture's centre, its size before it is turned, and the degrees that it is turned clockwise."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0

    @property
    def rect(self) -> Rect:
        return Rect.around(self.x, self.y, self.width, self.height)

    @property
    def bounds(self) -> Rect:
        return Rect.around(self.x, self.y, *_turned((self.width, self.height), self.angle))

    def distance(self, x: float, y: float) -> float:
        """From a point to the nearest edge, and 0 inside."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        across, down = (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin
        return math.hypot(max(0, abs(across) - self.width / 2), max(0, abs(down) - self.height / 2))


class Plan(NamedTuple):
    """A layout worked out for one look. `inner` and `insides` are the field and the areas less their margins."""

    layout: Layout
    size: Size
    board: Rect | None
    inner: Rect
    areas: Mapping[str, Rect]
    insides: Mapping[str, Rect]

    def box(self, element: Element) -> Rect:
        return self.insides.get(element.area, self.inner)


def plan_for(layout: Layout, default_size: Size, look: Look) -> Plan:
    board, background = look.materials.get(BOARD), look.materials.get(BACKGROUND)
    board_rect = Rect(*(layout.board_at or board.at), *board.picture.size) if board and board.picture else None
    sizes = [layout.size or default_size]
    if board_rect:
        sizes.append((board_rect.right, board_rect.bottom))
    # One background serves layouts of several shapes, so it cannot have a say in those that state their own size.
    if background and background.picture and not layout.size:
        sizes.append(background.picture.size)
    width, height = _largest(sizes)
    size = width or _WITHOUT_A_SIZE[0], height or _WITHOUT_A_SIZE[1]
    inner = _within(Rect(0, 0, *size), layout.margins)
    areas, insides = {}, {}
    for area in layout.areas:
        width, height = _pixels(area.width, inner.width), _pixels(area.height, inner.height)
        x, y = _start(area.x, inner.x, inner.width, width), _start(area.y, inner.y, inner.height, height)
        areas[area.name] = Rect(x, y, width, height)
        insides[area.name] = _within(areas[area.name], area.margins)
    return Plan(layout, size, board_rect, inner, areas, insides)


def best_plan(plans: Sequence[Plan], window: Size) -> Plan:
    """The one whose shape is nearest to the window's."""
    shape = max(window[0], 1) / max(window[1], 1)
    return min(plans, key=lambda plan: abs(math.log(plan.size[0] / plan.size[1] / shape)))


def place_set(element: Element, box: Rect, sizes: Sequence[Size]) -> list[Pose]:
    """Where an element puts pictures of these sizes. A part is a set of one."""
    if not sizes:
        return []
    across, down = zip(*(_offset(element, index) for index in range(len(sizes))), strict=True)
    cell = _largest(sizes)
    turned = _turned(cell, element.angle)
    scale = _scale(element, box, turned, across, down)
    fitted, closes = isinstance(element.size, str), element.element == "cardset"
    xs = _along(element.x, box.x, box.width, across, turned[0] * scale, (turned if fitted else cell)[0] * scale, closes)
    ys = _along(element.y, box.y, box.height, down, turned[1] * scale, (turned if fitted else cell)[1] * scale, closes)
    return [
        Pose(x + (w - cell[0]) * scale / 2, y + (h - cell[1]) * scale / 2, w * scale, h * scale, element.angle)
        for x, y, (w, h) in zip(xs, ys, sizes, strict=True)
    ]


def place_information(element: Element, box: Rect, shape: Size) -> Pose:
    """`shape` is the size that the text or the picture has when the font size is 1."""
    turned = _turned(shape, element.angle)
    if isinstance(element.font_size, Length):
        font, anchored = _pixels(element.font_size, box.height), shape
    else:
        room = _room(element.x, box.width, [0]), _room(element.y, box.height, [0])
        font, anchored = _fit(element.font_size, room, turned), turned
    [x] = _along(element.x, box.x, box.width, [0], turned[0] * font, anchored[0] * font, False)
    [y] = _along(element.y, box.y, box.height, [0], turned[1] * font, anchored[1] * font, False)
    return Pose(x, y, shape[0] * font, shape[1] * font, element.angle)


def share(box: Rect, sizes: Sequence[Size]) -> list[Pose]:
    """Pictures that no element places: centred in the box, and as large as it allows."""
    if not sizes:
        return []
    width, height = _largest(sizes)
    # In a crowded square, a little overlap keeps each piece large enough to be known and clicked.
    crowded = len(sizes) > 1 and box.pack(len(sizes), width / height)[0].height < box.fit(width / height).height * 0.7
    gap = -0.22 * min(box.width, box.height) / math.sqrt(len(sizes)) if crowded else 0
    cells = box.pack(len(sizes), width / height, gap)
    scale = cells[0].width / width
    return [Pose(*cell.centre, w * scale, h * scale) for cell, (w, h) in zip(cells, sizes, strict=True)]


def free_place(inner: Rect, size: Size, taken: Sequence[Rect], near: tuple[float, float], rows: int = 9) -> Rect:
    """The place that covers least of what is taken, and of those the nearest to a point."""
    width, height = min(size[0], inner.width), min(size[1], inner.height)

    def cost(rect: Rect) -> tuple[int, float]:
        covered = sum((part := rect.overlap(other)).width * part.height for other in taken)
        return round(covered), math.dist(rect.centre, near)

    spare = inner.width - width, inner.height - height
    places = [
        (inner.x + spare[0] * x / 10, inner.y + spare[1] * y / (rows - 1)) for y in range(rows) for x in range(11)
    ]
    return min((Rect(x, y, width, height) for x, y in places), key=cost)


def player_indexes(seats: int, places: int, viewer: int | None, order: str) -> list[int]:
    """Each seat's `playerindex`, in a layout with so many places, which are taken to run clockwise."""
    if viewer is None:
        return list(range(seats))
    places = max(places, seats)
    after = [(seat - viewer) % seats for seat in range(seats)]
    if seats == 2:
        return [steps * (places // 2) for steps in after]
    if order == "lefttoright":
        return after
    direction = -1 if order == "counterclockwise" else 1
    return [direction * round(steps * places / seats) % places for steps in after]


def _pixels(length: Length, whole: float) -> float:
    return length.value * whole / 100 if length.percent else length.value


def _within(rect: Rect, margins: Margins) -> Rect:
    left, right = _pixels(margins.left, rect.width), _pixels(margins.right, rect.width)
    top, bottom = _pixels(margins.top, rect.height), _pixels(margins.bottom, rect.height)
    return Rect(rect.x + left, rect.y + top, max(0, rect.width - left - right), max(0, rect.height - top - bottom))


def _start(position: Position, edge: float, whole: float, extent: float) -> float:
    return edge + (_pixels(position, whole) if isinstance(position, Length) else (whole - extent) * _ALIGNED[position])


def _largest(sizes: Sequence[Size]) -> Size:
    return max(width for width, _ in sizes), max(height for _, height in sizes)


def _turned(size: Size, angle: float) -> Size:
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    return size[0] * cos + size[1] * sin, size[0] * sin + size[1] * cos


def _offset(element: Element, index: int) -> tuple[float, float]:
    """From the first picture of a set to this one."""
    if not element.orientation:
        return index * element.x_spacing, index * element.y_spacing
    line, step = divmod(index, element.wrap) if element.wrap and element.wrap > 0 else (0, index)
    ways = element.orientation.split("_")
    column, row = (step, line) if ways[0] in ("ltr", "rtl") else (line, step)
    leftwards, upwards = "rtl" in ways, "up" in ways
    return column * element.x_spacing * (-1 if leftwards else 1), row * element.y_spacing * (-1 if upwards else 1)


def _room(position: Position, whole: float, offsets: Sequence[float]) -> float:
    """How much of the box a run that starts at this position can fill."""
    return whole - max(0, _pixels(position, whole)) if isinstance(position, Length) and min(offsets) >= 0 else whole


def _fit(scaling: Scaling, room: Size, size: Size) -> float:
    across, down = room[0] / max(size[0], 1e-6), room[1] / max(size[1], 1e-6)
    return max(_LEAST_SCALE, {"scale_x": across, "scale_y": down, "scale": min(across, down)}[scaling])


def _scale(element: Element, box: Rect, turned: Size, across: Sequence[float], down: Sequence[float]) -> float:
    if not isinstance(element.size, str):
        return max(_LEAST_SCALE, element.size / 100)
    width, height = _room(element.x, box.width, across), _room(element.y, box.height, down)
    scale = _fit(element.size, (width - max(across) + min(across), height - max(down) + min(down)), turned)
    if element.element == "cardset":  # A growing hand closes up, which leaves its cards readable.
        return max(scale, min(1, _fit("scale", (width, height), turned)))
    return scale


def _along(
    position: Position, edge: float, whole: float, offsets: Sequence[float], seen: float, anchored: float, closes: bool
) -> list[float]:
    """Centres on one axis. A picture takes up `seen`; a position in numbers is the edge of one `anchored` long."""
    low, high = min(offsets), max(offsets)
    first = _start(position, edge, whole, seen) + anchored / 2
    if not isinstance(position, Length):
        room = whole - seen
    else:
        room = first - seen / 2 - edge if low < 0 else edge + whole - first - seen / 2
    # Cards that the layout starts outside the box, or that fill it singly, would close up into one unreadable pile.
    squeeze = room / (high - low) if closes and 1 <= room < high - low else 1
    if not isinstance(position, Length):
        first = _start(position, edge, whole, seen + (high - low) * squeeze) + seen / 2 - low * squeeze
    return [first + offset * squeeze for offset in offsets]
