"""How many objects a scene has, and how far that is from a number that can be played."""

from __future__ import annotations

from playshelf import Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_ispy.scene import FEWEST, MOST

_ = Translator(__name__)


def status_line(count: int) -> str:
    objects = _.plural("{count} object", "{count} objects", count)
    if count < FEWEST:
        return _("{objects}: mark {more} more to play").format(objects=objects, more=FEWEST - count)
    if count > MOST:
        return _("{objects}: delete {extra} to play").format(objects=objects, extra=count - MOST)
    return _("{objects}: ready to play").format(objects=objects)


def draw_tally(canvas: Canvas, rect: Rect, count: int) -> None:
    """A dot for each object, with those that make it playable on a green band."""
    canvas.box(rect, theme.WHITE, radius=20, shadow=True)
    ready = FEWEST <= count <= MOST
    words, row = rect.inset(14, 5).cut_top(30)
    icon, words = words.cut_left(28, 8)
    canvas.picture("yes" if ready else "✏️", icon)
    canvas.text(status_line(count), words, size=22, bold=True, align="left")
    cells = row.cells(MOST)
    canvas.box(row.cut_right(row.right - cells[FEWEST - 1].x)[0], theme.PALE_GREEN, radius=12)
    for number, cell in enumerate(cells, start=1):
        filled = theme.GREEN if ready else theme.RED if count > MOST else theme.BLUE
        if number in (FEWEST, MOST):
            canvas.circle(*cell.centre, 12, filled if number <= count else theme.SOFT_INK)
            canvas.text(str(number), cell.inset(-4), size=14, bold=True, colour=theme.WHITE)
        elif number <= count:
            canvas.circle(*cell.centre, 7, filled)
        else:
            canvas.circle(*cell.centre, 7, theme.SOFT_INK, outline=1.5)
