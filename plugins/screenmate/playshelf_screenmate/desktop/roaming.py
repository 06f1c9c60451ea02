"""A pet's `Life` laid on a monitor: its size there, its place, and the clock that steps it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PIL.Image import Image, Transpose

from playshelf import Settings
from playshelf.media import fit_picture
from playshelf_screenmate.desktop import territory
from playshelf_screenmate.desktop.territory import SIDES, Area, Monitor
from playshelf_screenmate.pet import Pet
from playshelf_screenmate.rules import Bounds, Life

_LONGEST_GAP = 3
"""Seconds. After more than this the computer was asleep, and the steps that were missed are not made up."""


class Roaming:
    """It lives on one monitor at a time."""

    def __init__(self, pet: Pet, settings: Settings, monitors: Sequence[Monitor], seed: int, now: float) -> None:
        self._pet, self._settings, self._monitors, self._stepped = pet, settings, monitors, now
        self._grip = (0.5, 0.5)
        self._measure(monitors[0])
        # Not always the middle, or a second pet would come out on top of the first.
        room, share = self._bounds(), 0.2 + 0.6 * (seed % 101) / 100
        self.life = Life(pet, room, seed)
        self.life.move_to(room.left + (room.right - room.left - pet.size[0]) * share, self.life.y)

    @property
    def area(self) -> Area:
        corner = self._room.take_in(self.life.x * self._scale, self.life.y * self._scale, self._size)
        return Area.at(*corner, *self._size)

    @property
    def look(self) -> tuple[int, bool, tuple[int, int]]:
        """All that `picture` depends on."""
        return self.life.image, self.life.mirrored, self._size

    def picture(self) -> Image:
        image = fit_picture(self._pet.images[self.life.image - 1], *self._size, cover=True)
        return image.transpose(Transpose.FLIP_LEFT_RIGHT) if self.life.mirrored else image

    def catch_up(self, now: float, *, waiting: bool = False) -> None:
        """With `waiting` the time passes without it, so that it does not walk out from under a finger."""
        if waiting:
            self._stepped = now
        elif now - self._stepped > _LONGEST_GAP + self._period:
            self._stepped = now - self._period
        for _step in range(int((now - self._stepped) / self._period + 1e-6)):
            self.life.step()
            self._stepped += self._period

    def next_change(self) -> float:
        return self._stepped + (1 + self.life.still_for()) * self._period

    def survey(self, monitors: Sequence[Monitor]) -> None:
        if monitors and monitors != self._monitors:
            self._monitors = monitors
            self.settle()

    def settle(self) -> None:
        """After the monitors or the settings have changed. Its feet stay where they were, if they can."""
        was = self.area
        stood = self._pet.walks and was.bottom >= self._room.bottom
        self._measure(territory.nearest(self._monitors, *was.centre))
        x, y = self._room.take_in(was.centre[0] - self._size[0] / 2, was.bottom - self._size[1], self._size)
        self.life.rebound(self._bounds())
        self.life.move_to(x / self._scale, math.inf if stood else y / self._scale)

    def pick_up(self, x: int, y: int) -> None:
        area = self.area
        self._grip = (x - area.left) / area.width, (y - area.top) / area.height
        self.life.pick_up()

    def carry_to(self, x: int, y: int) -> None:
        if (monitor := territory.nearest(self._monitors, x, y)) != self.monitor:
            self._measure(monitor)
            self.life.rebound(self._bounds())
        width, height = self._pet.size
        self.life.move_to(x / self._scale - self._grip[0] * width, y / self._scale - self._grip[1] * height)

    @property
    def _period(self) -> float:
        return float(self._pet.frame_seconds * 100 / self._settings["speed"])

    def _measure(self, monitor: Monitor) -> None:
        pet, settings = self._pet, self._settings
        wanted = pet.scale * settings["size"] / 100 * monitor.zoom
        self.monitor, self._scale = monitor, territory.fitting_scale(wanted, pet.size, monitor.area)
        self._size = max(1, round(pet.size[0] * self._scale)), max(1, round(pet.size[1] * self._scale))
        margins = [round(settings[f"margin-{side}"] * monitor.scale) for side in SIDES]
        self._room = territory.within_margins(monitor.area, margins, self._size)

    def _bounds(self) -> Bounds:
        return Bounds(*(edge / self._scale for edge in self._room))
