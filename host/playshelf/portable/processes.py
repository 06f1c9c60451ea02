"""Starts child processes. `subprocess` is imported late, since the menu starts none."""

import os
import sys
from collections.abc import Sequence

NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0
"""For `creationflags`. Windows opens a console for the child of a program that has none, unless it is told not to.

This is CREATE_NO_WINDOW, spelled out so that `subprocess` need not be imported. The child gets a hidden console, which
its own children share. Under DETACHED_PROCESS it would have none, and each of those would open one.
"""


def output_of(command: Sequence[str], seconds: float, given: bytes = b"", **variables: str) -> bytes:
    """Runs a program with this input and these added variables. Raises OSError or SubprocessError if it fails."""
    import subprocess

    environment = os.environ | variables
    return subprocess.run(
        command,
        input=given,
        capture_output=True,
        check=True,
        timeout=seconds,
        env=environment,
        creationflags=NO_CONSOLE,
    ).stdout
