"""Makes the standard streams safe to use, and says whether anyone reads them."""

from __future__ import annotations

import io
import os
import re
import stat
import sys
from pathlib import Path


def prepare_streams() -> None:
    """A Windows program without a console has none at all, and Python gives a Windows pipe an old code page."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r" if name == "stdin" else "w", encoding="utf-8"))  # noqa: SIM115
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def errors_go_unseen() -> bool:
    """Whether nobody reads stderr. From an icon, a desktop sends it to a log, to nowhere, or to a hidden console."""
    if sys.__stderr__ is None:
        return True
    if sys.platform == "win32" or sys.stderr is not sys.__stderr__:
        return False
    if os.isatty(2):
        on_a_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        return bool(on_a_desktop and re.fullmatch(r"/dev/tty\d+", os.ttyname(2)))
    return not stat.S_ISFIFO(os.fstat(2).st_mode)
