"""`timed_playshelf.py LOG ARGUMENT…` is `playshelf ARGUMENT…`, noting when each frame began and its milliseconds."""

from __future__ import annotations

import sys
import time
from pathlib import Path
from typing import Any, TextIO

from playshelf.cli import main, play
from playshelf.shell.window.graphics import open_window


def _time_frames(log: TextIO) -> None:
    from pyglet import gl

    from playshelf.shell.window.window import Screen

    untimed = Screen._frame

    def frame(screen: Screen, _elapsed: float = 0) -> None:
        before, start = screen._shown, time.monotonic()
        untimed(screen)
        if screen._shown is not before:  # A frame that was skipped as unchanged would flatter the figure.
            gl.glFinish()
            print(start, (time.monotonic() - start) * 1000, file=log, flush=True)

    Screen._frame = frame  # type: ignore[assignment, method-assign]


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w") as log:

        def open_and_time(*arguments: Any, **options: Any) -> Any:
            """pyglet's options must be set, as opening the window does, before Screen is imported."""
            window = open_window(*arguments, **options)
            _time_frames(log)
            return window

        play.open_window = open_and_time  # type: ignore[attr-defined]
        sys.exit(main(sys.argv[2:]))
