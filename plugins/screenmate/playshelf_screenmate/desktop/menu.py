"""The pet's menu: where it opens, how it is pressed, and when it closes."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import CompanionHost
from playshelf_screenmate.desktop import territory
from playshelf_screenmate.desktop.cards import Button, Card, Gauge, Part
from playshelf_screenmate.desktop.overlays import Overlay, Pointer
from playshelf_screenmate.desktop.pages import SIZE, Pages
from playshelf_screenmate.desktop.roaming import Roaming
from playshelf_screenmate.desktop.territory import Area
from playshelf_screenmate.pet import Pet

_UNUSED_SECONDS = 12
"""It grabs neither pointer nor keyboard, so it may never hear of a click elsewhere, and closes when left alone."""


class Menu:
    def __init__(
        self, pet: Pet, roaming: Roaming, overlay: Overlay, host: CompanionHost, leave: Callable[[], object]
    ) -> None:
        self._roaming, self._overlay = roaming, overlay
        self._pages = Pages(pet, host, changed=roaming.settle, close=self.close, leave=leave)
        self.parts: list[Part] = []
        """Empty while it is closed."""
        self._monitor, self._corner, self._zoom = roaming.monitor, (0, 0), 1.0
        self._pressed: Button | Gauge | None = None
        self._lit: Area | None = None
        self._drawn: object = None
        self._used = 0.0
        self._under_pointer = False

    def open(self, now: float) -> None:
        self._pages.page, self._used, self._drawn = self._pages.first, now, None
        self._pressed, self._lit, self._under_pointer = None, None, False
        self._place()

    def close(self) -> None:
        self._pages.page = self._pages.closed

    def feel(self, pointer: Pointer, now: float) -> None:
        if pointer.did == "press-elsewhere":
            self.close()
            return
        x, y = (pointer.x - self._corner[0]) / self._zoom, (pointer.y - self._corner[1]) / self._zoom
        self._used, self._under_pointer = now, pointer.did != "leave"
        controls = [part for part in self.parts if isinstance(part, Button | Gauge)]
        under = next((each for each in controls if self._under_pointer and each.area.contains(x, y)), None)
        self._lit = under.area if isinstance(under, Button) else None
        if pointer.did == "press":
            self._pressed = under
        if isinstance(self._pressed, Gauge):
            self._pressed.slide(self._pressed.share_at(x))
        if pointer.did == "release":
            pressed, self._pressed = self._pressed, None
            if isinstance(pressed, Button) and pressed.area == self._lit:
                pressed.action()
                self.parts = self._pages.page()  # The next click may already be waiting.

    def refresh(self, now: float) -> None:
        """Draws it only if it may look different."""
        if now - self._used > _UNUSED_SECONDS * (5 if self._under_pointer else 1):
            self.close()
        if self._monitor != self._roaming.monitor:
            self._place()
        page = self._pages.page
        self.parts = page()
        gauges = [part.share for part in self.parts if isinstance(part, Gauge)]
        if (look := (page, gauges, self._lit, self._monitor)) == self._drawn:
            return
        self._drawn = look
        self._overlay.forget()
        if self.parts:
            self._overlay.show("menu", lambda: Card(SIZE, self._zoom).draw(self.parts, self._lit), *self._corner)
        else:
            self._overlay.hide()

    def _place(self) -> None:
        self._monitor = monitor = self._roaming.monitor
        self._zoom = territory.fitting_scale(monitor.zoom, SIZE, monitor.area)
        size = round(SIZE[0] * self._zoom), round(SIZE[1] * self._zoom)
        pet = self._roaming.area
        grown = pet._replace(top=pet.top - pet.height)  # Or Bigger would hide its head behind the menu.
        has_headroom = grown.top - size[1] >= monitor.area.top
        self._corner = territory.beside(grown if has_headroom else pet, size, monitor.area)
