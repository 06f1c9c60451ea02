"""What is drawn over the scene: the light on an object, and the ring and the name of one that was clicked."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf.ui import Canvas, Rect, theme
from playshelf_ispy.scene import Box
from playshelf_ispy.screen.scene_view import RADIUS, SceneView, kept_inside
from playshelf_ispy.sight import Sight


@dataclass
class Light:
    """All goes dim but this box. A hint's is wide and round, and the object is somewhere in it."""

    box: Box
    exact: bool
    point: Box | None = None
    """Where the finger points, if not from below."""
    lit: float = 0.0

    def draw(self, canvas: Canvas, scene_view: SceneView) -> None:
        hole = scene_view.place(self.box).inset(-10 - 120 * (1 - self.lit))
        radius = min(hole.width, hole.height) * (0.25 if self.exact else 0.5)
        far = max(scene_view.rect.width, scene_view.rect.height) * 1.5
        with canvas.clipped(scene_view.rect), canvas.moved(opacity=self.lit):
            canvas.box(hole.inset(-far), theme.SHADE, radius=radius + far, outline=far)
            canvas.box(hole.inset(-3), theme.GOLD, radius=radius + 3, outline=7)
        with canvas.moved(opacity=self.lit):
            canvas.box(scene_view.rect.inset(-5), theme.WHITE, radius=RADIUS + 5, outline=5)
        if self.exact:
            x, y = scene_view.place(self.point).centre if self.point else (hole.centre[0], hole.bottom - 16)
            finger = kept_inside(Rect.around(x + 8, y + 30, 72), scene_view.rect)
            with canvas.moved(0, 60 * (1 - self.lit), opacity=self.lit):
                canvas.picture("👆", finger)


@dataclass
class NameTag:
    """Says in writing what a thing is. `age` runs from 0 to 1."""

    sight: Sight
    box: Box
    name: str
    right: bool
    age: float = 0.0
    has_finger: bool = False
    point: Box | None = None
    """Where a finger points at a wide thing. The name keeps clear of it."""

    @property
    def wriggle(self) -> float:
        """From -1 to 1: three swings that die away."""
        return math.sin(self.age * 6 * math.tau) * max(0, 1 - self.age * 2)

    @property
    def swell(self) -> float:
        return 1 + math.sin(min(1, self.age * 4) * math.pi) * (0.25 if self.right else 0.15) * (self.age < 0.25)

    def draw(self, canvas: Canvas, scene_view: SceneView) -> None:
        ring = scene_view.place(self.box).inset(-8).overlap(scene_view.rect.inset(-4))
        radius = min(36, ring.width / 3, ring.height / 3)
        width = min(scene_view.rect.width, canvas.text_width(self.name, 36, bold=True) + (92 if self.right else 44))
        above = ring.y - 36 if ring.y - 66 > scene_view.rect.y else ring.bottom + 36
        is_wide = ring.width > scene_view.rect.width / 2
        x, y = ring.centre if is_wide else (ring.centre[0], above)
        if self.point:
            x, y = scene_view.place(self.point).centre
            y += -62 if y - 92 > scene_view.rect.y else 108
        elif not is_wide and above > ring.bottom:
            y += 44 * self.has_finger
        tag = kept_inside(Rect.around(x, y, width, 58), scene_view.rect)
        with canvas.moved(opacity=(1 - self.age) * 8):
            canvas.box(ring, theme.WHITE, radius=radius, outline=12 if self.right else 4)
            if self.right:
                canvas.box(ring.inset(2), theme.GREEN, radius=radius - 2, outline=8)
            with canvas.moved(scale=self.swell if self.right else 1, about=tag.centre):
                canvas.box(tag, theme.PALE_GREEN if self.right else theme.WHITE, radius=29, shadow=True)
                words = tag.inset(10, 0)
                if self.right:
                    tick, words = words.cut_left(44)
                    canvas.picture("yes", tick)
                canvas.text(self.name, words, size=36, bold=True)


@dataclass
class Ripple:
    """Answers a click on nothing."""

    x: float
    y: float
    age: float = 0.0

    def draw(self, canvas: Canvas) -> None:
        with canvas.moved(opacity=1 - self.age):
            canvas.circle(self.x, self.y, 14 + 36 * self.age, theme.WHITE, outline=6)
            canvas.circle(self.x, self.y, 9 + 36 * self.age, theme.SOFT_INK, outline=2)
