"""Runs the command line in this process."""

import json
import logging
from typing import NamedTuple

import pytest

from playshelf.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys, monkeypatch, home, share_cache):
    """It has no display. The plugins' answers are shared between tests, to save time."""
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(logging.getLogger("playshelf"), "handlers", [])
    share_cache(home)

    def command(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as usage:
            status = usage.code
        result = Result(status, *capsys.readouterr())
        assert "Traceback" not in result.out + result.err
        return result

    return command
