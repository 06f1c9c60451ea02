"""One thing on the table, and where it is at any moment of its motion."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from playshelf_tabletop.screen.field.layout import Pose
from playshelf_tabletop.screen.field.places import Face, PlacedItem


class Span(NamedTuple):
    start: float = -math.inf
    end: float = -math.inf

    def share(self, now: float) -> float:
        """How much of it has passed, from 0 to 1."""
        return 1.0 if now >= self.end else 0.0 if now <= self.start else (now - self.start) / (self.end - self.start)

    def holds(self, now: float) -> bool:
        return self.start <= now < self.end


class Leg(NamedTuple):
    span: Span
    origin: Pose
    goal: Pose
    arc: float = 0
    """How high it jumps, in its own heights."""
    turns: int = 0
    """How often it spins round on the way."""
    carrier: str = ""


class Snapshot(NamedTuple):
    """A sprite at one moment. `narrow` is less than 1 while it is turning over."""

    pose: Pose
    face: Face
    narrow: float = 1
    opacity: float = 1
    airborne: bool = False


@dataclass(eq=False)
class Sprite:
    laid: PlacedItem
    legs: list[Leg] = field(default_factory=list)
    appears: Span = field(default_factory=Span)
    leaves: Span | None = None
    flips: Span = field(default_factory=Span)
    old_face: Face | None = None
    tumbles: Span = field(default_factory=Span)
    sides: list[Face] = field(default_factory=list)
    wobbles: Span = field(default_factory=Span)
    rises: Span = field(default_factory=Span)
    heights: tuple[float, float] = (0, 0)
    """How far it is lifted, before and after `rises`."""
    steady: bool = False
    """For less motion: it still shows where it goes, but neither jumps nor spins."""

    @property
    def lands(self) -> float:
        return max(self.legs[-1].span.end if self.legs else -math.inf, self.tumbles.end)

    @property
    def rests(self) -> float:
        return max(self.lands, self.appears.end, self.flips.end, self.leaves.end if self.leaves else -math.inf)

    def lift(self, now: float) -> float:
        return self.heights[0] + (self.heights[1] - self.heights[0]) * _smooth(self.rises.share(now))

    def rise(self, height: float, now: float, span: Span) -> None:
        if height != self.heights[1]:
            self.heights, self.rises = (self.lift(now), height), span

    def pose(self, now: float) -> Pose:
        leg = next((leg for leg in self.legs if now < leg.span.end), None)
        if leg is None:
            return self.laid.pose
        share = leg.span.share(now)
        eased, jump = _smooth(share), 4 * share * (1 - share) * (0 if self.steady else leg.arc)
        x, y, width, height, _ = (a + (b - a) * eased for a, b in zip(leg.origin, leg.goal, strict=True))
        angle = leg.origin.angle + ((leg.goal.angle - leg.origin.angle + 180) % 360 - 180) * eased
        angle += 0 if self.steady else 360 * leg.turns * eased
        return Pose(x, y - jump * height, width * (1 + jump / 2), height * (1 + jump / 2), angle)

    def carrier(self, now: float) -> str:
        return next((leg.carrier for leg in self.legs if leg.span.holds(now)), "")

    def rendered_at(self, now: float) -> Pose:
        """The larger end of its motion, since a picture that is stretched on the way would blur."""
        under_way = self.legs and now < self.lands
        return max(self.laid.pose, self.legs[0].origin, key=lambda pose: pose.width) if under_way else self.laid.pose

    def faces_to_come(self, now: float) -> list[Face]:
        return [self.laid.face, *self.sides] if now < self.rests else []

    def snapshot(self, now: float) -> Snapshot:
        pose, face, narrow = self.pose(now), self.laid.face, 1.0
        if self.old_face and (share := self.flips.share(now)) < 1:
            face, narrow = self.old_face if share < 0.5 else face, abs(math.cos(math.pi * share))
        if self.tumbles.holds(now):
            pose, face = self._tumbled(pose, self.tumbles.share(now))
        if self.wobbles.holds(now):
            share = self.wobbles.share(now)
            pose = pose._replace(angle=pose.angle + 11 * math.sin(share * 3 * math.tau) * (1 - share))
        opacity = self.appears.share(now) * (1 - self.leaves.share(now) if self.leaves else 1)
        flying = any(leg.arc and leg.span.holds(now) for leg in self.legs)
        return Snapshot(pose, face, narrow, opacity, flying or self.tumbles.holds(now))

    def _tumbled(self, pose: Pose, share: float) -> tuple[Pose, Face]:
        slowing = 1 - (1 - share) ** 2
        bounce = abs(math.sin(share * 3 * math.pi)) * (1 - share) * 0.4
        face = self.sides[int(slowing * 9) % len(self.sides)] if self.sides and slowing < 0.92 else self.laid.face
        if self.steady:
            return pose, face
        grown = 1 + bounce / 2
        x, y, width, height, angle = pose
        return Pose(x, y - bounce * height, width * grown, height * grown, angle + 720 * slowing), face


def _smooth(share: float) -> float:
    return share * share * (3 - 2 * share)
