"""Where things are in the window, asked of a copy of Playshelf run off screen, so that no benchmark names a pixel."""

from __future__ import annotations

from playshelf.testing import Driver
from playshelf.ui import Rect


def control(driver: Driver, caption: str) -> Rect:
    return driver.control(caption)._kit_seen_rect()


def in_window(driver: Driver, rect: Rect) -> Rect:
    """`rect` is in the activity's own coordinates."""
    return rect.moved(*driver.pixel(0, 0))


def scroll_bar(driver: Driver) -> Rect:
    """Of the open requester."""
    return driver._stage.top.gallery.rect.cut_right(18)[0]  # type: ignore[attr-defined, no-any-return]
