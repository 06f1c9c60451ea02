"""Moves the areas that a look has borrowed off the look's own cards, pieces and names."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from playshelf.ui import Rect
from playshelf_tabletop.formats.filling_materials import Size, typical_size
from playshelf_tabletop.formats.layout import Element, Layout, Length
from playshelf_tabletop.formats.materials import Look
from playshelf_tabletop.screen.field.layout import LINE, Plan, free_place, place_information, place_set, plan_for

_USUAL_HAND, _USUAL_PILE = 7, 4
_WIDTHS = {"name": 4.0, "picture": LINE}
"""In font sizes. A score is narrower than a name."""
_SCORE_WIDTH = 2.0


def spaced_plan(layout: Layout, size: Size, look: Look) -> Plan:
    """A borrowed area that is in nobody's way stays where it is."""
    plan = plan_for(layout, size, look)
    if not layout.movable:
        return plan
    theirs = [element for element in layout.elements if not element.borrowed]
    taken = [rect for element in theirs for rect in _covered_by(element, plan, look)]
    groups = [(names, around([plan.areas[name] for name in names])) for names in _groups(plan, layout.movable)]
    clashing = [(names, box) for names, box in groups if any(_meet(box, rect) for rect in taken)]
    taken += [box for names, box in groups if (names, box) not in clashing]
    areas = {each.name: each for each in layout.areas}
    for names, box in sorted(clashing, key=lambda group: -group[1].width * group[1].height):
        taken.append(free := free_place(plan.inner, (box.width, box.height), taken, box.centre))
        for name in names:
            rect = plan.areas[name].moved(free.x - box.x - plan.inner.x, free.y - box.y - plan.inner.y)
            areas[name] = replace(areas[name], x=Length(rect.x), y=Length(rect.y))
    return plan_for(replace(layout, areas=tuple(areas.values())), size, look)


def _covered_by(element: Element, plan: Plan, look: Look) -> Iterator[Rect]:
    """A single part is a decoration, such as a mat, on which things may well lie."""
    if element.element == "playerinfo":
        yield place_information(element, plan.box(element), (_WIDTHS.get(element.type, _SCORE_WIDTH), LINE)).bounds
    elif element.element != "part" and (material := look.materials.get(element.type)):
        cards = _USUAL_PILE if element.player is None else _USUAL_HAND
        count = cards if element.element == "cardset" else len(material.members)
        if poses := place_set(element, plan.box(element), [typical_size(material)] * count):
            yield around([pose.bounds for pose in poses])


def _groups(plan: Plan, names: Collection[str]) -> list[list[str]]:
    """Areas that lie on each other, as a name does on its plate, move as one."""
    groups: list[list[str]] = []
    for name in names:
        near = [group for group in groups if any(_meet(plan.areas[name], plan.areas[other]) for other in group)]
        groups = [
            *(group for group in groups if group not in near),
            [name, *(each for group in near for each in group)],
        ]
    return groups


def _meet(one: Rect, other: Rect) -> bool:
    both = one.overlap(other)
    return both.width > 1 and both.height > 1


def around(rects: Sequence[Rect]) -> Rect:
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    return Rect(left, top, max(rect.right for rect in rects) - left, max(rect.bottom for rect in rects) - top)
