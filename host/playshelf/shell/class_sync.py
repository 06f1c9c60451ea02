"""Syncs with the class folder in the background, for as long as the window is open."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from playshelf.clock.protocols import Clock, Timer
from playshelf.problems import ContentError
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.sharing.classroom.sync import Outcome, Sync

log = logging.getLogger(__name__)

_EVERY = 20
_SOON = 0.5
_LAST_SECONDS = 4
"""How long quitting waits for the folder. What is not sent by then goes at the next start."""


class _Closing(Exception):
    pass


class ClassSync:
    """No timer runs on a computer that is in no class. `synced` is told of each outcome, on the main thread."""

    def __init__(self, clock: Clock, in_use: Callable[[], str], synced: Callable[[Outcome], object]) -> None:
        self._clock, self._in_use, self._synced = clock, in_use, synced
        self._sync: Sync | None = None
        self._timer: Timer | None = None
        self._is_wanted_again = self._is_closing = False
        self._deadline: float | None = None
        self.is_running = False
        self.outcome: Outcome | None = None
        """The latest, while this computer is in a class."""

    def start(self) -> None:
        """Syncs now, and from then on, if this computer is in a class."""
        if self._timer:
            self._timer.cancel()
        if self.is_running:
            self._is_wanted_again = True
        elif not self._is_closing:
            self.is_running, self._is_wanted_again = True, False
            self._clock.work(self._run, self._done, self._failed)

    def soon(self) -> None:
        """Something worth sending has happened, or someone has sat down who may have played elsewhere."""
        if self.outcome or self.is_running:
            self._next_in(_SOON)

    def _next_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.after(seconds, self.start)

    def _run(self) -> Outcome | None:
        from playshelf.sharing.classroom import membership

        if not membership.read():
            return None
        from playshelf.sharing.classroom.sync import NotInAClass, Sync

        self._sync = self._sync or Sync(self._in_use, self._step)
        with suppress(NotInAClass):
            return self._sync.run()
        return None

    def _step(self) -> None:
        if self._deadline is not None and time.monotonic() > self._deadline:
            raise _Closing

    def _done(self, outcome: Outcome | None) -> None:
        self.is_running, self.outcome = False, outcome
        if outcome or self._is_wanted_again:
            self._next_in(_SOON if self._is_wanted_again else _EVERY)
        if outcome:
            self._synced(outcome)

    def _failed(self, error: Exception) -> None:
        from playshelf.sharing.classroom.sync import Outcome

        if not isinstance(error, ContentError):
            log.error("The class could not be synced", exc_info=error)
            error = ContentError("Playshelf", _("Syncing failed. The log says why."))
        self._done(Outcome(problem=error))

    def close(self) -> None:
        """Sends the last game, unless the folder is slow."""

        def last() -> None:
            with suppress(_Closing, ContentError):
                self._run()

        self._is_closing, self._deadline = True, time.monotonic() + _LAST_SECONDS - 1
        if self.outcome or self._sync:
            (thread := threading.Thread(target=last, daemon=True)).start()
            thread.join(_LAST_SECONDS)
