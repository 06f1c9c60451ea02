"""A scene as plain data: a picture, the objects marked in it, and the spots where a thing is put afresh each game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from PIL.Image import Image

from playshelf.media import Source

FEWEST, MOST = 4, 20
"""How many objects a scene needs to be played."""

Words: TypeAlias = Mapping[str, str]
"""By language. Text under "" is for every language."""


class Box(NamedTuple):
    """Measured in the scene's `size`."""

    left: float
    top: float
    width: float
    height: float

    def distance(self, x: float, y: float) -> float:
        """0 for a point inside it."""
        return max(self.left - x, x - self.left - self.width, self.top - y, y - self.top - self.height, 0)

    def joined(self, other: Box) -> Box:
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(self.left + self.width, other.left + other.width)
        return Box(left, top, right - left, max(self.top + self.height, other.top + other.height) - top)

    def touches(self, other: Box) -> bool:
        both = self.joined(other)
        return both.width <= self.width + other.width and both.height <= self.height + other.height


@dataclass(frozen=True, kw_only=True)
class Thing:
    """Something to spy. One with a `picture`, an emoji, stands in a spot; the others are part of the scene's own."""

    name: Words
    also: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other names that a child might fairly use."""
    sounds: Mapping[str, Source] = field(default_factory=dict)
    boxes: tuple[Box, ...] = ()
    picture: str = ""
    shadow: bool = False
    mirror: bool = False

    def around(self, box: Box | None = None) -> Box:
        """One of its boxes, by default the first, with those that touch it: a tree's crown with its trunk."""
        whole = box or self.boxes[0]
        for other in self.boxes * 2:
            whole = whole.joined(other) if whole.touches(other) else whole
        return whole


@dataclass(frozen=True, kw_only=True)
class Spot:
    box: Box
    things: tuple[Thing, ...]
    shadow: bool = False
    mirror: bool = False


@dataclass(frozen=True, kw_only=True)
class Group:
    """Part of a crowd: some places, such as those along a shelf, and the things that belong there."""

    boxes: tuple[Box, ...]
    things: tuple[Thing, ...]
    shadow: bool = False
    mirror: bool = False
    """Whether each may face either way."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    title: Words
    picture: Source
    image: Image = field(compare=False)
    """The picture with square pixels, at a size that suits paper."""
    size: tuple[float, float]
    objects: tuple[Thing, ...] = ()
    spots: tuple[Spot, ...] = ()
    crowd: tuple[Group, ...] = ()

    @property
    def count(self) -> int:
        return len(self.objects) + len(self.spots)

    @property
    def playable(self) -> bool:
        return FEWEST <= self.count <= MOST

    @property
    def shape(self) -> float:
        """Its width over its height, as it is seen."""
        return self.image.width / self.image.height


def fill_spots(choices: list[list[Thing]]) -> dict[int, Thing]:
    """A different thing for as many spots as can have one, by spot. Earlier choices and spots are preferred."""
    taken: dict[str, tuple[int, Thing]] = {}

    def seat(spot: int, tried: set[str]) -> bool:
        for thing in sorted(choices[spot], key=lambda thing: thing.picture in taken):
            if thing.picture not in tried:
                tried.add(thing.picture)
                # A spot whose things are all in use sends one of their holders to look for another.
                if thing.picture not in taken or seat(taken[thing.picture][0], tried):
                    taken[thing.picture] = spot, thing
                    return True
        return False

    for spot in range(len(choices)):
        seat(spot, set())
    return dict(taken.values())
