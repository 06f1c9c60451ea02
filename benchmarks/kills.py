"""200 kills at seeded random moments of play, adding, erasing and migration. A start and a check follow each."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from rig.desk import Desk
from rig.figures import Figure, NotMeasured

_KILLS = 50
_WORKS = "play", "adding", "erasing", "migration"


def measure(desk: Desk) -> Iterator[Figure]:
    with ThreadPoolExecutor(2) as threads:
        results = list(threads.map(partial(_kill, desk), _WORKS))
    for work, found in zip(_WORKS, results, strict=True):
        note = f"within {found['span']:.2f} s; {found['late']} more came too late and were drawn again"
        yield Figure(f"{work.title()}: killed before it was done", found["kills"], "kills", None, note)
        yield Figure(f"{work.title()}: of those, with the disk part way", found["part_way"], "kills")
        yield Figure(f"{work.title()}: faults", len(found["faults"]), "", 0, "; ".join(found["faults"][:3]))


def _kill(desk: Desk, work: str) -> Any:
    """In a new Python, since this one may have threads and OpenGL by now, and could not be forked."""
    command = [sys.executable, "-B", "-m", "rig.killed", work, str(_KILLS), str(desk.new_home())]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    if done.returncode:
        raise NotMeasured(f"{work} failed: {done.stderr.strip()}")
    return json.loads(done.stdout)
