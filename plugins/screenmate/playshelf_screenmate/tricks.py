"""The tricks, as ways to move any picture of a pet."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from playshelf import N_


@dataclass(frozen=True)
class Pose:
    """`across` and `up` are in the pet's own size. `turn` is in degrees about its middle, and `lean` about its feet."""

    across: float = 0
    up: float = 0
    turn: float = 0
    lean: float = 0
    wide: float = 1
    tall: float = 1

    def partly(self, share: float) -> Pose:
        """As a learner does it."""
        moves = (each * share for each in (self.across, self.up, self.turn, self.lean))
        return Pose(*moves, *(1 + (each - 1) * share for each in (self.wide, self.tall)))


@dataclass(frozen=True)
class Trick:
    title: str
    colour: str
    pose: Callable[[float], Pose]
    """By how far through it is, from 0 to 1."""
    still: Pose
    """How its button shows it."""


def _arch(way: float) -> float:
    return math.sin(math.pi * way)


def _smooth(way: float) -> float:
    return way * way * (3 - 2 * way)


def _hop(way: float) -> Pose:
    height = abs(_arch(way * 2))
    stretch = (height - 0.5) * 0.3 * min(1, _arch(way) * 4)
    return Pose(up=height * 0.5, wide=1 - stretch, tall=1 + stretch)


def _dance(way: float) -> Pose:
    swing = _arch(way * 4)
    return Pose(across=swing * 0.14, up=abs(swing) * 0.07, lean=swing * 20)


def _bow(way: float) -> Pose:
    low = min(1, _arch(way) * 1.4)
    return Pose(lean=-16 * low, wide=1 + 0.12 * low, tall=1 - 0.4 * low)


def _spin(way: float) -> Pose:
    return Pose(up=_arch(way) * 0.08, wide=math.cos(way * 4 * math.pi))


def _roll(way: float) -> Pose:
    return Pose(across=_arch(way) * 0.8, turn=_arch(way) * 360)


def _flip(way: float) -> Pose:
    return Pose(up=_arch(way) * 0.85, turn=-360 * _smooth(way))


TRICKS = {
    "hop": Trick(N_("Hop"), "#FFD966", _hop, Pose(up=0.22)),
    "spin": Trick(N_("Spin"), "#90CFFF", _spin, Pose(up=0.06, wide=-0.8)),
    "roll": Trick(N_("Roll over"), "#A9E08A", _roll, Pose(up=-0.1, turn=90)),
    "dance": Trick(N_("Dance"), "#FFB3D1", _dance, Pose(across=0.12, turn=20)),
    "bow": Trick(N_("Take a bow"), "#D4B5FA", _bow, Pose(up=-0.18, wide=1.1, tall=0.65)),
    "flip": Trick(N_("Somersault"), "#FFA877", _flip, Pose(turn=180, wide=0.9, tall=0.9)),
}
"""In the order in which they are learnt."""
