"""Renders the board and the bevelled pieces for the pixels that they land on, off the main thread, and draws them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter
from playshelf import Host
from playshelf.ui import Canvas, Rect, theme

from playshelf_jigsaw.cut import Cut
from playshelf_jigsaw.picture import printed
from playshelf_jigsaw.rules import Point, Rules
from playshelf_jigsaw.screen.layout import Pose

BOARD = "#F3E9D8"
_GHOST = 0.33
_LINES = "#A08F7C"
_GLINT = [min(190, round(value * 1.5)) for value in range(256)]
_SHADE = [min(150, round(value * 1.1)) for value in range(256)]
_RIM = [min(200, round((255 - value) * 1.5)) for value in range(256)]


class Sprite(NamedTuple):
    face: Image.Image
    shadow: Image.Image
    """White, to be tinted."""
    left: int
    top: int


@dataclass(frozen=True, eq=False)
class Rendering:
    unit: float
    """Pixels to a cell."""
    whole: Image.Image
    sprites: list[Sprite]


def render(picture: Image.Image, cut: Cut, unit: float) -> Rendering:
    whole = printed(picture, math.ceil(cut.whole.width * unit), math.ceil(cut.whole.height * unit))
    return Rendering(unit, whole, [_sprite(whole, cut, piece, unit) for piece in cut.pieces])


def _samples(pixels: float) -> int:
    return 4 if pixels < 300 else 3 if pixels < 900 else 2


def _sprite(whole: Image.Image, cut: Cut, piece: int, unit: float) -> Sprite:
    bevel = max(1.0, unit**0.6 / 9)
    bounds, margin = Pose(0, 0, unit).rect(cut.bounds[piece]), math.ceil(bevel * 3) + 1
    left, top = math.floor(bounds.x) - margin, math.floor(bounds.y) - margin
    face = whole.crop((left, top, math.ceil(bounds.right) + margin, math.ceil(bounds.bottom) + margin))
    fine = _samples(unit)
    mask = Image.new("L", (face.width * fine, face.height * fine))
    corners = [((x * unit - left) * fine, (y * unit - top) * fine) for x, y in cut.outlines[piece]]
    ImageDraw.Draw(mask).polygon(corners, fill=255)
    mask = mask.reduce(fine)
    soft, step = mask.filter(ImageFilter.GaussianBlur(bevel)), round(bevel)
    face.paste(theme.WHITE, mask=ImageChops.subtract(soft, ImageChops.offset(soft, step, step)).point(_GLINT))
    face.paste(theme.INK, mask=ImageChops.subtract(soft, ImageChops.offset(soft, -step, -step)).point(_SHADE))
    face.paste(theme.INK, mask=mask.filter(ImageFilter.GaussianBlur(0.3 + bevel / 5)).point(_RIM))
    face.putalpha(mask)
    shadow = Image.new("RGBA", face.size, theme.WHITE)
    shadow.putalpha(soft)
    return Sprite(face, shadow, left, top)


def _joined(rendering: Rendering, pieces: tuple[int, ...]) -> tuple[Image.Image, int, int]:
    """The faces as one picture, with its left and top."""
    sprites = [rendering.sprites[piece] for piece in pieces]
    left, top = min(each.left for each in sprites), min(each.top for each in sprites)
    right = max(each.left + each.face.width for each in sprites)
    bottom = max(each.top + each.face.height for each in sprites)
    joined = Image.new("RGBA", (right - left, bottom - top))
    for each in sprites:
        joined.alpha_composite(each.face, (each.left - left, each.top - top))
    return joined, left, top


def _board(rendering: Rendering, cut: Cut, rules: Rules) -> Image.Image:
    board = Image.new("RGB", rendering.whole.size, BOARD)
    if rules.ghost:
        board = Image.blend(Image.new("RGB", board.size, theme.PAPER), rendering.whole, _GHOST)
    if rules.outlines:
        fine = _samples(max(board.size))
        lines, unit = Image.new("L", (board.width * fine, board.height * fine)), rendering.unit * fine
        pen, width = ImageDraw.Draw(lines), round(fine * max(1.5, rendering.unit**0.5 / 6))
        for line in cut.lines:
            pen.line([(x * unit, y * unit) for x, y in line], fill=255, width=width, joint="curve")
        board.paste(_LINES, mask=lines.reduce(fine))
    return board


class Art:
    """Until a new size has been rendered, the last one is stretched. `ready` is called after the first."""

    def __init__(self, host: Host, picture: Image.Image, cut: Cut, rules: Rules, ready: Callable[[], None]) -> None:
        self._host, self._picture, self._cut, self._rules, self._ready = host, picture, cut, rules, ready
        self._wanted = self._begun = 0.0, 0.0
        self._is_busy = False
        self._renderings: list[Rendering] = []
        """For the board, and for the tray."""
        self._board: Image.Image | None = None
        self._joined = lru_cache(maxsize=1)(_joined)

    @property
    def whole(self) -> Image.Image | None:
        return self._renderings[0].whole if self._renderings else None

    def prepare(self, board_unit: float, tray_unit: float) -> None:
        self._wanted = board_unit * self._host.area.scale, tray_unit * self._host.area.scale
        self._begin()

    def _begin(self) -> None:
        if not self._is_busy and self._wanted != self._begun:
            self._is_busy, self._begun = True, self._wanted
            self._host.clock.work(partial(self._render, self._wanted), self._keep)

    def _render(self, units: tuple[float, float]) -> tuple[list[Rendering], Image.Image]:
        renderings = [render(self._picture, self._cut, unit) for unit in dict.fromkeys(units)]
        return renderings, _board(renderings[0], self._cut, self._rules)

    def _keep(self, made: tuple[list[Rendering], Image.Image]) -> None:
        if not self._renderings:
            self._ready()
        (self._renderings, self._board), self._is_busy = made, False
        self._begin()

    def draw_board(self, canvas: Canvas, home: Pose) -> None:
        if self._board:
            self._stamp(canvas, self._renderings[0], home, [(self._board, 0, 0)])

    def draw_pieces(self, canvas: Canvas, pieces: Iterable[int], pose: Pose) -> None:
        if rendering := self._nearest(canvas, pose):
            sprites = [rendering.sprites[piece] for piece in pieces]
            self._stamp(canvas, rendering, pose, [(each.face, each.left, each.top) for each in sprites])

    def draw_as_one(self, canvas: Canvas, pieces: list[int], pose: Pose) -> None:
        """For many that move together. Apart, their margins overlap, and over twice as many pixels are painted."""
        if rendering := self._nearest(canvas, pose):
            self._stamp(canvas, rendering, pose, [self._joined(rendering, tuple(pieces))])

    def draw_shadows(self, canvas: Canvas, pieces: list[int], pose: Pose, colour: str, shift: Point) -> None:
        """Leaves out those that joined neighbours would hide."""
        if rendering := self._nearest(canvas, pose):
            joined = set(pieces)
            outer = [rendering.sprites[p] for p in pieces if len(joined.intersection(self._cut.neighbours(p))) < 4]
            pose = Pose(pose.x + shift[0], pose.y + shift[1], pose.unit)
            self._stamp(canvas, rendering, pose, [(each.shadow, each.left, each.top) for each in outer], colour)

    def _nearest(self, canvas: Canvas, pose: Pose) -> Rendering | None:
        return min(self._renderings, key=lambda each: abs(each.unit - pose.unit * canvas.scale), default=None)

    @staticmethod
    def _stamp(
        canvas: Canvas,
        rendering: Rendering,
        pose: Pose,
        images: list[tuple[Image.Image, int, int]],
        tint: str = theme.WHITE,
    ) -> None:
        scale = canvas.scale
        with canvas.moved(pose.x, pose.y, scale=round(pose.unit * scale / rendering.unit, 6)):
            for image, left, top in images:
                rect = Rect(left / scale, top / scale, image.width / scale, image.height / scale)
                canvas.picture(image, rect, tint=tint)
