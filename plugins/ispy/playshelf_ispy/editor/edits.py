"""The changes that can be made to a scene, each giving a new one."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypeVar

from playshelf import in_language
from playshelf_ispy.letters import first_letter
from playshelf_ispy.scene import Box, Scene, Thing, Words

Item = TypeVar("Item")


class Mark(NamedTuple):
    """One box: a spot's, or one of an object's."""

    is_spot: bool
    number: int
    part: int = 0


def marks(scene: Scene) -> dict[Mark, Box]:
    found = {
        Mark(False, number, part): box
        for number, thing in enumerate(scene.objects)
        for part, box in enumerate(thing.boxes)
    }
    return found | {Mark(True, number): spot.box for number, spot in enumerate(scene.spots)}


def with_box(scene: Scene, mark: Mark, box: Box) -> Scene:
    if mark.is_spot:
        return replace(scene, spots=_swapped(scene.spots, mark.number, replace(scene.spots[mark.number], box=box)))
    thing = scene.objects[mark.number]
    thing = replace(thing, boxes=_swapped(thing.boxes, mark.part, box))
    return replace(scene, objects=_swapped(scene.objects, mark.number, thing))


def without(scene: Scene, mark: Mark) -> Scene:
    if mark.is_spot:
        return replace(scene, spots=_swapped(scene.spots, mark.number))
    return replace(scene, objects=_swapped(scene.objects, mark.number))


def with_object(scene: Scene, number: int, thing: Thing) -> Scene:
    """A number past the last adds it. One with no name is taken out."""
    return replace(scene, objects=_swapped(scene.objects, number, *([thing] if thing.name else [])))


def other_names(thing: Thing, language: str) -> tuple[str, ...]:
    return (*thing.also.get(language, ()), *thing.also.get("", ()))


def renamed(thing: Thing, name: str, others: str, language: str) -> Thing:
    """Its other languages stay as they are."""
    name, also = " ".join(name.split()), tuple(filter(None, map(str.strip, others.split(","))))
    if not first_letter(name, language):
        return replace(thing, name={})
    if name != in_language(thing.name, language):
        # A recording of the old name would now say the wrong word.
        sounds = {code: sound for code, sound in thing.sounds.items() if code not in (language, "")}
        thing = replace(thing, name=reworded(thing.name, name, language), sounds=sounds)
    if also != other_names(thing, language):
        kept = {code: names for code, names in thing.also.items() if code not in (language, "")}
        thing = replace(thing, also=kept | ({language: also} if also else {}))
    return thing


def reworded(words: Words, text: str, language: str) -> Words:
    return {**words, "" if "" in words and language not in words else language: text}


def shifted(scene: Scene, box: Box, dx: float, dy: float) -> Box:
    """It stops at the picture's edge."""
    left = max(0, min(scene.size[0] - box.width, _rounded(scene, box.left + dx)))
    return box._replace(left=left, top=max(0, min(scene.size[1] - box.height, _rounded(scene, box.top + dy))))


def spanning(scene: Scene, corner: tuple[float, float], opposite: tuple[float, float]) -> Box:
    """The box between two points, as far as it is in the picture."""
    (left, right), (top, bottom) = (
        sorted(max(0, min(side, _rounded(scene, end))) for end in ends)
        for side, *ends in zip(scene.size, corner, opposite, strict=True)
    )
    return Box(left, top, _rounded(scene, right - left), _rounded(scene, bottom - top))


def _rounded(scene: Scene, measure: float) -> float:
    """To whole numbers, unless the scene is measured in so few that they would be coarse."""
    return round(measure) if min(scene.size) >= 200 else round(measure, 4)


def _swapped(items: tuple[Item, ...], index: int, *new: Item) -> tuple[Item, ...]:
    return (*items[:index], *new, *items[index + 1 :])
