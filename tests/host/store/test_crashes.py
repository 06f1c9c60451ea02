"""Real processes that are killed while they write, or that write at the same time."""

import multiprocessing
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from random import Random

from playshelf import ScoreTable
from playshelf.children.household import Household
from playshelf.children.progress import Progress
from playshelf.children.records import Records

FORKS = sys.platform == "linux"
KILLS = 20 if FORKS else 6
"""A writer that is not forked takes a second to start. benchmarks/kills.py makes many more kills."""
PROCESSES = multiprocessing.get_context("fork" if FORKS else "spawn")
TABLE = ScoreTable(id="points", unit="points", length=1000)


def enter(household, activity, value):
    household.children.settle()
    return household.scoreboard.enter(activity, TABLE, 1, value, household.children.playing)


def stored(household, activity):
    return {entry.value for entry in household.scoreboard.top(activity, TABLE, 1)}


def start(job, *arguments):
    (process := PROCESSES.Process(target=job, args=arguments)).start()
    return process


def write_for_ever(activity, first, pipe):
    household = Household()
    for value in count(first):
        enter(household, activity, value)
        pipe.send(value)


def kill_writers():
    random, confirmed = Random(1), {}
    enter(Household(), "warm", 0)
    for kill in range(KILLS):
        activity = f"game{kill // 5}"
        reading, writing = PROCESSES.Pipe(duplex=False)
        writer = start(write_for_ever, activity, kill * 10_000, writing)
        writing.close()
        confirmed.setdefault(activity, set()).add(reading.recv())
        time.sleep(random.uniform(0, 0.006))
        writer.kill()
        writer.join()
        with reading, suppress(EOFError):
            while True:
                confirmed[activity].add(reading.recv())
        household = Household()
        assert confirmed[activity] <= stored(household, activity) and household.notices.take() == []


def write_thirty(first, both_ready):
    household = Household()
    both_ready.wait()
    for value in range(first, first + 30):
        enter(household, "game", value)
        household.journal.record("won", child=household.children.playing.id, activity="game", value=2)
    assert household.notices.take() == []


def write_together():
    both_ready = PROCESSES.Barrier(2)
    for writer in [start(write_thirty, first, both_ready) for first in (0, 30)]:
        writer.join()
        assert writer.exitcode == 0


def in_a_new_python(job):
    """Forking the test runner, with its threads and OpenGL, would be neither safe nor quick."""
    subprocess.run([sys.executable, __file__, job.__name__], check=True, timeout=240)


def test_a_writer_killed_again_and_again_loses_no_confirmed_score(home):
    in_a_new_python(kill_writers)
    household = Household()
    for activity in household.scoreboard.activities():
        enter(household, activity, 1)
    assert not list(home.rglob("*.draft")) and not list(home.rglob("*.damaged-*"))


def test_two_writers_at_once_lose_nothing():
    in_a_new_python(write_together)
    household = Household()
    assert stored(household, "game") == set(range(60))
    assert Records(household).total(household.children.playing) == Progress(60, 60, 120)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
