"""Which thing, and so which move, the pointer means."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.sprite import Sprite


class Mark(NamedTuple):
    """A place that these sprites' moves lead to."""

    pose: Pose
    movers: list[Sprite]
    occupied: bool
    """By another piece or a sign, which must stay in sight."""
    way: Sequence[Pose] = ()


def lifted(pose: Pose, sprite: Sprite, lift: float) -> Pose:
    """A card slides out of a hand towards its own top. Anything else rises a little off the table."""
    in_hand = sprite.laid.owner is not None
    reach, angle = pose.height * lift * (0.085 if in_hand else 0.05), math.radians(pose.angle if in_hand else 0)
    return pose._replace(x=pose.x + reach * math.sin(angle), y=pose.y - reach * math.cos(angle))


def _distance(sprite: Sprite, x: float, y: float) -> float:
    # Hovering lifts it further, which must not take it out from under the pointer.
    pose = sprite.laid.pose
    return lifted(pose, sprite, min(1, sprite.heights[1])).distance(x, y)


def top_at(sprites: Sequence[Sprite], x: float, y: float) -> Sprite | None:
    return next((each for each in reversed(sprites) if each.laid.spot and _distance(each, x, y) == 0), None)


def meant(sprites: Sequence[Sprite], marks: Sequence[Mark], x: float, y: float, slack: float) -> Sprite | None:
    """The sprite whose move a click makes. A near miss counts, but not one that lands on another card of a hand."""
    top = top_at(sprites, x, y)
    if top and top.laid.item.move is not None:
        return top
    # One piece entering the board is as good as another, but which card to play is the player's choice.
    clear = [mark for mark in marks if len(mark.movers) == 1 or not mark.movers[0].laid.is_card]
    near = [(mark.pose.distance(x, y), mark.movers[0]) for mark in clear]
    if not (top and top.laid.is_card):
        near += [(_distance(each, x, y), each) for each in reversed(sprites) if each.laid.item.move is not None]
    elif top.laid.face.down:
        near += [(0, each) for each in sprites if each.laid.spot == top.laid.spot and each.laid.item.move is not None]
    distance, sprite = min(near, key=lambda entry: entry[0], default=(math.inf, None))
    return sprite if distance <= slack else None


def choices(sprites: Sequence[Sprite]) -> list[Sprite]:
    """The topmost sprite of each move, from left to right."""
    found: list[Sprite] = []
    for sprite in reversed(sprites):
        move = sprite.laid.item.move
        if move is not None and all(move != other.laid.item.move for other in found):
            found.append(sprite)
    return sorted(found, key=lambda sprite: sprite.laid.pose[:2])
