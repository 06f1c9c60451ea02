"""A script that gives 30 children so many weeks of answers, and times their reports."""

from __future__ import annotations

import json
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import count, product
from statistics import median

from playshelf.children.events import ANSWER, TIME
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.folders import data_folder
from playshelf.plugins.discovery import Catalogue
from playshelf.reports.answers_csv import write_answers
from playshelf.reports.child_report import report_on
from playshelf.reports.class_grid import grid_of
from playshelf.reports.report_pdf import write_reports
from playshelf.reports.weeks import Week
from playshelf.store.event import Event

_ANSWERS_A_WEEK, _MINUTES_A_WEEK = 200, 60


def history(children: Sequence[Child], weeks: int) -> Iterator[Event]:
    """Each week has twelve words of its own. The letters come every week."""
    dice, numbers = random.Random(0), count(1)
    for back, (run, child) in product(reversed(range(weeks)), enumerate(children, 1)):
        week = Week.now().moved(-back)
        items = [*(f"word {back} {number}" for number in range(12)), *"abcdefghijkl"]
        for second in range(_ANSWERS_A_WEEK):
            answer = "wordsearch", 1, dice.choice(items), int(dice.random() < 0.8), {"language": "en"}
            yield Event(run, next(numbers), week.start + second * 1000, ANSWER, child.id, *answer)
        for _minute in range(_MINUTES_A_WEEK):
            yield Event(run, next(numbers), week.start, TIME, child.id, "wordsearch", 0, week.days[0], 60)


def milliseconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


def main(weeks: int) -> None:
    household, folder = Household(), data_folder()
    children = household.add_class([f"Child {number}" for number in range(30)])
    household.journal.add(history(children, weeks))
    with closing(Catalogue()) as catalogue:
        jobs: dict[str, Callable[[], object]] = {
            "The grid": lambda: grid_of(household, catalogue, children, Week.now()),
            "A child's page": lambda: report_on(household, children[0]),
            "30 pages": lambda: write_reports(folder / "a.pdf", (report_on(household, c) for c in children), {}, "a4"),
            "The CSV": lambda: write_answers(folder / "a.csv", household, children, {}),
        }
        times = {what: median(milliseconds(job) for _round in range(3)) for what, job in jobs.items()}
    print(json.dumps({"answers": weeks * len(children) * _ANSWERS_A_WEEK, **times}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
