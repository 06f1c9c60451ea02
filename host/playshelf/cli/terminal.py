"""What all commands share: failing with a sentence, JSON and progress."""

from __future__ import annotations

import json
import re
import sys

BAD_USAGE = 2


class Failure(Exception):
    def __init__(self, text: str, status: int = 1) -> None:
        super().__init__(text)
        self.status = status


def print_json(value: object) -> None:
    """PowerShell reads a pipe in the console's code page, so on Windows only escapes are safe."""
    utf8 = sys.platform != "win32" and (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(value, indent=2, ensure_ascii=not utf8))


def printable(text: str) -> str:
    """A file's or a child's name is text, never an order to the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and total > 1:
        line = f"{done} / {total}"
        print(f"\r{line}" if done < total else f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
