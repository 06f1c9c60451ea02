import os
import signal
import subprocess
import sys
import time
import zipfile

import pytest

import throwaway
from playshelf.cli import main
from playshelf.media import Source
from playshelf.play.source_paths import path_of, source_at
from playshelf.plugins import companions
from playshelf.shell.window.graphics import NoWindow
from taking_turns import enrol, played_elsewhere

watches_a_process = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")

KITE = """
import os, time
from playshelf import Companion

class Kite(Companion):
    @classmethod
    def runs_alone(cls, settings):
        return settings["wind"] > 5

    def run(self):
        if self.host.settings["wind"] == 0:
            return "There is no wind."
        1 / (self.host.settings["wind"] - 1)
        with open(os.environ["KITE_PID"], "w") as file:
            print(os.getpid(), file=file)
        self.host.ready()
        time.sleep(60)
"""


@pytest.fixture
def kite_pid(tmp_path, monkeypatch):
    wind = "[Setting(id='wind', title='Wind', kind='range', default=3)]"
    source = throwaway.hook("kite", companion="playshelf_kite.sky:Kite").replace("})]", f"}}, settings={wind})]")
    throwaway.install(tmp_path / "site", "kite", source, before="from playshelf import Setting", files={"sky.py": KITE})
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("KITE_PID", str(tmp_path / "pid"))
    yield lambda: int((tmp_path / "pid").read_text())
    companions.stop()


def ends(pid):
    for _look in range(400):
        try:
            with open(f"/proc/{pid}/stat") as state:  # noqa: PTH123
                fields = state.read().split()
                if fields[2] == "Z" and fields[19] == "1":  # Its lock lasts until its last thread has gone.
                    return True
        except OSError:
            return True
        time.sleep(0.05)
    return False


def fly(shelf, **settings):
    answers = []
    shelf.run("kite", settings=settings).host.companions.start(None, answers.append)
    shelf.advance(0.1)
    return answers


@watches_a_process
def test_a_companion_outlives_the_program_and_the_next_one_calls_it_home(kite_pid, open_shelf):
    shelf = open_shelf()
    assert "Come home!" not in shelf.captions
    assert fly(shelf) == [""] and shelf.activity.host.companions.running() == [None]
    shelf = open_shelf()
    shelf.click("Come home!")
    assert ends(kite_pid()) and "Come home!" not in shelf.captions


@watches_a_process
def test_one_that_was_killed_is_no_longer_listed(kite_pid, open_shelf):
    fly(shelf := open_shelf())
    os.kill(kite_pid(), signal.SIGKILL)
    assert ends(kite_pid()) and shelf.activity.host.companions.running() == []


@pytest.mark.parametrize(("wind", "why"), [(0, "There is no wind."), (1, "ZeroDivisionError")])
def test_one_that_cannot_start_says_why(kite_pid, open_shelf, wind, why):
    assert why in fly(open_shelf(), wind=wind)[0] and not companions.running()


def test_one_whose_python_breaks_before_it_can_answer_gives_the_error_and_logs_it(tmp_path, monkeypatch, caplog):
    (tmp_path / "playshelf.py").write_text("raise ImportError('half upgraded')")
    monkeypatch.syspath_prepend(tmp_path)
    why_not = companions.start(
        companions.CompanionLaunch(activity="kite", path="", child="", language="en", settings={})
    )
    assert why_not == "It could not be started: ImportError: half upgraded" and "Traceback" in caplog.text


@watches_a_process
def test_one_ends_when_an_installer_asks(kite_pid, open_shelf):
    fly(open_shelf())
    os.kill(kite_pid(), signal.SIGURG)
    assert ends(kite_pid()) and not companions.running()


def test_kiosk_mode_forbids_companions(kite_pid, open_shelf):
    (shelf := open_shelf()).set("kiosk", True)
    assert fly(shelf) == ["That is not allowed here."] and not companions.running()


def test_run_needs_no_window_for_a_companion_that_runs_alone(kite_pid, tmp_path):
    command = [sys.executable, "-m", "playshelf", "run", "kite", "--set", "wind=9"]
    environment = os.environ | {"DISPLAY": "", "PYTHONPATH": str(tmp_path / "site")}
    assert subprocess.run(command, env=environment, capture_output=True, timeout=60).returncode == 0
    assert [errand.settings for errand in companions.running("kite")] == [{"wind": 9}]


def test_content_inside_a_zip_is_found_again_by_the_other_process(tmp_path):
    with zipfile.ZipFile(tmp_path / "kites.zip", "w") as kites:
        kites.writestr("box/kite.txt", "box")
        kites.writestr("delta/kite.txt", "delta")
    delta = Source(tmp_path / "kites.zip").member("delta").as_root()
    assert source_at(path_of(delta)).member("kite.txt").read_text() == "delta"


@pytest.mark.parametrize("barred", [{"minutes": {"Ann": 1}}, {"passwords": {"Ann": "star apple boat"}}])
def test_a_companion_does_not_start_alone_past_a_limit_or_a_password(kite_pid, monkeypatch, capsys, barred):
    def no_window(*_size, **_options):
        raise NoWindow("A window was wanted", "")

    monkeypatch.setattr("playshelf.cli.play.open_window", no_window)
    enrol("Ann", **barred)
    played_elsewhere("Ann", 60)
    assert main(["run", "kite", "--set", "wind=9"]) != 0
    assert "A window was wanted" in capsys.readouterr().err and not companions.running()
