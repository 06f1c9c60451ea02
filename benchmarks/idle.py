"""The processor time that the menu takes while nobody touches it."""

from __future__ import annotations

import time
from collections.abc import Iterator

from playshelf.testing import Driver
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure, NotMeasured

_SECONDS = 5
_SETTLING_SECONDS = 1
_AFTER_SOUND_SECONDS = 5
_GREETING_SECONDS = 5


def measure(desk: Desk) -> Iterator[Figure]:
    with Driver(home=desk.new_home()) as driver:
        tile = places.control(driver, "Picture Slide")
    home = desk.new_home()
    menu = desk.finished_menu(home)
    with desk.start(home, PLAYSHELF) as program:
        desk.screen.until_like(menu)
        time.sleep(_GREETING_SECONDS + _AFTER_SOUND_SECONDS)
        yield Figure("CPU on the menu", program.cpu_percent(_SECONDS), "%", 0.2)
        desk.point_at(*tile.centre)
        time.sleep(_SETTLING_SECONDS)
        # A press that is let go elsewhere clicks, and opens nothing.
        desk.send("mousedown 1 mousemove 0 0 mouseup 1")
        time.sleep(0.1)
        if not desk.output(home, "pactl", "list", "short", "sink-inputs"):
            raise NotMeasured("no sound reached the sound server")
        busy = program.cpu_percent(_AFTER_SOUND_SECONDS)
        yield Figure(f"CPU in the {_AFTER_SOUND_SECONDS} s after a sound", busy, "%")
        yield Figure("CPU from then on", program.cpu_percent(_SECONDS), "%", 0.2)
