"""The tricks, as ways to move any picture of a pet."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from playshelf import N_

BALL = 0.4
"""The height of the ball that it dances on, in its own."""


@dataclass(frozen=True)
class Pose:
    """`across` and `up` are in the pet's own size. `turn` is in degrees about its middle, and `lean` about its feet."""

    across: float = 0
    up: float = 0
    turn: float = 0
    lean: float = 0
    wide: float = 1
    tall: float = 1
    faces: int = 0
    """1 for right, -1 for left, or 0 as it stands."""
    prop: str = ""
    way: float = 0
    """How far through the trick its prop is."""

    def partly(self, share: float) -> Pose:
        """As a learner does it."""
        moves = (each * share for each in (self.across, self.up, self.turn, self.lean))
        across, up, turn, lean = moves
        return replace(self, across=across, up=up, turn=turn, lean=lean, prop="")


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
    """Through a hoop, and back."""
    faces, across, turn = 1 if way < 0.5 else -1, -_arch(way * 4) * 0.12, -_arch(way * 4) * 20
    return Pose(across * faces, abs(_arch(way * 2)) * 0.42, turn * faces, faces=faces, prop="hoop", way=way)


def _dance(way: float) -> Pose:
    swing, up = _arch(way * 4), min(1, _arch(way) * 3) * BALL
    return Pose(across=swing * 0.2, up=up, lean=-swing * 14, prop="ball", way=way)


def _bow(way: float) -> Pose:
    """It rears up, and then nods forward."""
    lean = -24 * _arch(way / 0.3) if way < 0.3 else 30 * min(1, _arch((way - 0.3) / 0.7) * 1.5)
    return Pose(up=abs(lean) / 330, lean=lean, faces=1, prop="roses", way=way)


def _spin(way: float) -> Pose:
    """Up on its hind legs, it faces each way in turn."""
    side, risen = math.cos(way * 6 * math.pi), min(1, _arch(way) * 3)
    faces = 1 if side > 0 else -1
    wide = 0.85 + 0.15 * abs(side)
    return Pose(up=risen * 0.14, turn=-28 * risen * faces, wide=wide, faces=faces, prop="whirl", way=way)


def _roll(way: float) -> Pose:
    return Pose(across=_arch(way) * 0.8, turn=_arch(way) * 360, prop="dust", way=way)


def _flip(way: float) -> Pose:
    return Pose(-_arch(way * 2) * 0.3, _arch(way) * 0.75, 360 * _smooth(way), faces=1, prop="rainbow", way=way)


TRICKS = {
    "hop": Trick(N_("Hop"), "#FFD966", _hop, Pose(up=0.22)),
    "spin": Trick(N_("Spin"), "#90CFFF", _spin, Pose(turn=28, wide=-1)),
    "roll": Trick(N_("Roll over"), "#A9E08A", _roll, Pose(up=-0.1, turn=90)),
    "dance": Trick(N_("Dance"), "#FFB3D1", _dance, Pose(across=0.12, turn=-16)),
    "bow": Trick(N_("Take a bow"), "#D4B5FA", _bow, Pose(turn=32)),
    "flip": Trick(N_("Somersault"), "#FFA877", _flip, Pose(turn=180, wide=0.9, tall=0.9)),
}
"""In the order in which they are learnt."""
