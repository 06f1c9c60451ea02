"""Whole games of Crazy Eights between computers, with a referee that stops the run at the first broken rule."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from playshelf_tabletop.eights.computers import Chick, Raccoon
from playshelf_tabletop.eights.rules import EightsRules
from playshelf_tabletop.steps import EIGHTS_STEPS
from rig.desk import Desk
from rig.figures import Figure
from rig.table_steps import step_figures

_GAMES = 1000


def measure(desk: Desk) -> Iterator[Figure]:
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    refereed = import_module("eights_referee").refereed
    for level in (1, 2, 3):
        rounds: Counter[str] = Counter()
        wins: Counter[str] = Counter()
        for seed in range(_GAMES):
            # Every seating comes both ways round, so that neither has more seats or more first turns.
            kinds = [("raccoon", "chick")[(seed + seat) % 2] for seat in range(2 + seed // 2 % 3)]
            wins.update(refereed(level, kinds, seed, rounds))
        share = 100 * wins["chick"] / wins.total()
        yield Figure(f"Chick's share of the wins, level {level}", share, "%", 45, f"{dict(wins)} {dict(rounds)}")
    yield from step_figures(EightsRules, [Chick(), Raccoon()], EIGHTS_STEPS)
