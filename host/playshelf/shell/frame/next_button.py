"""The big green button that leads on from a finished game."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.translation import _
from playshelf.ui import Button, Canvas, Drawable, Rect, theme


class NextButton(Button):
    """`towards` is a picture of where it leads, if that is another activity."""

    def __init__(self, action: Callable[[], object], towards: Drawable | None = None) -> None:
        super().__init__(_("Next"), "next", action, colour=theme.GREEN)
        self._towards = towards

    def draw_face(self, canvas: Canvas) -> Rect:
        face = self.rect.inset(0, 2)
        canvas.box(face, self.colour, radius=30, shadow=True)
        size = min(30, face.height * 0.24)
        words, picture = face.inset(6).cut_bottom(size * 1.3)
        pictures = [self._towards, self.icon] if self._towards else [self.icon]
        for each, place in zip(pictures, picture.inset(2).pack(len(pictures), gap=10), strict=True):
            canvas.picture(each, place)
        canvas.text(self.caption, words, size=size, bold=True, colour=theme.WHITE)
        return face
