"""A `Source` as a path in text, for a file or another process, and the way back."""

from __future__ import annotations

from pathlib import Path

from playshelf.media import Source
from playshelf.problems import ContentError


def path_of(source: Source | None) -> str:
    """For what lies inside a zip, the path goes on through the zip as if that were a folder."""
    if source is None:
        return ""
    return str(source.path or source)


def source_at(path: str) -> Source | None:
    """Undoes `path_of`. Raises ContentError if it is no longer there."""
    if not path:
        return None
    whole = Path(path)
    if holder := next((each for each in whole.parents if each.is_file()), None):
        return Source(holder).member(whole.relative_to(holder).as_posix()).as_root()
    return Source(whole)


def if_still_there(path: str) -> Source | None:
    try:
        return source_at(path)
    except (ContentError, OSError):
        return None
