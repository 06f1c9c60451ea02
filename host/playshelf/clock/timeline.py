"""The clock behind timers, tweens and background work. It moves only when told to, so tests never sleep."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from playshelf.clock.protocols import Ease, Result
from playshelf.clock.workers import Workers, raise_again

_EASES: dict[str, Callable[[float], float]] = {
    "even": lambda t: t,
    "smooth": lambda t: t * t * (3 - 2 * t),
    "in": lambda t: t * t,
    "out": lambda t: 1 - (1 - t) ** 3,
    "spring": lambda t: 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
}


@dataclass(eq=False)
class _Timer:
    owner: dict[_Timer, None]
    due: float
    call: Callable[[], object] | None
    interval: float | None = None

    def cancel(self) -> None:
        self.owner.pop(self, None)

    def show(self, now: float) -> None:
        """Brings what it animates up to date."""

    def needed_at(self, now: float) -> float:
        return self.due


class _EachFrame(_Timer):
    def needed_at(self, now: float) -> float:
        return now


@dataclass(eq=False, kw_only=True)
class _Tween(_Timer):
    target: object
    start: float
    ease: Callable[[float], float]
    ends: dict[str, float]
    begins: dict[str, float] = field(default_factory=dict)

    def show(self, now: float) -> None:
        if now < self.start:
            return
        share = self.ease((now - self.start) / (self.due - self.start)) if now < self.due else None
        for name, end in self.ends.items():
            begin = self.begins.setdefault(name, getattr(self.target, name))
            setattr(self.target, name, end if share is None else begin + (end - begin) * share)

    def needed_at(self, now: float) -> float:
        return self.start


class Timeline:
    """Implements `Clock`. A branch runs with its parent, but can be paused, cleared and closed by itself."""

    def __init__(self, workers: Workers) -> None:
        self.now = 0.0
        self.paused = False
        self._workers = workers
        self._timers: dict[_Timer, None] = {}
        self._tweens: dict[tuple[int, str], _Tween] = {}
        self._lasting: set[_Timer] = set()
        self._branches: list[Timeline] = []
        self._closed = False

    def after(self, seconds: float, call: Callable[[], object]) -> _Timer:
        return self._add(_Timer(self._timers, self.now + max(seconds, 1e-6), call))

    def every(self, seconds: float, call: Callable[[], object]) -> _Timer:
        if seconds <= 0:
            return self._add(_EachFrame(self._timers, math.inf, call))
        return self._add(_Timer(self._timers, self.now + seconds, call, seconds))

    def tween(
        self,
        target: object,
        seconds: float,
        *,
        ease: Ease = "smooth",
        delay: float = 0.0,
        then: Callable[[], object] | None = None,
        **values: float,
    ) -> _Timer:
        if ease not in _EASES:
            raise ValueError(f"There is no ease {ease!r}. Choose from: {', '.join(_EASES)}")
        start = self.now + delay
        due = start + max(seconds, 1e-6)
        tween = _Tween(self._timers, due, then, target=target, start=start, ease=_EASES[ease], ends=values)
        for name in values:
            getattr(target, name)  # A misspelt attribute fails here, where the traceback shows the caller.
            if earlier := self._tweens.get((id(target), name)):
                earlier.ends.pop(name, None)
                if not earlier.ends:
                    earlier.cancel()
            self._tweens[id(target), name] = tween
        return self._add(tween)

    def work(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> _Timer:
        timer = self._add(_Timer(self._timers, math.inf, None))

        def hand_over(call: Callable[[], object]) -> None:
            timer.call, timer.due = call, self.now

        def run() -> Callable[[], object]:
            if timer not in self._timers:
                return timer.cancel
            try:
                return partial(hand_over, partial(then, job()))
            except BaseException as error:
                handler = failed if failed and isinstance(error, Exception) else raise_again
                return partial(hand_over, partial(handler, error))  # type: ignore[arg-type]

        self._workers.start(run, urgent=True)
        return timer

    def branch(self) -> Timeline:
        self._branches.append(branch := Timeline(self._workers))
        return branch

    def make_lasting(self) -> None:
        """What is running now will outlast `clear`."""
        self._lasting = set(self._timers)

    def clear(self) -> None:
        for timer in self._timers.keys() - self._lasting:
            timer.cancel()

    def close(self) -> None:
        self._closed = True
        self._lasting.clear()
        self._timers.clear()
        self._tweens.clear()
        for branch in self._branches:
            branch.close()

    def __len__(self) -> int:
        """How many timers are running, in branches too."""
        return len(self._timers) + sum(map(len, self._branches))

    def wait(self) -> float:
        """The seconds until something happens: 0 during an animation, and infinite when nothing will."""
        if self.paused:
            return math.inf
        own = min((timer.needed_at(self.now) for timer in self._timers), default=math.inf) - self.now
        return max(0.0, min([own, *(branch.wait() for branch in self._branches)]))

    def is_due_within(self, seconds: float) -> bool:
        own = any(timer.due <= self.now + seconds for timer in self._timers)
        return not self.paused and (own or any(branch.is_due_within(seconds) for branch in self._branches))

    def advance(self, seconds: float) -> None:
        if self.paused:
            return
        end = self.now + seconds
        for branch in list(self._branches):
            branch.advance(seconds)
        self._branches = [branch for branch in self._branches if not branch._closed]
        while not self.paused and (due := [timer for timer in self._timers if timer.due <= end]):
            self._fire(min(due, key=lambda timer: timer.due), end)
        if self.paused:
            return
        self.now = end
        for timer in list(self._timers):
            timer.show(end)
            if isinstance(timer, _EachFrame) and timer.call and timer in self._timers:
                timer.call()
        self._tweens = {key: tween for key, tween in self._tweens.items() if tween in self._timers}

    def _fire(self, timer: _Timer, end: float) -> None:
        self.now = max(self.now, timer.due)
        timer.show(self.now)
        if timer.interval is None:
            timer.cancel()
        else:
            # After a long stall, a repeating timer skips what it missed instead of running it all at once.
            timer.due = max(timer.due + timer.interval, end - 1.0)
        if timer.call:
            timer.call()

    def _add(self, timer: _Timer) -> _Timer:
        if not self._closed:
            self._timers[timer] = None
        return timer
