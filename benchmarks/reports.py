"""Reports for 30 children with a year's answers, against the same class after one week."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from rig.desk import Desk
from rig.figures import Figure

_SCRIPT = Path(__file__).parent / "rig" / "timed_reports.py"


def measure(desk: Desk) -> Iterator[Figure]:
    week, year = (
        json.loads(desk.output(desk.new_home(), sys.executable, _SCRIPT, n, seconds=600)) for n in ("1", "40")
    )
    yield Figure("Answers in the year", year.pop("answers"), "answers")
    for what, ms in year.items():
        yield Figure.ratio(f"{what}: year / week", ms, week[what], "ms")
