"""`python -m rig.killed WORK KILLS FOLDER [SEED]` kills one kind of work so many times, and prints what it found."""

from __future__ import annotations

import json
import os
import statistics
import sys
from importlib import import_module
from pathlib import Path

from rig.killed.killer import Killer


def main(work: str, kills: str, folder: str, seed: str = "0") -> None:
    killer = Killer(Path(folder).absolute(), int(kills), f"{work} {seed}")
    os.environ.update(PLAYSHELF_HOME=str(killer.home), LANG="C.UTF-8", LANGUAGE="en")
    import_module(f"rig.killed.{work}").run(killer)
    counts = {"kills": killer.kills, "late": killer.late, "part_way": killer.part_way}
    print(json.dumps(counts | {"span": statistics.median(killer.spans), "faults": killer.faults}))


main(*sys.argv[1:])
