"""Turns whatever can be drawn into a bitmap of exactly the size on screen, without holding up a frame."""

from __future__ import annotations

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PIL import Image

from playshelf.clock.workers import Workers
from playshelf.media import Source, fit_picture, render_picture
from playshelf.media.emoji import emoji_file
from playshelf.problems import ContentError
from playshelf.ui.drawing import picture_cache
from playshelf.ui.drawing.bitmap import Bitmap
from playshelf.ui.drawing.shapes import Shapes

log = logging.getLogger(__name__)

_ICONS = Path(__file__).parent / "icons"
_FRAME_BUDGET = 0.02
_NEAR_SIZE = 1.4
_FRAMES_OF_GRACE, _FRAMES_A_TOUCH_UP = 120, 6
"""Most motion is over within the first. What goes on and on has its pictures remade one at a time."""
_SIZES_KEPT = 4
_LEAST_MEMORY = 40 << 20


@dataclass(frozen=True)
class Thumbnail:
    """A picture that a function makes from a source, at most so many pixels each way."""

    source: Source
    maker: str
    make: Callable[[Source, int], Image.Image] = field(compare=False)
    sidecars: Callable[[Source], list[Source]] = field(compare=False)


Drawable: TypeAlias = str | Path | Source | Image.Image | Thumbnail
"""An emoji, one of the host's icons (play, yes, no, again, add, more, less, undo, redo, left, right, up, down), a
picture file, or a Pillow image that is not changed afterwards."""


class Size(NamedTuple):
    width: int
    height: int
    cover: bool


@dataclass(eq=False)
class _Entry:
    picture: Drawable
    bitmaps: OrderedDict[Size, Bitmap] = field(default_factory=OrderedDict)
    error: ContentError | None = None
    working: bool = False
    frame: int = 0


@lru_cache(maxsize=2048)
def symbol_file(name: str) -> Path | None:
    """The file of an emoji, or of one of the host's icons."""
    if name.isascii():
        return file if name.isalpha() and len(name) < 20 and (file := _ICONS / f"{name}.svg").is_file() else None
    return emoji_file(name)


