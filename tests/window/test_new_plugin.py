"""A new plugin's whole life, from wheels, in an environment that knows nothing of the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from desktop import Desktop, rehearse
from playshelf.testing import Driver

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools/uv/bin")


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(project, folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=project)
    return next(folder.glob("*.whl"))


@pytest.fixture
def python(tmp_path):
    """Has the locked libraries and pytest, from the cache that setting up filled, and then the host's wheel."""
    if not UV:
        pytest.skip("a fresh environment needs uv")
    python, lock = tmp_path / "fresh/bin/python", tmp_path / "pylock.toml"
    run(UV, "venv", "--offline", "--python", sys.executable, tmp_path / "fresh", cwd=tmp_path)
    unwanted = [f"--prune={name}" for name in ("mypy", "ruff", "hypothesis", "import-linter", "pillow-heif")]
    run(UV, "export", "--frozen", "--offline", "--no-emit-project", *unwanted, "-o", lock, cwd=ROOT)
    install = [UV, "pip", "install", "--python", python]
    if subprocess.run([*install, "--offline", "-r", lock], cwd=tmp_path, capture_output=True).returncode:
        run(*install, "-r", lock, cwd=tmp_path)  # The cache was emptied.
    run(*install, "--offline", "--no-index", wheel_of(ROOT, tmp_path / "host"), cwd=tmp_path)
    return python


def test_a_new_plugin_is_built_installed_played_and_removed(python, tmp_path, monkeypatch):
    def playshelf(*words):
        return run(python.with_name("playshelf"), *words, cwd=tmp_path)

    def ids():
        return [activity["id"] for activity in json.loads(playshelf("list", "--json"))["activities"]]

    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    playshelf("new", "Été Hunt")
    project = tmp_path / "playshelf-ete-hunt"
    run(UV, "pip", "install", "--python", python, "--no-index", wheel_of(project, tmp_path / "dist"), cwd=tmp_path)
    assert "ete-hunt" in ids()
    assert "1 passed" in run(python.with_name("pytest"), "-q", cwd=project)

    monkeypatch.syspath_prepend(project)
    with Driver(__import__("playshelf_ete_hunt"), home=tmp_path / "rehearsal") as shelf:
        first, *rest = shelf.run("ete-hunt", seed=7).wanted
        steps, places = rehearse(shelf, first.caption), [shelf.pixel(*tile.rect.centre) for tile in rest]
    with Desktop(python=python) as desktop:
        desktop.open("run", "ete-hunt", "--seed", 7, "--no-intro", "--size", "1280x800", "--profile", "Ada")
        desktop.follow(steps)
        for place in places:
            desktop.click(*place)
        [table] = desktop.until(lambda: json.loads(playshelf("scores", "--json"))["tables"], "a high score")
    assert (table["activity"], [entry["name"] for entry in table["entries"]]) == ("ete-hunt", ["Ada"])

    run(UV, "pip", "uninstall", "--python", python, "playshelf-ete-hunt", cwd=tmp_path)
    assert "ete-hunt" not in (left := ids()) and "slide" in left
    assert json.loads(playshelf("scores", "--json"))["tables"] == [table]
