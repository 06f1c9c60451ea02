"""A game as one screen sees it. A screen that is written for a `Sitting` serves for network play too."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.turns.match import Match, Played
from playshelf.turns.rules import Seat


@dataclass(frozen=True, kw_only=True)
class Step:
    """How things stand after a move or a deal, with no more in it than the seats at this screen may know."""

    views: Mapping[int, Any]
    """By seat, for those played here. Where computers play alone it holds the first seat's."""
    to_move: int | None
    moves: Sequence[Any]
    """The legal ones, if the seat to move is played here."""
    round: int
    turn: int
    scores: Sequence[int]
    """In this round."""
    totals: Sequence[int]
    over: bool = False
    winners: Sequence[int] = ()
    mover: int | None = None
    """Who just moved. None after a deal, and for a game that is taken up or joined again."""
    ends_turn: bool = False


class Sitting:
    """Set `changed`, and show `step`. Then pass clicks to `play`, and call `go_on` once the screen has caught up."""

    def __init__(self, match: Match[Any, Any]) -> None:
        self.match: Match[Any, Any] | None = match
        """None for a guest, who may not know the deal."""
        self.seats: Sequence[Seat] = match.seats
        self.here: Sequence[int] = [number for number, seat in enumerate(match.seats) if seat.human]
        """The seats that people play at this screen."""
        self.lower_is_better = match.rules.lower_is_better
        self.changed: Callable[[Step], object] = lambda _step: None
        self.step = step_for(match, self.here)

    networked = False

    @property
    def sets_pace(self) -> bool:
        """Whether a computer's move or a new round is next, and waits for this screen's `go_on`. False for a guest."""
        return self.match is not None and (self.step.to_move is None or not self.seats[self.step.to_move].human)

    def play(self, move: Any) -> None:
        """A move that is not among `step.moves`, as after a double click, is passed over."""
        if self.match and move in self.step.moves:
            self._tell(self.match.play(move))

    def go_on(self) -> None:
        """Lets a computer move, or starts the next round. It does nothing where a person is to move."""
        if self.match is None or self.match.over:
            return
        if self.match.to_move is None:
            self.match.next_round()
            self._tell(None)
        elif (move := self.match.computer_move()) is not None:
            self._tell(self.match.play(move))

    def close(self) -> None:
        """Gets up from a network game. Leaving the activity does so too."""

    def _tell(self, played: Played[Any, Any] | None) -> None:
        assert self.match
        self.step = step_for(self.match, self.here, played)
        self.changed(self.step)


def step_for(match: Match[Any, Any], seats: Sequence[int], played: Played[Any, Any] | None = None) -> Step:
    """The move itself is left out, since it may be a secret. A view says what is known of it."""
    return Step(
        views={seat: match.view(seat) for seat in seats or [0]},
        to_move=match.to_move,
        moves=tuple(match.legal_moves()) if match.to_move in seats else (),
        round=match.round,
        turn=match.turn,
        scores=tuple(match.rules.scores(match.state)),
        totals=tuple(match.totals),
        over=match.over,
        winners=tuple(match.winners),
        mover=played.seat if played else None,
        ends_turn=bool(played and played.ends_turn),
    )
