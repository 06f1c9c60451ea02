"""The installed command plays every activity at random."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import distribution

import pytest

from playshelf.plugins.discovery import Catalogue
from throwaway import EXTRAS

EVENTS = 100


@pytest.fixture
def bundled():
    """The specs of the working tree's own activities, and of its extras."""
    plugins = distribution("playshelf").entry_points.select(group="playshelf").names | set(EXTRAS)
    with closing(Catalogue()) as catalogue:
        catalogue.wait()
        return [each.spec for each in catalogue.activities if each.plugin in plugins]


def test_every_activity_is_there(installed, bundled):
    listed = json.loads(installed.run(installed.command, "list", "--json").stdout)
    assert {each["id"] for each in listed["activities"]} == {spec.id for spec in bundled} and not listed["broken"]


def test_every_activity_passes_its_selftest(installed, bundled):
    def failure_of(id):
        done = installed.run(installed.command, "selftest", id, "--events", EVENTS, "--debug")
        has_passed = done.returncode == 0 and f"passed its self-test of {EVENTS} events" in done.stdout
        return "" if has_passed else f"selftest {id}: {done.returncode}\n{done.stdout}{done.stderr}"

    with ThreadPoolExecutor(2) as two_at_once:
        failures = "\n".join(filter(None, two_at_once.map(failure_of, [spec.id for spec in bundled])))
    assert bundled and not failures, failures
