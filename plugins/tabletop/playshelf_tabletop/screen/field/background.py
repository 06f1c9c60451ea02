"""Paints what lies under everything: the background out to the window's edges, the board and the areas."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image, ImageFilter

from playshelf import ContentError
from playshelf.media import Source, render_picture
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, Look, Picture
from playshelf_tabletop.screen.field.camera import Camera
from playshelf_tabletop.screen.field.layout import Plan, Pose
from playshelf_tabletop.screen.field.painting import paint
from playshelf_tabletop.screen.field.places import Face
from playshelf_tabletop.screen.field.sprite import Snapshot

_TABLE_GREEN = "#2F7D55"
_LEAST_TILE = 96


def paint_board(canvas: Canvas, camera: Camera, plan: Plan, look: Look, colours: Mapping[str, str]) -> None:
    if plan.board and (picture := look.materials[BOARD].picture):
        _paint_still(canvas, picture, camera.rect(plan.board), look)
    for area in plan.layout.areas:
        if colour := look.colours.get(colours.get(area.name, "")):
            rect = camera.rect(plan.areas[area.name])
            canvas.box(rect, colour, radius=min(rect.width, rect.height, 120 * camera.zoom) * 0.2)
        if area.outlined:
            rect = camera.rect(plan.areas[area.name])
            canvas.box(rect, theme.WHITE, outline=3)
            canvas.box(rect.inset(1), theme.INK, outline=1)


def paint_background(canvas: Canvas, window: Rect, camera: Camera, plan: Plan, look: Look) -> None:
    material = look.materials.get(BACKGROUND)
    if not material or not material.picture:
        canvas.box(window, look.colours.get(BACKGROUND) or (material and material.colour) or _TABLE_GREEN)
        return
    picture = material.picture
    canvas.box(window, _TABLE_GREEN)
    if material.repeat:
        _tiles(canvas, window, camera, picture, 1 if material.ignore_zoom else camera.zoom)
    elif plan.layout.size:
        canvas.picture(picture.source, window, cover=True)
    else:
        zoom = 1 if material.ignore_zoom else camera.zoom
        rect = Rect(*camera.origin, picture.size[0] * zoom, picture.size[1] * zoom)
        canvas.picture(_blurred(picture.source), window, cover=True, tint="#C8C8C8")
        canvas.glow(rect, "#00000070", blur=14)
        _paint_still(canvas, picture, rect, look)


def _paint_still(canvas: Canvas, picture: Picture, rect: Rect, look: Look) -> None:
    pose = Pose(*rect.centre, rect.width, rect.height)
    paint(canvas, Snapshot(pose, Face(picture, picture.size)), pose, shadow=look.shadows, reflection=look.reflections)


def _tiles(canvas: Canvas, window: Rect, camera: Camera, picture: Picture, zoom: float) -> None:
    """Counted in whole pixels, or seams would show."""
    scale = canvas.scale
    width, height = (max(1, round(side * zoom * scale)) for side in picture.size)
    tile: Drawable = picture.source
    if min(width, height) < _LEAST_TILE:
        tile = _patch(picture.source, width, height)
        width, height = tile.size
    left, top = (round(side * scale) for side in camera.origin)
    for row in range(math.floor((window.y * scale - top) / height), math.ceil((window.bottom * scale - top) / height)):
        first = math.floor((window.x * scale - left) / width)
        for column in range(first, math.ceil((window.right * scale - left) / width)):
            rect = Rect((left + column * width) / scale, (top + row * height) / scale, width / scale, height / scale)
            canvas.picture(tile, rect, cover=True)


def _rendered(source: Source, width: int, height: int) -> Image.Image:
    try:
        return render_picture(source, width, height, cover=True)
    except ContentError:  # The file has gone since it was read. The game can do without.
        return Image.new("RGBA", (width, height), _TABLE_GREEN)


@lru_cache(maxsize=4)
def _patch(source: Source, width: int, height: int) -> Image.Image:
    """Several small tiles as one, to spare a frame thousands of them."""
    tile = _rendered(source, width, height)
    patch = Image.new("RGBA", (width * math.ceil(_LEAST_TILE / width), height * math.ceil(_LEAST_TILE / height)))
    for y in range(0, patch.height, height):
        for x in range(0, patch.width, width):
            patch.paste(tile, (x, y))
    return patch


@lru_cache(maxsize=4)
def _blurred(source: Source) -> Image.Image:
    return _rendered(source, 96, 64).filter(ImageFilter.GaussianBlur(4))
