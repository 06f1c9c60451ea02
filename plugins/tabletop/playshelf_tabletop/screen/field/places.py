"""Finds each spot of a scene its element or its area, and lays the scene's items out there."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from playshelf.ui import Rect
from playshelf_tabletop.formats.layout import Element
from playshelf_tabletop.formats.materials import COVER, STANDARD, Look, Picture
from playshelf_tabletop.rules import Item, Scene, Spot
from playshelf_tabletop.screen.field.layout import Plan, Pose, Size, free_place, place_set, share
from playshelf_tabletop.screen.field.trail import SCENE

_LAYERS = {"part": 0, "partset": 1, "cardset": 2, "pieceset": 3}
_PLAIN_CARD, _PLAIN_PIECE = (80.0, 120.0), (48.0, 48.0)


@dataclass(frozen=True)
class Face:
    """What an item shows. Where the look has no picture for it, its name is written on a plain one."""

    picture: Picture | None
    size: Size
    name: str = ""
    down: bool = False


@dataclass(frozen=True, kw_only=True)
class PlacedItem:
    """An item at rest. What the layout shows by itself has no spot."""

    key: str
    spot: Spot | None
    item: Item
    face: Face
    pose: Pose
    layer: int
    index: int = 0

    @property
    def is_card(self) -> bool:
        return self.layer == _LAYERS["cardset"]

    @property
    def owner(self) -> int | None:
        """The seat whose hand it is in."""
        return self.spot.player if self.spot and self.is_card else None


def _type(named: Spot | Element) -> str:
    return named.type or STANDARD.get(named.element, "")


class Places:
    """A spot keeps the place that it was given, so nothing jumps about from one scene to the next."""

    def __init__(self, plan: Plan, look: Look, indexes: Sequence[int]) -> None:
        self.plan, self.indexes = plan, indexes
        self._look = look
        self._members = {
            (kind, member.colour, member.sequence): (rank, member)
            for kind, material in look.materials.items()
            for rank, member in enumerate(material.members)
        }
        self._unused = [each for each in plan.layout.elements if each.element != "playerinfo"]
        self._homes: dict[Spot, tuple[Element | None, Rect]] = {}
        self._free: list[Rect] = []

    def settle(self, spots: Iterable[Spot]) -> None:
        """Gives each new spot a place. Spots that the layout names go first, and the rest take what is left."""
        new = sorted((spot for spot in spots if spot not in self._homes), key=lambda spot: not spot.area)
        for find in (self._named, self._spare):
            for spot in new:
                if spot not in self._homes and self._is_seated(spot) and (home := find(spot)):
                    self._homes[spot] = home

    def lay(self, scene: Scene, hidden: int | None) -> list[PlacedItem]:
        """Everything on the table, in the order that it is painted."""
        runs = {
            spot: self._run(spot, items, covered=hidden is not None and spot.player == hidden)
            for spot, items in scene.spots.items()
            if spot in self._homes
        }
        poses = self._poses({spot: [face.size for _, face in run] for spot, run in runs.items()})
        laid = self._unclaimed()
        repeats: Counter[str] = Counter()
        for spot, run in runs.items():
            for index, ((item, face), pose) in enumerate(zip(run, poses[spot], strict=True)):
                name = item.key or (f"{_type(spot)}/{item.colour}/{item.sequence}" if item.colour else repr(spot))
                repeats[name] += 1
                key, layer = f"{name}#{repeats[name]}", _LAYERS[spot.element]
                laid.append(PlacedItem(key=key, spot=spot, item=item, face=face, pose=pose, layer=layer, index=index))
        # A tall piece stands in front of those further up the board.
        return sorted(laid, key=lambda each: (each.layer, each.pose.y if self._stands(each) else 0))

    def pose_at(self, spot: Spot, size: Size) -> Pose | None:
        """Where a picture would lie if it were alone there."""
        if spot not in self._homes:
            return None
        element, box = self._homes[spot]
        return (place_set(element, box, [size]) if element else share(box, [size]))[0]

    def is_area(self, spot: Spot) -> bool:
        return spot in self._homes and self._homes[spot][0] is None

    def back(self, size: Size) -> Face:
        cover = self._look.materials.get(COVER)
        return Face(cover.picture if cover else None, size, down=True)

    def faces_of(self, spot: Spot, items: Sequence[Item]) -> list[Face]:
        return [self._face(spot, item) for item in items]

    def faces_like(self, spot: Spot, item: Item) -> list[Face]:
        material = self._look.materials.get(_type(spot))
        members = material.members if material else ()
        return [Face(each.picture, each.picture.size) for each in members if each.colour == item.colour]

    def claim(self, size: Size, index: int | None) -> Rect:
        """A free place, by that player's side of the table or else near the middle."""
        inner = self.plan.inner
        x, y = inner.centre
        if index is not None:
            turn = math.tau * index / max(4, max(self.indexes, default=0) + 1)
            x, y = x - math.sin(turn) * inner.width / 2, y + math.cos(turn) * inner.height / 2
        taken = [*self._free, *self.plan.areas.values(), *(each.pose.bounds for each in self._unclaimed())]
        for spot, (element, box) in self._homes.items():
            if element and not element.area:
                taken += [pose.bounds for pose in place_set(element, box, [self._usual_size(spot)] * 7)]
        self._free.append(free_place(inner, size, taken, (x, y)))
        return self._free[-1]

    def _stands(self, laid: PlacedItem) -> bool:
        return laid.spot is not None and laid.spot.element == "pieceset" and self.is_area(laid.spot)

    def _is_seated(self, spot: Spot) -> bool:
        return spot.player is None or 0 <= spot.player < len(self.indexes)

    def _index(self, spot: Spot) -> int | None:
        return None if spot.player is None else self.indexes[spot.player]

    def _of_its_kind(self, spot: Spot) -> list[Element]:
        return [each for each in self._unused if each.element == spot.element and _type(each) == _type(spot)]

    def _take(self, element: Element) -> tuple[Element, Rect]:
        self._unused.remove(element)
        return element, self.plan.box(element)

    def _named(self, spot: Spot) -> tuple[Element | None, Rect] | None:
        for element in self._of_its_kind(spot):
            if element.player == self._index(spot) and spot.area in ("", element.area):
                return self._take(element)
        return (None, self.plan.insides[spot.area]) if spot.area in self.plan.insides else None

    def _spare(self, spot: Spot) -> tuple[Element | None, Rect]:
        index = self._index(spot)
        spare = [each for each in self._of_its_kind(spot) if each.player == index or each.player not in self.indexes]
        if spare:
            element, box = self._take(min(spare, key=lambda each: (each.player != index, each.player is not None)))
            return replace(element, covered=element.covered and element.player == index is not None), box
        inner, (width, height) = self.plan.inner, self._usual_size(spot)
        scale = min(1, inner.height / 5 / height, inner.width / 8 / width)
        width, height = width * scale, height * scale
        if spot.element != "cardset":
            return None, self.claim((width, height), index)
        hand = index is not None
        box = self.claim((inner.width * (0.3 if index else 0.6) if hand else width, height), index)
        spacing = width * 0.6 if hand else 0
        return Element(element="cardset", type="", x="middle", y="middle", size=scale * 100, x_spacing=spacing), box

    def _usual_size(self, spot: Spot) -> Size:
        material = self._look.materials.get(_type(spot))
        if material and material.members:
            return material.members[0].picture.size
        return _PLAIN_CARD if spot.element == "cardset" else _PLAIN_PIECE

    def _run(self, spot: Spot, items: Sequence[Item], covered: bool) -> list[tuple[Item, Face]]:
        element, size = self._homes[spot][0], self._usual_size(spot)
        if spot.element != "cardset":
            return [(item, self._face(spot, item)) for item in items]
        if covered:
            items = [replace(item, move=None, leads_to=None, refusal=None) for item in items]
        material = self._look.materials.get(_type(spot))
        if spot.player is not None and material and material.order_by != "none" and all(i.colour for i in items):
            items = sorted(items, key=lambda item: self._rank(spot, item))
        # A layout covers the other players' cards. Those that can be played have to be seen.
        covered = covered or bool(element and element.covered and not self._is_own_hand(spot, items))
        return [(item, self.back(size) if covered or not item.colour else self._face(spot, item)) for item in items]

    def _is_own_hand(self, spot: Spot, items: Sequence[Item]) -> bool:
        return spot.player is not None and any(item.colour and item.move is not None for item in items)

    def _rank(self, spot: Spot, item: Item) -> int:
        known = self._members.get((_type(spot), item.colour, item.sequence))
        return known[0] if known else -1

    def _face(self, spot: Spot, item: Item) -> Face:
        if known := self._members.get((_type(spot), item.colour, item.sequence)):
            return Face(known[1].picture, known[1].picture.size)
        return Face(None, self._usual_size(spot), f"{item.colour} {item.sequence}")

    def _poses(self, sizes: dict[Spot, list[Size]]) -> dict[Spot, list[Pose]]:
        poses: dict[Spot, list[Pose]] = {}
        sharing: dict[tuple[Rect, str], list[Spot]] = defaultdict(list)
        for spot in sizes:
            element, box = self._homes[spot]
            if element:
                poses[spot] = place_set(element, box, sizes[spot])
            else:
                sharing[box, spot.element].append(spot)
        for (box, _), spots in sharing.items():
            crowd = [size for spot in spots for size in sizes[spot]]
            spreads = len(crowd) > 1 and SCENE in self.plan.areas  # A trail has room round its squares.
            shared = iter(share(box.inset(-box.width * 0.25, -box.height * 0.12) if spreads else box, crowd))
            poses |= {spot: [next(shared) for _ in sizes[spot]] for spot in spots}
        return poses

    def _unclaimed(self) -> list[PlacedItem]:
        """The parts, and the whole sets of pieces and parts, that no spot has claimed."""
        laid = []
        for element in self._unused:
            material = self._look.materials.get(_type(element))
            if not material or element.element == "cardset" or element.player not in (None, *self.indexes):
                continue
            pictures = [material.picture] if material.picture else [member.picture for member in material.members]
            poses = place_set(element, self.plan.box(element), [picture.size for picture in pictures])
            for index, (picture, pose) in enumerate(zip(pictures, poses, strict=True)):
                key, face = f"layout/{id(element)}/{index}", Face(picture, picture.size)
                laid.append(
                    PlacedItem(key=key, spot=None, item=Item(), face=face, pose=pose, layer=_LAYERS[element.element])
                )
        return laid
