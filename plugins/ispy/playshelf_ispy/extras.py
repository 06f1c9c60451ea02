"""Things from the picture dictionary that are added to a scene: which suit it, and where there is room for them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from playshelf.media import dictionary
from playshelf_ispy.likeness import look_alikes
from playshelf_ispy.scene import Box, Scene, Thing
from playshelf_ispy.sight import Sight, named

_UNSUITABLE_TOPICS = {"body", "people", "sky"}
"""Loose ears and noses, people who could be taken for each other, and weather."""
_LANDSCAPES = {"beach", "island", "road", "bridge", "wave", "tree", "house", "school", "door", "window", "fireworks"}
_LANDSCAPES |= {"sun"}
_LOST_IN_GRASS = {"clover", "beetle", "grasshopper", "lizard", "snake", "crocodile", "cucumber", "lettuce", "peas"}
_FLYING = {"bee", "butterfly", "fly", "bird", "bat", "eagle", "parrot", "plane", "helicopter", "rocket", "kite"}
_FLYING |= {"balloon", "bubbles", "feather", "leaf", "ladybird", "owl"}
_SWIMMING = {"fish", "whale", "dolphin", "shark", "octopus", "jellyfish", "prawn", "mermaid"}
_PLUMBING = {"toilet", "shower", "bath"}
_HEADS = {"hamster", "lion", "panda", "koala", "bear", "polar bear", "fox", "wolf", "raccoon", "frog"}
"""The dictionary has only their faces."""
_WHOLE_BODIES = {"dog": "🐕", "cat": "🐈", "mouse": "🐁", "rabbit": "🐇", "cow": "🐄", "pig": "🐖", "horse": "🐎"}
_WHOLE_BODIES |= {"tiger": "🐅", "monkey": "🐒"}
_WATER = {"sea", "water", "pond", "lake", "river"}
_TREES = {"tree", "palm tree", "vine"}
_UPRIGHT = {"sky", "wall", "mountain", "fence", "house", "barn", "castle", "door", "window"}
"""Nothing stands on these."""
_MOST_COVERED = 0.2
_TRIES = 80


def candidates(scene: Scene, sights: Sequence[Sight], language: str, random: Random) -> list[Sight]:
    """Shuffled, with the topics that the scene has most of nearer the front. None is like a thing that is there."""
    everything = [*scene.objects, *(thing for spot in scene.spots for thing in spot.things)]
    native = {named(thing, language).english for thing in everything}
    taken = {name.lower() for sight in sights for name in (*sight.names, sight.word, sight.english)}
    unsuitable = (
        _LANDSCAPES | _LOST_IN_GRASS | _HEADS | _PLUMBING | (set() if len(native & _SWIMMING) > 2 else _SWIMMING)
    )
    ranked: dict[str, tuple[float, Sight]] = {}
    for topic in (topic for topic in dictionary() if topic.id not in _UNSUITABLE_TOPICS):
        shared = sum(each.names["en"] in native - _LANDSCAPES for each in topic.things)
        for each in topic.things:
            english, rank = each.names["en"], random.expovariate(0.1 + shared**3)
            if english not in unsuitable and not taken & {english, each.names[language].lower()}:
                picture = _WHOLE_BODIES.get(english, each.picture)
                ranked[english] = rank, named(Thing(name=dict(each.names), picture=picture), language)
    kept = []
    for _rank, sight in sorted(ranked.values(), key=lambda each: each[0]):
        if taken.isdisjoint(look_alikes(sight.english)):
            kept.append(sight)
            taken.add(sight.english)
    return kept


def free_box(scene: Scene, sights: Sequence[Sight], extra: Sight, size: float, random: Random) -> Box | None:
    """A square that hides nothing: in the air if the thing flies, in water if it swims, and else on the ground.

    `size` is its side, as a share of that of a square as large as the scene.
    """
    across, down = scene.size
    width, height = across * size / math.sqrt(scene.shape), down * size * math.sqrt(scene.shape)
    if width > across / 3 or height > down / 3:
        return None
    standing = [sight.thing.boxes[0] for sight in sights if sight.thing.picture]
    # How much more of each of the picture's own objects may be covered.
    spare = [
        (box, box.width * box.height * _MOST_COVERED - sum(_shared(box, other) for other in standing))
        for sight in sights
        if not sight.thing.picture
        for box in sight.thing.boxes
        if box.width * box.height < across * down / 12
    ]
    water, trees, upright = (
        [box for sight in sights if not sight.thing.picture and sight.english in names for box in sight.thing.boxes]
        for names in (_WATER, _TREES, _UPRIGHT)
    )

    def belongs(box: Box) -> bool:
        if any(map(box.touches, trees)):
            return False
        if extra.english in _SWIMMING and water:
            return any(_shared(box, each) > 0.8 * width * height for each in water)
        foot = Box(box.left, box.top + height * 0.7, width, height * 0.3)
        return not any(map(foot.touches, water if extra.english in _FLYING else water + upright))

    floats = extra.english in _FLYING | _SWIMMING
    for attempt in range(2 * _TRIES):
        highest, lowest = ((0, 0.4), (0, 1))[attempt >= _TRIES] if floats else ((0.55, 1), (0.35, 1))[attempt >= _TRIES]
        left, top = random.uniform(0.005, 0.995) * (across - width), random.uniform(highest, lowest) * (down - height)
        box = Box(round(left, 3), round(top, 3), width, height)
        if any(map(box.touches, standing)) or not belongs(box):
            continue
        if all(_shared(box, each) <= max(0, room) for each, room in spare):
            return box
    return None


def _shared(one: Box, other: Box) -> float:
    both = one.joined(other)
    return max(0, one.width + other.width - both.width) * max(0, one.height + other.height - both.height)
