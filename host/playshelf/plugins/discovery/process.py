"""The host's end of one child process."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from queue import Empty, SimpleQueue

from playshelf.portable.processes import NO_CONSOLE

_PROGRAM = """import sys
lifeline, time_limit, *sys.path[:] = sys.argv[1:]
del sys.argv[1:]
from playshelf.plugins.discovery.child import main
main(int(lifeline), float(time_limit))
"""


class Child:
    """Raises `OSError` if it cannot be started. `kill` is for any thread; the rest is for the one that made it."""

    def __init__(self, path: list[str], time_limit: float) -> None:
        self.asked = 0
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._ending = threading.Lock()
        self._killed = False
        lifeline, self._lifeline = os.pipe()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, str(lifeline), str(time_limit), *path],
                bufsize=-1,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pass_fds=[lifeline] if sys.platform == "linux" else [],
                start_new_session=True,
                creationflags=NO_CONSOLE,
            )
        except OSError:
            os.close(self._lifeline)
            raise
        finally:
            os.close(lifeline)
        threading.Thread(target=self._listen, name="discovery-pipe", daemon=True).start()

    def send(self, target: str, thorough: bool) -> None:
        assert self._process.stdin
        self.asked += 1
        # If it has died, `receive` says so.
        with contextlib.suppress(OSError):
            self._process.stdin.write(f"{json.dumps([target, thorough])}\n".encode())
            self._process.stdin.flush()

    def receive(self, seconds: float) -> bytes | None:
        """The child's next line; an empty one if it has ended; None if it is still at work."""
        try:
            return self._lines.get(timeout=seconds)
        except Empty:
            # Something that it forked may hold the pipe open after its death.
            return None if self._process.poll() is None else b""

    def kill(self) -> int:
        """Ends it and all that it started. Gives its exit status."""
        with self._ending:
            if not self._killed:
                self._killed = True
                with contextlib.suppress(OSError):
                    if sys.platform == "win32":
                        self._process.kill()
                    else:
                        os.killpg(self._process.pid, signal.SIGKILL)
                os.close(self._lifeline)
            return self._process.wait()

    def close(self) -> None:
        assert self._process.stdin
        self.kill()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")
