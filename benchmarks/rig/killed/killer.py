"""Runs the product in forks of this process, kills them, and keeps the count."""

from __future__ import annotations

import gc
import io
import json
import os
import random
import select
import shutil
import signal
import statistics
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any
from unittest import mock

from playshelf.children.household import Household
from playshelf.shell.housekeeping import do_chores

Tell = Callable[..., None]
Job = Callable[[Tell], object]
"""It tells BEGUN where the work begins. Whatever else it tells has been confirmed to the user."""
BEGUN, _DONE, _FAILED = "begun", "done", "failed"


class Killer:
    def __init__(self, folder: Path, wanted: int, seed: str) -> None:
        self.folder, self.home, self.wanted = folder, folder / "home", wanted
        self.data = self.home / "data"
        self.dice = random.Random(seed)
        self.kills = self.late = self.part_way = 0
        self.spans: list[float] = []
        self.faults: list[str] = []

    def expect(self, holds: object, fault: str) -> None:
        if not holds:
            self.faults.append(f"kill {self.kills}: {fault}"[:300])

    def expect_same(self, found: dict[Any, Any], right: dict[Any, Any], what: str) -> None:
        wrong = [key for key in found | right if found.get(key) != right.get(key)]
        self.expect(not wrong, f"{what}: {[(key, found.get(key), right.get(key)) for key in wrong[:2]]}")

    def keep_home(self, name: str) -> None:
        subprocess.run(["cp", "-a", self.home, self.folder / name], check=True)  # It keeps hard links.

    def go_back_to(self, name: str) -> None:
        shutil.rmtree(self.home)
        subprocess.run(["cp", "-a", self.folder / name, self.home], check=True)

    def warm_up(self, job: Job) -> None:
        """Runs it here, in a copy of the home, so that no fork has anything to import."""
        self.home.mkdir(exist_ok=True)
        self.keep_home("warm")
        with mock.patch.dict(os.environ, PLAYSHELF_HOME=str(self.folder / "warm")), redirect_stdout(io.StringIO()):
            job(lambda *_words: None)
            do_chores(Household())
        gc.freeze()

    def finish(self, job: Job) -> list[Any]:
        """Lets it run to its end, and gives what it told."""
        return self._run(job, None)[0]

    def time(self, job: Job) -> tuple[list[Any], float]:
        told, seconds = self._run(job, None)
        self.spans.append(seconds)
        return told, seconds

    def span_of(self, job: Job, home: str) -> float:
        """How long it takes unkilled. The home is left as it ends."""
        for _round in range(3):
            self.go_back_to(home)
            self.time(job)
        return statistics.median(self.spans[-3:])

    def kill(self, job: Job, span: float) -> tuple[list[Any], bool]:
        """What it told, and whether the kill came before its end. Only such a kill counts."""
        told, seconds = self._run(job, self.dice.uniform(0, span))
        self.kills, self.late = self.kills + (not seconds), self.late + bool(seconds)
        return told, not seconds

    def start_again(self, look: Callable[[Household], object] = lambda _household: None) -> Any:
        """What the program does at its start, which must have nothing to complain of. Gives what `look` sees."""

        def start(tell: Tell) -> None:
            household = Household()
            do_chores(household)
            tell(look(household), household.notices.take())

        for seen, notices in self.finish(start):
            self.expect(not notices, f"the start said {notices}")
            return seen
        return None

    def _run(self, job: Job, kill_after: float | None) -> tuple[list[Any], float]:
        """The seconds are 0 if it did not end."""
        reading, writing = os.pipe()
        if not (process := os.fork()):
            _in_the_fork(job, writing)
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            heard = b""
            if kill_after is not None:
                while f'["{BEGUN}"'.encode() not in heard and (more := pipe.read(1 << 16)):
                    heard += more
                moment = time.monotonic() + kill_after
                while (left := moment - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
                    heard += (more := pipe.read(1 << 16))
                    if not more:
                        break
                with suppress(ProcessLookupError):
                    os.killpg(process, signal.SIGKILL)
            heard += pipe.readall()
        os.waitpid(process, 0)
        told = [json.loads(line) for line in heard.split(b"\n")[:-1]]
        for line in told:
            self.expect(line[0] != _FAILED, f"it failed: {str(line[-1])[-250:]}")
        seconds = next((line[1] for line in told if line[0] == _DONE), 0)
        self.expect(seconds or kill_after is not None, "it did not end")
        return [line for line in told if line[0] not in (BEGUN, _DONE, _FAILED)], seconds


def _in_the_fork(job: Job, pipe: int) -> None:
    begun = time.monotonic()

    def tell(*words: object) -> None:
        nonlocal begun
        begun = time.monotonic() if words == (BEGUN,) else begun
        os.write(pipe, f"{json.dumps(words)}\n".encode())

    try:
        os.setpgid(0, 0)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        job(tell)
        tell(_DONE, time.monotonic() - begun)
    except BaseException:
        tell(_FAILED, traceback.format_exc())
    finally:
        os._exit(0)
