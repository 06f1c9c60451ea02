"""What the pet needs from a window system. Places are in the desktop's pixels, from its top left."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from PIL.Image import Image

from playshelf_screenmate.desktop.territory import Monitor
from playshelf_screenmate.pet import Cursor

Kept = TypeVar("Kept")
PointerAction = Literal["press", "release", "move", "leave", "right-click", "press-elsewhere"]
_MOST_PIXELS = 12_000_000


class NoOverlay(Exception):
    """Its text ends the sentence that says why the pet stays in."""


class Overlay(Protocol):
    """A picture that lies over every window, never has the focus, and is not there where it is clear."""

    def show(self, name: Hashable, draw: Callable[[], Image], x: int, y: int) -> None:
        """`draw` gives the RGBA picture of that name, and is called only if it is not remembered."""

    def forget(self) -> None:
        """Names now mean other pictures."""

    def hide(self) -> None: ...

    def set_cursor(self, cursor: Cursor | None, *, holding: bool = False) -> None:
        """Without one, the system's own hand."""


class Pointer(NamedTuple):
    """After a press, all goes to the same overlay until the release. Only X11 tells of a press elsewhere."""

    overlay: Overlay
    did: PointerAction
    x: int
    y: int


class Desktop(Protocol):
    def overlay(self, title: str) -> Overlay: ...

    def survey(self) -> list[Monitor]:
        """Catches up with changes to the desktop, and gives its monitors, the main one first."""

    def wait(self, seconds: float) -> list[Pointer]:
        """Returns early when something happens."""

    def close(self) -> None: ...


class PictureCache(Generic[Kept]):
    """Pictures as the window system holds them. The oldest go when there are too many."""

    def __init__(self, prepare: Callable[[Image], Kept], discard: Callable[[Kept], object]) -> None:
        self._prepare, self._discard = prepare, discard
        self._kept: dict[Hashable, tuple[Kept, int]] = {}

    def get(self, name: Hashable, draw: Callable[[], Image]) -> Kept:
        if name not in self._kept:
            while sum(pixels for _kept, pixels in self._kept.values()) > _MOST_PIXELS:
                self._discard(self._kept.pop(next(iter(self._kept)))[0])
            picture = draw()
            self._kept[name] = self._prepare(picture), picture.width * picture.height
        return self._kept[name][0]

    def clear(self) -> None:
        while self._kept:
            self._discard(self._kept.popitem()[1][0])


def solid_part(picture: Image) -> Image:
    """A one-bit mask of what takes clicks. The limit follows the picture, so that a ghost can be picked up too."""
    alpha = picture.getchannel("A")
    strongest = max(level for level, count in enumerate(alpha.histogram()) if count)
    return alpha.point([255 * (level > strongest // 2) for level in range(256)], "1")
