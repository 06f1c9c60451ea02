"""Threads for slow jobs, whose results are handed back to the main thread."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from functools import partial

# A job does its slow part on a worker, and returns what is then to be done on the main thread.
Job = Callable[[], Callable[[], object]]

_THREADS = 3
_IDLE_SECONDS = 5.0
_NICENESS = 10


class Workers:
    """The threads are daemons, unlike concurrent.futures', so that closing the window never waits for a decoder."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.wake = wake
        self._changed = threading.Condition()
        self._waiting: deque[tuple[Job, bool]] = deque()
        self._finished: deque[Callable[[], object]] = deque()
        self._threads = 0
        self._unfinished = 0
        self._urgent = 0

    def start(self, job: Job, *, urgent: bool = False, ahead: bool = False) -> None:
        """Play waits for an `urgent` job. Both it and one that goes `ahead` jump the queue."""
        with self._changed:
            (self._waiting.appendleft if urgent or ahead else self._waiting.append)((job, urgent))
            self._unfinished += 1
            self._urgent += urgent
            if self._threads < min(_THREADS, self._unfinished):
                self._threads += 1
                threading.Thread(target=self._serve, name="playshelf-worker", daemon=True).start()
            self._changed.notify_all()

    def post(self, call: Callable[[], object]) -> None:
        """Has the main thread make this call. Any thread may ask."""
        self._finished.append(call)
        self.wake()

    def deliver(self) -> None:
        for _ in range(len(self._finished)):
            self._finished.popleft()()

    @property
    def busy(self) -> bool:
        return bool(self._unfinished or self._finished)

    @property
    def busy_urgently(self) -> bool:
        return bool(self._urgent or self._finished)

    def wait(self, seconds: float, *, urgent_only: bool = False) -> bool:
        """Whether the jobs ended in that time."""
        with self._changed:
            return self._changed.wait_for(lambda: not (self._urgent if urgent_only else self._unfinished), seconds)

    def _serve(self) -> None:
        _give_way_to_drawing()
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._waiting, _IDLE_SECONDS):
                    self._threads -= 1
                    return
                job, urgent = self._waiting.popleft()
            self.post(_outcome_of(job))
            del job  # An idle thread must not keep an activity alive.
            with self._changed:
                self._unfinished -= 1
                self._urgent -= urgent
                self._changed.notify_all()


def _outcome_of(job: Job) -> Callable[[], object]:
    """A fault is raised on the main thread. Here it would end the thread, and the job would be waited for for ever."""
    try:
        return job()
    except BaseException as error:
        return partial(raise_again, error)


def raise_again(error: BaseException) -> None:
    raise error


def _give_way_to_drawing() -> None:
    """Without a graphics card, decoders and frames want the same cores. Only on Linux is this for one thread alone."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
