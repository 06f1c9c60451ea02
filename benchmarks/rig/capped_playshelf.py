"""`capped_playshelf.py USE PATH` gives a file to Playshelf under caps, and prints how it went and what it took.

USE is an activity, which is started off screen, or one of `_USES`.
"""

from __future__ import annotations

import resource
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playshelf import ContentError
from playshelf.children.class_list import read_class_list
from playshelf.library.sorting import survey
from playshelf.media import SOUND, Source
from playshelf.play.launch import Launch
from playshelf.sharing.backup.plan import examine
from playshelf.sharing.backup.restore import restore
from playshelf.shell.grown_ups.enrolling import Enrolling
from playshelf.testing import Driver
from playshelf.turns.network.messages import FromServer, unpack
from playshelf.turns.network.parcel import Delivery, Parcel
from playshelf.turns.network.shapes import Junk, parse


def _play(activity: str, driver: Driver, path: Path) -> None:
    kind = driver._installed(activity).kind()
    assert kind
    launch = Launch(source=Source(path), content=kind.read(Source(path), []), intro=False)
    driver._do(driver._shell.enter, driver._installed(activity), launch)
    driver.key("enter")
    driver.advance(1)
    driver.screenshot()
    assert driver._shell.visit and driver._shell.visit.session.game and "⚠️" not in driver.texts, driver.texts


def _enrol(driver: Driver, path: Path) -> None:
    tables, children = read_class_list(Source(path)), driver._shell.household.children
    driver._do(
        driver._stage.open, dialog := Enrolling(driver._shell.household, driver._shell.prompts, lambda _children: None)
    )
    driver._do(dialog.take_tables, tables)
    if not (names := dialog._ticked()):
        raise ContentError(str(path), dialog._note.text, "")
    driver.screenshot()
    driver.click("Add them")
    assert len(children.all) >= len(names)


def _colour(driver: Driver, path: Path) -> None:
    if (found := survey(driver._installed("colouring").kind(), path)).refusal:
        raise found.refusal
    _play("colouring", driver, found.wanted[-1][1].path)


def _restore(_driver: Driver, path: Path) -> None:
    examine(path, max)
    assert restore(path, max).changes


def _send(_driver: Driver, folder: Path) -> None:
    """Both ends' work on a game's files, with no socket between them."""
    parcel = Parcel({file.name: Source(file) for file in folder.iterdir()})
    delivery = Delivery(parcel.listed)
    for piece in parcel.pieces(delivery.start_afresh()):
        delivery.take(piece)
    delivery.write(folder / "arrived")


_USES: dict[str, Callable[[Driver, Path], Any]] = {
    "sound": lambda _driver, path: SOUND.read(Source(path), []),
    "class": _enrol,
    "pdf": _colour,
    "backup": _restore,
    "parcel": _send,
    "message": lambda _driver, path: unpack(FromServer, parse(path.read_text())),
}


def _try(use: str, path: str) -> tuple[str, str]:
    with Driver() as driver:
        try:
            _USES.get(use, partial(_play, use))(driver, Path(path))
        except ContentError as error:
            return "starved" if "memory" in error.cause else "refused", error.cause
        except Junk as junk:
            return "refused", str(junk)
        return "used", ""


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    end, cause = _try(*sys.argv[1:])
    used = resource.getrusage(resource.RUSAGE_SELF)
    # Its own figure for memory starts from that of the process that started it.
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    print(end, f"{used.ru_utime + used.ru_stime:.0f}", peak >> 10, cause, sep="\t")
