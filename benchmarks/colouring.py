"""Colouring on a 1920x1080 screen: a fill, opening a page, and the memory that a long undo history takes."""

from __future__ import annotations

import random
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from PIL import ImageDraw

import playshelf_colouring
from playshelf.media import Source
from playshelf.testing import Driver
from playshelf.ui import Rect
from playshelf_colouring.page import read_page
from playshelf_colouring.painting import Fill, Painting
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure, NotMeasured
from rig.places import control
from rig.screen import Pixels, around, as_seen

SCREEN = 1920, 1080
_PAGE = next((Path(playshelf_colouring.__file__).parent / "content" / "pages").glob("*/cat.svg"))
_SCENE = next(_PAGE.parent.parent.glob("*/birthday.svg"))
_ANOTHER = "Party"
_RUN = "run", "colouring", str(_PAGE), "--size", "1920x1080", "--no-intro"
_SKY = 0.5, 0.02
"""The largest area of that page."""
_SPARSE = np.s_[4::24, 4::24]
"""Watching as many pixels as usual on this screen would take half a core from the work that is timed."""
_ROUNDS = 5
_FILLS = 1000

Point = tuple[float, float]


@dataclass(frozen=True)
class _Rehearsal:
    """In the screen's pixels."""

    page: Rect
    controls: dict[str, Point]
    blank: Pixels
    scene: Pixels

    def on_page(self, x: float, y: float) -> Point:
        return self.page.x + x * self.page.width, self.page.y + y * self.page.height


def measure(desk: Desk) -> Iterator[Figure]:
    plan = _rehearse(desk)
    yield from _clicks(desk, plan)
    yield _against_pillow()
    yield _opening(desk, plan)
    yield _memory(desk, plan)


def _home_with_scene(desk: Desk) -> Path:
    """In the library, a detailed page is offered first, and needs no scrolling."""
    home = desk.new_home()
    (library := home / "data" / "library" / "colouring-pages").mkdir(parents=True)
    shutil.copy(_SCENE, library / f"{_ANOTHER}.svg")
    return home


def _rehearse(desk: Desk) -> _Rehearsal:
    with Driver(home=_home_with_scene(desk), size=SCREEN) as driver:
        pad = driver.run("colouring", _PAGE)
        scale, blank = pad.host.area.scale, as_seen(driver.screenshot())
        page = Rect(*(edge * scale for edge in pad.paint_area.rect))
        rects = {caption: control(driver, caption) for caption in ("Red", "Blue", "Pictures")}
        driver.click("Pictures")
        driver.advance(1)
        rects["Another"] = control(driver, _ANOTHER)
        driver.click(_ANOTHER)
        driver.advance(1)
        controls = {name: (rect.centre[0] * scale, rect.centre[1] * scale) for name, rect in rects.items()}
        return _Rehearsal(page, controls, blank, as_seen(driver.screenshot()))


def _click(desk: Desk, point: Point) -> float:
    return desk.send(f"mousemove {round(point[0])} {round(point[1])} mousedown 1 mouseup 1")


def _clicks(desk: Desk, plan: _Rehearsal) -> Iterator[Figure]:
    """A far corner of the area is watched, where neither the pointer nor the splash can be taken for the fill."""
    corner, firsts, later = around(*plan.on_page(0.97, 0.6), 8), list[float](), list[float]()
    for _ in range(_ROUNDS):
        with desk.start(desk.new_home(), PLAYSHELF, *_RUN):
            desk.screen.until_like(plan.blank, but=0.01)
            for times, paint in ((firsts, "Blue"), (later, "Red"), (later, "Blue"), (later, "Red")):
                _click(desk, plan.controls[paint])
                desk.point_at(*plan.on_page(*_SKY))
                desk.screen.until_still()
                before = desk.screen.look(corner)
                pressed = _click(desk, plan.on_page(*_SKY))
                times.append((desk.screen.until_unlike(before, corner, by=0.5) - pressed) * 1000)
    for what, times in (("First click to filled frame", firsts), ("Later click to filled frame", later)):
        yield Figure(what, median(times), "ms", 50, f"worst {max(times):.0f} ms")


def _against_pillow() -> Figure:
    page = read_page(Source(_PAGE), [])
    painting, ours = Painting(page), []
    painting.attach(np.empty((SCREEN[1], SCREEN[0], 4), np.uint8))
    for colour in ("#FF0000", "#0000FF") * 10:
        began = time.perf_counter()
        painting.add(Fill(*_SKY, colour))
        ours.append((time.perf_counter() - began) * 1000)
    image, began = page.at_size(*SCREEN).image(), time.perf_counter()
    ImageDraw.floodfill(image, (int(_SKY[0] * SCREEN[0]), int(_SKY[1] * SCREEN[1])), (255, 0, 0))
    theirs = (time.perf_counter() - began) * 1000
    share, note = median(ours) / theirs * 100, f"{median(ours):.1f} / {theirs:.0f} ms"
    return Figure("A fill, as a share of Pillow's flood fill", share, "%", 1, note)


def _opening(desk: Desk, plan: _Rehearsal) -> Figure:
    times = []
    for _ in range(_ROUNDS):
        with desk.start(_home_with_scene(desk), PLAYSHELF, *_RUN):
            desk.screen.until_like(plan.blank, but=0.01)
            _click(desk, plan.controls["Pictures"])
            desk.screen.until_still(1)
            chosen = _click(desk, plan.controls["Another"])
            times.append((desk.screen.until_like(plan.scene[::3, ::3], _SPARSE, but=0.01) - chosen) * 1000)
    return Figure("Click in the requester to the page", median(times), "ms", 500, f"worst {max(times):.0f} ms")


def _memory(desk: Desk, plan: _Rehearsal) -> Figure:
    """Counted from before the first fill, so the first save is in it."""
    chance, home = random.Random(1), desk.new_home()
    with desk.start(home, PLAYSHELF, *_RUN) as program:
        desk.screen.until_like(plan.blank, but=0.01)
        desk.screen.until_still(1)
        before = program.rss_mib()
        for number in range(_FILLS):
            _click(desk, plan.controls["Blue" if number % 2 else "Red"])
            _click(desk, plan.on_page(chance.uniform(0.3, 0.7), _SKY[1]))
            time.sleep(0.03)
        desk.screen.until_still(1)
        added = program.rss_mib() - before
    if (made := len(next(home.glob("**/marks.txt")).read_text().splitlines())) != _FILLS:
        raise NotMeasured(f"{made} of {_FILLS} fills were saved")
    return Figure("Memory added by 1,000 fills", added, "MiB", 20)
