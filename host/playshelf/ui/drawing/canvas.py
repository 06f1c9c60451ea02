"""What activities and widgets draw on. It only lists what is to be drawn; the painter does the rest."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast

from playshelf.ui import theme
from playshelf.ui.drawing import lettering, shapes
from playshelf.ui.drawing.bitmap import Bitmap
from playshelf.ui.drawing.geometry import Point, Rect, sector
from playshelf.ui.drawing.pictures import Drawable, Pictures, Size, symbol_file
from playshelf.ui.drawing.surface import Surface

Colour: TypeAlias = str | tuple[int, int, int] | tuple[int, int, int, int]
"""Text such as "#RRGGBB" or "#RRGGBBAA", or the same as numbers up to 255."""
Floats: TypeAlias = tuple[float, ...]
_WHOLE = (0.0, 0.0, 1.0, 1.0)


class Quad(NamedTuple):
    """A rounded rectangle in window pixels, which is all that the painter knows how to draw."""

    numbers: Floats
    """Centre (2), the axes it is turned and scaled by (4), half size (2), radius, outline, blur, top and bottom
    colours (4 each)."""
    bitmap: Bitmap | None = None
    part: Floats = _WHOLE
    version: int = 0
    """Of a surface, so that a frame in which it was painted on differs from the last."""


class Clip(NamedTuple):
    rect: Rect


class Raw(NamedTuple):
    call: Callable[[], None]
    rect: Rect


Stroke: TypeAlias = Quad | Clip | Raw


class Sketch:
    """One frame, as the host sees it."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.strokes: list[Stroke] = []
        self.texts: list[str] = []


@lru_cache(maxsize=2048)
def _premultiplied(colour: Colour, opacity: float) -> Floats:
    try:
        channels = tuple(bytes.fromhex(colour.removeprefix("#"))) if isinstance(colour, str) else colour
    except ValueError:
        channels = ()
    if len(channels) not in (3, 4):
        raise ValueError(f"A colour is #RRGGBB, #RRGGBBAA or 3 or 4 numbers up to 255, not {colour!r}")
    red, green, blue, alpha = (*channels, 255)[:4]
    share = alpha / 255 * opacity
    return red / 255 * share, green / 255 * share, blue / 255 * share, share


def _starkest(colour: Colour) -> Colour:
    """Pale text stands on a dark ground, and turns white. All else turns black."""
    red, green, blue, alpha = _premultiplied(colour, 1.0)
    return (theme.WHITE if min(red, green, blue) > 0.8 * alpha else theme.BLACK) if alpha else colour


def _hashable(points: Iterable[Point]) -> tuple[Point, ...]:
    """Points that were stored come back as lists."""
    return cast("tuple[Point, ...]", tuple(map(tuple, points)))


class _Moved:
    """Written out, because `contextmanager` costs three times as much, and a frame may need hundreds."""

    def __init__(self, canvas: Canvas, state: tuple[Floats, Floats, float]) -> None:
        self._canvas, self._state = canvas, state

    def __enter__(self) -> None:
        canvas, state = self._canvas, self._state
        self._state = canvas._axes, canvas._shift, canvas._opacity
        canvas._axes, canvas._shift, canvas._opacity = state

    def __exit__(self, *_exception: object) -> None:
        self.__enter__()


