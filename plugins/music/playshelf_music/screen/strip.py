"""A card that shows one tune as coloured dashes, and how far it has been played."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence

from playshelf.ui import Button, Canvas, Drawable, Rect, theme
from playshelf_music.look import NOTE, colour_of
from playshelf_music.tune import LOWEST, Note

_UNITS_A_SECOND = 56
_DASH = 13
_MOST_DASHES = 120


class Strip(Button):
    """Pressing it makes its tune the one that is played, taught and exported."""

    def __init__(self, caption: str, icon: Drawable, action: Callable[[], object], *, follows_end: bool) -> None:
        super().__init__(caption, icon, action)
        self.notes: Sequence[Note] = ()
        self.invitation = ""
        """Shown while there are no notes."""
        self.at: float | None = None
        """The second of the tune that is being played."""
        self._follows_end = follows_end

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE if self.selected else "#FFFFFF99", radius=theme.RADIUS, shadow=self.selected)
        picture, rest = self.rect.inset(14, 8).cut_left(60, 12)
        canvas.picture(self.icon, picture.fit())
        heading, roll = rest.cut_top(26, 2)
        canvas.text(self.caption, heading.cut_right(20)[1], size=theme.SMALL_TEXT, bold=True, align="left")
        for line in roll.inset(0, 2).cells(1, 5):
            canvas.box(Rect.around(*line.centre, line.width, 1.5), theme.TRACK)
        if self.notes:
            with canvas.clipped(roll.inset(0, -3)):
                self._draw_notes(canvas, roll)
        else:
            canvas.picture(NOTE, roll.cut_left(roll.height)[0], tint=theme.TRACK)
            if self.invitation and self.selected:
                words = roll.cut_left(roll.height)[1]
                width = min(words.width, canvas.text_width(self.invitation, 24) + 32)
                canvas.box(plate := Rect.around(*words.centre, width, 44), "#FFF0B8", radius=22)
                canvas.text(self.invitation, plate.inset(12, 2), size=24)
        return self.rect

    def _draw_notes(self, canvas: Canvas, roll: Rect) -> None:
        notes, seconds = self.notes, (roll.width - 12) / _UNITS_A_SECOND
        last_page = max(0.0, notes[-1].start + max(notes[-1].length, 0.3) - seconds)
        first = last_page if self._follows_end else 0.0
        if self.at is not None:
            first = min(last_page, max(0.0, self.at - seconds * 0.3))
        begin, end = (bisect_left(notes, when, key=lambda note: note.start) for when in (first - 4, first + seconds))
        shown = notes[begin:end][-_MOST_DASHES:]
        # A nursery tune keeps within an octave, and would look flat on the scale of two.
        low = min((note.pitch for note in notes), default=LOWEST)
        span = max(12, max(note.pitch for note in notes) - low)
        for note in shown:
            x = roll.x + 4 + (note.start - first) * _UNITS_A_SECOND
            y = roll.bottom - _DASH - (note.pitch - low) / span * (roll.height - _DASH)
            dash = Rect(x, y, max(_DASH, note.length * _UNITS_A_SECOND - 2), _DASH)
            if self.at is not None and note.start <= self.at < note.start + note.length:
                canvas.box(dash.inset(-3), theme.INK, radius=_DASH)
            canvas.box(dash, colour_of(note.pitch), radius=_DASH)
        if self.at is not None:
            x = roll.x + 2 + (self.at - first) * _UNITS_A_SECOND
            canvas.box(Rect(x - 1, roll.y - 3, 3, roll.height + 6), theme.FOCUS, radius=2)
