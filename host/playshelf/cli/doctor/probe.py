"""Tries a driver in a process of its own, because a bad one may crash or hang whoever loads it."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from typing import NamedTuple

from playshelf.portable.processes import NO_CONSOLE
from playshelf.shell.window.graphics import NoScreen, NoWindow, open_hidden_window, open_window
from playshelf.translation import _, language, use_language

TIME_LIMIT_SECONDS = 30
_MARK = "playshelf-probe "
_PROGRAM = "import sys; sys.path[:] = sys.argv[3:]; from playshelf.cli.doctor.probe import main; main(*sys.argv[1:3])"


class Outcome(NamedTuple):
    worked: bool
    detail: str
    """The driver's name, or what went wrong."""
    mend: str = ""
    no_screen: bool = False


def probe(what: str) -> Outcome:
    """`what` is "window", "hidden" or "sound"."""
    command = [sys.executable, "-P", "-c", _PROGRAM, what, language(), *sys.path]
    try:
        # Not a pipe, which a program that the driver starts could hold open for ever.
        with tempfile.TemporaryFile() as file:
            result = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.DEVNULL,
                timeout=TIME_LIMIT_SECONDS,
                creationflags=NO_CONSOLE,
            )
            file.seek(0)
            said = file.read().decode(errors="replace")
    except subprocess.TimeoutExpired:
        return Outcome(False, _("the driver did not answer within {seconds} s").format(seconds=TIME_LIMIT_SECONDS))
    except OSError as error:
        return Outcome(False, str(error))
    with contextlib.suppress(ValueError, TypeError):
        return Outcome(*json.loads(said.rpartition(_MARK)[2].partition("\n")[0]))
    return Outcome(False, _("the driver crashed, with status {status}").format(status=result.returncode))


def main(what: str, language_code: str) -> None:
    use_language(language_code)
    try:
        outcome = Outcome(True, _sound() if what == "sound" else _opengl(hidden=what == "hidden"))
    except NoWindow as error:
        outcome = Outcome(False, error.why, error.mend, isinstance(error, NoScreen))
    except Exception as error:
        cause = error.__cause__ or error
        outcome = Outcome(False, str(cause) or type(cause).__name__)
    print(_MARK + json.dumps(outcome), flush=True)
    os._exit(0)  # A driver's farewell may hang too.


def _opengl(*, hidden: bool) -> str:
    info = (open_hidden_window() if hidden else open_window((64, 64))).context.get_info()
    return f"OpenGL {info.get_version_string().removeprefix('OpenGL ')}, {info.get_renderer()}"


def _sound() -> str:
    from playshelf.sound.device_choice import configure, open_device

    configure()
    return open_device().name
