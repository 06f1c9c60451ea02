"""Runs pip in a child process that can be stopped."""

from __future__ import annotations

import atexit
import contextlib
import logging
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from playshelf.phrases import reason_for
from playshelf.plugins.installing.outcomes import NotDone, Report, no_report
from playshelf.plugins.installing.pip_failures import NO_BUILDING, explained
from playshelf.portable.processes import NO_CONSOLE
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.05
# --only-binary does not cover a dependency that is given by its address. Only a build is given a working folder.
_WITHOUT_BUILDING = f"""import runpy, sys
sys.addaudithook(lambda event, given: event == "subprocess.Popen" and given[2] and sys.exit({NO_BUILDING!r}))
runpy.run_module("pip", run_name="__main__")
"""


def gather(words: Sequence[str], report: Report, *, build: bool, held: Mapping[str, str] | None = None) -> list[Path]:
    """Gives the wheels of these requirements. Without `build`, none of their code is run.

    `held` is as for `explained`.
    """
    folder = scratch_folder()
    options = ["--retries=1", "--progress-bar=raw", *words]
    if build:
        run(["wheel", "--prefer-binary", "--wheel-dir", str(folder), *options], report, held)
    else:
        run(["download", "--only-binary=:all:", "--dest", str(folder), *options], report, held, build=False)
    return sorted(folder.iterdir())


def run(
    words: Sequence[str], report: Report = no_report, held: Mapping[str, str] | None = None, *, build: bool = True
) -> None:
    with tempfile.TemporaryDirectory(dir=scratch_folder(), ignore_cleanup_errors=True) as folder:
        output, details = Path(folder, "output"), Path(folder, "details")
        program = ["-m", "pip"] if build else ["-c", _WITHOUT_BUILDING]
        command = [sys.executable, "-P", "-u", "-X", "utf8", *program, "--no-input", "--log", str(details), *words]
        if _followed(command, output, report):
            said = _text(output)
            log.warning("pip %s failed:\n%s", " ".join(words), said)
            raise explained(said, _text(details), held or {})


def _followed(command: list[str], output: Path, report: Report) -> int:
    """Gives its exit status. It is ended if `report` raises, or if Playshelf is closed."""
    # What pip unpacks is then cleared away however pip ends.
    variables = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(output.parent))
    variables |= {"NO_COLOR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_REQUIRE_VIRTUALENV": "0"}
    index = {"PIP_INDEX_URL": url} if (url := os.environ.get("UV_DEFAULT_INDEX")) else {}
    try:
        with output.open("wb") as file:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.STDOUT,
                env={**index, **os.environ, **variables},
                creationflags=NO_CONSOLE,
            )
    except OSError as error:
        text = _("{program} could not be started: {cause}")
        raise NotDone(text.format(program="pip", cause=reason_for(error))) from error
    atexit.register(process.kill)
    try:
        while process.poll() is None:
            *_earlier, (done, total) = [("0", "0"), *re.findall(r"Progress (\d+) of (\d+)\n", _text(output)[-200:])]
            report(*((int(done), int(total)) if done != total else (0, 0)))
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_LOOK_SECONDS)
        return process.returncode
    finally:
        process.kill()
        process.wait()
        atexit.unregister(process.kill)


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""
