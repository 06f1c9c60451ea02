"""Which part of the field is seen, and how large: zoom, alignment and panning."""

from __future__ import annotations

from typing import Literal, TypeAlias

from playshelf.ui import Rect
from playshelf_tabletop.screen.field.layout import Pose, Size

Fit: TypeAlias = Literal["width", "height", "best", "window"]


class Camera:
    def __init__(self, limits: tuple[int, int], align: tuple[float, float]) -> None:
        self.window = Rect(0, 0, 1280, 800)
        self.size: Size = (1280, 800)
        self.zoom = 1.0
        self.origin = (0.0, 0.0)
        self.follows_window = True
        self._limits = max(1, min(limits)) / 100, max(1, *limits) / 100
        self._align = align

    @property
    def percent(self) -> int:
        return round(self.zoom * 100)

    def frame(self, window: Rect, size: Size) -> None:
        self.window, self.size = window, size
        if self.follows_window:
            self.fit("window")
        self.pan(0, 0)

    def fit(self, how: Fit) -> None:
        """With "best" it shows the whole field once, and with "window" goes on doing so as the window changes."""
        across, down = self.window.width / self.size[0], self.window.height / self.size[1]
        self.set_zoom({"width": across, "height": down}.get(how, min(across, down)))
        self.follows_window = how == "window"

    def close_in(self, part: Rect, most: float) -> None:
        """Fills the window with that part of the field, at a zoom of `most` or less, until it is next framed."""
        self.zoom = max(self.zoom, min(most, self.window.width / part.width, self.window.height / part.height))
        (x, y), (middle_x, middle_y) = part.centre, self.window.centre
        self.origin = middle_x - x * self.zoom, middle_y - y * self.zoom
        self.pan(0, 0)

    def set_zoom(self, zoom: float) -> None:
        """What is in the middle of the window stays there."""
        (x, y), (middle_x, middle_y) = self.to_field(*self.window.centre), self.window.centre
        self.zoom = min(max(zoom, self._limits[0]), self._limits[1])
        self.follows_window = False
        self.origin = middle_x - x * self.zoom, middle_y - y * self.zoom
        self.pan(0, 0)

    def pan(self, dx: float, dy: float) -> None:
        window, (x, y) = self.window, self.origin
        self.origin = (
            window.x + _clamped(x + dx - window.x, window.width - self.size[0] * self.zoom, self._align[0]),
            window.y + _clamped(y + dy - window.y, window.height - self.size[1] * self.zoom, self._align[1]),
        )

    def bring_into_view(self, rect: Rect) -> None:
        seen, window = self.rect(rect).inset(-24), self.window
        self.pan(
            max(0, window.x - seen.x) + min(0, window.right - seen.right),
            max(0, window.y - seen.y) + min(0, window.bottom - seen.bottom),
        )

    def to_field(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.origin[0]) / self.zoom, (y - self.origin[1]) / self.zoom

    def rect(self, rect: Rect) -> Rect:
        (x, y), zoom = self.origin, self.zoom
        return Rect(x + rect.x * zoom, y + rect.y * zoom, rect.width * zoom, rect.height * zoom)

    def pose(self, pose: Pose) -> Pose:
        (x, y), zoom = self.origin, self.zoom
        return Pose(x + pose.x * zoom, y + pose.y * zoom, pose.width * zoom, pose.height * zoom, pose.angle)


def _clamped(offset: float, spare: float, align: float) -> float:
    return spare * align if spare >= 0 else min(0, max(spare, offset))
