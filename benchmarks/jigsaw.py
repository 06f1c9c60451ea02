"""The cost of a frame of the 100-piece jigsaw under a drag, with 99 pieces in place, scattered, or joined."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import playshelf_jigsaw

from playshelf.testing import Driver
from rig import places
from rig.desk import Desk
from rig.figures import Figure
from rig.frames import bare_frames, frame_figure, frames_between, start_timed
from rig.screen import as_seen

_PICTURE = Path(playshelf_jigsaw.__file__).parent / "pictures" / "whale.svg"
_SECONDS_A_PIECE = 0.08
_MOVES, _SECONDS_A_MOVE = 300, 1 / 60


def measure(desk: Desk) -> Iterator[Figure]:
    random = Random(1)
    yield _dragging(desk, "One piece over 99 in place", lambda: (0, 0))
    yield _dragging(desk, "One over 99 scattered", lambda: (random.uniform(-60, 60), random.choice((-45, 45))))
    yield _dragging(desk, "99 joined pieces", lambda: (-70, 0), all_together=True)


def _dragging(desk: Desk, what: str, miss: Callable[[], tuple[float, float]], *, all_together: bool = False) -> Figure:
    """`miss` says how far from its place each of the 99 is dropped."""
    with Driver(home=desk.new_home()) as driver:
        game, drags = driver.run("jigsaw", _PICTURE, step="hundred", seed=1), []
        dealt = as_seen(driver.screenshot())
        while len(game.puzzle.waiting) > 1:
            piece = next(iter(game.tray.slots))
            ends = game.hand.rect_of(piece), game.hand.place_of(piece).moved(*miss())
            points = [(round(x), round(y)) for x, y in (rect.centre for rect in ends)]  # As a real pointer's are.
            drags.append([driver.pixel(*point) for point in points])
            driver.drag(*points)
        driver.advance(2)
        laid = as_seen(driver.screenshot())
        taken = len(game.cut.pieces) // 2 if all_together else game.puzzle.waiting[0]
        grip = places.in_window(driver, game.hand.rect_of(taken)).centre
        x, y = places.in_window(driver, game.hand.layout.board).centre
    home, bare = desk.new_home(), bare_frames(desk)
    with start_timed(desk, home, "run", "jigsaw", str(_PICTURE), "--step", "hundred", "--seed", "1", "--no-intro"):
        desk.screen.until_like(dealt, but=0.02)
        for start, end in drags:
            desk.point_at(*start)
            desk.send("mousedown 1")
            desk.point_at(*end)
            desk.send("mouseup 1")
            time.sleep(_SECONDS_A_PIECE)
        desk.screen.until_like(laid, but=0.05)
        time.sleep(2)
        desk.point_at(*grip)
        began = desk.send("mousedown 1")
        reach = 50 if all_together else 200
        for move in range(_MOVES):
            desk.point_at(x + reach * math.cos(move / 12), y + reach * math.sin(move / 12))
            time.sleep(_SECONDS_A_MOVE)
        ended = desk.send("mouseup 1")
    return frame_figure(what, frames_between(home, began, ended), bare + bare_frames(desk))
