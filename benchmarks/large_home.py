"""A school's home beside a family's: the start in a real window, and clicks off screen."""

from __future__ import annotations

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from rig.desk import Desk
from rig.figures import Figure

_ROUNDS = 5
_MOST = 1.5
_RIG = Path(__file__).parent / "rig"
_SIZES = {"small": (3, 40, 100, 20), "class": (60, 40, 100, 20), "large": (300, 5000, 1_000_000, 100_000)}
"""Children, photos, answers and games. Forty photos fill a screen, and so do sixty children."""
_SCREENS_OF_CHILDREN = "Open Who is playing", "Open Scores", "Open Children", "Tick all children"


def measure(desk: Desk) -> Iterator[Figure]:
    homes, menus = {size: desk.new_home() for size in _SIZES}, {}
    for size, home in homes.items():
        desk.output(home, sys.executable, _RIG / "filled_home.py", *map(str, _SIZES[size]), seconds=600)
        desk.output(home, sys.executable, _RIG / "timed_clicks.py")  # This fills the caches on the disk.
        menus[size] = desk.finished_menu(home)
        desk.ms_to_menu(home, menus[size])
    runs = {size: defaultdict[str, list[float]](list) for size in homes}
    for _ in range(_ROUNDS):
        for size, home in homes.items():
            runs[size]["Start, to the menu"].append(desk.ms_to_menu(home, menus[size]))
    # Each click is the first of its kind in a new process, so nothing has been remembered for it.
    for _ in range(_ROUNDS):
        for size, home in homes.items():
            for what, ms in json.loads(desk.output(home, sys.executable, _RIG / "timed_clicks.py")).items():
                runs[size][what].append(ms)
    for what, times in runs["large"].items():
        yield Figure.ratio(f"{what}: large / small", median(times), median(runs["small"][what]), "ms", _MOST)
    for what in _SCREENS_OF_CHILDREN:
        yield Figure.ratio(f"{what}: large / 60", median(runs["large"][what]), median(runs["class"][what]), "ms")