class Pictures:
    """Quick work is done within a budget for each frame. The rest is done by the workers, and arrives later."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._frame = 0
        self._spent = 0.0
        self._bytes = 0
        self._next_touch_up, self._put_off = 0, -_FRAMES_OF_GRACE
        self.shapes = Shapes()
        self.failed: Callable[[ContentError], object] = partial(log.warning, "Cannot draw a picture: %s")
        self.hurried = False
        """While something moves, a picture that is at hand in nearly the right size is in no hurry to be remade."""

    def begin_frame(self, screen_pixels: int) -> None:
        """Lets go of the longest unused pictures, down to a few screenfuls."""
        room = max(_LEAST_MEMORY, screen_pixels * 16)
        while self._bytes > room or len(self._entries) > 4000:
            if next(iter(self._entries.values())).frame >= self._frame:
                break
            self._bytes -= _weight(self._entries.popitem(last=False)[1])
        self._frame += 1
        self._spent = 0.0
        self.shapes.begin_frame()

    def clear(self) -> None:
        self.shapes = Shapes()
        self._entries.clear()
        self._frame += 2  # What is still waiting to be made is no longer wanted.
        self._bytes = 0

    def error(self, picture: Drawable) -> ContentError | None:
        """Why it cannot be drawn, once that is known."""
        entry = self._entries.get(_key(picture))
        return entry.error if entry else None

    def bitmap(self, picture: Drawable, size: Size) -> tuple[Bitmap | None, bool]:
        """The best there is so far, and whether it is of the size asked for."""
        key = _key(picture)
        if (entry := self._entries.get(key)) is None:
            entry = self._entries[key] = _Entry(picture)
            self._bytes += _weight(entry)
        self._entries.move_to_end(key)
        entry.frame = self._frame
        if size not in entry.bitmaps and not entry.error:
            self._obtain(entry, size)
        if size in entry.bitmaps:
            entry.bitmaps.move_to_end(size)
            return entry.bitmaps[size], True
        stand_ins = [bitmap for other, bitmap in entry.bitmaps.items() if other.cover == size.cover]
        return max(stand_ins, key=lambda bitmap: bitmap.width, default=None), False

    def _obtain(self, entry: _Entry, size: Size) -> None:
        picture = entry.picture
        # An image in memory is worth a wait only if there is nothing else to show, and then even if it is in the queue.
        missed = isinstance(picture, Image.Image) and not entry.bitmaps
        if entry.working and not (missed and self._spent < _FRAME_BUDGET):
            return
        if self.hurried and any(_is_near(size, other) for other in entry.bitmaps) and not self._take_touch_up():
            return
        if self._spent < _FRAME_BUDGET:
            start = time.perf_counter()
            made = _make(picture, size, cached_only=not (missed or isinstance(picture, str)))  # A symbol is quick.
            self._spent += time.perf_counter() - start
            if made:
                self._keep(entry, size, made)
                return
        entry.working = True
        # A child finds a button by its picture, so that must not wait behind a page of photos.
        self._workers.start(partial(self._make_later, entry, size), ahead=isinstance(picture, str | Path))

    def _take_touch_up(self) -> bool:
        """Whether it is the turn of one picture to be remade. Asking after a pause begins the grace anew."""
        if self._put_off < self._frame - _FRAMES_A_TOUCH_UP:
            self._next_touch_up = self._frame + _FRAMES_OF_GRACE
        self._put_off = self._frame
        if self._frame < self._next_touch_up:
            return False
        self._next_touch_up = self._frame + _FRAMES_A_TOUCH_UP
        return True

    def _make_later(self, entry: _Entry, size: Size) -> Callable[[], None]:
        still_wanted = entry.frame >= self._frame - 1 and size not in entry.bitmaps
        return partial(self._keep, entry, size, _make(entry.picture, size) if still_wanted else None)

    def _keep(self, entry: _Entry, size: Size, made: Bitmap | ContentError | None) -> None:
        entry.working = False
        if isinstance(made, ContentError):
            entry.error = made
            self.failed(made)
        elif made and self._entries.get(_key(entry.picture)) is entry:
            self._bytes -= _weight(entry)
            entry.bitmaps[size] = made
            # Many sizes of one small symbol may be on screen together; a large picture's old sizes are only waste.
            while len(entry.bitmaps) > (_SIZES_KEPT if len(made.pixels) > 1 << 18 else _SIZES_KEPT * 8):
                entry.bitmaps.popitem(last=False)
            self._bytes += _weight(entry)


def _is_near(size: Size, other: Size) -> bool:
    across, down = other.width / size.width, other.height / size.height
    return size.cover == other.cover and 1 / _NEAR_SIZE < across < _NEAR_SIZE and abs(across / down - 1) < 0.2


def _key(picture: Drawable) -> Hashable:
    # An entry holds its image, so the id is not reused while it stands.
    return id(picture) if isinstance(picture, Image.Image) else picture


def _weight(entry: _Entry) -> int:
    held = entry.picture.width * entry.picture.height * 4 if isinstance(entry.picture, Image.Image) else 0
    return held + sum(len(bitmap.pixels) for bitmap in entry.bitmaps.values())


def _make(picture: Drawable, size: Size, *, cached_only: bool = False) -> Bitmap | ContentError | None:
    try:
        if isinstance(picture, Image.Image):
            return None if cached_only else Bitmap.of(fit_picture(picture, *size))
        source = _source_of(picture)
        key = f"{source.stamp}|{size}"
        if isinstance(picture, Thumbnail):
            key = "|".join([key, picture.maker, *(each.stamp for each in picture.sidecars(source))])
        if (bitmap := picture_cache.recall(key)) or cached_only:
            return bitmap
        if isinstance(picture, Thumbnail):
            # Cropping to fill the box uses only part of it, so ask for more.
            longest = round(max(size.width, size.height) * (1.5 if size.cover else 1))
            image = fit_picture(picture.make(source, longest), *size)
        else:
            image = render_picture(source, *size)
        picture_cache.remember(key, bitmap := Bitmap.of(image))
    except ContentError as error:
        return error.with_traceback(None)
    except (Exception, SystemExit) as error:  # A plugin's thumbnail function may fail in any way.
        log.exception("Could not draw %s", picture)
        return ContentError(str(picture.source if isinstance(picture, Thumbnail) else picture), repr(error))
    return bitmap


def _source_of(picture: str | Path | Source | Thumbnail) -> Source:
    match picture:
        case Thumbnail(source=source):
            return source
        case Source():
            return picture
        case str():
            return Source(symbol_file(picture) or picture)
        case _:
            return Source(picture)
