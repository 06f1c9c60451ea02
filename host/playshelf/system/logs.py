"""The log of faults, a file in the cache folder."""

from __future__ import annotations

import contextlib
import logging
from pathlib import Path

from playshelf.folders import cache_folder

_LONGEST_LOG = 1 << 20


class _LogFile(logging.Handler):
    """Opens the file only when there is something to say, and says nothing if the disk is full."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size > _LONGEST_LOG:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="replace") as file:
                print(self.format(record), file=file)


def log_file() -> Path:
    return cache_folder() / "playshelf.log"


def start_logging(debug: bool) -> None:
    logger = logging.getLogger("playshelf")
    logger.handlers = [_LogFile(log_file()), *([logging.StreamHandler()] if debug else [])]
