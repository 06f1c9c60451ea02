"""A small process that outlives Playshelf, to show in a message box why it failed or crashed.

It reads a pipe until Playshelf has gone. So nothing waits for the box, no full screen hides it, and it appears
even when a driver takes the whole of Python down.
"""

from __future__ import annotations

import contextlib
import faulthandler
import logging
import re
import subprocess
import sys
import textwrap

from playshelf.portable.processes import NO_CONSOLE
from playshelf.system.logs import log_file, start_logging
from playshelf.translation import _, system_language, use_language

# The pipe carries faulthandler's report, if any. An orderly end adds a zero, and then the message, if any.
_PROGRAM = """
import sys
if (heard := sys.stdin.buffer.read()) and not heard.endswith(b"\\0"):
    sys.path[:] = sys.argv[1:]
    from playshelf.cli.watcher import report
    report(heard.decode(errors="replace"))
"""


class Watcher:
    def __init__(self) -> None:
        self._pipe = None
        with contextlib.suppress(OSError):  # Playshelf can do without it.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                bufsize=0,
                start_new_session=True,
                creationflags=NO_CONSOLE,
            )
            self._pipe = self._process.stdin
        if self._pipe:
            faulthandler.enable(self._pipe, all_threads=False)

    def finish(self, message: str) -> None:
        """Ends the watch. The message, if there is one, is shown in a box."""
        if self._pipe:
            faulthandler.disable()
            with contextlib.suppress(OSError), self._pipe:
                self._pipe.write(b"\0" + message.encode(errors="replace").replace(b"\0", b"?"))


def report(heard: str) -> None:
    from playshelf.system.message_box import show_message

    crash, orderly, message = heard.partition("\0")
    if not orderly:
        start_logging(debug=False)
        logging.getLogger(__name__).error("Playshelf crashed\n%s", crash)
        use_language(system_language())
        # On Windows, faults that a library caught and outlived are reported too.
        message = fault_in_words(["?", *re.findall(r"(?im)^.*fatal .*?: (.*)$", crash)][-1])
    show_message(message)


def fault_in_words(cause: str) -> str:
    text = _(
        "Playshelf had to stop ({cause}).\n\n"
        "Start it again. If this keeps happening, install this computer's updates, and then install Playshelf again: "
        "that keeps the children's work.\n\nThe details are in {file}"
    )
    return text.format(cause=textwrap.shorten(cause, 300), file=log_file())
