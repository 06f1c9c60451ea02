"""Memory, threads and open files over 200 trips through every activity, every editor and the grown-ups' area."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from rig.desk import Desk
from rig.figures import Figure, NotMeasured

_TRIPS = 200
_TOURING = Path(__file__).parent / "rig" / "touring_playshelf.py"
_WARMING_LAPS = 2
"""Code is imported, and caches are filled, on the first laps."""
_COMPARED_LAPS = 3


def measure(desk: Desk) -> Iterator[Figure]:
    home = desk.new_home()
    lines = desk.output(home, sys.executable, _TOURING, str(_TRIPS), seconds=900).splitlines()
    if len(lines) != _TRIPS:
        raise NotMeasured(f"the tour ended after {len(lines)} trips")
    laps, kib, threads, files = zip(*(map(int, line.split()) for line in lines), strict=True)
    start, length = _WARMING_LAPS * laps[0], _COMPARED_LAPS * laps[0]
    early, late = slice(start, start + length), slice(-length, None)
    yield Figure.ratio(
        "Memory, last laps to early laps", median(kib[late]) / 1024, median(kib[early]) / 1024, "MiB", 1.05
    )
    yield Figure("Most memory on the menu", max(kib) / 1024, "MiB", 400)
    for what, counts in ("Threads", threads), ("Open files", files):
        before, after = median(counts[early]), median(counts[late])
        yield Figure(f"{what} gained", after - before, "", 1, f"{before:g} to {after:g}")
