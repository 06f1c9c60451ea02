"""The plate under the small picture: the moves made, and how near she is to her goal."""

from __future__ import annotations

from playshelf import Translator
from playshelf.ui import Canvas, Rect, theme

_ = Translator(__name__)


def draw_progress(canvas: Canvas, plate: Rect, words: str, share: float) -> None:
    """The bar fills as tiles come home."""
    canvas.box(plate, theme.PAPER, radius=20, shadow=True)
    bar, line = plate.inset(14, 10).cut_bottom(16, 4)
    canvas.text(words, line, size=28, bold=True)
    canvas.box(bar, "#E4DCF0", radius=8)
    if share:
        canvas.box(bar._replace(width=max(bar.height, bar.width * share)), theme.GREEN, radius=8)


def draw_target(canvas: Canvas, plate: Rect, moves: int, target: int, stars: int) -> None:
    canvas.box(plate, theme.PAPER, radius=20, shadow=True)
    row, line = plate.inset(14, 6).cut_bottom(32)
    canvas.text(_("Moves: {count} of {target}").format(count=moves, target=target), line, size=26, bold=True)
    for number, place in enumerate(Rect.around(*row.centre, row.height * 3.6, row.height).cells(3)):
        with canvas.moved(opacity=1 if number < stars else 0.18):
            canvas.picture("⭐", place)
