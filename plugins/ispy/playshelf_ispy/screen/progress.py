"""The row of what has been found, and each find's flight to it."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_ispy.rules import Find
from playshelf_ispy.scene import Box
from playshelf_ispy.screen.scene_view import SceneView

_NAMED_FROM = 68
"""A smaller card has no room for a name."""


@dataclass
class FindCard:
    find: Find
    picture: Drawable
    tick: Box
    """Where the scene shows that it has been found."""
    flown: float = 0.0


def draw_progress(canvas: Canvas, row: Rect, wanted: int, cards: list[FindCard], scene_view: SceneView) -> None:
    # A row that is too low for names under the pictures may be long enough for names beside them.
    is_long = row.height < _NAMED_FROM and row.width / wanted > 2.2 * row.height
    slots = row.pack(
        wanted,
        min(3.2, (row.width / wanted - 8) / row.height) if is_long else 1.0,
        8 if row.width > 400 else 4,
        widest=250,
    )
    for slot in slots:
        canvas.box(slot, "#FFFFFFDD", radius=slot.height / 5, shadow=True)
        with canvas.moved(opacity=0.3):
            canvas.picture("🔍", slot.inset(slot.height * 0.28))
    for card, slot in zip(cards, slots, strict=False):
        if card.flown:
            (x, y), (home_x, home_y) = scene_view.place(card.find.box).centre, slot.centre
            left, swell = 1 - card.flown, 1 + math.sin(card.flown * math.pi) * 0.6 * (card.flown < 1)
            with canvas.moved((x - home_x) * left, (y - home_y) * left, scale=swell, about=slot.centre):
                _draw_card(canvas, card, slot)


def _draw_card(canvas: Canvas, card: FindCard, slot: Rect) -> None:
    canvas.box(slot, theme.WHITE, radius=slot.height / 5, shadow=True)
    picture, is_long = slot.inset(slot.height * 0.07), slot.width > 2 * slot.height
    if is_long or slot.width >= _NAMED_FROM:
        if is_long:
            picture, words = picture.cut_left(picture.height, 4)
        else:
            words, picture = picture.cut_bottom(slot.height * 0.24, 1)
        size = slot.height * (0.38 if is_long else 0.2)
        size = min(size, size * words.width / max(1, canvas.text_width(card.find.name, size, bold=True)))
        canvas.text(card.find.name, words, size=max(11, int(size)), bold=True)
    canvas.picture(card.picture, picture, radius=0 if isinstance(card.picture, str) else 8)
