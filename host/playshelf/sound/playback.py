"""One playing of one sound, as the mixer and its output both see it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.contract.sound import Channel
    from playshelf.sound.library import Playable
    from playshelf.sound.microphone import Take

PATIENCE = 0.5
"""Seconds after which an effect that has not started no longer belongs to what caused it."""
SHORTEST_FADE = 0.03
"""A wave that is cut off more quickly than this clicks."""


class Output(Protocol):
    """Where a mixer's sound goes. No method waits for a device or raises because of one."""

    def now(self) -> float: ...

    def wake(self) -> None: ...

    def start(self, playback: Playback) -> None:
        """Calls `playback.begin` when the sound starts, or stops it if it cannot."""

    def refresh(self) -> None:
        """Some playback's gain has changed, or it was stopped."""

    def listen(self) -> Take:
        """Opens the microphone that goes with it."""

    def close(self) -> None: ...


class Playback:
    """The contract's `Playing`.

    It holds moments rather than states, so that `playing` is right even while the device is stuck or absent.
    Each attribute is replaced whole, which lets the sound thread read them without a lock.
    """

    def __init__(
        self, output: Output, sound: Playable, *, channel: Channel, volume: float, loop: bool, owner: object
    ) -> None:
        self.sound = sound
        self.channel = channel
        self.volume = volume
        self.loop = loop
        self.loop_from = 0.0
        self.replacing: Playback | None = None
        """Plays on until this one begins, so that there is no gap."""
        self.owner = owner
        self.channel_gain = 1.0
        self.ends = output.now() + PATIENCE if channel == "effects" and not loop else math.inf
        self._output = output
        self._stopped = math.inf
        self._fade: tuple[float, float, float] | None = None
        self._run: tuple[float, float] | None = None
        self._rises_from = -math.inf

    @property
    def playing(self) -> bool:
        return self._output.now() < min(self.ends, self._stopped)

    @property
    def progress(self) -> float:
        if self._run is None:
            replacing = self.replacing
            return replacing.progress if replacing else 0.0
        began, seconds = self._run
        at = self._output.now() - began
        if self.loop and at >= seconds > self.loop_from:
            at = self.loop_from + (at - seconds) % (seconds - self.loop_from)
        return min(1.0, at / seconds) if seconds else 1.0

    def rising(self, now: float) -> bool:
        """Whether it is still fading in over the sound that it replaced."""
        return now < self._rises_from + SHORTEST_FADE

    @property
    def fading(self) -> bool:
        return self._fade is not None

    @property
    def silent_from(self) -> float:
        """When the fade reaches silence."""
        return self._fade[1] if self._fade else math.inf

    def set_volume(self, volume: float) -> None:
        self.volume = min(1.0, max(0.0, volume))
        self._output.refresh()

    def stop(self, fade: float = 0.0) -> None:
        now = self._output.now()
        fade = max(0.0, fade)
        if replacing := self.replacing:
            replacing.stop(fade)
        if now + fade >= self._stopped:
            return
        self._stopped = now + fade
        self._fade = (now, now + max(fade, SHORTEST_FADE), self._faded(now))
        self._output.refresh()

    def begin(self, seconds: float) -> None:
        now, skipped = self._output.now(), self.progress * seconds
        if self.loop_from >= seconds:
            self.loop_from = 0.0
        self._run = now - skipped, seconds
        self.ends = math.inf if self.loop and seconds else now + seconds - skipped
        if replaced := self.replacing:
            replaced.stop()
            self.replacing, self._rises_from = None, now

    def gain(self, now: float) -> float:
        risen = min(1.0, max(0.0, (now - self._rises_from) / SHORTEST_FADE))
        return self.volume * self.channel_gain * risen * self._faded(now)

    def _faded(self, now: float) -> float:
        if self._fade is None:
            return 1.0
        start, end, level = self._fade
        return level * min(1.0, max(0.0, 1 - (now - start) / (end - start)))
