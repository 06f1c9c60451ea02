"""Hears an installer ask Playshelf to close, so that its files can be replaced or removed.

The installers in `packaging/` send the request, wait, and change nothing while a copy is still open.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable

WINDOWS_EVENT = "Playshelf.close"


def when_asked_to_close(close: Callable[[], object]) -> None:
    """Call it from the main thread. `close` is called on another, at each request, and may decline."""
    wait = _listen()

    def answer() -> None:
        while wait():
            close()

    threading.Thread(target=answer, name="playshelf-close-request", daemon=True).start()


if sys.platform == "win32":

    def _listen() -> Callable[[], bool]:
        import _winapi
        import ctypes
        import time

        create = ctypes.WinDLL("kernel32").CreateEventW
        create.restype = ctypes.c_void_p
        event = create(None, True, False, WINDOWS_EVENT)

        def wait() -> bool:
            # The installer holds the event set for a moment, so that every copy hears it.
            while _winapi.WaitForSingleObject(event, 0) == _winapi.WAIT_OBJECT_0:
                time.sleep(0.1)
            return _winapi.WaitForSingleObject(event, _winapi.INFINITE) == _winapi.WAIT_OBJECT_0

        return wait if event else lambda: False

else:

    def _listen() -> Callable[[], bool]:
        import signal
        from queue import SimpleQueue

        # A process that does not listen ignores SIGURG, so a command such as `restore` is left to finish.
        requests: SimpleQueue[bool] = SimpleQueue()
        signal.signal(signal.SIGURG, lambda _number, _frame: requests.put(True))
        return requests.get
