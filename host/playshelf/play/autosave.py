"""Watches the game being played, and saves it whenever its state has changed."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Sequence
from dataclasses import replace

from playshelf.clock.protocols import Clock, Timer
from playshelf.contract.activity import Activity
from playshelf.play.saved_game import SavedGame, SaveSlot, new_game_id
from playshelf.play.stopwatch import Stopwatch
from playshelf.translation import language

log = logging.getLogger(__name__)

SLOTS = 8
"""So many games wait for one child in one activity."""
_EVERY = 0.5
_PONDERING = 20


class Autosave:
    """A game that is still as it was dealt takes no other's place, so looking into a new one costs nothing."""

    def __init__(self, slots: Sequence[SaveSlot], activity: Activity, stopwatch: Stopwatch, clock: Clock) -> None:
        self._slots, self._activity, self._stopwatch, self._clock = slots, activity, stopwatch, clock
        self._slot = slots[0]
        self.fills_slot = False
        """The slot holds the game being played."""
        self.fault: RuntimeError | None = None
        """Why the state could not be had, the last time that it was asked for. The child plays on."""
        self._game: SavedGame | None = None
        self._taken_up: SavedGame | None = None
        self._seen: str | None = None
        self._looked = 0.0
        self._wake: Timer | None = None

    @property
    def waiting(self) -> list[SavedGame]:
        """The one that was last played comes first."""
        games = [slot.game for slot in self._slots if not (self.fills_slot and slot is self._slot)]
        return sorted((game for game in games if game and game.fits), key=lambda game: -game.played_at)

    def watch(self, game: SavedGame) -> None:
        """Before it is dealt, since it may end at once. It is its slot's own if it was taken up."""

        def worth(slot: SaveSlot) -> tuple[bool, bool, bool, float]:
            """Its own slot is best, then that of the game it replaces, then an empty one, then the oldest."""
            if (held := slot.game) is None:
                return True, True, False, 0
            is_replaced = held.fits and held.choice == game.choice and held.step in ("", game.step)
            return held is not game, not is_replaced, held.fits, held.played_at

        self._slot = min(self._slots, key=worth)
        self.fills_slot = game is self._slot.game
        self._game, self._taken_up = game, game if self.fills_slot else None

    def note_state(self) -> None:
        """Once it has been dealt."""
        self._seen = self._state() if self._game else None

    def keep_up(self) -> None:
        """After anything may have changed. No timer runs while nothing happens."""
        if self._game is None:
            return
        if (wait := self._looked + _EVERY - self._clock.now) < 1e-4:
            self.save()
        elif self._wake is None:
            self._wake = self._clock.after(wait, lambda: setattr(self, "_wake", None))

    def save(self, *, with_clock: bool = False) -> None:
        """The clock alone is no change, or a child who sits and thinks would keep the disk busy."""
        self._looked = self._clock.now
        if self._game is None or (state := self._state()) is None:
            return
        if state != self._seen or (with_clock if self.fills_slot else self._is_begun):
            self._seen, self.fills_slot, seconds = state, True, self._stopwatch.seconds
            # Later than all the others, even if the clock was set back.
            played_at = max(time.time(), *(slot.game.played_at + 0.001 if slot.game else 0 for slot in self._slots))
            self._game = game = replace(self._game, saves=self._game.saves + 1)
            self._slot.keep(replace(game, seconds=seconds, state=state, played_at=played_at, crashed=False))

    @property
    def _is_begun(self) -> bool:
        """A child may search a puzzle for minutes before the first move. That counts, if it displaces no other."""
        pondered = self._stopwatch.running and self._stopwatch.seconds > _PONDERING and self._slot.game is None
        return self._activity.under_way or pondered

    def put_aside(self) -> None:
        """The game stops being played, and waits."""
        try:
            self.save(with_clock=True)
        finally:
            self._game, self._taken_up, self.fills_slot = None, None, False
            self._slot.flush()

    def forget(self, *, go_on: bool = False) -> None:
        """The game is over. With `go_on`, what the child does in it afterwards is saved again."""
        game, self._game = self._game, None
        if self.fills_slot:
            self.fills_slot = False
            self._slot.empty()
        if game and go_on:
            self._clock.after(0, lambda: self._watch_on(game))

    def _watch_on(self, game: SavedGame) -> None:
        if self._game is None:
            self.watch(replace(game, id=new_game_id()))
            self.note_state()

    def set_aside(self, game: SavedGame) -> None:
        """It could not be taken up, so it is offered no more in this language."""
        self._game, self.fills_slot = None, False
        for slot in self._slots:
            if slot.game is game:
                slot.keep(replace(game, unfit_in=(*game.unfit_in, language())))

    def after_a_fault(self) -> None:
        """What was last saved stays. If it fails twice as it is taken up, it is likely to be the cause."""
        self._game = None
        if (game := self._taken_up) and game is self._slot.game:
            if game.crashed:
                self.set_aside(game)
            else:
                self._slot.keep(replace(game, crashed=True))

    def _state(self) -> str | None:
        earlier, self.fault = self.fault, None
        try:
            state = self._activity.saved_state()
            return None if state is None else json.dumps(dict(state))
        except Exception as error:
            self.fault = RuntimeError(f"{type(self._activity).__name__}.saved_state gave no plain data: {error!r}")
            self.fault.__cause__ = error
            if not earlier:
                log.exception("%s", self.fault)
            return None
