"""Asks plugins in turn in one child process, and starts another only when one of them stalls or fails."""

from __future__ import annotations

import contextlib
import json
import signal
import threading
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.plugins.discovery.answer import Answer, failure, from_data
from playshelf.plugins.discovery.entries import Entry
from playshelf.translation import N_

if TYPE_CHECKING:
    from playshelf.plugins.discovery.process import Child

PATIENCE_SECONDS = 0.2
_THOROUGH_PATIENCE = 15
"""Times as long. Another child would have to import numpy and the widgets all over again."""
NOT_ASKED = N_("could not be asked, because Python did not start: {error}")


class Asking:
    """Starts at once. `deliver` is called from background threads, never two at a time.

    With `thorough`, each activity's own code is imported too, which the menu could not wait for.
    """

    def __init__(
        self,
        entries: list[Entry],
        path: list[str],
        time_limit: float,
        deliver: Callable[[dict[Entry, Answer]], None],
        *,
        thorough: bool = False,
    ) -> None:
        self._thorough = thorough
        self._waiting = deque(entries)
        self._path, self._time_limit, self._deliver = path, time_limit, deliver
        self._held: dict[Entry, Answer] = {}
        self._children: set[Child] = set()
        self._stopped = False
        self._lock = threading.Lock()
        self._delivering = threading.Lock()
        self._hand_on()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            children = list(self._children)
        for child in children:
            child.kill()

    def skip(self, entry: Entry) -> None:
        """Takes a plugin off the list, unless it is being asked already."""
        with self._lock, contextlib.suppress(ValueError):
            self._waiting.remove(entry)

    def _hand_on(self) -> None:
        """Gives those still waiting to a new thread, and so to a new child."""
        if self._waiting:
            threading.Thread(target=self._work, name="discovery", daemon=True).start()

    def _work(self) -> None:
        try:
            child = self._new_child()
        except OSError as error:
            while entry := self._next():
                self._hold(entry, failure(NOT_ASKED, error=error))
            self._release()
            return
        try:
            while (entry := self._next()) and self._ask(child, entry):
                pass
        finally:
            self._dismiss(child)
        self._release()

    def _new_child(self) -> Child:
        # Imported here, so that the menu's thread never pays for subprocess.
        from playshelf.plugins.discovery.process import Child

        with self._lock:
            if self._stopped:
                raise InterruptedError
            child = Child(self._path, self._time_limit)
            self._children.add(child)
        # A sitecustomize may have printed something first, and a slow start is no plugin's fault.
        while (line := child.receive(max(self._time_limit, 60))) and not line.strip().endswith(b"ready"):
            pass
        if not line:
            raise OSError(_ending(self._dismiss(child)))
        return child

    def _dismiss(self, child: Child) -> int:
        child.close()
        with self._lock:
            self._children.discard(child)
        return child.kill()

    def _next(self) -> Entry | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting and not self._stopped else None

    def _ask(self, child: Child, entry: Entry) -> bool:
        """Whether this child should go on to the next plugin."""
        child.send(entry.target, self._thorough)
        waits = _THOROUGH_PATIENCE if self._thorough else 1
        line = child.receive(min(PATIENCE_SECONDS * waits, self._time_limit))
        if line is None:
            self._hand_on()
            self._release()
            self._hold(entry, self._awaited(child, waits))
            return False
        answer = _understood(line, child)
        if answer.fault and child.asked > 1:
            # An earlier plugin may have spoilt the process: only a fault in a fresh one counts.
            self._waiting.appendleft(entry)
        else:
            self._hold(entry, answer)
        if answer.fault:
            self._hand_on()
        elif not (entry.bundled and self._bundled_is_next()):
            # The bundled plugins arrive together, so that their tiles stand in order from the very first start.
            self._release()
        return not answer.fault

    def _awaited(self, child: Child, waited: int) -> Answer:
        # Counting short waits, not reading a clock, gives a plugin no blame for the time that a laptop was asleep.
        for _wait in range(waited, round(self._time_limit / PATIENCE_SECONDS)):
            if (line := child.receive(PATIENCE_SECONDS)) is not None:
                return _understood(line, child)
        fault = N_("did not answer within {seconds} s: move slow work out of its import and its hooks")
        return failure(fault, seconds=f"{self._time_limit:g}")

    def _bundled_is_next(self) -> bool:
        with self._lock:
            return bool(self._waiting) and self._waiting[0].bundled

    def _hold(self, entry: Entry, answer: Answer) -> None:
        with self._lock:
            self._held[entry] = answer

    def _release(self) -> None:
        with self._delivering:
            with self._lock:
                answers, self._held = self._held, {}
            if answers and not self._stopped:
                self._deliver(answers)


def _understood(line: bytes, child: Child) -> Answer:
    if not line:
        return failure(N_("ended Python while it was being loaded ({how})"), how=_ending(child.kill()))
    try:
        return from_data(json.loads(line))
    except (ValueError, TypeError, LookupError) as error:
        return failure(N_("gave an answer that cannot be used: {error}"), error=error)


def _ending(status: int) -> str:
    with contextlib.suppress(ValueError):
        return signal.Signals(-status).name
    return f"exit {status}"
