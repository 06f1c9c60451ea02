"""Whole games of Ludo between computers, with a referee that stops the run at the first broken rule."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from playshelf_tabletop.ludo.computers import Badger, Caterpillar
from playshelf_tabletop.ludo.rules import LudoRules
from playshelf_tabletop.steps import LUDO_STEPS
from rig.desk import Desk
from rig.figures import Figure
from rig.table_steps import step_figures

_GAMES = 1000


def measure(desk: Desk) -> Iterator[Figure]:
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    refereed = import_module("ludo_referee").refereed
    for level, most in ((1, 48), (2, 35), (3, 35)):
        seen: Counter[str] = Counter()
        wins: Counter[str] = Counter()
        for seed in range(_GAMES):
            # Every seating comes both ways round, so that neither has more seats or more first turns.
            kinds = [("badger", "caterpillar")[(seed + seat) % 2] for seat in range(2 + seed // 2 % 3)]
            wins[refereed(level, kinds, seed, seen)] += 1
        yield Figure(
            f"Caterpillar's share of the wins, level {level}",
            100 * wins["caterpillar"] / _GAMES,
            "%",
            most,
            f"{dict(seen)}",
        )
    yield from step_figures(LudoRules, [Caterpillar(), Badger()], LUDO_STEPS)
