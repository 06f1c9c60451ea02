"""The time that a game has taken."""

from __future__ import annotations

from playshelf.clock.protocols import Clock


class Stopwatch:
    """It reads the activity's clock, and so stands still under dialogs."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started = 0.0
        self._stopped: float | None = 0.0

    @property
    def running(self) -> bool:
        return self._stopped is None

    @property
    def seconds(self) -> float:
        return self._clock.now - self._started if self._stopped is None else self._stopped

    def start(self, seconds: float = 0) -> None:
        self._started, self._stopped = self._clock.now - seconds, None

    def stop(self) -> None:
        self._stopped = self.seconds
