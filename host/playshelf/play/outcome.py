"""How a game ended, and entering that in the child's record and the high scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.scoreboard import Entry
from playshelf.contract.spec import ScoreTable
from playshelf.turns import Match, Seat, Sitting

_POINTS_FOR_A_LEVEL = 10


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
    entry: Entry | None = None
    """Its line in the high scores, if it got one."""

    def record(self, household: Household, child: Child, activity: str, level: int, table: ScoreTable | None) -> None:
        points = _POINTS_FOR_A_LEVEL * level if self.won else 0
        if standings := self.standings:
            for number, seat in enumerate(standings.seats):
                if number in standings.here and (seated := household.children.named(seat.name)):
                    won = number in standings.winners
                    household.children.count(seated, activity, won=won, score=points if won else 0)
            return
        if self.won and table and self.score is not None:
            self.entry = household.scoreboard.enter(activity, table, level, self.score, child)
            points = points if table.lower_is_better else round(self.score)
        household.children.count(child, activity, won=self.won, score=points)
