"""The program of the child process: reads a plugin's name from each line of input, and writes its answer as a line."""

from __future__ import annotations

import contextlib
import faulthandler
import json
import os
import signal
import sys
import threading
from functools import partial
from queue import SimpleQueue

from playshelf.plugins.discovery.answer import to_data
from playshelf.plugins.discovery.entries import Entry
from playshelf.plugins.discovery.questions import ask, explained
from playshelf.plugins.discovery.results import load

GRACE_SECONDS = 5


def main(lifeline: int, time_limit: float) -> None:
    # The pipes move aside, so that a plugin prints to nowhere and reads nothing, even from C.
    questions, answers = os.dup(0), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    _end_with_host(lifeline)
    targets: SimpleQueue[tuple[str, bool]] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions, targets), daemon=True).start()
    print("ready", file=answers, flush=True)
    while True:
        target, thorough = targets.get()
        # Where there is no lifeline, this ends an orphan that is stuck in C and so keeps `_listen` from running.
        faulthandler.dump_traceback_later(time_limit + GRACE_SECONDS, exit=True, file=nowhere)
        print(_answer(target, thorough), file=answers, flush=True)


def _answer(target: str, thorough: bool) -> str:
    package = Entry("", target).package
    try:
        return json.dumps(to_data(ask(partial(load, target), package, thorough=thorough)))
    except BaseException as error:
        return json.dumps(to_data(explained(error, package)))


def _listen(questions: int, targets: SimpleQueue[tuple[str, bool]]) -> None:
    """The end of the input means that the host has gone, however it went."""
    with os.fdopen(questions, "rb") as lines:
        for line in lines:
            targets.put(json.loads(line))
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _end_with_host(lifeline: int) -> None:
    """Has Linux itself kill this process, and any it starts, when the host's end of the pipe `lifeline` closes."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
            fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
