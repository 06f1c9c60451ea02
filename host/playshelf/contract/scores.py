"""An activity's high scores and records."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.contract.spec import ScoreTable
    from playshelf.turns import Seat


@dataclass(frozen=True, kw_only=True)
class Score:
    """One line of a table of high scores."""

    value: float
    name: str
    picture: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """How a child with a profile has done in this activity. `points` is the sum of all that `Scores.credit` gave."""

    name: str
    picture: str
    played: int
    won: int
    points: int


class Scores(Protocol):
    """This activity's high scores, and the time that the game has taken."""

    seconds: float
    """The time on the clock. Set it when a saved game is taken up."""

    def declare(self, table: ScoreTable) -> None:
        """Makes this the table of the game being played, whether or not the spec lists it."""

    def top(self) -> Sequence[Score]:
        """The table of the game being played, best first."""

    def enter(self, seat: Seat, score: float) -> None:
        """Enters a score in that table under this seat's name, for a game that ends with `Host.announce`."""

    def credit(self, seat: Seat, points: int) -> None:
        """Adds to the points of the child with this seat's name, if there is one."""

    def records(self) -> Sequence[Record]:
        """How each child with a profile has done."""

    def show(self) -> None:
        """Opens the tables, as the Scores button does."""

    def penalty(self, seconds: float) -> None:
        """Adds to the time on the clock, visibly."""
