"""The end of a child's time: the warnings, and how long the goodbye waits for her game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playshelf.children.profiles import Child
from playshelf.children.time_limits import TimeLimits
from playshelf.shell.attendance.time_counter import TimeCounter
from playshelf.shell.attendance.warning import TimeWarning
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.lock.lock import Lock
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.shell.frame.visit import Visit

_WARNING_SECONDS = 180
_GRACE_SECONDS = 300
"""Of play beyond the limit, for the game to end in."""
_LAST_WARNING_SECONDS = 60
_RESULT_SECONDS = 10


@dataclass
class _Overtime:
    child: str
    since: float
    """By the counter."""
    game: Game | None
    warnings: int = 0
    ended: float | None = None
    """When the game did, by the clock."""


class LastMinutes:
    def __init__(self, limits: TimeLimits, prompts: Prompts, counter: TimeCounter) -> None:
        self._limits, self._stage, self._counter = limits, prompts.stage, counter
        self._warning = TimeWarning(prompts)
        self._warned: set[str] = set()
        self._overtime: _Overtime | None = None

    def is_goodbye(self, children: Sequence[Child], visit: Visit | None) -> bool:
        """Warns those who are near their limit, and gives whether the first of them, whose turn it is, must stop."""
        for child in children:
            if (left := self._limits.seconds_left(child)) > _WARNING_SECONDS:
                self._warned.discard(child.id)
            elif left > 0 and child.id not in self._warned:
                self._warned.add(child.id)
                self._warning.show(child, "🥱", _("Nearly time to stop."))
                break
        child, game = children[0], visit.session.game if visit else None
        if self._limits.seconds_left(child) > 0:
            self._overtime = None
        elif not (self._overtime and self._overtime.child == child.id):
            self._counter.stop()  # So that killing the program now wins no second last game.
            # More time may have been given in another window, or on another computer.
            self._overtime = (
                _Overtime(child.id, self._counter.seconds, game) if self._limits.has_run_out(child) else None
            )
        return self._overtime is not None and not self._waits(self._overtime, child, visit)

    def forget(self) -> None:
        """When her turn is over."""
        self._overtime = None
        self._warned.clear()
        self._warning.hide()

    def _waits(self, overtime: _Overtime, child: Child, visit: Visit | None) -> bool:
        dialogs, clock = self._stage.dialogs, self._counter.clock
        if any(isinstance(dialog, Lock | Progress) for dialog in dialogs):
            return True
        grace = overtime.since + _GRACE_SECONDS - self._counter.seconds
        if grace <= 0 or (visit and (visit.was_refused_a_game or visit.session.game is not overtime.game)):
            return False
        if visit and visit.session.playing:
            if overtime.warnings < (due := 1 + (grace <= _LAST_WARNING_SECONDS)):
                overtime.warnings = due
                self._warning.show(child, "🌙", _("Time to finish.") if due == 1 else _("Nearly time to stop."))
            return True
        if visit and overtime.game and overtime.ended is None:
            overtime.ended = clock.now
            clock.after(_RESULT_SECONDS, lambda: None)
        admiring = visit and overtime.ended is not None and clock.now < overtime.ended + _RESULT_SECONDS - 1e-3
        return bool(admiring or dialogs)
