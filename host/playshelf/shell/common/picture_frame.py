"""A child's picture in a frame of its own shape."""

from __future__ import annotations

import struct
from contextlib import suppress
from typing import NamedTuple

from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.ui import Canvas, Rect, theme

FRAME_COLOURS = ("#F2B63C", "#E9806E", "#5FB7A5", "#6FA8E6", "#B48CE8", "#C98B50")


class Hung(NamedTuple):
    picture: Source
    aspect: float

    @classmethod
    def of(cls, picture: Source) -> Hung:
        """Reads only the head of the PNG file."""
        with suppress(ContentError, struct.error, ZeroDivisionError):
            width, height = struct.unpack(">II", picture.head(24)[16:])
            return cls(picture, min(4, max(0.25, width / height)))
        return cls(picture, 4 / 3)


def draw_framed(canvas: Canvas, hung: Hung, room: Rect, colour: str, border: float) -> Rect:
    """As large as fits. Gives the frame's rectangle."""
    picture = room.inset(border * 1.5).fit(hung.aspect)
    frame = picture.inset(-border * 1.5)
    canvas.box(frame, colour, radius=border / 2, shadow=True)
    canvas.box(frame.inset(border * 0.3), "#FFFFFF55", radius=border / 4, outline=border / 6)
    canvas.box(frame.inset(border), theme.WHITE)
    canvas.picture(hung.picture, picture)
    return frame
