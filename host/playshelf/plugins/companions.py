"""Starts, lists and stops companion processes.

Each keeps a note in the cache folder, and holds a lock beside it for as long as it lives. It ends itself when its note
is taken away, so no process is ever signalled by a number that may since have gone to another.
"""

from __future__ import annotations

import contextlib
import json
import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from playshelf.contract.spec import SettingValue
from playshelf.folders import cache_folder
from playshelf.phrases import reason_for
from playshelf.portable.held_files import patiently
from playshelf.portable.processes import NO_CONSOLE
from playshelf.system.close_request import when_asked_to_close
from playshelf.translation import _

MOST = 8
_PATIENCE_SECONDS = 30
_LOOK_SECONDS = 0.4
_PROGRAM = "import sys; sys.path[:] = sys.argv[2:]; from playshelf.play.companion_host import main; main(sys.argv[1])"

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class CompanionLaunch:
    """All that a companion is told. `path` is its content's, or empty."""

    activity: str
    path: str
    child: str
    language: str
    settings: Mapping[str, SettingValue]


def start(launch: CompanionLaunch) -> str:
    """Waits until it is up. Gives "" if it is, or else a sentence on why not."""
    if len(running(launch.activity)) >= MOST:
        return _("There is no room for more than {count} at once.").format(count=MOST)
    try:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, json.dumps(asdict(launch)), *sys.path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=NO_CONSOLE,
        )
    except OSError as error:
        return _("It could not be started: {cause}").format(cause=reason_for(error))
    watchdog = threading.Timer(_PATIENCE_SECONDS, process.kill)
    watchdog.name, watchdog.daemon = "playshelf-companion", True
    watchdog.start()
    if why_not := _answer_of(process):
        log.warning("The companion of %s did not start: %s", launch.activity, why_not)
        process.wait()  # Until it has ended, it would still be listed as running.
    else:
        threading.Thread(target=process.wait, name="playshelf-companion", daemon=True).start()
    watchdog.cancel()
    return why_not


def _answer_of(process: subprocess.Popen[bytes]) -> str:
    """The answer is a JSON string on a line of its own. Any other line is Python's, from before it could answer."""
    assert process.stdout
    said = []
    with process.stdout as lines:
        for line in lines:
            with contextlib.suppress(ValueError):
                if isinstance(answer := json.loads(line), str):
                    return answer
            said += line.decode(errors="replace").strip().splitlines()
    log.warning("A companion ended with status %s, and said: %s", process.wait(), "\n".join(said))
    return _("It could not be started: {cause}").format(cause=said[-1] if said else _("It gave no answer."))


def running(activity: str | None = None) -> list[CompanionLaunch]:
    return [launch for launch in _notes().values() if activity in (None, launch.activity)]


def stop(activity: str | None = None, *, children: Collection[str] | None = None) -> None:
    for note, launch in _notes().items():
        if activity in (None, launch.activity) and (children is None or launch.child in children):
            with contextlib.suppress(OSError):
                patiently(note.unlink)


def stay_listed(launch: CompanionLaunch) -> None:
    """Lists this process as a companion, and ends it once it is stopped. Raises OSError if the disk refuses."""
    from filelock import FileLock

    def watch() -> None:
        while note.exists():
            time.sleep(_LOOK_SECONDS)
        with contextlib.suppress(OSError):
            lock.release()  # Windows deletes no file that is open.
            Path(lock.lock_file).unlink()
        os._exit(0)

    note = _folder() / f"{time.time_ns()}-{os.getpid()}.json"
    note.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(note.with_suffix(".lock"), thread_local=False)
    lock.acquire()
    note.write_text(json.dumps(asdict(launch)), encoding="utf-8")
    threading.Thread(target=watch, daemon=True).start()
    when_asked_to_close(lambda: patiently(note.unlink, missing_ok=True))


def _folder() -> Path:
    return cache_folder() / "companions"


def _notes() -> dict[Path, CompanionLaunch]:
    """The notes of the companions that are running. Those of ended ones are cleared away."""
    found = {}
    for note in sorted(_folder().glob("*.json")):
        with contextlib.suppress(OSError, ValueError, TypeError):
            if _is_held(note.with_suffix(".lock")):
                found[note] = CompanionLaunch(**json.loads(note.read_text(encoding="utf-8")))
            else:
                note.unlink()
                note.with_suffix(".lock").unlink()
    return found


def _is_held(lock: Path) -> bool:
    from filelock import FileLock, Timeout

    try:
        with FileLock(lock, blocking=False):
            return False
    except Timeout:
        return True
