"""Takes out of a filled-in look the choices that would change nothing in this game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.looks import look_for
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, CARDS, COVER, Arrangement, Material


def without_idle_choices(look: Configuration, own: Configuration) -> Configuration:
    """For a look that was not made for this game. The game's own configuration shows what its rules use."""
    drawn, played = _drawn_types(look, own), {"hop", *(each.type for each in own.sounds)}
    look = replace(
        look,
        materials=_without_twins([each for each in look.materials if each.type in drawn]),
        colours={kind: colour for kind, colour in look.colours.items() if kind in own.colours},
        sounds=tuple(each if each.type in played else replace(each, hidden=True) for each in look.sounds),
    )

    def seen(each: Arrangement) -> object:
        in_use = look_for(look, each.choices, each.colours, {})
        return in_use.materials, in_use.colours

    def heard(each: Arrangement) -> object:
        return [sound for kind, sound in look_for(look, {}, {}, each.choices).sounds.items() if kind in played]

    return replace(
        look,
        arrangements=_distinct(look.arrangements, seen),
        sound_arrangements=_distinct(look.sound_arrangements, heard),
    )


def _drawn_types(look: Configuration, own: Configuration) -> set[str]:
    """Sets may be put down by the rules. A single part shows only where the layout has it."""
    types = {BACKGROUND, BOARD, *(each.type for each in own.materials if each.members)}
    types |= {each.type for layout in own.layouts for each in layout.elements if each.element != "part"}
    types |= {each.type for layout in look.layouts for each in layout.elements if each.element != "cardset"}
    return types | {COVER} if CARDS in types else types


def _without_twins(materials: Sequence[Material]) -> tuple[Material, ...]:
    """Two sets that had nothing for this game have both been filled in with the game's own pictures."""
    offered: list[Material] = []
    result = []
    for each in materials:
        twin = bool(each.members) and any((one.type, one.members) == (each.type, each.members) for one in offered)
        result.append(replace(each, hidden=True) if twin else each)
        if not result[-1].hidden:
            offered.append(each)
    return tuple(result)


def _distinct(arrangements: Iterable[Arrangement], effect: Callable[[Arrangement], object]) -> tuple[Arrangement, ...]:
    """The first of each effect. Where several all come to the same, there is nothing to choose, and so none."""
    every = list(arrangements)
    effects = [effect(each) for each in every]
    distinct = tuple(each for number, each in enumerate(every) if effects.index(effects[number]) == number)
    return () if len(distinct) == 1 < len(every) else distinct
