"""Finds the part of the window in which one frame may differ from the last."""

from __future__ import annotations

import math

from playshelf.ui.canvas import Quad, Raw, Sketch
from playshelf.ui.geometry import Rect

_SOFT_EDGE = 2
"""In pixels."""


def changed_part(before: Sketch | None, after: Sketch) -> Rect | None:
    """In whole pixels, or None if nothing changed. Outside it, the same strokes lie in the same order."""
    whole = Rect(0, 0, *after.size)
    if before is None or before.size != after.size or any(isinstance(stroke, Raw) for stroke in after.strokes):
        return whole
    if before.strokes == after.strokes:
        return None
    changed = set(before.strokes).symmetric_difference(after.strokes)
    quads = [stroke for stroke in changed if isinstance(stroke, Quad)]
    kept = [[stroke for stroke in sketch.strokes if stroke not in changed] for sketch in (before, after)]
    if len(quads) < len(changed) or kept[0] != kept[1]:
        return whole
    lefts, tops, rights, bottoms = zip(*map(_reach, quads), strict=True)
    if not math.isfinite(sum(lefts) + sum(tops) + sum(rights) + sum(bottoms)):
        return whole
    left, top = math.floor(min(lefts)), math.floor(min(tops))
    part = whole.overlap(Rect(left, top, math.ceil(max(rights)) - left, math.ceil(max(bottoms)) - top))
    return part if part.width > 0 and part.height > 0 else None


def _reach(quad: Quad) -> tuple[float, float, float, float]:
    x, y, a, b, c, d, half_width, half_height, _radius, _outline, blur = quad.numbers[:11]
    half_width, half_height = abs(half_width) + abs(blur), abs(half_height) + abs(blur)
    across = abs(a) * half_width + abs(c) * half_height + _SOFT_EDGE
    down = abs(b) * half_width + abs(d) * half_height + _SOFT_EDGE
    return x - across, y - down, x + across, y + down
