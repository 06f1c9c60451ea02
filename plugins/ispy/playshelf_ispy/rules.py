"""The game as plain data: dealing a scene, choosing each clue, and judging a click."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from playshelf import language_of
from playshelf.media import Source
from playshelf_ispy.letters import first_letter, sounds_as_usual
from playshelf_ispy.scene import Box, Scene, Thing, fill_spots

FINDS = {1: 4, 2: 7, 3: 10}


@dataclass(frozen=True, kw_only=True, eq=False)
class Sight:
    """A thing as it stands in one game, named for the player. `language` is the one that its names are in."""

    thing: Thing
    name: str
    also: tuple[str, ...]
    language: str
    sound: Source | None

    @property
    def letter(self) -> str:
        return first_letter(self.name, self.language)

    def name_with(self, letter: str) -> str:
        """Its name that begins with this letter, or nothing."""
        return next((name for name in (self.name, *self.also) if first_letter(name, self.language) == letter), "")


@dataclass(frozen=True, kw_only=True)
class Find:
    sight: Sight
    box: Box
    letter: str

    @property
    def name(self) -> str:
        return self.sight.name_with(self.letter) or self.sight.name


@dataclass(frozen=True, kw_only=True)
class Hunt:
    scene: Scene
    sights: tuple[Sight, ...]
    """In the order in which they are drawn."""
    order: tuple[Sight, ...]
    """The same, shuffled: the order in which they would be asked for."""
    easy: bool
    wanted: int
    finds: tuple[Find, ...] = ()

    @property
    def spied(self) -> Sight | None:
        """What the clue is about, or None at the end. It is never one that was found, and letters take turns."""
        if len(self.finds) >= self.wanted:
            return None
        asked = [find.letter for find in self.finds]

        def objections(sight: Sight) -> tuple[bool, bool, int, bool]:
            hard = self.easy and not sounds_as_usual(sight.name, sight.language)
            return not sight.letter.isalpha(), hard, asked.count(sight.letter), asked[-1:] == [sight.letter]

        return min((sight for sight in self.order if not self.has_found(sight)), key=objections)

    def has_found(self, sight: Sight) -> bool:
        return any(find.sight is sight for find in self.finds)

    def is_right(self, sight: Sight) -> bool:
        return (spied := self.spied) is not None and not self.has_found(sight) and bool(sight.name_with(spied.letter))

    def found(self, sight: Sight, box: Box | None = None) -> Hunt:
        assert self.spied
        find = Find(sight=sight, box=sight.thing.around(box), letter=self.spied.letter)
        return replace(self, finds=(*self.finds, find))

    @property
    def checksum(self) -> int:
        """Of the things and their places, which are the same in every language."""
        return zlib.crc32(ascii([(sight.thing.picture, sight.thing.boxes) for sight in self.sights]).encode())

    @property
    def numbered_finds(self) -> list[tuple[int, int]]:
        """The number of each sight that was found, and of its box."""
        return [
            (self.sights.index(find.sight), [*map(find.sight.thing.around, find.sight.thing.boxes)].index(find.box))
            for find in self.finds
        ]

    def replayed(self, numbered_finds: Iterable[Sequence[int]]) -> Hunt:
        hunt = self
        for number, box in numbered_finds:
            if hunt.spied is None or hunt.has_found(sight := self.sights[number]):
                raise ValueError("These finds are not of this game")
            hunt = hunt.found(sight, sight.thing.boxes[box])
        return hunt

    def finished(self) -> Hunt:
        """As it ends if the very thing that was spied is found each time."""
        hunt = self
        while spied := hunt.spied:
            hunt = hunt.found(spied)
        return hunt

    def at(self, x: float, y: float, reach: float = 0) -> tuple[Sight, Box] | None:
        boxes = [(sight, box) for sight in reversed(self.sights) for box in sight.thing.boxes]
        index = box_at([box for _sight, box in boxes], x, y, reach)
        return None if index is None else boxes[index]

    def point_on(self, sight: Sight) -> tuple[float, float]:
        """Near the middle of it, where no smaller thing is in the way if there is such a place."""
        shares = [(across, down) for across in (0.5, 0.3, 0.7, 0.1, 0.9) for down in (0.5, 0.3, 0.7, 0.1, 0.9)]
        points = [(b.left + b.width * x, b.top + b.height * y) for b in sight.thing.boxes for x, y in shares]
        return next((point for point in points if (hit := self.at(*point)) and hit[0] is sight), points[0])


def box_at(boxes: Sequence[Box], x: float, y: float, reach: float = 0) -> int | None:
    """The index of the smallest box at a point or, where there is none, of the nearest within reach."""
    near = [(box.distance(x, y), box.width * box.height, index) for index, box in enumerate(boxes)]
    return min(near)[2] if near and min(near)[0] <= reach else None


def deal(scene: Scene, level: int, seed: int, language: str) -> Hunt:
    """One seed is one game, on screen and on paper."""
    random = Random(seed)
    chosen = fill_spots([random.sample(spot.things, len(spot.things)) for spot in scene.spots])
    standing = [
        replace(chosen[index], boxes=(spot.box,), mirror=spot.mirror)
        for index, spot in enumerate(scene.spots)
        if index in chosen
    ]
    sights = tuple(_named(thing, language) for thing in (*scene.objects, *standing))
    order = tuple(random.sample(sights, len(sights)))
    return Hunt(scene=scene, sights=sights, order=order, easy=level == 1, wanted=min(FINDS[level], len(sights)))


def _named(thing: Thing, language: str) -> Sight:
    code = language_of(thing.name, language)
    spoken = code or language
    return Sight(
        thing=thing,
        name=thing.name[code],
        also=(*thing.also.get(spoken, ()), *thing.also.get("", ())),
        language=spoken,
        sound=thing.sounds.get(spoken) or thing.sounds.get(""),
    )
