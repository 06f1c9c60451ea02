"""A dot picture as it was read: its permanent lines, and the points to be joined."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from playshelf.media import Source
    from playshelf_colouring.formats.work import Work
    from playshelf_colouring.page import Page

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[float, float]
Words: TypeAlias = Mapping[str, str]
"""Text by language. Plain text stands under ""."""

FEWEST, MOST = 3, 100


@dataclass(frozen=True, kw_only=True)
class DotPicture:
    title: Words
    picture: Source
    page: Page
    size: Size
    """What the points are measured in."""
    points: tuple[Point, ...] = ()
    closed: bool = True
    original: Source | None = None
    """The picture as it was before the editor took the traced lines out."""
    work: Work | None = None
    """A child has joined this copy, and coloured it."""

    @property
    def playable(self) -> bool:
        return len(self.points) >= FEWEST

    @property
    def shape(self) -> float:
        """The page's width over its height."""
        return self.page.size[0] / self.page.size[1]

    @property
    def fractions(self) -> tuple[Point, ...]:
        return tuple((x / self.size[0], y / self.size[1]) for x, y in self.points)

    def joined(self) -> Page:
        """The page once every line is drawn."""
        return self.page.with_lines(self.fractions + self.fractions[: self.closed])


def level_of(dots: int) -> int:
    return 1 if dots <= 12 else 2 if dots <= 26 else 3
