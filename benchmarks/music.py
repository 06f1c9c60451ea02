"""Music, heard through the sound server: how soon it can be played, and how soon a key sounds."""

from __future__ import annotations

import time
from collections.abc import Iterator
from statistics import median

from playshelf.testing import Driver
from playshelf.ui import Rect
from rig import places
from rig.desk import PLAYSHELF, Desk
from rig.figures import Figure
from rig.microphone import Microphone, listening
from rig.screen import Pixels, as_seen

_ROUNDS = 5
_MUSIC = "run", "music", "--no-intro", "--seed", "0"
"""A seed starts in free play, where nothing is said."""
_KEYS = "zxcvbnmqwertyui"
_INSTRUMENTS = "Organ", "Guitar", "Flute", "Voice", "Xylophone", "Piano"


def measure(desk: Desk) -> Iterator[Figure]:
    with Driver(home=desk.new_home()) as driver:
        tile = places.control(driver, "Music")
        driver.run("music", seed=None)
        driver.advance(2)
        lesson = as_seen(driver.screenshot())
        driver.run("music")
        driver.advance(1)
        keyboard = as_seen(driver.screenshot())
        buttons = {caption: places.control(driver, caption) for caption in _INSTRUMENTS}
    with listening(desk) as microphone:
        yield from _playable(desk, lesson, tile)
        yield from _keys(desk, microphone, keyboard, buttons)


def _click(desk: Desk, rect: Rect) -> float:
    desk.point_at(*rect.centre)
    return desk.send("mousedown 1 mouseup 1")


def _figure(what: str, times: list[float], limit: float | None) -> Figure:
    return Figure(what, median(times) * 1000, "ms", limit, f"worst of {len(times)}: {max(times) * 1000:.0f} ms")


def _playable(desk: Desk, keyboard: Pixels, tile: Rect) -> Iterator[Figure]:
    """In a new home, where Music has never run, with the start card turned off."""
    seen = []
    for _ in range(_ROUNDS):
        menu = desk.finished_menu(home := desk.new_home())
        with Driver(home=home) as driver:
            driver._shell.household.settings["skip-about"] = True
        with desk.start(home, PLAYSHELF):
            desk.screen.until_like(menu)
            time.sleep(0.5)
            clicked = _click(desk, tile)
            desk.screen.until_unlike(menu, by=0.3)
            seen.append(desk.screen.until_like(keyboard, but=0.05) - clicked)
    yield _figure("From the menu to the keys, the first time", seen, 500)


def _keys(desk: Desk, microphone: Microphone, keyboard: Pixels, buttons: dict[str, Rect]) -> Iterator[Figure]:
    def press(key: str) -> float:
        pressed = desk.send(f"keydown {key}")
        wait = microphone.until_sound(pressed) - pressed
        desk.send(f"keyup {key}")
        microphone.until_silence()
        return wait

    with desk.start(desk.new_home(), PLAYSHELF, *_MUSIC):
        desk.screen.until_like(keyboard, but=0.03)
        desk.point_at(640, 4)
        time.sleep(1)
        microphone.until_silence()
        yield _figure("Key to sound", [press(key) for key in _KEYS * 2], 30)
        waits = []
        for caption in _INSTRUMENTS * 2:
            _click(desk, buttons[caption])
            time.sleep(0.6)  # The button sounds a note of its own.
            microphone.until_silence()
            waits.append(press("i"))
        yield _figure("The first key of another instrument", waits, 30)
