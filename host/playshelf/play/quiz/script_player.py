"""Runs a generator that acts something out, waiting for the time or the speech that it yields."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playshelf.clock.protocols import Timer
    from playshelf.contract.host import Host
    from playshelf.play.quiz.question import Script

_SHORTEST_LINE = 0.55
"""With no voice, a line still takes long enough for what goes with it to be seen."""
_LONGEST_LINE = 8.0
"""The voice does not report a line that was cut off."""


class ScriptPlayer:
    """One script at a time. A new one drops the last."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._script: Script | None = None
        self._then: Callable[[], object] = lambda: None
        self._timer: Timer | None = None
        self._beat = 0

    @property
    def running(self) -> bool:
        return self._script is not None

    def play(self, script: Script, then: Callable[[], object]) -> None:
        self._script, self._then = script, then
        self.step()

    def finish(self) -> None:
        """Does the rest at once, and says none of it."""
        self._host.voice.stop()
        for _beat in self._script or ():
            pass
        self.step()

    def step(self) -> None:
        """Goes on without waiting any longer."""
        self._beat += 1
        if self._timer:
            self._timer.cancel()
        if self._script is None:
            return
        clock, beat = self._host.clock, next(self._script, None)
        if beat is None:
            self._script = None
            self._then()
        elif isinstance(beat, int | float):
            self._timer = clock.after(beat, self.step)
        else:
            self._timer = clock.after(_LONGEST_LINE, self.step)
            then = partial(self._said, self._beat, clock.now)
            if callable(beat):
                beat(then)
            else:
                self._host.voice.say(*([beat] if isinstance(beat, str) else beat), then=then)

    def _said(self, beat: int, since: float) -> None:
        if beat == self._beat and self._timer:
            self._timer.cancel()
            self._timer = self._host.clock.after(max(0, since + _SHORTEST_LINE - self._host.clock.now), self.step)
