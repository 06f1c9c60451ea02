"""Keeps the child's best result for each song at each step."""

from __future__ import annotations

from playshelf import Host

_MEMORY = "bests"


def enter(host: Host, step: str, song: str, good: int) -> int | None:
    """Keeps `good` if it is her best, and gives her best before it."""
    bests, key = host.storage.load(_MEMORY), f"{step}: {song}"
    before = bests.get(key)
    if not isinstance(before, int):
        before = None
    if before is None or good > before:
        host.storage.save(_MEMORY, {**bests, key: good})
    return before
