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

    def draw_thing(self, canvas: Canvas, thing: Thing, box: Box, swell: float = 1) -> None:
        rect = self.place(box).fit()
        with canvas.moved(scale=(-swell, swell) if thing.mirror else swell, about=rect.centre):
            canvas.picture(thing.picture, rect)


def kept_inside(rect: Rect, room: Rect) -> Rect:
    x, y = min(rect.x, room.right - rect.width), min(rect.y, room.bottom - rect.height)
    return rect._replace(x=max(room.x, x), y=max(room.y, y))
