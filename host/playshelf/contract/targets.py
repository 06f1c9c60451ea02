"""What an activity says can be pressed now."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.media import Source
    from playshelf.ui import Rect


class Pointer(Protocol):
    """Whatever has these three methods of an `Activity`."""

    def press(self, x: float, y: float) -> None: ...

    def drag(self, x: float, y: float) -> None: ...

    def release(self, x: float, y: float) -> None: ...


@dataclass(frozen=True, slots=True)
class Target:
    """One thing that can be pressed. Where two overlap, the later in the list is on top.

    Give the fields after `caption` by name.
    """

    rect: Rect
    press: Callable[[], object]
    """Called when the pointer goes down on it, or Enter or Space while it has the focus."""
    caption: str = ""
    """What it is called. It is said when the pointer or the focus rests on it, and a test clicks it by this."""
    _: KW_ONLY
    spoken: str | Source | None = None
    """Said in place of the caption. Give "" where a name would give the answer away."""
    id: Hashable = None
    """Lets the focus follow a thing that moves. Without one, the focus keeps to its place."""
    radius: float = 24
    """Of the focus ring's corners. Half the width makes it round."""
    angle: float = 0
    """Degrees clockwise, about its centre."""
    pointer: Pointer | None = None
    """For a thing that is dragged: this gets the pointer's `press`, `drag` and `release`, in place of `press` above."""
    hinted: bool = False
    """The focus goes to it once, when this turns on, so that Enter takes a hint."""
    focusable: bool = True
    """Off, the keyboard's focus passes it over. With none on, the arrows, Enter and Space go to `Activity.key`.

    Switch scanning visits it all the same.
    """

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is within its rectangle, as turned."""
        if self.angle:
            (across, down), turn = self.rect.centre, math.radians(self.angle)
            dx, dy, cos, sin = x - across, y - down, math.cos(turn), math.sin(turn)
            x, y = across + dx * cos + dy * sin, down - dx * sin + dy * cos
        return self.rect.contains(x, y)
