"""One installed copy, shared by the tests that only run it."""

import pytest

from windows.wine import Wine


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as wine:
        wine.install()
        yield wine
