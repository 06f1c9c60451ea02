"""Pairs at its largest: 150 cards in motion, and a folder of 200 twelve-megapixel photos."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import playshelf_pairs
from playshelf.testing import Driver
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure
from rig.frames import bare_frames, frame_figure, frames_between, start_timed
from rig.photos import make_photos
from rig.screen import as_seen

_EVERYTHING = next((Path(playshelf_pairs.__file__).parent / "content").glob("*everything*"))
_SECONDS_A_CARD = 0.12
_PHOTOS = 200
_ROUNDS = 3


def measure(desk: Desk) -> Iterator[Figure]:
    yield from _in_motion(desk)
    make_photos(folder := desk.folder / "Holiday", _PHOTOS, originals=_PHOTOS)
    yield from _photos(desk, folder, "24 cards", ["--level", "3"], level=3)
    yield from _photos(desk, folder, "24, on the first run", ["--level", "3"], level=3, first_run=True)
    yield from _photos(desk, folder, "150 cards", ["--level", "4", "--set", "cards=150"], level=4, limit=None)


def _in_motion(desk: Desk) -> Iterator[Figure]:
    with Driver(home=desk.new_home()) as driver:
        play = driver.run("pairs", _EVERYTHING, level=4, seed=1, settings={"cards": 150}).play
        driver.advance(1)
        dealt = as_seen(driver.screenshot())
        by_group = sorted(range(150), key=lambda place: play.match.state.cards[place])
        clicks = [places.in_window(driver, play.board.rect(place)).centre for place in by_group]
    home, bare = desk.new_home(), bare_frames(desk)
    options = ["--level", "4", "--set", "cards=150", "--seed", "1", "--no-intro"]
    with start_timed(desk, home, "run", "pairs", str(_EVERYTHING), *options):
        began = won = desk.screen.until_like(dealt, but=0.01)
        for click in clicks:
            time.sleep(_SECONDS_A_CARD)
            desk.point_at(*click)
            won = desk.send("mousedown 1 mouseup 1")
        time.sleep(2)
    bare += bare_frames(desk)
    yield frame_figure("150 cards flipping and flying", frames_between(home, began, won), bare)
    yield frame_figure("All flying back, in confetti", frames_between(home, won + 0.7, won + 2), bare)


def _photos(
    desk: Desk,
    folder: Path,
    what: str,
    options: list[str],
    level: int,
    limit: float | None = 2000,
    *,
    first_run: bool = False,
) -> Iterator[Figure]:
    """From the command to the dealt table, with no photo seen before. Every card in the game is decoded by then."""
    with Driver(home=desk.new_home()) as driver:
        driver.run("pairs", folder, level=level, seed=1, settings={"cards": 150})
        driver.advance(0.9)
        dealt = as_seen(driver.screenshot())
    times, peaks = [], []
    for _ in range(_ROUNDS):
        home = desk.new_home()
        if not first_run:
            desk.ms_to_menu(home, desk.finished_menu(home))
        with desk.start(home, PLAYSHELF, "run", "pairs", folder, *options, "--seed", "1", "--no-intro") as program:
            times.append((desk.screen.until_like(dealt, but=0.05) - program.started) * 1000)
            peaks.append(program.peak_mib())
    yield Figure(f"200 photos to a table of {what}", median(times), "ms", limit)
    yield Figure("Its peak memory", max(peaks), "MiB", 350)
