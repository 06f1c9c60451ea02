"""Where the scene, the clue and the found things go. The scene takes all that it can, and they share the rest."""

from __future__ import annotations

from typing import NamedTuple

from playshelf.ui import Rect

_GAP = 13
_CLUE_WIDTH, _WIDEST_CLUE = 200, 340
_LOWEST_ROW = 54


class Places(NamedTuple):
    scene: Rect
    finds: Rect
    clue: Rect | None


def lay_out(area: Rect, shape: float, finds: int, *, has_clue: bool) -> Places:
    room = area.inset(10 if area.width >= area.height else 6, 7)
    if not has_clue:
        scene = room.cut_bottom(100, _GAP)[1].fit(shape)
        below = min(300, room.height - scene.height - _GAP)
        row, rest = Rect.around(*room.centre, room.width, scene.height + _GAP + below).cut_bottom(below, _GAP)
        return Places(rest.fit(shape), row, None)
    return _side_by_side(room, shape, finds) if room.width >= room.height else _stacked(room, shape)


def _side_by_side(room: Rect, shape: float, finds: int) -> Places:
    """The found things go under the scene if it leaves room, and else under the clue."""
    scene = room.cut_left(_CLUE_WIDTH, _GAP)[1].fit(shape)
    side = min(_WIDEST_CLUE, room.width - _GAP - scene.width)
    clue, rest = Rect.around(*room.centre, side + _GAP + scene.width, room.height).cut_left(side, _GAP)
    if (spare := room.height - scene.height - _GAP) >= _LOWEST_ROW:
        row, rest = rest.cut_bottom(min(spare, 200), _GAP)
    else:
        columns = 2 if finds == 4 else 3 if finds <= 6 else 4
        row, clue = clue.cut_bottom(min(150, -(-finds // columns) * side / columns), 8)
    return Places(rest.fit(shape), row, clue)


def _stacked(room: Rect, shape: float) -> Places:
    scene = room.cut_top(230, _GAP)[1].cut_bottom(110, _GAP)[1].fit(shape)
    spare = room.height - scene.height - 3 * _GAP
    clue, rest = room.cut_top(min(440, max(220, spare * 0.54)), 1.5 * _GAP)
    picture, row = rest.cut_top(scene.height, 1.5 * _GAP)
    return Places(picture.fit(shape), row, clue)
