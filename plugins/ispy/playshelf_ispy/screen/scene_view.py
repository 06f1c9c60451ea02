"""Converts between a scene's own coordinates and those of the screen or the paper."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf.ui import Canvas, Rect, theme
from playshelf_ispy.scene import Box, Scene, Thing

RADIUS = 10


@dataclass(frozen=True)
class SceneView:
    scene: Scene
    rect: Rect

    def place(self, box: Box) -> Rect:
        across, down = self.rect.width / self.scene.size[0], self.rect.height / self.scene.size[1]
        return Rect(
            self.rect.x + box.left * across, self.rect.y + box.top * down, box.width * across, box.height * down
        )

    def point(self, x: float, y: float) -> tuple[float, float]:
        """In the scene's measures."""
        width, height = self.scene.size
        return (x - self.rect.x) / self.rect.width * width, (y - self.rect.y) / self.rect.height * height

    def length(self, units: float) -> float:
        return units / self.rect.width * self.scene.size[0]

    def draw_frame(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-5), theme.WHITE, radius=RADIUS + 5, shadow=True)

    def draw_thing(self, canvas: Canvas, thing: Thing, box: Box, swell: float = 1, wriggle: float = 0) -> None:
        rect = self.place(box).fit()
        if thing.shadow:
            x, y = rect.centre[0], rect.y + rect.height * 0.97
            with canvas.moved(scale=(1, 0.14), about=(x, y)):
                for share in (0.5, 0.42, 0.34):
                    canvas.circle(x, y, rect.width * share, "#231A3A12")
        scale, foot = (-swell if thing.mirror else swell, swell), (rect.centre[0], rect.y + rect.height * 0.8)
        with canvas.moved(0, -abs(wriggle) * rect.height * 0.1, scale=scale, angle=wriggle * 16, about=foot):
            canvas.picture(thing.picture, rect)

    def draw_piece(self, canvas: Canvas, box: Box, swell: float, wriggle: float) -> None:
        """A part of the scene's own picture, lifted from it."""
        rect, (across, down) = self.place(box), self.scene.size
        part = Rect(box.left / across, box.top / down, box.width / across, box.height / down)
        with canvas.clipped(self.rect), canvas.moved(scale=swell, angle=wriggle * 6, about=rect.centre):
            canvas.picture(self.scene.image, rect, part=part, radius=min(28, rect.width / 3, rect.height / 3))


def kept_inside(rect: Rect, room: Rect) -> Rect:
    x, y = min(rect.x, room.right - rect.width), min(rect.y, room.bottom - rect.height)
    return rect._replace(x=max(room.x, x), y=max(room.y, y))
