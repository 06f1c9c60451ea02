"""How large the window opens, and where."""

from __future__ import annotations

from typing import NamedTuple

USUAL_SIZE = 1280, 800
LEAST_SIZE = 480, 360
_FRAME = 16, 48
"""Room for the borders and the title bar."""
_ROOM_FOR_BARS = 70


class Desk(NamedTuple):
    """A screen, in the measure that its system gives windows: pixels, or points on a Mac."""

    size: tuple[int, int]
    scale: float
    free: tuple[int, int] | None
    """What the panels, the taskbar or the Dock leave, where the system tells."""


def usual_size(desk: Desk) -> tuple[int, int]:
    width, height = (round(side * desk.scale) for side in USUAL_SIZE)
    if desk.free:
        room = [side - round(frame * desk.scale) for side, frame in zip(desk.free, _FRAME, strict=True)]
    else:
        room = [desk.size[0], height if desk.size[1] >= height else desk.size[1] - round(_ROOM_FOR_BARS * desk.scale)]
    return max(1, min(width, room[0])), max(1, min(height, room[1]))
