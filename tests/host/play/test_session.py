"""Whole games through the middle, with no shell, stage or window."""

import pytest

import stored
from playshelf import Activity, ScoreTable
from playshelf.children.household import Household
from playshelf.clock.timeline import Timeline
from playshelf.clock.workers import Workers
from playshelf.play.first_game import choose_first_game
from playshelf.play.launch import Launch
from playshelf.play.listener import Listener
from playshelf.play.services import Services
from playshelf.play.session import Session
from playshelf.play.session_host import SessionHost
from playshelf.plugins.discovery import Catalogue
from playshelf.sound import Mixer, Recorder
from playshelf.sound.voice import Speaker
from toys import Steps, plugin


class Results(Listener):
    def __init__(self):
        self.outcomes = []

    def celebrate(self, outcome, *, card):
        self.outcomes.append(outcome)


class Program:
    def __init__(self, catalogue):
        self.workers = Workers(lambda: None)
        clock, mixer = Timeline(self.workers), Mixer(Recorder(lambda: 0))
        self.services = Services(Household(), catalogue, mixer, Speaker(mixer, clock, None), clock)

    def enter(self, id):
        self.session = session = Session(self.services, self.services.catalogue.find(id), Launch())
        session.listener, host = Results(), SessionHost(session)
        session.load(session.spec.activity, Activity, host)
        choose_first_game(session)
        session.new_game()
        self.wait(0)
        return session.activity

    def wait(self, seconds):
        self.services.clock.advance(seconds)
        self.session.keep_up()
        assert self.workers.wait(60)
        self.workers.deliver()
        self.services.clock.advance(0)


@pytest.fixture
def start(home, share_cache):
    """Starts the program. An earlier one is dropped as it stands, as by a kill."""
    share_cache(home)
    catalogue = Catalogue()
    catalogue.add(plugin(Steps, scores=[ScoreTable(id="time")]))
    catalogue.wait()
    yield lambda: Program(catalogue)
    catalogue.close()


def test_a_game_is_dealt_killed_taken_up_won_and_scored(start):
    program = start()
    steps = program.enter("toy")
    goal = steps.goal
    program.wait(7)
    steps.press(0, 0)
    program.session.hint()
    program.wait(1)

    program = start()
    steps = program.enter("toy")
    assert (steps.goal, steps.taken) == (goal, [1])
    program.wait(2)
    while len(steps.taken) < goal:
        steps.press(0, 0)
    program.wait(1)
    [outcome] = program.session.listener.outcomes
    assert outcome.won and outcome.entry.value == pytest.approx(7 + 10 + 2, abs=1.01)

    program = start()
    assert program.enter("toy").taken == []
    assert stored.total(program.services.household).won == 1
