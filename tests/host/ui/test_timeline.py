import math
import threading
from types import SimpleNamespace

import pytest

from playshelf.clock.timeline import Timeline
from playshelf.clock.workers import Workers


@pytest.fixture
def workers():
    return Workers(lambda: None)


@pytest.fixture
def clock(workers):
    return Timeline(workers)


def test_timers_fire_in_order_at_their_own_times(clock):
    fired = []
    clock.after(0.7, lambda: fired.append(("late", clock.now)))
    clock.every(0.5, lambda: fired.append(("beat", clock.now)))
    clock.after(0.1, lambda: fired.append("cancelled")).cancel()
    clock.advance(1)
    assert fired == [("beat", 0.5), ("late", 0.7), ("beat", 1.0)]


def test_a_tween_glides_ends_exactly_and_is_taken_over_by_a_later_one(clock):
    ball, ended = SimpleNamespace(x=0.0), []
    clock.tween(ball, 2, ease="even", x=10, then=lambda: ended.append("first"))
    clock.advance(1)
    assert ball.x == 5
    clock.tween(ball, 1, ease="spring", x=-3, then=lambda: ended.append("second"))
    clock.advance(5)
    assert (ball.x, ended) == (-3, ["second"])


def test_it_knows_how_long_the_window_may_sleep(clock):
    assert clock.wait() == math.inf
    branch = clock.branch()
    branch.tween(SimpleNamespace(x=0), 1, delay=2, x=1)
    assert clock.wait() == 2
    clock.advance(2.5)
    assert clock.wait() == 0
    branch.paused = True
    assert clock.wait() == math.inf


def test_a_closed_branch_runs_nothing_more(clock):
    branch = clock.branch()
    branch.every(1, pytest.fail)
    branch.close()
    branch.after(1, pytest.fail)
    clock.advance(5)
    assert len(clock) == 0


def test_a_job_that_goes_ahead_starts_before_those_that_wait(workers, monkeypatch):
    monkeypatch.setattr("playshelf.clock.workers._THREADS", 1)
    running, free, order = threading.Event(), threading.Event(), []
    workers.start(lambda: (running.set(), free.wait(), list)[-1])
    running.wait()
    for name, ahead in (("photo", False), ("icon", True)):
        workers.start(lambda name=name: order.append(name) or list, ahead=ahead)
    assert not workers.busy_urgently
    free.set()
    assert workers.wait(30) and order == ["icon", "photo"]


def test_work_runs_on_another_thread_and_answers_on_this_one(clock, workers):
    answers = []
    clock.work(threading.get_ident, lambda worker: answers.append(worker != threading.get_ident()))
    clock.work(lambda: 1 / 0, pytest.fail, lambda error: answers.append(type(error)))
    workers.wait(30)
    workers.deliver()
    clock.advance(0)
    assert answers == [True, ZeroDivisionError]


def test_a_job_that_fails_is_not_waited_for_and_its_fault_reaches_the_main_thread():
    (workers := Workers(lambda: None)).start(lambda: 1 / 0, urgent=True)
    assert workers.wait(60)
    with pytest.raises(ZeroDivisionError):
        workers.deliver()
