"""Shares the area between the buttons, the dancer, the notes and the keys."""

from __future__ import annotations

from typing import NamedTuple

from playshelf.ui import Rect

_GAP = 8


class Layout(NamedTuple):
    instruments: Rect
    switches: Rect
    """Free play or Show me, and Studio. They stay where they are when the studio opens."""
    tools: Rect
    rhythms: Rect
    dancer: Rect
    notes: Rect
    keys: Rect
    rows: int


def lay_out(area: Rect, *, studio: bool, lesson: bool, white_keys: int) -> Layout:
    room = area.inset(16, 12)
    wide, upright = room.width > 1000, room.height > room.width
    top, room = room.cut_top(88, _GAP)
    switches, instruments = top.cut_right(236 if wide else 196, 16)
    tools = rhythms = top
    if studio and wide:
        tools, instruments = instruments.cut_right(instruments.width * 0.44, 16)
        rhythms, room = room.cut_top(80, _GAP)
    elif studio:
        tools, room = room.cut_top(80, _GAP)
        rhythms, room = room.cut_top(168, _GAP)
    elif wide:
        instruments = instruments.cut_left(min(instruments.width, 800))[0]
    rows = 2 if upright and white_keys > 9 else 1
    if upright:
        middle = room.height - min(room.height * 0.62, 660 if rows == 2 else 480)
    else:
        middle = min(room.height * 0.42, 164 if lesson else 124) if studio else room.height * 0.4
    notes, keys = room.cut_top(middle, 10)
    if not (studio or lesson):
        dancer = notes
    elif upright and notes.height > 360:
        notes, dancer = notes.cut_bottom(min(230, notes.height / 2), _GAP)
    else:
        dancer, notes = notes.cut_left(min(notes.height * 0.9, notes.width * 0.2), _GAP)
    return Layout(instruments, switches, tools, rhythms, dancer, notes, keys, rows)
