"""The picture being traced: the banding line, and the clicks and drags that add and move points."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from playshelf import PictureEditor
from playshelf.ui import Canvas, Rect, theme
from playshelf_colouring.dots.editor.draft import Draft
from playshelf_colouring.formats.dot_picture import FEWEST, Point

_GRAB, _SLOP, _OFF = 13, 5, 30
_LINE = "#1769D1"


class Board:
    def __init__(self, editor: PictureEditor[Draft], changed: Callable[[Draft], None]) -> None:
        self._editor, self._changed = editor, changed
        self.pointer: Point | None = None
        """In fractions of the picture, while it is over it."""
        self.held: int | None = None
        """The point that goes with the pointer."""
        self._pressed: Point | None = None
        self._moved = False

    @property
    def draft(self) -> Draft:
        return self._editor.draft

    @property
    def rect(self) -> Rect:
        picture = self.draft.opened.shown
        return self._editor.room.fit(picture.width / picture.height)

    def let_go(self) -> None:
        self.held, self._pressed = None, None

    def on_screen(self, point: Point) -> Point:
        left, top, width, height = self.rect
        return left + point[0] * width, top + point[1] * height

    def point_to(self, x: float, y: float) -> None:
        """What lies beyond the picture counts as its edge."""
        across, down = (x - self.rect.x) / self.rect.width, (y - self.rect.y) / self.rect.height
        self.pointer = min(1, max(0, across)), min(1, max(0, down))

    @property
    def under_pointer(self) -> int | None:
        if self.pointer is None:
            return None
        here = self.on_screen(self.pointer)
        gaps = [math.dist(here, self.on_screen(point)) for point in self.draft.points]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= _GRAB else None

    @property
    def colour(self) -> str | None:
        """Of the picture, under the pointer."""
        if self.pointer is None:
            return None
        picture = self.draft.opened.shown
        x, y = (min(side - 1, int(share * side)) for share, side in zip(self.pointer, picture.size, strict=True))
        return "#" + picture.crop((x, y, x + 1, y + 1)).tobytes().hex().upper()

    def hover(self, x: float, y: float) -> None:
        self.point_to(x, y)
        if not self.rect.inset(-_GRAB).contains(x, y):
            self.pointer = None

    def press(self, x: float, y: float) -> None:
        self.hover(x, y)
        if self.pointer:
            self._pressed, self._moved = (x, y), self.held is not None
            self.held = self.under_pointer if self.held is None else self.held

    def drag(self, x: float, y: float) -> None:
        if self._pressed:
            self._moved = self._moved or math.dist(self._pressed, (x, y)) > _SLOP
            self.point_to(x, y)

    def release(self, x: float, y: float) -> None:
        pressed, self._pressed = self._pressed, None
        if not self._moved or min(x, y) < -1e5:
            self.held = None
        if self.held is not None and not self.rect.inset(-_OFF).contains(x, y):
            self._changed(self.draft.without_point(self.held))
        elif pressed and min(x, y) > -1e5:  # Or else a dialog has cut the drag short.
            self.put()

    def put(self) -> None:
        """Puts down the point that is held, or a new one. On the first point it closes the shape."""
        if self.pointer is None:
            return
        if self.held is not None:
            self._changed(self.draft.with_point(self.held, self.pointer))
        elif self.under_pointer is None:
            self._changed(self.draft.with_point(len(self.draft.points), self.pointer))
        elif self.under_pointer == 0 and len(self.draft.points) >= FEWEST:
            self._changed(replace(self.draft, closed=True))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-4), theme.WHITE, radius=8, shadow=True)
        canvas.picture(self.draft.opened.shown, self.rect, cover=True)
        draft, carrying = self.draft, self.held is not None and (self._moved or not self._pressed)
        if carrying and self.pointer and self.held is not None:
            draft = draft.with_point(self.held, self.pointer)
        points = list(map(self.on_screen, draft.points))
        for start, end in pairwise(points):
            canvas.line(*start, *end, _LINE, 3)
        if draft.closed and len(points) >= FEWEST:
            canvas.line(*points[-1], *points[0], _LINE + "60", 3)
        marked = self.under_pointer if self.held is None else self.held
        if self.pointer and points and marked is None:
            canvas.line(*points[-1], *self.on_screen(self.pointer), theme.FOCUS, 2)
        for at, point in enumerate(points):
            canvas.circle(*point, 16 if at == marked else 13, theme.WHITE)
            canvas.circle(*point, 14 if at == marked else 11.5, theme.FOCUS if at == marked else _LINE)
            canvas.text(str(at + 1), Rect.around(*point, 30), size=13, bold=True, colour=theme.WHITE)

    def draw_sights(self, canvas: Canvas) -> None:
        """The keyboard's pointer, open in the middle so that the line shows."""
        if self.pointer:
            x, y = self.on_screen(self.pointer)
            for colour, width in ((theme.WHITE, 7), (theme.FOCUS, 3)):
                for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                    canvas.line(x + dx * 9, y + dy * 9, x + dx * 28, y + dy * 28, colour, width)
