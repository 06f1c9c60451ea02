"""The parts of the pet's menu, drawn with Pillow in Playshelf's look, since this process has no canvas."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from playshelf.media import emoji_picture, fit_picture, text_picture
from playshelf.ui import theme
from playshelf_screenmate.desktop.territory import Area

_CAPTION = 28
_KNOB = 14
_SMALLEST_TEXT = 13
_SMOOTHING = 4


@dataclass(frozen=True)
class Button:
    area: Area
    caption: str
    icon: str | Image.Image
    """An emoji, or a picture."""
    action: Callable[[], object]
    colour: str = theme.PLATE
    fill: float = 0.8
    """The share of the plate that the icon takes."""
    enabled: bool = True


@dataclass(frozen=True)
class Gauge:
    """A slider. Its `share` and what `slide` is given run from 0 to 1."""

    area: Area
    caption: str
    icon: str
    share: float
    slide: Callable[[float], object]

    @property
    def track(self) -> Area:
        return Area.at(self.area.left + _KNOB + 8, self.area.top + 42, self.area.width - 2 * _KNOB - 16, 12)

    def share_at(self, x: float) -> float:
        return min(1, max(0, (x - self.track.left) / self.track.width))


@dataclass(frozen=True)
class Words:
    area: Area
    text: str
    size: int = theme.SMALL_TEXT


@dataclass(frozen=True)
class Picture:
    area: Area
    image: Image.Image


Part = Button | Gauge | Words | Picture


class Card:
    """Areas are in units, and `zoom` is pixels to a unit."""

    def __init__(self, size: tuple[int, int], zoom: float) -> None:
        self._whole, self._zoom = Area(0, 0, *size), zoom

        self._image = Image.new("RGBA", self._pixels(self._whole)[2:])

    def draw(self, parts: Sequence[Part], lit: Area | None) -> Image.Image:
        """The button at `lit` has the pointer over it."""
        self._box(self._whole, theme.TILE_COLOURS[7], theme.RADIUS + 4)
        self._box(_inset(self._whole, 4, 4), theme.PAPER, theme.RADIUS)
        for part in parts:
            if isinstance(part, Button):
                self._button(part, lit=part.area == lit)
            elif isinstance(part, Gauge):
                self._gauge(part)
            elif isinstance(part, Words):
                self._text(part.text, part.area, part.size)
            else:
                self._picture(part.image, part.area)
        return self._image

    def _button(self, button: Button, *, lit: bool) -> None:
        plate = _inset(button.area._replace(bottom=button.area.bottom - _CAPTION), 12, 2)
        colour = theme.TRACK if not button.enabled else theme.GOLD if lit else button.colour
        self._box(plate, colour, theme.RADIUS - 4)
        spare = round(plate.height * (1 - button.fill) / 2)
        self._picture(button.icon, _inset(plate, spare, spare))
        self._caption(button.caption, button.area)

    def _gauge(self, gauge: Gauge) -> None:
        track = gauge.track
        x = track.left + round(track.width * gauge.share)
        self._picture(gauge.icon, Area.at(track.centre[0] - 15, gauge.area.top + 2, 30, 30))
        self._box(track, theme.TRACK, 6)
        self._box(track._replace(right=max(x, track.left + 12)), theme.BLUE, 6)
        knob = Area.at(x - _KNOB, track.centre[1] - _KNOB, 2 * _KNOB, 2 * _KNOB)
        self._box(knob, theme.BLUE, _KNOB)
        self._box(_inset(knob, 4, 4), theme.WHITE, _KNOB - 4)
        self._caption(gauge.caption, gauge.area)

    def _caption(self, text: str, area: Area) -> None:
        self._text(text, _inset(area._replace(top=area.bottom - _CAPTION), 2, 0), theme.SMALL_TEXT - 1)

    def _text(self, text: str, area: Area, size: int) -> None:
        """Wrapped, then smaller, and at last cut short."""
        box = self._pixels(area)
        for tried in range(size, _SMALLEST_TEXT - 1, -1):
            pixels, step = round(tried * self._zoom), tried * self._zoom * 1.3
            most = max(1, int(box.height / step))
            if len(lines := _wrapped(text, pixels, box.width)) <= most:
                break
        else:
            lines = [*lines[: most - 1], lines[most - 1][:-1] + "…"]
        for row, line in enumerate(lines):
            image, middle = _written(line, pixels), box.centre[1] + (row - (len(lines) - 1) / 2) * step
            self._image.alpha_composite(image, (box.centre[0] - image.width // 2, round(middle - image.height / 2)))

    def _picture(self, icon: str | Image.Image, area: Area) -> None:
        box = self._pixels(area)
        if isinstance(icon, str):
            image = _emoji(icon, min(box.width, box.height))
        else:
            image = fit_picture(icon, box.width, box.height)
        self._image.alpha_composite(image, (box.centre[0] - image.width // 2, box.centre[1] - image.height // 2))

    def _box(self, area: Area, colour: str, radius: int) -> None:
        box = self._pixels(area)
        self._image.paste(colour, box, _rounded(box.width, box.height, radius * self._zoom))

    def _pixels(self, area: Area) -> Area:
        return Area(*(round(edge * self._zoom) for edge in area))


def _inset(area: Area, x: int, y: int) -> Area:
    return Area(area.left + x, area.top + y, area.right - x, area.bottom - y)


def _wrapped(text: str, size: int, width: int) -> list[str]:
    letters = min(len(text), int(len(text) * width / _written(text, size).width * 1.2)) or 1
    while True:
        lines = textwrap.wrap(text, letters)
        if letters == 1 or all(_written(line, size).width <= width for line in lines):
            return lines
        letters -= 1


@lru_cache(maxsize=32)
def _rounded(width: int, height: int, radius: float) -> Image.Image:
    mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _SMOOTHING, 255)
    return mask.reduce(_SMOOTHING)


@lru_cache(maxsize=32)
def _emoji(emoji: str, size: int) -> Image.Image:
    return emoji_picture(emoji, size)


@lru_cache(maxsize=64)
def _written(text: str, size: int) -> Image.Image:
    return text_picture(text, size, theme.INK)
