"""The game as plain data: dealing a scene, choosing each clue, and judging a click."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from playshelf_ispy.clues import Clue, Clues, Kind, Phonics
from playshelf_ispy.crowd import Crowd
from playshelf_ispy.extras import candidates, free_box
from playshelf_ispy.letters import sounds_as_usual
from playshelf_ispy.likeness import SORTS
from playshelf_ispy.scene import Box, Scene, Thing, fill_spots
from playshelf_ispy.sight import Sight, named

FINDS = {1: 4, 2: 7, 3: 10}
_MOST_MISSED = 2
_MOST_CANDIDATES, _MOST_IN_A_CROWD = 150, 40
_EXTRA_SIZE, _SIZE_IN_A_CROWD = 0.105, 0.08
_GROWTHS = (1.5, 1.3, 1.15)
_BY_NAME = (Kind.PICTURE, Kind.NAME, Kind.WORD, Kind.BLEND, Kind.SPELT, Kind.JUMBLED, Kind.GAPS)
_FOR_BEGINNERS = (Kind.PICTURE, Kind.NAME, Kind.SOUND)


@dataclass(frozen=True, kw_only=True)
class Find:
    sight: Sight
    box: Box
    letter: str
    """That of the thing that was spied."""
    clue: Clue
    name: str
    """The one by which it fitted the clue."""


@dataclass(frozen=True, kw_only=True)
class Hunt:
    scene: Scene
    sights: tuple[Sight, ...]
    order: tuple[Sight, ...]
    """The same, shuffled: the order in which they would be asked for."""
    clues: Clues
    asking: Mapping[Sight, tuple[tuple[int, ...], Clue]]
    """For each, what speaks against asking for it, and its clue."""
    wanted: int
    finds: tuple[Find, ...] = ()
    by_letter: bool = True
    """A level's own game, in which it is the letters that take turns."""

    @cached_property
    def spied(self) -> Sight | None:
        """What the clue is about, or None at the end. It is never one that was found, and clues take turns."""
        if len(self.finds) >= self.wanted:
            return None
        asked = [find.letter if self.by_letter else find.clue.text for find in self.finds]
        kinds = [find.clue.kind for find in self.finds if not self.by_letter]

        def objections(sight: Sight) -> tuple[int, ...]:
            against, clue = self.asking[sight]
            text = sight.letter if self.by_letter else clue.text
            return *against, asked.count(text), kinds.count(clue.kind), asked[-1:] == [text]

        return min((sight for sight in self.order if not self.has_found(sight)), key=objections)

    @cached_property
    def standing(self) -> list[Sight]:
        """Those that are not part of the scene's own picture, from the back to the front."""
        standing = [sight for sight in self.sights if sight.thing.picture]
        return sorted(standing, key=lambda sight: sight.thing.boxes[0].top + sight.thing.boxes[0].height)

    @property
    def clue(self) -> Clue | None:
        return self.asking[self.spied][1] if self.spied else None

    def answer(self, sight: Sight) -> str:
        """The name by which it fits the clue, or nothing."""
        if self.clue is None or self.spied is None:
            return ""
        # A goose is a bird, whatever it is called here.
        is_a_sort = self.clue.kind in _BY_NAME and sight.english in SORTS.get(self.spied.english, ())
        return sight.name if sight is self.spied or is_a_sort else self.clues.answer(self.clue, sight)

    def has_found(self, sight: Sight) -> bool:
        return any(find.sight is sight for find in self.finds)

    def is_right(self, sight: Sight) -> bool:
        return not self.has_found(sight) and bool(self.answer(sight))

    def found(self, sight: Sight, box: Box | None = None) -> Hunt:
        assert self.spied and self.clue
        name = self.answer(sight) or sight.name
        find = Find(sight=sight, box=sight.thing.around(box), letter=self.spied.letter, clue=self.clue, name=name)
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


def deal(
    scene: Scene,
    level: int,
    seed: int,
    language: str,
    *,
    rules: Mapping[str, Any] | None = None,
    missed: Sequence[str] = (),
    phonics: Phonics | None = None,
) -> Hunt:
    """With no rules, one seed is one game, on screen and on paper."""
    random, clues, again = Random(seed), Clues(language, seed, phonics), {item.lower() for item in missed}
    choices = [random.sample(spot.things, len(spot.things)) for spot in scene.spots]
    chosen = fill_spots([sorted(things, key=lambda thing: not _is_among(thing, again)) for things in choices])
    standing = [
        replace(chosen[index], boxes=(spot.box,), mirror=spot.mirror, shadow=spot.shadow)
        for index, spot in enumerate(scene.spots)
        if index in chosen
    ]
    sights = [named(thing, language) for thing in (*scene.objects, *standing)]
    kinds = [Kind(kind) for kind in rules["ask"].split(", ")] if rules else []
    if rules:
        if "things" in rules:
            sights = _thinned(sights, rules["things"], kinds[0], clues, again, random)
        if rules.get("large"):
            _enlarge(scene, sights)
        _add_extras(scene, sights, rules, clues, language, again, random)
    order = random.sample(sights, len(sights))
    if rules:
        words = {word for sight in sights for name in sight.names for word in name.lower().split()}
        asking = {sight: _step_clue(scene, sight, kinds, turn, clues, words) for turn, sight in enumerate(order)}
        if kinds[0] is Kind.SOUND:
            # A beginner would take a horse that passed as a pony for a guess that came off.
            for sight, (against, clue) in asking.items():
                asking[sight] = (
                    (*against, any(clues.answer(clue, each) not in ("", each.name) for each in sights)),
                    clue,
                )
    else:
        asking = {sight: _level_clue(sight, level, clues) for sight in order}
    due = [each for each in order if _is_among(each.thing, again) or (asking[each][1].text in again)]
    due = sorted(due, key=lambda sight: asking[sight][0])[:_MOST_MISSED]
    return Hunt(
        scene=scene,
        sights=tuple(sights),
        order=tuple(dict.fromkeys((*due, *order))),
        clues=clues,
        asking=asking,
        wanted=min(rules["finds"] if rules else FINDS[level], len(sights)),
        by_letter=not rules,
    )


