"""A class of 30 computers after a year: whether all agree, what a sync costs, and what it costs the start and play.

PLAYSHELF_SCHOOL=6x20 makes it 6 computers and 20 days.
"""

from __future__ import annotations

import os
import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playshelf.children.household import Household
from playshelf.sharing.classroom.sync import Sync
from playshelf.testing import Driver
from playshelf_slide.solver import solve
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure, NotMeasured
from rig.frames import start_timed
from rig.school import School, answer, answers_in, checked, save_game, state_of
from rig.screen import as_seen, difference

_COMPUTERS, _DAYS = map(int, os.environ.get("PLAYSHELF_SCHOOL", "30x190").split("x"))
_WEEK = 5
_NEW_ANSWERS = 0, 10, 1000, 10_000
_SYNC_ROUNDS, _START_ROUNDS = 5, 11
_MOST_START = 1.05
_SECONDS_A_MOVE = 0.06
_AS_A_CHILD = "--profile", "Child 1"


class _Cost(NamedTuple):
    ms: float
    processor_ms: float
    kb_read: float
    kb_written: float
    """These two count this computer's own disk too."""
    kb_sent: float
    """In the folder's new files."""


def measure(desk: Desk) -> Iterator[Figure]:
    year, week = School(desk.folder / "year", _COMPUTERS), School(desk.folder / "week", _COMPUTERS)
    year.share()
    behind = shutil.copytree(year.home(1), desk.folder / "behind")
    yield from _converging(year)
    week.share()
    week.play(range(_WEEK))
    week.settle()
    yield from _starting(desk, year)
    yield from _playing(desk, behind)
    yield _figure("A new computer joins", _joining(year), _joining(week))
    yield _figure("After a day's absence", _absence(year, _DAYS), _absence(week, _WEEK))
    yield from _syncing(year, week)
    yield from map(_figure, ["Sending an erasure", "Receiving it"], _erasing(year), _erasing(week))


def _converging(school: School) -> Iterator[Figure]:
    began = time.monotonic()
    made = school.play(range(_DAYS), with_absences=True)
    school.settle()
    minutes, (first, *others) = (time.monotonic() - began) / 60, school.states()
    note = f"{_COMPUTERS} computers, {_DAYS} days, {len(first)} files each, in {minutes:.1f} min"
    yield Figure("Homes that differ from the first", sum(other != first for other in others), "", 0, note)
    found = answers_in(school.home(0))
    yield Figure("Answers lost or doubled", ((made - found) + (found - made)).total(), "", 0, f"of {made.total():,}")
    folder, home = _sizes(school.folder), _sizes(school.home(1) / "data")
    yield Figure.ratio("The folder's size / one home's", sum(folder.values()) / 1e6, sum(home.values()) / 1e6, "MB")
    yield Figure.ratio("Its files / one home's", len(folder), len(home), "files")


def _sizes(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}


# What a sync costs


def _cost(school: School, work: Callable[[], object]) -> _Cost:
    def counters() -> list[float]:
        read, written = (int(line.split()[1]) for line in Path("/proc/self/io").read_text().splitlines()[:2])
        return [time.monotonic() * 1000, time.process_time() * 1000, read / 1000, written / 1000]

    there, before = _sizes(school.folder), counters()
    work()
    ms, processor_ms, read, written = (end - start for start, end in zip(before, counters(), strict=True))
    sent = sum(size for path, size in _sizes(school.folder).items() if path not in there)
    return _Cost(ms, processor_ms, read, written, sent / 1000)


def _cost_of_sync(school: School, sync: Sync) -> _Cost:
    return _cost(school, lambda: checked(sync.run()))


def _figure(what: str, year: _Cost, week: _Cost) -> Figure:
    names = "ms", "ms of processor", "kB read", "kB written", "kB sent"
    note = "; ".join(f"{old:,.0f} / {new:,.0f} {name}" for old, new, name in zip(year, week, names, strict=True))
    return Figure(f"{what}: year / week", year.ms / week.ms, "x", None, note)


def _syncing(year: School, week: School) -> Iterator[Figure]:
    """As a window does it: the first sync of a run, which looks over more, is behind it."""
    syncs = {(school, computer): Sync() for school in (year, week) for computer in (1, 2)}
    for (school, computer), sync in [*syncs.items()] * 2:
        school.at(computer)
        checked(sync.run())
    news: dict[str, Callable[[Household], object]] = {
        f"{count:,} answers": partial(answer, count=count) for count in _NEW_ANSWERS
    }
    news["a saved game"] = lambda household: save_game(household, household.children.all[0].id)
    for what in sorted(news, key=lambda what: "000" in what):  # The thousands would age the week-old class.
        runs = defaultdict[tuple[School, int], list[_Cost]](list)
        for _ in range(_SYNC_ROUNDS):
            for (school, computer), sync in syncs.items():
                household = school.at(computer)
                if computer == 1:
                    news[what](household)
                runs[school, computer].append(_cost_of_sync(school, sync))
        usual = {place: _Cost(*map(median, zip(*costs, strict=True))) for place, costs in runs.items()}
        for computer, side in ((1, "Sending"), (2, "Receiving")):
            yield _figure(f"{side} {what}", usual[year, computer], usual[week, computer])
    for school in (year, week):
        _must_agree(school, 1, 2)


