"""What every page has round its puzzle: a heading, a line for the name, and a foot."""

from __future__ import annotations

from playshelf.contract.worksheets import Paper
from playshelf.translation import _
from playshelf.ui import Rect

MARGIN = 50
_GREY = "#777777"


def draw_frame(paper: Paper, page: Rect, title: str, instruction: str, name: bool, number: int | None) -> Rect:
    """Draws the foot and the heading, and gives the room that is left."""
    foot, room = page.inset(MARGIN).cut_bottom(20, 8)
    paper.text("Playshelf", foot, size=13, colour=_GREY, align="left")
    if number:
        paper.text(sheet_name(number), foot, size=15, bold=True, align="right")
    return draw_heading(paper, room, title, instruction, name)


def draw_heading(paper: Paper, room: Rect, title: str, instruction: str, name: bool) -> Rect:
    heading, room = room.cut_top(52, 4)
    if name:
        line, heading = heading.cut_right(290, 16)
        words, line = line.cut_left(62)
        paper.text(_("Name"), words.moved(0, 6), size=17, colour=_GREY, align="left")
        paper.line(line.x, line.bottom - 12, line.right, line.bottom - 12, _GREY, 1)
    paper.text(title, heading, size=36, bold=True, align="left")
    if instruction:
        words, room = room.cut_top(48)
        paper.text(instruction, words, size=19, align="left")
    return room.cut_top(10)[1]


def sheet_name(number: int) -> str:
    return _("Sheet {number}").format(number=number)
