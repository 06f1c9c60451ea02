"""What a pet on the desktop costs: processor time walking and asleep, and memory over ten minutes."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw

from rig.desk import Desk
from rig.figures import Figure
from rig.program import Program

_SECONDS = 10
_SETTLING_SECONDS = 3
_MINUTES = 10
_FRAMES = 8
_SIDE = 288
_WALKING = "action1=1,2,3,4,5,6,7,8\nnext1=1-100\nx_step1=-12\nx_bound1=r1-100"
_ASLEEP = "action1=1,1,1,1,2,2,2,2\nnext1=1-100"
# What `playshelf run` starts, but as a child of the benchmark, which can then measure it and end it.
_COMPANION = """
import json, sys
from playshelf.play.companion_host import main
main(json.dumps(dict(activity="screenmate", path=sys.argv[1], child="", language="en", settings={})))
"""


def measure(desk: Desk) -> Iterator[Figure]:
    for doing, actions, limit in (("walking", _WALKING, 2), ("asleep", _ASLEEP, 0.5)):
        with _let_out(desk, _pet_that_only_does(actions, desk.new_home())) as program:
            yield Figure(f"CPU {doing}", program.cpu_percent(_SECONDS), "%", limit)
    with _let_out(desk, "") as program:
        time.sleep(30)
        before = program.rss_mib()
        yield Figure("Memory of the first bundled pet", before, "MiB")
        yield Figure(f"Its CPU over {_MINUTES} minutes", program.cpu_percent(_MINUTES * 60), "%", 2)
        yield Figure("Its growth in that time", program.rss_mib() - before, "MiB", 1)


@contextmanager
def _let_out(desk: Desk, pet: Path | str) -> Iterator[Program]:
    empty = desk.screen.look()
    with desk.start(desk.new_home(), sys.executable, "-c", _COMPANION, pet) as program:
        desk.screen.until_unlike(empty)
        time.sleep(_SETTLING_SECONDS)
        yield program
    desk.screen.until_like(empty, but=0)


def _pet_that_only_does(actions: str, folder: Path) -> Path:
    """As large as the bundled pets, with another outline in every frame, at ten frames a second."""
    sheet = Image.new("RGBA", (_SIDE * _FRAMES, _SIDE))
    for frame in range(_FRAMES):
        ImageDraw.Draw(sheet).ellipse((frame * _SIDE + 8, 8 + 4 * frame, (frame + 1) * _SIDE - 8, _SIDE), "orange")
    sheet.save(folder / "sheet.png")
    animation = f"Bitmap=sheet.png\nImage Width={_SIDE}\nImage Height={_SIDE}\nStart Action=1"
    extras = "Frame Time=100\nScale=0.333\nWalks=yes"
    (folder / "mypet.ini").write_text(f"[Animation]\n{animation}\n[Action]\n{actions}\n[Playshelf]\n{extras}\n")
    return folder
