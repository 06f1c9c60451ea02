"""A pet's time on the desktop: it roams, and answers the pointer."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PIL.Image import Resampling

from playshelf_screenmate.desktop.overlays import Desktop, Pointer
from playshelf_screenmate.desktop.roaming import Roaming
from playshelf_screenmate.pet import Cursor, Pet

if TYPE_CHECKING:
    from playshelf import CompanionHost
    from playshelf_screenmate.desktop.menu import Menu

_SURVEY_SECONDS = 1
_LONG_PRESS_SECONDS = 0.8
_SLIP = 8
"""Pixels that a small hand may move in what is still a click, at a scale of 100%."""


class Outing:
    def __init__(
        self, pet: Pet, desktop: Desktop, host: CompanionHost, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._pet, self._desktop, self._host, self._clock = pet, desktop, host, clock
        self._overlay = desktop.overlay("Playshelf pet")
        self.roaming = Roaming(pet, host.settings, desktop.survey(), random.getrandbits(32), clock())
        self._cursors: dict[tuple[bool, float], Cursor | None] = {}
        self._set_cursor(holding=False)
        self.menu: Menu | None = None
        self.over = False
        self._press: Pointer | None = None
        """While it may yet be a click, a drag or a long press."""
        self._long_press_at = math.inf
        self._survey_at = clock() + _SURVEY_SECONDS

    def patience(self) -> float:
        """How long nothing needs doing, unless the pointer does something."""
        change = math.inf if self._press else self.roaming.next_change()
        return max(0, min(change, self._survey_at, self._long_press_at) - self._clock())

    def turn(self, heard: Sequence[Pointer] = ()) -> None:
        now, roaming = self._clock(), self.roaming
        roaming.catch_up(now, waiting=self._press is not None)
        for pointer in heard:
            if pointer.overlay is self._overlay:
                self._feel(pointer, now)
            elif self.menu:
                self.menu.feel(pointer, now)
        if now >= self._long_press_at:
            self._open_menu(now)
        if now >= self._survey_at:
            self._survey_at = now + _SURVEY_SECONDS
            roaming.survey(self._desktop.survey())
        self._overlay.show(roaming.look, roaming.picture, *roaming.area[:2])
        if self.menu:
            self.menu.refresh(now)

    def _feel(self, pointer: Pointer, now: float) -> None:
        if pointer.did == "right-click":
            self._open_menu(now)
        elif pointer.did == "press":
            self._press, self._long_press_at = pointer, now + _LONG_PRESS_SECONDS
            self._set_cursor(holding=True)
            if self.menu:
                self.menu.close()
        elif pointer.did == "move":
            self._drag(pointer.x, pointer.y)
        elif pointer.did == "release":
            if self._press:
                self.roaming.life.stroke()
            self._let_go()

    def _drag(self, x: int, y: int) -> None:
        if (press := self._press) and math.dist((x, y), (press.x, press.y)) > _SLIP * self.roaming.monitor.scale:
            self._press, self._long_press_at = None, math.inf
            self.roaming.pick_up(press.x, press.y)
        if self.roaming.life.held:
            self.roaming.carry_to(x, y)

    def _let_go(self) -> None:
        self._press, self._long_press_at = None, math.inf
        self._set_cursor(holding=False)
        if self.roaming.life.held:
            self.roaming.life.let_go()

    def _set_cursor(self, *, holding: bool) -> None:
        scale = self.roaming.monitor.scale
        if (holding, scale) not in self._cursors:
            cursor = self._pet.hold_cursor if holding else self._pet.cursor
            self._cursors[holding, scale] = cursor and _enlarged(cursor, scale)
        self._overlay.set_cursor(self._cursors[holding, scale], holding=holding)

    def _open_menu(self, now: float) -> None:
        # Most pets are never asked, and need not hold fonts and the theme in memory.
        from playshelf_screenmate.desktop.menu import Menu

        self._let_go()
        if self.menu is None:
            overlay = self._desktop.overlay("Playshelf menu")
            self.menu = Menu(self._pet, self.roaming, overlay, self._host, self._leave)
        self.menu.open(now)

    def _leave(self) -> None:
        self.over = True


def _enlarged(cursor: Cursor, scale: float) -> Cursor:
    picture, (x, y) = cursor.picture, cursor.hot_spot
    size = round(picture.width * scale), round(picture.height * scale)
    return Cursor(picture.resize(size, Resampling.NEAREST), (int(x * scale), int(y * scale)))
