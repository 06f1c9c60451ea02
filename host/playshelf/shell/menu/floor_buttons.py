"""The menu's ways to the sticker book and the gallery, which show the child's latest."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from playshelf.ui import Button, Canvas, Drawable, Rect, theme

_CAPTION = 30
_DRAWING = Path(__file__).with_name("pictures") / "drawing.svg"


def _draw_caption(canvas: Canvas, button: Button) -> Rect:
    """Gives the room above it."""
    words, rest = button.rect.cut_bottom(_CAPTION, 3)
    width = min(words.width, canvas.text_width(button.caption, 21, bold=True) + 32)
    canvas.box(Rect.around(*words.centre, width, words.height), theme.WHITE, radius=15)
    canvas.text(button.caption, words.inset(6, 0), size=21, bold=True)
    return rest


class BookButton(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", "🌟", action)
        self.latest: Sequence[Drawable] = ()
        self.unplaced = 0

    def draw_face(self, canvas: Canvas) -> Rect:
        cover = _draw_caption(canvas, self)
        canvas.box(cover, "#8E63DB", radius=14, shadow=True)
        for page, sky in zip(cover.inset(7).cells(2, gap=3), ("#CDEEFF", "#FFE9F2"), strict=True):
            canvas.box(page, sky, radius=9)
            canvas.box(page.cut_bottom(24)[0], "#A9E08C", radius=9)
        pictures = self.latest or [self.icon]
        side = min(76, (cover.width - 16) / len(pictures))
        row = Rect.around(*cover.centre, side * len(pictures), side)
        for picture, cell in zip(pictures, row.cells(len(pictures)), strict=True):
            canvas.picture(picture, cell.inset(-4 if self.latest else 8))
        if self.unplaced:
            badge = Rect.around(cover.right - 8, cover.y + 10, 44 if self.unplaced < 100 else 58, 36)
            canvas.box(badge, theme.GOLD, radius=18, shadow=True)
            canvas.text(str(self.unplaced), badge.inset(3, 0), size=22, bold=True)
        return self.rect


class GalleryButton(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", _DRAWING, action)
        self.latest: Drawable | None = None

    def draw_face(self, canvas: Canvas) -> Rect:
        frame = _draw_caption(canvas, self).fit(1.4)
        canvas.box(frame, "#F2B63C", radius=8, shadow=True)
        canvas.box(frame.inset(9), theme.WHITE, radius=2)
        canvas.picture(self.latest or self.icon, frame.inset(11))
        return self.rect
