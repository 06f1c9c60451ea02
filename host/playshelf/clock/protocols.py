"""What a clock offers. `timeline` is the one that runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

Ease = Literal["smooth", "even", "in", "out", "spring"]
"""How a tween gathers and loses speed. "spring" goes a little too far, and comes back."""
Result = TypeVar("Result")


class Timer(Protocol):
    """Something that the clock will do."""

    def cancel(self) -> None:
        """Stops it. Cancelling one that has ended does nothing."""


class Clock(Protocol):
    """Time in seconds. An activity's clock stands still under dialogs."""

    @property
    def now(self) -> float:
        """The present time. Only differences mean anything."""

    def after(self, seconds: float, call: Callable[[], object]) -> Timer:
        """Calls it once, unless it is cancelled first."""

    def every(self, seconds: float, call: Callable[[], object]) -> Timer:
        """With 0 seconds, before every frame."""

    def tween(
        self,
        target: object,
        seconds: float,
        *,
        ease: Ease = "smooth",
        delay: float = 0.0,
        then: Callable[[], object] | None = None,
        **values: float,
    ) -> Timer:
        """Glides attributes of `target` to `values`, taking them over from any earlier tween."""

    def work(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> Timer:
        """Runs a slow job on another thread, and hands its result or its exception over on this one."""
