"""Finds a file that belongs to another by having the same name."""

from __future__ import annotations

from contextlib import suppress

from playshelf.media.source import Source
from playshelf.problems import ContentError


def file_beside(source: Source, suffix: str) -> Source | None:
    """The other file of the same name with this extension, in any letter case. A folder has none."""
    # A file may be readable in a folder that cannot be listed.
    with suppress(ContentError):
        found = None if source.is_folder else source.parent.find(source.stem + suffix)
        return found if found and not found.is_folder and found != source else None
    return None
