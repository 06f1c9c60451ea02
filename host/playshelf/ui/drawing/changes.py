"""Finds the part of the window in which one frame may differ from the last."""

from __future__ import annotations

import math

from playshelf.ui.drawing.canvas import Quad, Raw, Sketch, Stroke
from playshelf.ui.drawing.geometry import Rect

_SOFT_EDGE = 2
"""In pixels."""
_MOST_CHANGES = 120
"""More than this lie all over the window, and are not worth measuring."""


def changed_part(before: Sketch | None, after: Sketch) -> Rect | None:
    """In whole pixels, or None if nothing changed. Outside it, the same strokes lie in the same order."""
    whole = Rect(0, 0, *after.size)
    if before is None or before.size != after.size or any(isinstance(stroke, Raw) for stroke in after.strokes):
        return whole
    if before.strokes == after.strokes:
        return None
    changed = _differences(before.strokes, after.strokes)
    quads = [stroke for stroke in changed if isinstance(stroke, Quad)]
    if not len(changed) == len(quads) <= _MOST_CHANGES:
        return whole
    lefts, tops, rights, bottoms = zip(*map(_reach, quads), strict=True)
    if not math.isfinite(sum(lefts) + sum(tops) + sum(rights) + sum(bottoms)):
        return whole
    left, top = math.floor(min(lefts)), math.floor(min(tops))
    part = whole.overlap(Rect(left, top, math.ceil(max(rights)) - left, math.ceil(max(bottoms)) - top))
    return part if part.width > 0 and part.height > 0 else None


def _differences(old: list[Stroke], new: list[Stroke]) -> list[Stroke]:
    """Without these, the two are the same. Comparing is many times quicker than hashing, so nothing is hashed."""
    if len(old) == len(new):
        return [stroke for pair in zip(old, new, strict=True) if pair[0] != pair[1] for stroke in pair]
    short, long = sorted((old, new), key=len)
    changed: list[Stroke] = []
    ahead, spare = 0, len(long) - len(short)
    for place, stroke in enumerate(short):
        if len(changed) > _MOST_CHANGES:
            return changed
        if stroke != long[place + ahead]:
            # Either strokes were put in before this one, or it has changed itself.
            following = long[place + ahead : place + spare + 1]
            put_in = following.index(stroke) if stroke in following else 0
            changed += following[:put_in] or (stroke, following[0])
            ahead += put_in
    return changed + long[len(short) + ahead :]


def _reach(quad: Quad) -> tuple[float, float, float, float]:
    x, y, a, b, c, d, half_width, half_height, _radius, _outline, blur = quad.numbers[:11]
    half_width, half_height = abs(half_width) + abs(blur), abs(half_height) + abs(blur)
    across = abs(a) * half_width + abs(c) * half_height + _SOFT_EDGE
    down = abs(b) * half_width + abs(d) * half_height + _SOFT_EDGE
    return x - across, y - down, x + across, y + down
