"""Turns the arrow keys into motion: a tap is one step, and a held key glides."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType

from playshelf.clock.protocols import Clock, Timer

ARROWS: Mapping[str, tuple[int, int]] = MappingProxyType(
    {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
)
"""The way that each arrow key points, across and down."""
_TAP_SECONDS = 0.18
_START = 0.25
_SECONDS_TO_SPEED = 0.7


class Steering:
    """Calls `move` with each distance across and down: `step` for a tap, and up to `speed` a second while held."""

    def __init__(self, clock: Clock, move: Callable[[float, float], None], *, step: float, speed: float) -> None:
        self._clock, self._move, self._step, self._speed = clock, move, step, speed
        self._held: set[str] = set()
        self._glide: Timer | None = None
        self._since = self._moved_until = 0.0

    def key(self, name: str) -> None:
        """Call it from the activity's `key`. Other keys than the arrows do nothing."""
        if name not in ARROWS:
            return
        if self._glide is None:
            self._glide = self._clock.every(0, self._go_on)
            self._since = self._moved_until = self._clock.now + _TAP_SECONDS
        self._held.add(name)
        self._move(ARROWS[name][0] * self._step, ARROWS[name][1] * self._step)

    def key_up(self, *names: str) -> None:
        """Call it from the activity's `key_up`."""
        self._held -= set(names)
        if self._glide and not self._held:
            self._glide.cancel()
            self._glide = None

    def _go_on(self) -> None:
        if (seconds := (now := self._clock.now) - self._moved_until) > 0:
            self._moved_until = now
            speed = self._speed * min(1, _START + (1 - _START) * (now - self._since) / _SECONDS_TO_SPEED)
            dx, dy = (sum(ARROWS[name][axis] for name in self._held) for axis in (0, 1))
            self._move(dx * speed * seconds, dy * speed * seconds)
