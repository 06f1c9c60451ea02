"""From a press of the pointer's button to the first frame that answers it."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from playshelf.testing import Driver
from playshelf.ui import Rect
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure
from rig.screen import around, as_seen

_ROUNDS = 7
_SLIDE = "run", "slide", "--level", "3", "--seed", "1", "--no-intro"


def measure(desk: Desk) -> Iterator[Figure]:
    home = desk.new_home()
    with Driver(home=desk.new_home()) as driver:
        tile = places.control(driver, "Picture Slide")
        slide = driver.run("slide", level=3, seed=1)
        game = as_seen(driver.screenshot())
        button = places.control(driver, "Hint")
        cell = next(cell for cell in range(len(slide.board.tiles)) if slide.board.movable(cell))
        piece = places.in_window(driver, slide.cell_rect(cell))
    menu = desk.finished_menu(home)
    runs = defaultdict(list)
    # Each is the first click of its kind in a new process, which is the slowest.
    for _ in range(_ROUNDS):
        with desk.start(home, PLAYSHELF):
            desk.screen.until_like(menu)
            runs["Press on a menu tile"].append(_press(desk, tile))
            time.sleep(0.1)
            released = desk.send("mouseup 1")
            runs["Release, to the start card"].append((desk.screen.until_unlike(menu, by=0.3) - released) * 1000)
        with desk.start(home, PLAYSHELF, *_SLIDE):
            desk.screen.until_like(game, but=0.01)
            for what, rect in (("Press on a Slide tile", piece), ("Press on a toolbar button", button)):
                runs[what].append(_press(desk, rect))
                desk.send("mousemove 0 0 mouseup 1")
    for what, times in runs.items():
        yield Figure(what, median(times), "ms", 50 if what.startswith("Press") else None, f"worst {max(times):.0f} ms")


def _press(desk: Desk, rect: Rect) -> float:
    """The pointer rests there first, so that the answer to hovering is not taken for the answer to the press."""
    region = around(*rect.centre, round(rect.width * 0.6))
    desk.point_at(*rect.centre)
    desk.screen.until_still(0.2, region)
    before = desk.screen.look(region)
    pressed = desk.send("mousedown 1")
    return (desk.screen.until_unlike(before, region) - pressed) * 1000
