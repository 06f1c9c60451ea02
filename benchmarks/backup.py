"""A backup's size and time beside plain copies of the same data, and restores that are killed at random moments."""

from __future__ import annotations

import io
import os
import random
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from PIL import Image

from playshelf.children.events import ANSWER, WON
from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.folders import data_folder
from playshelf.library import versions
from playshelf.portable.processes import NO_CONSOLE
from playshelf.store.event import Event
from rig.desk import Desk
from rig.figures import Figure, NotMeasured

_ANSWERS, _KILLS = 200_000, 15
_PLACES = ("pictures", "card-sets/Farm", "word-lists/Farm")


def use(home: Path) -> None:
    os.environ["PLAYSHELF_HOME"] = str(home)


def start(*words: object) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "playshelf", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, creationflags=NO_CONSOLE)


def run(*words: object) -> None:
    if start(*words).wait():
        raise NotMeasured(f"playshelf {words[0]} failed")


def seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def write(name: str, data: bytes) -> None:
    (path := data_folder() / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def add_photos(count: int, size: tuple[int, int]) -> int:
    """Each in three places, and with a location. Gives the bytes of one copy of each."""
    total, exif = 0, Image.Exif()
    exif[34853] = {1: "N", 2: (51.0, 7.0, 40.0)}
    for number in range(count):
        noise = Image.frombytes("L", size, random.Random(number).randbytes(size[0] * size[1]))
        noise.save(photo := io.BytesIO(), "JPEG", exif=exif)
        total += photo.tell()
        for place in _PLACES:
            write(f"library/{place}/photo {number}.jpg", photo.getvalue())
    return total


def add_games(children: int, answers: int) -> None:
    household, run_id = Household(), random.getrandbits(60)
    ids = [child.id for child in household.children.add_class([f"Child {run_id % 999} {n}" for n in range(children)])]
    household.journal.add(
        Event(run_id, n, 0, ANSWER if n % 20 else WON, ids[n // 20 % children], "pairs", 1, f"word {n % 997}", 1)
        for n in range(answers)
    )


def photos(folder: Path) -> Iterator[Figure]:
    use(folder / "photos")
    once, zipped = add_photos(40, (2000, 1500)), folder / "photos.zip"
    with zipfile.ZipFile(folder / "plain.zip", "w") as plain:
        floor = seconds(lambda: [plain.write(path) for path in data_folder().rglob("*.jpg")])
    packing = seconds(lambda: run("backup", zipped))
    use(folder / "photos again")
    unpacking = seconds(lambda: run("restore", zipped))
    packed = zipped.stat().st_size
    stored = sum({path.stat().st_ino: path.stat().st_size for path in data_folder().rglob("*.jpg")}.values())
    yield Figure.ratio("Photos in three games: in the zip / once", packed / 1e6, once / 1e6, "MB", 1.05)
    yield Figure.ratio("Restored / once", stored / 1e6, once / 1e6, "MB", 1.05)
    yield Figure.ratio("Backing them up / a plain zip of all copies", packing, floor, "s")
    yield Figure.ratio("Restoring them / that zip", unpacking, floor, "s")


def journal(folder: Path, answers: int) -> Iterator[Figure]:
    use(folder / "journal")
    floor, zipped = seconds(lambda: add_games(300, answers)), folder / "journal.zip"
    packing = seconds(lambda: run("backup", zipped))
    use(folder / "journal again")
    unpacking = seconds(lambda: run("restore", zipped))
    yield Figure.ratio(f"Backing up {answers:,} events / entering them", packing, floor, "s")
    yield Figure.ratio("Restoring them / entering them", unpacking, floor, "s")


def all_that_is_kept() -> object:
    household, data = Household(), data_folder()
    games = {child.name: Records(household).total(child) for child in household.children.all}
    kept = (path for top in ("library", "children", "removed") for path in (data / top).rglob("[!.]*"))
    held = {str(path.relative_to(data)): versions.file_digest(path) for path in kept if path.is_file()}
    return games, held, sum(1 for _event in household.journal.events(ANSWER)), sorted(data.glob(".restoring-*"))


def kills(folder: Path, count: int) -> Figure:
    """Half of the lists were edited on the other computer, which also has new photos, children and games."""
    use(here := folder / "here")
    add_games(3, 100)
    for number in range(40):
        write(f"library/word-lists/List {number}/words.txt", b"cat")
    run("backup", folder / "first.zip")
    use(shutil.copytree(here, folder / "there"))
    for number in range(20):
        write(f"library/word-lists/List {number}/words.txt", b"cat dog")
    add_photos(20, (200, 150))
    add_games(3, 25_000)
    run("backup", zipped := folder / "there.zip")
    use(shutil.copytree(here, folder / "whole"))
    whole, expected, wrong = seconds(lambda: run("restore", zipped)), all_that_is_kept(), 0
    for number in range(count):
        use(home := shutil.copytree(here, folder / f"killed {number}"))
        restoring = start("restore", zipped)
        while restoring.poll() is None and not any(data_folder().glob(".restoring-*")):
            time.sleep(0.002)
        time.sleep(random.Random(number).uniform(0, whole / 3))
        restoring.kill()
        restoring.wait()
        run("restore", zipped)
        wrong += all_that_is_kept() != expected
        shutil.rmtree(home)
    return Figure(f"Of {count} killed restores, wrong when run again", wrong, "homes", 0)


def measure(desk: Desk) -> Iterator[Figure]:
    folder = desk.new_home()
    folder.mkdir(exist_ok=True)
    with mock.patch.dict(os.environ):
        yield from photos(folder)
        yield from journal(folder, _ANSWERS)
        yield kills(folder, _KILLS)
