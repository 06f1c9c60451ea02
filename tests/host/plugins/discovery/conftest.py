"""A folder of throwaway plugins on the path, and catalogues that see only those."""

import sys

import pytest

from playshelf.plugins.discovery import Catalogue, catalogue


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.syspath_prepend(folder)
    everything = catalogue.installed_distributions
    monkeypatch.setattr(
        catalogue, "installed_distributions", lambda path: [x for x in everything(path) if x.startswith(str(folder))]
    )
    yield folder
    for name, module in list(sys.modules.items()):
        if name.startswith("playshelf_") and str(getattr(module, "__file__", "")).startswith(str(folder)):
            del sys.modules[name]


@pytest.fixture
def start(site):
    """Makes a catalogue, as a start of the program does."""
    started = []

    def start(**options):
        started.append(Catalogue(**options))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def finished(start):
    """Makes a catalogue and waits for all its plugins."""

    def finished(**options):
        shelf = start(**options)
        assert shelf.wait(60)
        return shelf

    return finished


class Gate:
    """A plugin whose source begins with `code` is stuck in its import until `open` is called."""

    def __init__(self, file):
        self.open = file.touch
        self.code = f"import os, time\nwhile not os.path.exists({str(file)!r}): time.sleep(0.01)"


@pytest.fixture
def gate(tmp_path):
    return Gate(tmp_path / "gate")
