"""Shows a folder in the system's file manager."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from playshelf.portable.processes import NO_CONSOLE

_SECONDS_TO_FAIL = 2


def show_folder(folder: Path) -> bool:
    """Whether it seems to have opened. This waits a moment, so call it off the main thread."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
        quiet = subprocess.DEVNULL
        opener = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True, creationflags=NO_CONSOLE
        )
        return opener.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:
        return True  # Some stay until their window is closed.
    except OSError:
        return False