def _is_among(thing: Thing, words: set[str]) -> bool:
    """In any language, so that a game is dealt the same when it is carried on in another."""
    return any(name.lower() in words for name in thing.name.values())


def _level_clue(sight: Sight, level: int, clues: Clues) -> tuple[tuple[int, ...], Clue]:
    clue = (level == 1 and clues.of(Kind.SOUND, sight)) or Clue(Kind.LETTER, sight.letter)
    return (not sight.letter.isalpha(), level == 1 and not sounds_as_usual(sight.name, sight.language)), clue


def _step_clue(
    scene: Scene, sight: Sight, kinds: list[Kind], turn: int, clues: Clues, words: set[str]
) -> tuple[tuple[int, ...], Clue]:
    turn %= len(kinds)
    kind = next((kind for kind in kinds[turn:] + kinds[:turn] if clues.of(kind, sight)), kinds[turn])
    passed, clue = clues.nearest(kind, sight)
    hard = clue.kind is Kind.LETTER and not sounds_as_usual(sight.name, sight.language)
    # Shown a dog to rhyme with, a child would look for the dog.
    hard |= clue.kind is Kind.RHYME and clue.text in words
    # A beginner looks for things that stand out, and nobody has to search for the sky.
    is_wide = sight.thing.around().width > scene.size[0] / 2
    return (passed, hard, is_wide, kinds[0] in _FOR_BEGINNERS and not sight.thing.picture), clue


def _thinned(sights: list[Sight], most: int, kind: Kind, clues: Clues, again: set[str], random: Random) -> list[Sight]:
    """Only what stands in a spot can be taken away."""
    standing = [sight for sight in sights if sight.thing.picture]
    random.shuffle(standing)
    # Things that make a noise are those that a small child knows best.
    standing.sort(key=lambda each: (clues.of(kind, each) is None, not _is_among(each.thing, again), not each.noise))
    return [sight for sight in sights if sight not in standing[most:]]


def _enlarge(scene: Scene, sights: list[Sight]) -> None:
    """What stands in a spot grows from its feet, as far as the scene's edges and its neighbours allow."""
    for number, sight in enumerate(sights):
        box = sight.thing.boxes[0]
        others = [each.thing.boxes[0] for each in sights if each.thing.picture and each is not sight]
        for growth in _GROWTHS if sight.thing.picture else ():
            width, height = box.width * growth, box.height * growth
            grown = Box(box.left + (box.width - width) / 2, max(0, box.top + box.height - height), width, height)
            fits = 0 <= grown.left <= scene.size[0] - width and grown.top + height <= scene.size[1]
            if fits and not any(map(grown.touches, others)):
                sights[number] = replace(sight, thing=replace(sight.thing, boxes=(grown,)))
                break


def _add_extras(
    scene: Scene,
    sights: list[Sight],
    rules: Mapping[str, Any],
    clues: Clues,
    language: str,
    again: set[str],
    random: Random,
) -> None:
    """First what the step lacks to ask about, and then its crowd."""
    kind, crowd = Kind(rules["ask"].split(", ")[0]), rules.get("extra", 0)
    share = rules["finds"] // len(rules["ask"].split(", "))
    lacking = 0 if kind in _FOR_BEGINNERS else share - len({clues.of(kind, each) for each in sights} - {None})
    if lacking <= 0 and not crowd:
        return
    if scene.crowd:
        asked = {clues.of(kind, sight) for sight in sights} | {None}

        def is_new(sight: Sight) -> bool:
            count = len(asked)
            asked.add(clues.of(kind, sight))
            return len(asked) > count

        places = Crowd(scene, sights, language, random)
        added = places.add(min(crowd, _MOST_MISSED), lambda sight: _is_among(sight.thing, again))
        added += places.add(lacking, is_new)
        places.add(_MOST_IN_A_CROWD if rules.get("crowd") else crowd - added)
        return
    others = candidates(scene, sights, language, random)
    due = [sight for sight in others if _is_among(sight.thing, again)][:_MOST_MISSED]
    others = list(dict.fromkeys((*due, *others)))[:_MOST_CANDIDATES]
    asked, needed = {clues.of(kind, sight) for sight in sights} | {None}, list[Sight]()
    for sight in others:
        if len(needed) < lacking and (clue := clues.of(kind, sight)) not in asked:
            asked.add(clue)
            needed.append(sight)
    for sight in list(dict.fromkeys((*needed, *others)))[: max(crowd, len(needed))]:
        box = free_box(scene, sights, sight, _EXTRA_SIZE, random)
        if box is None and sight in needed:
            box = free_box(scene, sights, sight, _SIZE_IN_A_CROWD, random)
        if box:
            sights.append(replace(sight, thing=replace(sight.thing, boxes=(box,))))
