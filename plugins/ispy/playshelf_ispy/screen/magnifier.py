"""The keyboard's pointer. It goes anywhere and knows nothing of the objects, so it gives no answer away."""

from __future__ import annotations

from PIL.Image import Image

from playshelf import Clock
from playshelf.ui import Canvas, KeyPointer, Rect, theme
from playshelf_ispy.screen.scene_view import kept_inside

_ZOOM, _WIDTH = 1.4, 140


class Magnifier(KeyPointer):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, step=24)
        self.place = 0.5, 0.9  # Low down, where it hides least.
        self.picture: Image | None = None
        """The dealt scene, once it has been painted."""

    def draw(self, canvas: Canvas) -> None:
        (x, y), scene = self.point, self.rect
        lens = Rect.around(x, y, _WIDTH)
        canvas.line(x + 56, y + 56, x + 96, y + 96, theme.WHITE, 26)
        canvas.line(x + 56, y + 56, x + 96, y + 96, "#9A6435", 19)
        seen = Rect.around(x, y, _WIDTH / _ZOOM)
        # At the very edge there is too little picture to fill the glass, which is then plain.
        if self.picture and kept_inside(seen, scene) == seen:
            left, top = (seen.x - scene.x) / scene.width, (seen.y - scene.y) / scene.height
            part = Rect(left, top, seen.width / scene.width, seen.height / scene.height)
            canvas.picture(self.picture, lens, part=part, radius=_WIDTH / 2)
        canvas.circle(x, y, _WIDTH / 2 + 11, theme.WHITE, outline=14)
        canvas.circle(x, y, _WIDTH / 2 + 8, theme.FOCUS, outline=8)
        canvas.circle(x, y, 7, theme.WHITE)
        canvas.circle(x, y, 4, theme.FOCUS)
