"""One sticker on screen, in the tray or in a scene. It wriggles when touched, and can be dragged."""

from __future__ import annotations

import math
from functools import cache
from typing import Protocol

from playshelf.children.stickers import Sticker
from playshelf.media import Thing, dictionary
from playshelf.shell.common.sticker_picture import sticker_picture
from playshelf.translation import _, language
from playshelf.ui import Button, Canvas, Rect, theme

_SLOP = 14
_WRIGGLE_SECONDS = 0.6


class Hand(Protocol):
    """What a sticker tells of how it is handled."""

    held: Sticker | None
    dragged_to: tuple[float, float] | None

    def take(self, sticker: Sticker) -> None: ...

    def offer_spots(self) -> None: ...

    def drop(self, x: float, y: float) -> None: ...


@cache
def _things() -> dict[str, Thing]:
    return {thing.picture: thing for topic in dictionary() for thing in topic.things}


def name_of(sticker: Sticker) -> str:
    thing = _things().get(sticker.picture)
    return thing.names[language()] if thing else _("Stickers")


class StickerButton(Button):
    _kit_grabs_drags = True

    def __init__(self, sticker: Sticker, hand: Hand) -> None:
        super().__init__(name_of(sticker), sticker_picture(sticker.picture))
        self.sticker, self._hand = sticker, hand
        self.count = 1
        """In the tray, how many of its kind it stands for."""
        self.face = self.rect
        """Where it is drawn. A small one takes presses from further round."""
        self._wriggle = 0.0
        self._pressed_at: tuple[float, float] | None = None

    def wriggle(self) -> None:
        if (stage := self._kit_stage) and not stage.less_motion:
            self._wriggle = 1
            stage.clock.tween(self, _WRIGGLE_SECONDS, ease="even", _wriggle=0)

    def click(self) -> None:
        """By a key or a switch, which cannot point at a place."""
        self._hand.take(self.sticker)
        self.wriggle()
        self._hand.offer_spots()

    def key(self, name: str) -> bool:
        if name in ("enter", "space"):
            self.click()
        return name in ("enter", "space")

    def press(self, x: float, y: float) -> None:
        self._pressed_at = x, y
        self._hand.take(self.sticker)
        self.wriggle()

    def drag(self, x: float, y: float) -> None:
        if self._pressed_at and (self._hand.dragged_to or math.dist(self._pressed_at, (x, y)) > _SLOP):
            self._hand.dragged_to = self._centre_for(x, y)

    def release(self, x: float, y: float) -> None:
        if self._pressed_at and self._hand.dragged_to:
            self._hand.drop(*self._centre_for(x, y))
        self._pressed_at = None

    def _centre_for(self, x: float, y: float) -> tuple[float, float]:
        """One in a scene stays gripped where it was pressed."""
        if not (self._pressed_at and self.sticker.place):
            return x, y
        return x + self.face.centre[0] - self._pressed_at[0], y + self.face.centre[1] - self._pressed_at[1]

    def draw(self, canvas: Canvas) -> None:
        is_held = self._hand.held is self.sticker
        if is_held and self._hand.dragged_to and self.count == 1:
            return
        if is_held:
            if not self.sticker.place:
                canvas.box(self.rect, theme.PLATE, radius=theme.RADIUS)
            canvas.box(self.rect.inset(-2), theme.WHITE, radius=theme.RADIUS + 2, outline=8)
            canvas.box(self.rect, theme.GOLD, radius=theme.RADIUS, outline=5)
        if left := self._wriggle:
            angle, swell = 16 * left * math.sin(left * 6 * math.pi), 1 + 0.2 * math.sin(left * math.pi)
            with canvas.moved(scale=swell, angle=angle, about=self.face.centre):
                canvas.picture(self.icon, self.face)
        else:
            canvas.picture(self.icon, self.face)
        if self.count > 1:
            badge = Rect(self.rect.right - 38, self.rect.bottom - 32, 38, 30)
            canvas.box(badge, theme.BLUE, radius=15)
            canvas.text(str(self.count), badge, size=19, bold=True, colour=theme.WHITE)
        if self.focused:
            canvas.focus_ring(self.rect)

    def _kit_hover_changed(self) -> None:
        """A pointer that crosses a crowded scene makes no clatter."""
