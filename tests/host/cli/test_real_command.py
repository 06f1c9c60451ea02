"""The command in a process of its own, with faulty plugins installed."""

import json
import os
import subprocess
import sys

import pytest

from throwaway import install

BROKEN = {
    "syntax": ({"source": "def broken(:"}, "SyntaxError"),
    "missing": ({"before": "import not_installed"}, "not_installed"),
    "exits": ({"before": "import sys; sys.exit(3)"}, "SystemExit"),
    "vanishes": ({"before": "import os; os._exit(7)"}, "exit 7"),
    "malformed": ({"colour": "red"}, "#RRGGBB"),
    "twin": ({"id": "slide"}, "duplicate id slide"),
    "newer": ({"smell": "roses"}, "newer Playshelf"),
}


@pytest.fixture
def python(tmp_path):
    def python(*words):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1", "DISPLAY": ""}
        command = [sys.executable, *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=120)

    return python


def test_list_names_each_broken_plugin_and_keeps_the_rest(python, tmp_path):
    install(tmp_path / "site", "bubbles")
    for name, (plugin, _told) in BROKEN.items():
        install(tmp_path / "site", name, **plugin)
    result = python("-m", "playshelf", "list", "--json")
    listed = json.loads(result.stdout)
    assert (result.returncode, result.stderr, list(listed)) == (0, "", ["activities", "broken"])
    assert {"id": "slide", "title": "Picture Slide", "plugin": "slide"} in listed["activities"]
    assert {"id": "bubbles", "title": "Bubbles", "plugin": "bubbles"} in listed["activities"]
    assert all(
        list(each) == ["plugin", "error"] and BROKEN[each["plugin"]][1] in each["error"] for each in listed["broken"]
    )
    assert sorted(each["plugin"] for each in listed["broken"]) == sorted(BROKEN)


@pytest.mark.slow
def test_list_names_an_endless_import(command, tmp_path, monkeypatch):
    from playshelf.cli import listing

    install(tmp_path / "site", "endless", before="import time; time.sleep(600)")
    command("list")
    monkeypatch.syspath_prepend(tmp_path / "site")
    patient = listing.Catalogue
    monkeypatch.setattr(listing, "Catalogue", lambda **options: patient(time_limit=1, **options))
    result = command("list")
    assert result.status == 0 and "The plugin endless is broken" in result.out


def test_a_fault_shows_a_traceback_only_with_debug(python, tmp_path, home, photo):
    install(tmp_path / "site", "odd", content="playshelf_odd.kind:KIND", files={"kind.py": "raise SystemExit(0)"})
    plain, debug = (python("-m", "playshelf", "check", "odd", photo(), *more) for more in ([], ["--debug"]))
    [line] = plain.stderr.splitlines()
    assert plain.returncode == debug.returncode == 1 and "--debug" in line and "Traceback" in debug.stderr
    assert "Traceback" in (home / "cache" / "playshelf.log").read_text("utf-8")


def test_importing_playshelf_loads_nothing_heavy(python):
    loaded = python("-c", "import sys, playshelf; playshelf.hookimpl; print(*sys.modules)").stdout.split()
    assert "playshelf" in loaded and not {"pyglet", "PIL", "numpy"} & set(loaded)
