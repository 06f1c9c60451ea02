"""Draws the room and its furniture, by day and by night."""

from __future__ import annotations

import math
from pathlib import Path

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.wobbles import Wobbles

_ART = Path(__file__).parent / "art"
_WALL, _STRIPE, _PANEL, _GROOVE = ("#FFE6C4", "#FFF1D9"), "#FFFFFF48", "#F9CFB4", "#EFBC9E"
_BOARDS, _SEAM, _PAINT = ("#DDA468", "#EFC28C"), "#B9783F50", "#FFFDF7"
_DARK, _LAMPLIGHT = "#10207C9C", "#FFF7B8C0"
_FLAGS = (*theme.TILE_COLOURS[:5], theme.TILE_COLOURS[6])
_SWAG, _SAG = 400, 30
_HEAP = ((-44, 2, 25), (46, 2, -20), (0, -22, 0))


def art(name: str) -> Path:
    return _ART / f"{name}.svg"


class Scenery:
    """Its numbers run from 0 to 1, and are there to be tweened."""

    def __init__(self, *, night: bool = False) -> None:
        self.night, self.door_open = float(night), 0.0

    def draw(self, canvas: Canvas, plan: Plan, treat: str, wobbles: Wobbles) -> None:
        _draw_wall(canvas, plan)
        _draw_floor(canvas, plan)
        for window in plan.windows:
            canvas.picture(art("day"), window)
            with canvas.moved(opacity=self.night):
                canvas.picture(art("night"), window)
            canvas.picture(art("window"), window)
        _draw_bunting(canvas, plan)
        canvas.picture(art("doorway"), plan.door)
        self.draw_leaf(canvas, plan.door)
        for name, places in {"rug": [plan.rug], "cupboard": [plan.cupboard], "basket": list(plan.baskets)}.items():
            for place in places:
                canvas.picture(art(name), place)
        self._draw_lamp(canvas, plan, wobbles["lamp"])
        self._draw_bowl(canvas, plan, treat, wobbles["bowl"])

    def draw_door(self, canvas: Canvas, door: Rect) -> None:
        """From outside."""
        with canvas.clipped(door):
            for colour, edge in ((_BOARDS[0], 0), (_WALL[0], door.width * 0.08)):
                canvas.box(door.inset(edge)._replace(height=door.height * 2), colour, radius=door.width / 2)
        self.draw_leaf(canvas, door)

    def draw_leaf(self, canvas: Canvas, door: Rect) -> None:
        hinge = door.x + door.width * 0.927, door.bottom
        with canvas.moved(scale=(1 - 0.8 * self.door_open, 1), about=hinge):
            canvas.picture(art("door"), door)

    def _draw_lamp(self, canvas: Canvas, plan: Plan, wobble: float) -> None:
        lamp, zoom = plan.lamp, plan.zoom
        with canvas.moved(opacity=1 - self.night):
            canvas.glow(Rect.around(*plan.shade, 220 * zoom), _LAMPLIGHT, radius=110 * zoom, blur=50 * zoom)
        with canvas.moved(angle=wobble * 3, about=(lamp.centre[0], lamp.bottom)):
            canvas.picture(art("lamp"), lamp)

    def draw_night(self, canvas: Canvas, plan: Plan, moon: float) -> None:
        if not self.night:
            return
        with canvas.moved(opacity=self.night):
            canvas.box(plan.whole.inset(-2), _DARK)
            for window in plan.windows:
                with canvas.moved(opacity=moon):
                    canvas.picture(art("moon"), window)
            # The lamp's pull shines, so that the way back to day can be found.
            pull = plan.lamp.x + 116 * plan.zoom, plan.lamp.y + 189 * plan.zoom
            canvas.glow(Rect.around(*pull, 50 * plan.zoom), "#FFE98F80", radius=40, blur=22 * plan.zoom)
            canvas.picture(art("star"), Rect.around(*pull, 46 * plan.zoom))
            for number, (x, y) in enumerate(_stars(plan)):
                with canvas.moved(angle=number * 25, about=(x, y), opacity=0.8):
                    canvas.picture(art("star"), Rect.around(x, y, (18 + number % 3 * 8) * plan.zoom))

    def _draw_bowl(self, canvas: Canvas, plan: Plan, treat: str, wobble: float) -> None:
        dish, zoom = plan.bowl.cut_bottom(76 * plan.zoom)[0], plan.zoom
        with canvas.moved(angle=wobble * 7, about=(dish.centre[0], dish.bottom)):
            for across, down, angle in _HEAP:
                x, y = dish.centre[0] + across * zoom, dish.y + (down - 12) * zoom
                with canvas.moved(angle=angle, about=(x, y)):
                    canvas.picture(treat, Rect.around(x, y, 64 * zoom))
            canvas.picture(art("bowl"), dish)


