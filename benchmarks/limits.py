"""Very large files, each used in a process that has 2 GiB of memory and a minute of processor."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from rig import outsized_documents as documents
from rig.desk import Desk
from rig.figures import Figure, NotMeasured
from rig.outsized import BEYOND, LARGEST, TENFOLD, Case

_CAPPED = Path(__file__).parent / "rig" / "capped_playshelf.py"


def measure(desk: Desk) -> Iterator[Figure]:
    for heading, cases, ends in (
        ("Ten times the usual", TENFOLD | documents.TENFOLD, ("used",)),
        ("At a limit", LARGEST | documents.LARGEST, ("used",)),
        ("Beyond a limit", BEYOND | documents.BEYOND, ("refused", "used")),
    ):
        for what, case in cases.items():
            end, seconds, mib, cause = _try(desk, case)
            note = f"{end} in {seconds} s, {mib} MiB; {heading.lower()}. {cause}"
            yield Figure(f"{what}: faults", end not in ends, "", 0, note)


def _try(desk: Desk, case: Case) -> list[str]:
    use, make = case
    (folder := (home := desk.new_home()) / "Big").mkdir()
    try:
        return desk.output(home, sys.executable, _CAPPED, use, make(folder), seconds=300).strip("\n").split("\t")
    except NotMeasured as crash:
        return ["crashed", "?", "?", str(crash)[-300:]]
    finally:
        shutil.rmtree(home)