def _must_agree(school: School, *computers: int) -> None:
    first, second = map(state_of, map(school.home, computers))
    if first != second:
        raise NotMeasured(f"computers {computers} differ after the sync that was timed")


def _joining(school: School) -> _Cost:
    cost = _cost(school, partial(school.join, school.size))
    school.at(0)
    checked(Sync().run())
    _must_agree(school, 0, school.size)
    return cost


def _absence(school: School, day: int) -> _Cost:
    """The computer that joined last has no child, and stays off while the others are played on."""
    school.play(range(day, day + 1))
    school.at(school.size)
    return _cost_of_sync(school, Sync())


def _erasing(school: School) -> tuple[_Cost, _Cost]:
    for computer in (1, 2):
        school.at(computer)
        checked(Sync().run())
    household = school.at(1)
    household.erase(household.children.all[-1:])
    sending = _cost_of_sync(school, Sync())
    school.at(2)
    receiving = _cost_of_sync(school, Sync())
    _must_agree(school, 1, 2)
    return sending, receiving


# What it costs the start, and play


@contextmanager
def _set_aside(path: Path) -> Iterator[None]:
    aside = path.rename(path.with_name(f".{path.name}-aside"))
    try:
        yield
    finally:
        aside.rename(path)


def _starting(desk: Desk, school: School) -> Iterator[Figure]:
    home, plain = school.home(1), school.home(-1)
    shutil.copytree(home, plain, ignore=shutil.ignore_patterns("class", "work.toml*"))
    household = school.at(-1)
    for group in household.groups.all:
        household.groups.remove(group)
    ways = {
        "in": (home, nullcontext),
        "away": (home, partial(_set_aside, school.folder)),
        "out": (home, partial(_set_aside, home / "data" / "class")),
        "plain": (plain, nullcontext),
    }
    menus, runs = {}, defaultdict[str, list[float]](list)
    for way, (its_home, arranged) in [*ways.items()] * 2:  # The first start fills caches, and may still be drawing.
        with arranged(), desk.start(its_home, PLAYSHELF, *_AS_A_CHILD):
            desk.screen.until_content()
            desk.screen.until_still(2)
            menus[way] = desk.screen.look()
    if difference(menus["out"], menus["plain"]) < 0.02:
        raise NotMeasured("the set work is not on the menu")
    for _ in range(_START_ROUNDS):
        for way, (its_home, arranged) in ways.items():
            with arranged(), desk.start(its_home, PLAYSHELF, *_AS_A_CHILD) as program:
                runs[way].append((desk.screen.until_like(menus[way]) - program.started) * 1000)
    ms = {way: median(times) for way, times in runs.items()}
    yield Figure.ratio("Start: in a class / in none", ms["in"], ms["out"], "ms", _MOST_START)
    yield Figure.ratio("Start: its folder away / in no class", ms["away"], ms["out"], "ms", _MOST_START)
    yield Figure.ratio("Start: groups and set work / neither", ms["out"], ms["plain"], "ms", _MOST_START)
    yield Figure.ratio("Start: in a class, with those / with none", ms["in"], ms["plain"], "ms", _MOST_START)


def _playing(desk: Desk, behind: Path) -> Iterator[Figure]:
    """Picture Slide is solved on a computer that has missed the whole year, first in no class and then in it."""
    with Driver(home=desk.new_home()) as driver:
        slide = driver.run("slide", level=3, seed=1)
        game = as_seen(driver.screenshot())
        moves = [places.in_window(driver, slide.cell_rect(cell)).centre for cell in solve(slide.board)]

    def frames(home: Path) -> tuple[list[float], list[float]]:
        """What each cost, and the time from each to the next."""
        with start_timed(desk, home, *_AS_A_CHILD, "run", "slide", "--level", "3", "--seed", "1", "--no-intro"):
            desk.screen.until_like(game, but=0.02)
            began = desk.screen.until_still(1, but=0.001)
            for move in moves:
                time.sleep(_SECONDS_A_MOVE)
                desk.point_at(*move)
                desk.send("mousedown 1 mouseup 1")
            time.sleep(2)  # The win is written to the journal, which the sync is filling.
        log = (tuple(map(float, line.split())) for line in (home / "frames").read_text().splitlines())
        drawn = [(start, cost) for start, cost in log if start >= began][1:]
        return [cost for _start, cost in drawn], [(b[0] - a[0]) * 1000 for a, b in pairwise(drawn)]

    alone = shutil.copytree(behind, desk.folder / "alone", ignore=shutil.ignore_patterns("class"))
    (calm, calm_gaps), (busy, busy_gaps) = frames(alone), frames(behind)
    if not (arrived := answers_in(behind).total()):
        raise NotMeasured("no sync ran during the game")
    yield Figure("Answers that arrived during a game", arrived, "")
    yield Figure.ratio("A frame meanwhile / in no class", median(busy), median(calm), "ms", 1.5)
    yield Figure.ratio(
        "95% of frames come within", *(quantiles(each, n=20)[-1] for each in (busy_gaps, calm_gaps)), "ms"
    )
    yield Figure.ratio("The longest wait for a frame", max(busy_gaps), max(calm_gaps), "ms")