def _stars(plan: Plan) -> list[tuple[float, float]]:
    """Scattered evenly over the bare wall, by the two irrational steps that never fall into rows."""
    taken = *plan.windows, *plan.frames, plan.plant, plan.lamp, plan.door, plan.sign, plan.bowl
    top, bottom = 90 * plan.zoom, plan.bowl.bottom - 20 * plan.zoom
    points = [(n * 0.7549 % 1 * plan.whole.width, top + n * 0.5698 % 1 * (bottom - top)) for n in range(1, 44)]
    return [point for point in points if not any(place.inset(-14).contains(*point) for place in taken)]


def draw_sign(canvas: Canvas, plan: Plan, title: Drawable) -> None:
    canvas.box(plan.sign, _BOARDS[0], radius=16 * plan.zoom, shadow=True)
    canvas.box(plan.sign.inset(7 * plan.zoom), _PAINT, radius=10 * plan.zoom)
    canvas.picture(title, plan.sign.inset(12 * plan.zoom))


def _draw_wall(canvas: Canvas, plan: Plan) -> None:
    wall, zoom = Rect(-2, -2, plan.whole.width + 4, plan.skirting + 2), plan.zoom
    panel = wall.cut_bottom(112 * zoom)[0]
    canvas.box(wall, _WALL[0], to=_WALL[1])
    canvas.box(panel, _PANEL)
    for stripe in range(math.ceil(wall.width / zoom / 96)):
        x = (stripe * 96 + 24) * zoom
        canvas.box(Rect(x, 0, 48 * zoom, panel.y), _STRIPE)
        for groove in (x, x + 48 * zoom):
            canvas.box(Rect(groove, panel.y, 3 * zoom, panel.height), _GROOVE)
    canvas.box(panel.cut_top(10 * zoom)[0], _PAINT)
    canvas.box(panel.cut_bottom(22 * zoom)[0], _PAINT)


def _draw_floor(canvas: Canvas, plan: Plan) -> None:
    floor, zoom = Rect(-2, plan.skirting, plan.whole.width + 4, plan.whole.height - plan.skirting + 2), plan.zoom
    canvas.box(floor, _BOARDS[0], to=_BOARDS[1])
    edges = [floor.y + floor.height * (row / 4) ** 1.3 for row in range(5)]
    for row in range(4):
        canvas.box(Rect(floor.x, edges[row], floor.width, 2 * zoom), _SEAM)
        length = (260 + row * 40) * zoom
        for board in range(math.ceil(floor.width / length)):
            x = (board + (0.2 + row * 0.43) % 1) * length
            canvas.box(Rect(x, edges[row], 2 * zoom, edges[row + 1] - edges[row]), _SEAM)


def _draw_bunting(canvas: Canvas, plan: Plan) -> None:
    zoom, swags = plan.zoom, max(1, round(plan.whole.width / plan.zoom / _SWAG))
    count = swags * 8
    pegs = [(n / count * plan.whole.width, _SAG * zoom * math.sin(n % 8 / 8 * math.pi)) for n in range(count + 1)]
    for number in range(count):
        (x1, y1), (x2, y2) = pegs[number : number + 2]
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        with canvas.moved(angle=math.degrees(math.atan2(y2 - y1, x2 - x1)), about=(x, y)):
            canvas.picture(art("flag"), Rect(x - 18 * zoom, y, 36 * zoom, 38 * zoom), tint=_FLAGS[number % len(_FLAGS)])
        canvas.line(x1, y1, x2, y2, "#C98A52", 3 * zoom)
