"""How a game ended."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.children.scoreboard import Entry
from playshelf.turns import Match, Seat, Sitting


@dataclass(frozen=True)
class Standings:
    """How a game of several seats ended. `here` are those that people play at this screen."""

    seats: Sequence[Seat]
    here: Sequence[int]
    winners: Sequence[int]
    totals: Sequence[int]
    lower_is_better: bool

    @classmethod
    def of(cls, game: Match[Any, Any] | Sitting) -> Standings:
        sitting = game if isinstance(game, Sitting) else Sitting(game)
        return cls(sitting.seats, sitting.here, sitting.step.winners, sitting.step.totals, sitting.lower_is_better)


@dataclass(kw_only=True)
class Outcome:
    won: bool
    score: float | None = None
    standings: Standings | None = None
    sticker: str = ""
    """What it earned the child who is playing."""
    was_celebrated: bool = False
    entry: Entry | None = None
    """Its line in the high scores, if it got one."""
