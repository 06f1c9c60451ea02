"""Enters in the journal what happens in a session's games: answers, hints, and how each one ends."""

from __future__ import annotations

from functools import partial
from typing import Any

from playshelf.children.eras import era_now
from playshelf.children.events import ANSWER, CREDIT, HINT, LEFT, LOST, WON
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.scoreboard import as_score
from playshelf.clock.protocols import Clock
from playshelf.contract.spec import ScoreTable
from playshelf.play.game_tally import GameTally
from playshelf.play.outcome import Outcome
from playshelf.play.work_in_play import WorkInPlay
from playshelf.turns import Seat

_POINTS_FOR_A_LEVEL = 10
_LONGEST_ITEM = 200


class GameLog:
    """Nothing is entered before `begin`, which a trial never calls. The end of a game is on the disk at once."""

    def __init__(
        self, household: Household, child: Child, activity: str, clock: Clock, game_clock: Clock, tally: GameTally
    ) -> None:
        self._tally = tally
        self._household, self._journal, self._child, self._activity = household, household.journal, child, activity
        self._clock, self._game_clock = clock, game_clock
        self.work = WorkInPlay(household, child, game_clock)
        self._game = ""
        """The id of the one that is being played."""
        self._level, self._since = 0, 0.0
        self._was_used = False
        self._eras: dict[str, int] = {}

    def is_over(self, game: str) -> bool:
        return any(self._journal.find(kind, activity=self._activity, item=game, most=1) for kind in (WON, LOST))

    def begin(self, game: str, level: int) -> None:
        self._game, self._level, self._since, self._was_used = game, level, self._game_clock.now, False
        self.expect(self._child)

    def expect(self, child: Child) -> None:
        """She may give answers, so her era is looked up, once and off the main thread."""
        if child.id not in self._eras:
            self._eras[child.id] = 0
            self._clock.work(partial(era_now, self._journal, child.id), partial(self._eras.__setitem__, child.id))

    def answer(self, item: str, right: bool, seat: Seat | None, **facts: object) -> None:
        """It counts after the win too, since a child may go on."""
        if not isinstance(item, str) or not item.strip():
            raise ValueError(f"An answer's item is the text that was asked, not {item!r}")
        if child := self._seated(seat) if seat else self._child:
            self.expect(child)
            facts |= {"era": era} if (era := self._eras[child.id]) else {}
            item = " ".join(item.split())[:_LONGEST_ITEM]
            self._note_soon(ANSWER, child, item, int(bool(right)), **facts)
            if self._level and child.id == self._child.id:
                self._tally.answer(item, bool(right))

    def hint(self) -> None:
        self._tally.hints += 1
        self._note_soon(HINT, self._child, self._game, 0)

    def credit(self, child: Child, points: int) -> None:
        self._journal.note(CREDIT, child=child.id, activity=self._activity, level=self._level, value=int(points))
        self._save_with_the_end()

    def score(self, child: Child, table: ScoreTable, level: int, value: float) -> None:
        self._household.scoreboard.note(self._activity, table, level, value, child)
        self._save_with_the_end()

    def _save_with_the_end(self) -> None:
        """The game may be about to end. Saved before that, they would be given again if a kill left it waiting."""
        if self._game:
            self._clock.after(0, self._journal.save)
        else:
            self._journal.save()

    def leave(self, *, was_begun: bool) -> None:
        """The game stops short of its end. One that was only looked at leaves no record."""
        if self._game and (was_begun or self._was_used):
            self._note_end(LEFT, self._child, 0)
        self._game = ""
        self._journal.save()

    def finish(self, outcome: Outcome, table: ScoreTable | None) -> None:
        """A waiting game that another copy of the program has finished meanwhile is not counted again."""
        if self._game and not self.is_over(self._game):
            points = _POINTS_FOR_A_LEVEL * self._level
            if not outcome.standings:
                self._give_sticker(self._child, outcome)
            if standings := outcome.standings:
                for number in standings.here:
                    if child := self._seated(standings.seats[number]):
                        won = number in standings.winners
                        self._note_end(WON if won else LOST, child, points if won else 0)
                        self.work.note_done([child])  # Against others, playing to the end is what can be asked.
                        self._give_sticker(child, outcome)
            elif outcome.won and table and outcome.score is not None:
                score = as_score(outcome.score)
                self._note_end(WON, self._child, points if table.lower_is_better else round(score))
                outcome.entry = self._household.scoreboard.enter(self._activity, table, self._level, score, self._child)
            else:
                self._note_end(WON if outcome.won else LOST, self._child, points if outcome.won else 0)
            self.work.note_done([self._child] if outcome.won and not standings else [])
        self._game = ""
        self._journal.save()

    def _give_sticker(self, child: Child, outcome: Outcome) -> None:
        """For a game that was played to its end, won or lost."""
        sticker = self._household.stickers.give(child, self._activity)
        if child.id == self._child.id:
            outcome.sticker = sticker

    def _seated(self, seat: Seat) -> Child | None:
        return self._household.children.named(seat.name) if seat.human else None

    def _note_end(self, kind: str, child: Child, score: int) -> None:
        """`seconds` are those of this sitting, without the time under dialogs."""
        seconds = round(self._game_clock.now - self._since)
        self._journal.note(
            kind,
            child=child.id,
            activity=self._activity,
            level=self._level,
            item=self._game,
            value=score,
            seconds=seconds,
        )

    def _note_soon(self, kind: str, child: Child, item: str, value: int, **facts: Any) -> None:
        """Saves off the main thread, so that a click never waits for the disk."""
        if self._level:
            self._was_used = True
            note = partial(self._journal.note, kind, child=child.id, activity=self._activity, level=self._level)
            event = note(item=item, value=value, **facts)
            self._clock.work(partial(self._journal.save, event), lambda _saved: None)
