"""Fills the places that a scene has for a crowd."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from playshelf_ispy.scene import Scene
from playshelf_ispy.sight import Sight, named


class Crowd:
    """It adds to `sights`, and never a thing with the picture or a name of one that is there."""

    def __init__(self, scene: Scene, sights: list[Sight], language: str, random: Random) -> None:
        self._sights, self._random = sights, random
        self._taken = {mark for sight in sights for mark in _marks(sight)}
        pools = [[named(thing, language) for thing in group.things] for group in scene.crowd]
        self._free = [(box, group, pool) for group, pool in zip(scene.crowd, pools, strict=True) for box in group.boxes]
        random.shuffle(self._free)

    def add(self, most: int, suits: Callable[[Sight], bool] = lambda _sight: True) -> int:
        """Returns how many were added. The first thing that suits a place is put there."""
        before = len(self._sights)
        for place in list(self._free):
            if len(self._sights) - before >= most:
                break
            box, group, pool = place
            unused = (each for each in self._random.sample(pool, len(pool)) if self._taken.isdisjoint(_marks(each)))
            if sight := next(filter(suits, unused), None):
                mirror = group.mirror and self._random.random() < 0.5
                thing = replace(sight.thing, boxes=(box,), shadow=group.shadow, mirror=mirror)
                self._sights.append(replace(sight, thing=thing))
                self._taken.update(_marks(sight))
                self._free.remove(place)
        return len(self._sights) - before


def _marks(sight: Sight) -> Sequence[str]:
    """In every language, so that a game is dealt the same when it is carried on in another."""
    names = [f"{code} {name.lower()}" for code, name in sight.thing.name.items()]
    return [mark for mark in (sight.thing.picture, sight.english, *names) if mark]
