"""Plans how the table gets from one scene to the next: who glides, hops, flips and waits, and when."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playshelf_tabletop.rules import Spot
from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.places import PlacedItem, Places
from playshelf_tabletop.screen.field.sprite import Leg, Span, Sprite

_FLIGHT, _SHUFFLE, _HOP, _FLIP, _FADE, _TUMBLE = 0.45, 0.25, 0.22, 0.3, 0.2, 0.8
_SENT_BACK, _BOARDING, _RIDE = 0.9, 0.3, 1.3
_BETWEEN_DEALT, _WHOLE_DEAL = 0.14, 1.6
_COUNTED_HOP, _SHORTEST_COUNTED_HOP = 0.55, 0.45
"""Even a fast game must leave the voice time for each number."""


class Count(NamedTuple):
    """A number is said during `span`, whose middle is the moment that a piece lands at `pose`."""

    number: int
    span: Span
    pose: Pose


class Transition:
    """`sprites` are the new table's, those that are leaving first. `sounds` are the host's, each with its time."""

    def __init__(self, before: Sequence[Sprite], after: Sequence[PlacedItem], places: Places, now: float, pace: float):
        self._before = {sprite.laid.key: sprite for sprite in before if not sprite.leaves}
        self._after, self._places, self._now, self._pace = after, places, now, pace
        self._landings: dict[Spot | None, float] = {}
        self._new_deal = self._is_new_deal()
        self.sounds: list[tuple[float, str]] = []
        self.counts: list[Count] = []
        self.sprites = [self._carried_over(laid) for laid in after]
        start = self._throw_dice()
        dealt = [sprite for sprite in self.sprites if self._is_dealt(sprite.laid)]
        self._deal(dealt, start)
        known = [sprite for sprite in self.sprites if sprite.laid.key in self._before and sprite not in dealt]
        self._move([sprite for sprite in known if self._old(sprite).laid.spot != sprite.laid.spot], start)
        self.settles = max([start, *self._landings.values()])
        """When all that was thrown or moved has come down."""
        for sprite in self.sprites:
            if sprite not in dealt and sprite not in known:
                sprite.appears = self._span(self._when_due(sprite), _FADE)
            elif sprite in known and self._old(sprite).laid.spot == sprite.laid.spot:
                self._stay(sprite)
        self.sprites[:0] = self._leavers()

    def _old(self, sprite: Sprite) -> Sprite:
        return self._before[sprite.laid.key]

    def _when_due(self, sprite: Sprite) -> float:
        """The next die to throw is not shown until the last move is over."""
        laid = sprite.laid
        return self.settles if laid.spot and laid.spot.element == "partset" and not laid.item.spins else self._now

    def _span(self, start: float, seconds: float) -> Span:
        return Span(start, start + seconds * self._pace)

    def _carried_over(self, laid: PlacedItem) -> Sprite:
        old = self._before.get(laid.key)
        return Sprite(laid, heights=old.heights, rises=old.rises) if old else Sprite(laid)

    def _throw_dice(self) -> float:
        """Sets the dice tumbling, and gives the time at which all else may start."""
        start = self._now
        for sprite in self.sprites:
            if sprite.laid.item.spins and sprite.laid.spot:
                sides = self._places.faces_like(sprite.laid.spot, sprite.laid.item)
                sprite.sides, sprite.tumbles = sides[::2] + sides[1::2], self._span(self._now, _TUMBLE)
                start = sprite.tumbles.end
        return start

    def _is_dealt(self, laid: PlacedItem) -> bool:
        if not laid.item.came_from:
            return False
        old = self._before.get(laid.key)
        return not old or (self._new_deal and laid.is_card)

    def _is_new_deal(self) -> bool:
        """Cards come to several hands at once. They start from the pack, even those that were seen in the last deal."""

        def receiving(table: Iterable[PlacedItem]) -> int:
            return len({laid.owner for laid in table if laid.item.came_from} - {None})

        return receiving(self._after) > 1 >= receiving(sprite.laid for sprite in self._before.values())

    def _deal(self, dealt: list[Sprite], start: float) -> None:
        gap = min(_BETWEEN_DEALT, _WHOLE_DEAL / max(1, len(dealt))) * self._pace
        in_turn = sorted(dealt, key=lambda each: (each.laid.owner is None, each.laid.index))
        for count, sprite in enumerate(in_turn):
            laid, leaves = sprite.laid, start + count * gap
            top = self._top_of(laid.item.came_from[0])
            origin = top.pose if top else self._places.pose_at(laid.item.came_from[0], laid.face.size)
            self._travel(sprite, origin or laid.pose, leaves)
            if count:
                sprite.appears = Span(leaves, leaves)
            if laid.is_card and not laid.face.down and (not top or top.face.down):
                sprite.old_face = self._places.back(laid.face.size)
                sprite.flips = self._span(leaves + 0.1 * self._pace, _FLIP)
            if len(dealt) > 2 and count % 2 == 0:
                self.sounds.append((leaves, "flip"))

    def _top_of(self, spot: Spot) -> PlacedItem | None:
        for table in ([sprite.laid for sprite in self._before.values()], self._after):
            if there := [laid for laid in table if laid.spot == spot]:
                return there[-1]
        return None

    def _move(self, movers: list[Sprite], start: float) -> None:
        """A piece whose square another is coming to has been captured, and stays until that one has landed."""
        goals = {sprite.laid.spot for sprite in movers}

        def waits(sprite: Sprite) -> bool:
            laid = sprite.laid
            if laid.item.carrier:
                return not laid.item.came_from
            return not laid.is_card and len(laid.item.came_from) < 2 and self._old(sprite).laid.spot in goals

        for sprite in sorted(movers, key=waits):
            old = self._old(sprite)
            leaves = self._landings.get(old.laid.spot, start) if waits(sprite) else start
            if waits(sprite) and sprite.laid.item.carrier:
                rides = [leg.span.start for each in movers for leg in each.legs if leg.carrier]
                leaves = rides[0] - _BOARDING * self._pace if rides else max([start, *self._landings.values()])
            self._travel(sprite, old.pose(self._now), leaves)
            self._turn_over(sprite, leaves)
            if waits(sprite) and not sprite.laid.item.carrier:
                sprite.legs[-1] = sprite.legs[-1]._replace(span=Span(leaves, leaves + _SENT_BACK * self._pace), turns=2)
                self._landings[sprite.laid.spot] = sprite.lands

    def _travel(self, sprite: Sprite, origin: Pose, start: float) -> None:
        laid = sprite.laid
        through = [spot for spot in laid.item.came_from[1:] if spot != laid.spot]
        stops = [pose for spot in through if (pose := self._places.pose_at(spot, laid.face.size))]
        for number, goal in enumerate((*stops, laid.pose), 1):
            if laid.item.carrier and number > len(stops):
                span = self._span(start + _BOARDING * self._pace, _RIDE)
                sprite.legs.append(Leg(span, origin, goal, 0.6, carrier=laid.item.carrier))
                self.sounds.append((span.start, "slide"))
                start = span.end
                break
            near = math.dist(origin[:2], goal[:2]) < 2.2 * max(goal.width, goal.height)
            hops = not laid.is_card and (near or bool(stops))
            span = self._span(start, _HOP if hops else _FLIGHT)
            if number <= laid.item.counted_hops:
                seconds = max(_COUNTED_HOP * self._pace, _SHORTEST_COUNTED_HOP)
                span = Span(start, start + seconds)
                self.counts.append(Count(number, Span(span.end - seconds / 2, span.end + seconds / 2), goal))
            sprite.legs.append(Leg(span, origin, goal, 0.12 if laid.is_card else 0.4 if hops else 0.9))
            origin, start = goal, span.end
            if hops:
                self.sounds.append((start, "click"))
        self._landings[laid.spot] = max(start, self._landings.get(laid.spot, start))

    def _stay(self, sprite: Sprite) -> None:
        old, laid = self._old(sprite), sprite.laid
        if old.laid.pose == laid.pose:
            sprite.legs, sprite.appears = old.legs, old.appears
        else:  # It makes room, or closes a gap. A piece does so only as its visitor comes down.
            lands = self._now if laid.is_card else self._landings.get(laid.spot, self._now)
            start = max(self._now, lands - _SHUFFLE * self._pace)
            sprite.legs = [Leg(self._span(start, _SHUFFLE), old.pose(self._now), laid.pose)]
        self._turn_over(sprite, self._when_due(sprite))

    def _turn_over(self, sprite: Sprite, start: float) -> None:
        old = self._old(sprite)
        if old.laid.face == sprite.laid.face:
            sprite.old_face, sprite.flips = old.old_face, old.flips
        elif not sprite.laid.item.spins:
            sprite.old_face, sprite.flips = old.laid.face, self._span(start, _FLIP)

    def _leavers(self) -> list[Sprite]:
        """What has gone fades, once whatever replaces it has landed. A card back that flew off as a face just goes."""
        staying = {laid.key for laid in self._after}
        gone = [old for key, old in self._before.items() if key not in staying and not old.laid.face.down]
        return [
            Sprite(old.laid, leaves=self._span(self._landings.get(old.laid.spot, self._now), _FADE)) for old in gone
        ]
