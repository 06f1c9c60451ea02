"""Commands with no stdout, as under pythonw, and with a Windows pipe."""

import io
import sys
from types import SimpleNamespace

import pytest

from playshelf.cli import main, streams, watcher


@pytest.fixture
def told(command, monkeypatch):
    """Takes the streams away. Gives what would have gone into message boxes."""
    boxes = []
    monkeypatch.setattr(watcher, "Watcher", lambda: SimpleNamespace(finish=boxes.append))
    for name in ("stdin", "stdout", "stderr", "__stderr__"):
        monkeypatch.setattr(sys, name, None)
    return boxes


@pytest.mark.parametrize("words", [["list"], ["scores", "--json"], ["unlock"], ["--version"], ["check", "no", "no"]])
def test_a_command_needs_no_streams_and_shows_no_box(told, home, words):
    sys.stdout = sys.stderr = None
    try:
        status = main(words)
    except SystemExit as end:
        status = end.code
    assert (status, told) == (2 if "check" in words else 0, [])


def test_a_fault_at_the_start_goes_into_a_box(told, monkeypatch):
    monkeypatch.setattr("playshelf.cli.play.menu", lambda _arguments: 1 / 0)
    assert main([]) == 1
    [box] = told
    assert "ZeroDivisionError" in box and "playshelf.log" in box and "--debug" not in box


def test_a_file_dropped_on_the_icon_gets_an_answer(told):
    with pytest.raises(SystemExit):
        main(["photo.jpg"])
    assert "drop it on Playshelf's window" in told[0]


def test_a_windows_pipe_keeps_every_letter(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32", stdin=pipe, stdout=pipe, stderr=pipe))
    streams.prepare_streams()
    print("Zoé Łucja", end="", file=pipe, flush=True)
    assert pipe.buffer.getvalue().decode() == "Zoé Łucja"