class Canvas:
    """Colours are "#RRGGBB", "#RRGGBBAA" or tuples. Everything is rendered for the pixels that it lands on.

    Animate with `moved`, which reuses what was rendered, not by changing a shape, or a picture's or a text's size.
    """

    def __init__(self, sketch: Sketch, scale: float, pictures: Pictures) -> None:
        self.scale = scale
        """Pixels to the unit."""
        self.high_contrast = False
        """Text is then black or white, and a box with a shadow has a black edge. Leave out what only decorates."""
        self._text_scale = 1.0
        self._sketch = sketch
        self._add = sketch.strokes.append
        self._pictures = pictures
        self._axes: Floats = (1.0, 0.0, 0.0, 1.0)
        self._shift: Floats = (0.0, 0.0)
        self._symbols: dict[tuple[str, Size], tuple[Bitmap | None, bool]] = {}
        self._opacity = 1.0
        self._clip = Rect(0, 0, *sketch.size)

    def box(
        self,
        rect: Rect,
        colour: Colour,
        *,
        radius: float = 0,
        outline: float = 0,
        shadow: bool = False,
        to: Colour | None = None,
    ) -> None:
        """Filled, or a line of width `outline` just inside the edge. With `to` it shades to that at the bottom."""
        if shadow:
            self.glow(rect.moved(0, 3), theme.SHADOW, radius=radius, blur=6)
        line = max(1, round(outline * self.scale)) if outline else 0
        self._add(Quad(self._numbers(*self._pixels(rect), radius, colour, to or colour, line)))
        if shadow and self.high_contrast:
            self.box(rect, theme.BLACK, radius=radius, outline=3)

    def glow(self, rect: Rect, colour: Colour, *, radius: float = 0, blur: float = 12) -> None:
        """A box with a soft edge."""
        self._add(Quad(self._numbers(*self._pixels(rect), radius, colour, colour, 0, blur * self.scale)))

    def circle(
        self, x: float, y: float, radius: float, colour: Colour, *, outline: float = 0, shadow: bool = False
    ) -> None:
        """Round a centre: filled, or a line of width `outline`."""
        self.box(Rect.around(x, y, radius * 2), colour, radius=radius, outline=outline, shadow=shadow)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float = 4) -> None:
        """With round ends."""
        x, y, scale = (x1 + x2) / 2, (y1 + y2) / 2, self.scale
        with self.moved(angle=math.degrees(math.atan2(y2 - y1, x2 - x1)), about=(x, y)):
            rect = Rect.around(x * scale, y * scale, (math.hypot(x2 - x1, y2 - y1) + width) * scale, width * scale)
            self._add(Quad(self._numbers(*rect, width / 2, colour, colour)))

    def polygon(self, points: Iterable[Point], colour: Colour, *, outline: float = 0, shadow: bool = False) -> None:
        """Through these corners, concave or not: filled, or a line of width `outline` just inside the edge."""
        if len(corners := _hashable(points)) < 3:
            return
        polygon, place = shapes.placed(corners, self.scale, shadow)
        if shadow:
            self._stamp(self._pictures.shapes.shadow(polygon), place, shapes.SHADOW)
        self._stamp(self._pictures.shapes.plain(polygon, outline), place, colour)

    def arc(
        self, x: float, y: float, radius: float, start: float, end: float, colour: Colour, width: float = 4
    ) -> None:
        """A part of a ring, `width` thick inside `radius`. Angles are degrees, clockwise from twelve o'clock."""
        self.polygon(sector(x, y, radius, start, end, radius - width), colour)

    def pie(
        self, x: float, y: float, radius: float, start: float, end: float, colour: Colour, *, outline: float = 0
    ) -> None:
        """A slice of a circle, with angles as for `arc`: filled, or a line of width `outline`."""
        self.polygon(sector(x, y, radius, start, end), colour, outline=outline)

    def focus_ring(self, rect: Rect, radius: float = theme.RADIUS) -> None:
        """Marks where the keyboard is, on any background."""
        self.box(rect.inset(-8), theme.WHITE, radius=radius + 8, outline=9)
        self.box(rect.inset(-6), theme.FOCUS, radius=radius + 6, outline=5)

    def picture(
        self,
        picture: Drawable,
        rect: Rect,
        *,
        cover: bool = False,
        radius: float = 0,
        part: Rect | None = None,
        tint: Colour = theme.WHITE,
        shadow: bool = False,
    ) -> bool:
        """Whole and centred in `rect`, or with `cover` cropped to fill it. Says whether it has arrived yet.

        `part`, in fractions of the cropped picture, draws only that piece of it. `tint` multiplies its colours.
        `shadow` sets a pale picture off from a pale ground.
        """
        if isinstance(picture, str) and symbol_file(picture) is None:
            self.text(picture, rect, size=rect.height * 0.7, bold=True)
            return True
        x, y, width, height = self._pixels(rect)
        if width < 1 or height < 1:
            return True
        size = (
            Size(round(width / part.width), round(height / part.height), True) if part else Size(width, height, cover)
        )
        if not isinstance(picture, str):
            bitmap, exact = self._pictures.bitmap(picture, size)
        elif known := self._symbols.get((picture, size)):  # The backs of 150 cards, for one.
            bitmap, exact = known
        else:
            bitmap, exact = self._symbols[picture, size] = self._pictures.bitmap(picture, size)
        if bitmap is None:
            return (
                self._pictures.error(picture) is not None
                and picture != "⚠️"
                and self.picture("⚠️", rect.inset(rect.width / 4, rect.height / 4))
            )
        piece: Floats = _WHOLE
        if part:
            left = min(round(part.x * size.width), size.width - width) / size.width
            top = min(round(part.y * size.height), size.height - height) / size.height
            piece = left, top, left + width / size.width, top + height / size.height
        elif not cover:
            zoom = 1 if exact else min(width / bitmap.width, height / bitmap.height)
            shown = round(bitmap.width * zoom), round(bitmap.height * zoom)
            x, y, width, height = x + (width - shown[0]) // 2, y + (height - shown[1]) // 2, *shown
        if shadow and self._opacity > 0:
            rim = 1.2 * self.scale
            behind = x - rim, y - rim / 2, width + 2 * rim, height + 2 * rim
            self._add(Quad(self._numbers(*behind, radius, shapes.SHADOW, shapes.SHADOW), bitmap, piece))
        if self._opacity > 0:
            self._add(Quad(self._numbers(x, y, width, height, radius, tint, tint), bitmap, piece))
        return True

    def masked(
        self,
        picture: Drawable,
        rect: Rect,
        points: Iterable[Point],
        *,
        outline: float = 0,
        colour: Colour = theme.INK,
        shadow: bool = False,
    ) -> bool:
        """The part inside a polygon of a picture that covers `rect`, with an `outline` in `colour`.

        Says whether the picture has arrived yet. Until then, and if it cannot be read, the polygon is plain.
        """
        x, y, width, height = self._pixels(rect)
        if len(corners := _hashable(points)) < 3 or width < 1 or height < 1:
            return True
        whole, _exact = self._pictures.bitmap(picture, Size(width, height, True))
        if whole is None:
            self.polygon(corners, theme.TRACK, shadow=shadow)
            return self._pictures.error(picture) is not None
        polygon, place = shapes.placed(corners, self.scale, shadow)
        across, down = whole.width / width, whole.height / height
        part = Rect((place.x - x) * across, (place.y - y) * down, place.width * across, place.height * down)
        ink = tuple(round(share * 255) for share in _premultiplied(colour, 1))
        self._stamp(self._pictures.shapes.cut(whole, part, polygon, outline, ink, shadow), place, theme.WHITE)
        return True

    def _stamp(self, bitmap: Bitmap, pixels: Rect, tint: Colour) -> None:
        self._add(Quad(self._numbers(*pixels, 0, tint, tint), bitmap))

    def surface(self, surface: Surface, rect: Rect, *, radius: float = 0) -> None:
        """Stretched to `rect`. It is sharpest with `scale` pixels to each of the rectangle's units."""
        numbers = self._numbers(*self._pixels(rect), radius, theme.WHITE, theme.WHITE)
        self._add(Quad(numbers, surface._bitmap, _WHOLE, surface._bitmap.version))

    def text(
        self,
        text: str,
        rect: Rect,
        *,
        size: float = theme.TEXT,
        colour: Colour = theme.INK,
        bold: bool = False,
        italic: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        """In the middle of `rect`'s height. It wraps, then shrinks, and is at last cut short, to stay inside."""
        x, y, width, height = self._pixels(rect)
        if not text.strip() or width < 1:
            return
        self._sketch.texts.append(text)
        pixels, lines = lettering.fit(text, width + 1, height, max(1, round(size * self.scale)), bold)
        if self._text_scale != 1:
            most = min(round(lettering.enlarged(size, self._text_scale) * self.scale), max(height, pixels))
            larger = lettering.fit(text, width + 1, height, most, bold)
            if larger[0] > pixels and "".join(larger[1]).count("…") == text.count("…"):
                pixels, lines = larger
        step = pixels * lettering.LINE_HEIGHT
        baseline = y + (height - step * (len(lines) - 1) + pixels * lettering.CAP_HEIGHT) / 2
        for line in lines:
            letters = lettering.render(line, pixels, bold, italic)
            pen = x + (width - letters.advance) * {"left": 0, "centre": 0.5, "right": 1}[align]
            self._write(letters, round(pen), round(baseline), pixels, colour)
            baseline += step

    def markup(
        self,
        markup: str,
        rect: Rect,
        *,
        size: float = theme.TEXT,
        colour: Colour = theme.INK,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
        face: str = "",
        zoom: float = 1,
    ) -> None:
        """Like `text`, with the tags b, i, br, center, div align and font. `zoom` scales the sizes that they state."""
        from playshelf.ui.drawing import rich_text

        x, y, width, height = self._pixels(rect)
        style = rich_text.Style(size * self.scale, zoom * self.scale, face, bold, align)
        words = rich_text.lay_out(markup, width, height, style) if width > 0 and height > 0 else ()
        self._sketch.texts.append(" ".join(word.text for word in words))
        for text, span, pixels, across, baseline in words:
            letters = lettering.render(text, pixels, span.bold or bold, span.italic, span.face or face)
            self._write(letters, x + round(across), y + round(baseline), pixels, span.colour or colour)

    def _write(self, letters: lettering.Lettering, x: int, baseline: int, pixels: int, colour: Colour) -> None:
        bitmap, scale = letters.bitmap, self.scale
        if self.high_contrast:
            colour = _starkest(colour)
        place = x - letters.left, baseline - letters.rise, bitmap.width, bitmap.height
        self._add(Quad(self._numbers(*place, 0, colour, colour), bitmap))
        for emoji, across, down in letters.emoji:
            self.picture(emoji, Rect((x + across) / scale, (baseline + down) / scale, pixels / scale, pixels / scale))

    def text_width(self, text: str, size: float = theme.TEXT, *, bold: bool = False) -> float:
        """In units, on one line."""
        return lettering.width_of(text, max(1, round(size * self.scale)), bold) / self.scale

    def moved(
        self,
        dx: float = 0,
        dy: float = 0,
        *,
        scale: float | tuple[float, float] = 1,
        angle: float = 0,
        about: tuple[float, float] = (0, 0),
        opacity: float = 1,
    ) -> AbstractContextManager[None]:
        """What is drawn inside is scaled, turned clockwise by degrees about a point, moved and faded."""
        (a, b, c, d), (e, f) = axes, _ = self._axes, self._shift
        tx, ty = dx * self.scale, dy * self.scale
        if scale == 1 and not angle:
            tx, ty = round(tx), round(ty)  # Whole pixels keep pictures and text sharp.
        else:
            sx, sy = scale if isinstance(scale, tuple) else (scale, scale)
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            p, q, r, s = cos * sx, sin * sx, -sin * sy, cos * sy
            x, y = about[0] * self.scale, about[1] * self.scale
            tx, ty = tx + x - p * x - r * y, ty + y - q * x - s * y
            axes = a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s
        shift = e + a * tx + c * ty, f + b * tx + d * ty
        return _Moved(self, (axes, shift, self._opacity * min(1.0, max(0.0, opacity))))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """What is drawn inside stays within `rect`, which follows moving and scaling but not turning."""
        before = self._clip
        x, y, width, height = self._pixels(rect)
        (a, _, _, d), (e, f) = self._axes, self._shift
        place = Rect.around(a * (x + width / 2) + e, d * (y + height / 2) + f, abs(a) * width, abs(d) * height)
        self._clip = before.overlap(place)
        self._add(Clip(self._clip))
        try:
            yield
        finally:
            self._clip = before
            self._add(Clip(before))

    def raw(self, call: Callable[[], None]) -> None:
        """Calls your own pyglet drawing at this point: in pixels, from the bottom left of the present clip.

        This lies outside the promise of stability.
        """
        self._add(Raw(call, self._clip))

    def _pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        scale = self.scale
        x, y, width, height = rect
        return round(x * scale), round(y * scale), round(width * scale), round(height * scale)

    def _numbers(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        top: Colour,
        bottom: Colour,
        outline: float = 0,
        blur: float = 0,
    ) -> Floats:
        (a, b, c, d), (e, f), opacity = self._axes, self._shift, self._opacity
        across, down = width / 2, height / 2
        x, y = x + across, y + down
        shape = across, down, min(radius * self.scale, across, down), outline, blur
        centre = a * x + c * y + e, b * x + d * y + f
        return centre + self._axes + shape + _premultiplied(top, opacity) + _premultiplied(bottom, opacity)
