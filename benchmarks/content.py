"""Adding 40 twelve-megapixel photos, against the floor and on the disk, and a library of 5,000."""

from __future__ import annotations

import io
import os
import resource
import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from playshelf.testing import Driver
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure
from rig.photos import make_photos

_ROUNDS = 5
_Times = tuple[float, float]
"""Milliseconds on the clock, and of the processor."""


def measure(desk: Desk) -> Iterator[Figure]:
    make_photos(album := desk.folder / "Holiday", 40, originals=40)
    archive = Path(shutil.make_archive(str(desk.folder / "Trip"), "zip", album))
    desk.output(home := desk.new_home(), PLAYSHELF, "list")
    ways = {"playshelf add": _by_command, "In the window": _in_the_window}
    times: dict[str, list[_Times]] = {name: [] for name in ("floor", *ways)}
    for _round in range(_ROUNDS):
        times["floor"].append(_timed(lambda: _floor(album, home / "data")))
        shutil.rmtree(home / "data")
        for name, way in ways.items():
            times[name].append(way(desk, home, album))
            shutil.rmtree(home / "data")
    medians = {name: [statistics.median(each) for each in zip(*found, strict=True)] for name, found in times.items()}
    for name in ways:
        yield Figure.ratio(f"{name}: 40 photos, to the floor", medians[name][0], medians["floor"][0], "ms", 2)
        yield Figure.ratio(f"{name}: processor time", medians[name][1], medians["floor"][1], "ms")
    for given in (album, archive, next(album.iterdir())):
        desk.output(home, PLAYSHELF, "add", given)
    yield Figure.ratio("On disk, added as a folder and a zip", _megabytes(home / "data"), _megabytes(album), "MB", 1.05)
    with Driver(home=desk.new_home()) as driver:
        driver._do(driver._shell.enter_grown_ups)
        start = time.monotonic()
        driver.drop(album)
        driver.click("Add")
        driver.click("Pairs")
        driver.screenshot()
        yield Figure("40 photos, from the drop to Pairs", time.monotonic() - start, "s", 30)
    yield from _in_a_large_library(desk, home, album, medians["playshelf add"][0])


def _in_a_large_library(desk: Desk, home: Path, album: Path, when_empty: float) -> Iterator[Figure]:
    """Its small photos share a few sizes, which is the worst case for finding a twin."""
    shutil.rmtree(home / "data")
    (pictures := home / "data" / "library" / "pictures").mkdir(parents=True)
    Image.new("RGB", (64, 48), "teal").save(small := io.BytesIO(), "JPEG")
    for number in range(5000):
        (pictures / f"DSC_{number:04}.jpg").write_bytes(small.getvalue() + b"%d" % number)
    yield Figure.ratio("40 photos, added to 5,000 and to none", _by_command(desk, home, album)[0], when_empty, "ms")
    with Driver(home=home) as driver:
        driver._shell.catalogue.content_users()
        driver._do(driver._shell.enter_grown_ups)
        yield Figure("5,000 items listed", _timed(lambda: driver.click("My content"))[0], "ms", 1000)


def _floor(album: Path, folder: Path) -> None:
    """The least that adding can be: copy each photo, and decode it small, on two threads."""

    def add(photo: Path) -> None:
        shutil.copyfile(photo, folder / photo.name)
        with Image.open(photo) as image:
            image.draft("RGB", (64, 64))
            image.load()

    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(add, album.iterdir()))


def _by_command(desk: Desk, home: Path, album: Path) -> _Times:
    return _timed(lambda: desk.output(home, PLAYSHELF, "add", album))


def _in_the_window(desk: Desk, home: Path, album: Path) -> _Times:
    """From the drop on the menu until the games are offered."""
    with Driver(home=home) as driver:
        times = _timed(lambda: driver.drop(album))
        assert "What shall we play with it?" in driver.texts
        return times


def _timed(job: Callable[[], object]) -> _Times:
    def processor() -> float:
        return sum(sum(resource.getrusage(whose)[:2]) for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    os.sync()  # Or it would wait for what the last one wrote.
    start, used = time.monotonic(), processor()
    job()
    return (time.monotonic() - start) * 1000, (processor() - used) * 1000


def _megabytes(folder: Path) -> float:
    """Links to one file count once."""
    files = {(facts := path.stat()).st_ino: facts.st_blocks * 512 for path in folder.rglob("*")}
    return sum(files.values()) / 1e6
