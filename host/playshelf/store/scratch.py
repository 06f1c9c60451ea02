"""Folders for content that is made from what was handed over, such as a PDF's pages. They go when the program ends."""

from __future__ import annotations

import tempfile
from functools import cache
from pathlib import Path


@cache
def _all() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="playshelf-", ignore_cleanup_errors=True)


def scratch_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=_all().name))
