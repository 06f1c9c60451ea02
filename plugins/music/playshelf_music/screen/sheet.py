"""The card that shows a lesson's notes: as coloured beads, as names, on a stave, or hidden until they are played."""

from __future__ import annotations

import math
from collections.abc import Callable

from playshelf import Host, Translator
from playshelf.ui import Button, Canvas, Drawable, Rect, theme
from playshelf_music.exercise import Exercise, Guide
from playshelf_music.look import CLEF, colour_of
from playshelf_music.tune import LOWEST, TEMPO, Note, is_black, name_of

_ = Translator(__name__)

_DEGREES = (0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6)
"""Each note's place on the stave, in lines and spaces above C. A black key is the sharp of the white one below."""
_LINES = (2, 4, 6, 8, 10)
_CLEF_ROOM = 64
_NAME_PACE = 110
"""From one named note to the next, with room for its tail."""


def degree_of(pitch: int) -> int:
    """Lines and spaces above middle C."""
    return (pitch - LOWEST) // 12 * 7 + _DEGREES[pitch % 12]


class Sheet(Button):
    """Pressing it plays the notes."""

    def __init__(self, host: Host, listen: Callable[[], object]) -> None:
        super().__init__(_("Listen"), "🔊", listen)
        self._host = host
        self.exercise: Exercise | None = None
        self.title, self.tempo = "", float(TEMPO)
        self.picture: Drawable = "🎵"
        self.heard: float | None = None
        """The second of the round that is being played to her."""
        self._scrolled = self._shaken = 0.0

    def follow(self) -> None:
        """Brings the next note into view."""
        passed = self.exercise.lesson.passed if self.exercise else 0
        self._shaken = 0.0
        if self._host.area.less_motion or abs(passed - self._scrolled) > 2:
            self._scrolled = passed
        self._host.clock.tween(self, theme.GLIDE, ease="out", _scrolled=passed)

    def shake(self) -> None:
        if not self._host.area.less_motion:
            self._shaken = 1.0
            self._host.clock.tween(self, 0.4, ease="even", _shaken=0.0)

    @property
    def next_note(self) -> Rect:
        assert self.exercise
        x = self._across(self.exercise, self.exercise.lesson.passed)
        return Rect.around(x, self._roll.centre[1], 70, self._roll.height)

    @property
    def _roll(self) -> Rect:
        return self.rect.inset(14, 8).cut_top(32, 2)[1].cut_left(self._side, 6)[1]

    @property
    def _side(self) -> float:
        return 84 if self.rect.width > 700 else 56

    def _across(self, exercise: Exercise, number: int) -> float:
        roll, count = self._roll, len(exercise.lesson.chords)
        roll = roll.cut_left(_CLEF_ROOM)[1] if exercise.guide.is_stave else roll
        pace = max(_NAME_PACE if exercise.guide is Guide.NAMES else 58, min(120, roll.width / max(1, count)))
        fitting, at = roll.width / pace, self._scrolled if self.heard is None else self._sounding(exercise)
        first = (count - fitting) / 2 if count <= fitting else min(count - fitting, max(0, at - fitting / 4))
        return roll.x + (number - first + 0.5) * pace

    def _sounding(self, exercise: Exercise) -> int:
        return exercise.lesson.step_at(exercise.notes[0].start + (self.heard or 0))

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=True)
        if not (exercise := self.exercise):
            return self.rect
        side, rest = self.rect.inset(14, 8).cut_left(self._side, 10)
        picture, speaker = side.cut_top(side.height * 0.55)
        canvas.picture(self.picture, picture.inset(2).fit())
        canvas.circle(*speaker.centre, radius := min(speaker.height, speaker.width, 64) / 2, theme.PLATE)
        canvas.picture("🔊" if self.heard is None else "👂", Rect.around(*speaker.centre, radius * 1.35))
        words, bar = rest.cut_top(32)[0].cut_left(rest.width * 0.6, 12)
        canvas.text(self.title, words, size=theme.SMALL_TEXT + 2, bold=True, align="left")
        _draw_progress(canvas, bar.inset(0, 8).cut_right(18)[1], exercise.progress)
        with canvas.clipped(self._roll.inset(0, -6)):
            self._draw_notes(canvas, exercise)
        return self.rect

    def _draw_notes(self, canvas: Canvas, exercise: Exercise) -> None:
        roll, lesson, guide = self._roll, exercise.lesson, exercise.guide
        now = lesson.passed if self.heard is None else self._sounding(exercise)
        near = range(max(0, now - 40), min(len(lesson.chords), now + 40))
        left = roll.x + (_CLEF_ROOM + 10 if guide.is_stave else -30)
        shown = [(n, x) for n in near if left < (x := self._across(exercise, n)) < roll.right + 30]
        for x in (x for number, x in shown if number == now):
            canvas.box(Rect.around(x, roll.centre[1], self._bead * 2 + 14, roll.height), "#FFF0B8", radius=20)
        if guide.is_stave:
            for line in _LINES:
                canvas.box(Rect(roll.x, self._height_of(line) - 1, roll.width, 2), theme.SOFT_INK)
            canvas.picture(CLEF, Rect(roll.x + 6, self._height_of(4) - 4.9 * self._space, *self._clef_size))
        for number, x in shown:
            x += math.sin(self._shaken * 4 * math.pi) * 7 * (number == now)
            for note in lesson.chords[number]:
                if guide.is_stave:
                    self._draw_head(canvas, note, x, coloured=guide is Guide.COLOUR_STAVE or number < lesson.passed)
                else:
                    self._draw_bead(canvas, exercise, note, x, number)

    @property
    def _bead(self) -> float:
        assert self.exercise
        return min(self._roll.height * 0.3, 40 if len(self.exercise.lesson.chords) * 90 < self._roll.width else 26)

    def _draw_bead(self, canvas: Canvas, exercise: Exercise, note: Note, x: float, number: int) -> None:
        guide, radius, played = exercise.guide, self._bead, number < exercise.lesson.passed
        room, (low, high) = self._roll.inset(radius + 4), exercise.lesson.span
        y = room.centre[1] + ((low + high) / 2 - note.pitch) / max(5, high - low) * room.height
        if guide is Guide.NAMES:
            self._draw_length(canvas, note, x, y, colour_of(note.pitch) if played else theme.SOFT_INK)
        is_lit = guide is Guide.ECHO and self.heard is not None and number <= self._sounding(exercise)
        if played or is_lit or guide in (Guide.HAND, Guide.COLOURS) or (guide is Guide.EAR and not number):
            canvas.circle(x, y, radius, colour_of(note.pitch), shadow=True)
            if played:
                canvas.circle(x, y, radius * 0.72, "#FFFFFFDD")
                canvas.picture("⭐", Rect.around(x, y - 1, radius * 1.15))
            elif is_black(note.pitch):
                canvas.circle(x, y, radius * 0.55, theme.INK)
            return
        words = name_of(note.pitch) if guide is Guide.NAMES else "?"
        y = y if guide is Guide.NAMES else room.centre[1]  # A note to be found by ear must not show its height.
        canvas.circle(x, y, radius, theme.TRACK, shadow=True)
        canvas.text(words, Rect.around(x, y, radius * 1.8), size=radius * 1.1, bold=True)

    def _draw_length(self, canvas: Canvas, note: Note, x: float, y: float, colour: str) -> None:
        """A tail from the bead, which grows with the note up to two beats."""
        tail = (_NAME_PACE - 2 * self._bead - 4) * min(1, note.length * self.tempo / 120)
        canvas.box(Rect(x, y - 7, self._bead + tail, 14), colour, radius=7)

    @property
    def _space(self) -> float:
        """Between two lines of the stave."""
        return min(26, self._roll.height / 8)

    @property
    def _clef_size(self) -> tuple[float, float]:
        return min(_CLEF_ROOM, 3 * self._space), 7.6 * self._space

    def _height_of(self, degree: int) -> float:
        return self._roll.centre[1] - (degree - 6.5) * self._space / 2

    def _draw_head(self, canvas: Canvas, note: Note, x: float, *, coloured: bool) -> None:
        degree, space, beats = degree_of(note.pitch), self._space, note.length * self.tempo / 60
        y, colour = self._height_of(degree), colour_of(note.pitch) if coloured else theme.INK
        for line in (0,) if degree == 0 else range(12, degree + 1, 2):
            canvas.box(Rect.around(x, self._height_of(line), space * 2.2, 2), theme.SOFT_INK)
        with canvas.moved(angle=-20, about=(x, y)):
            head = Rect.around(x, y, space * 1.4, space * 1.02)
            canvas.box(head, colour, radius=space, outline=space * 0.24 if beats > 1.7 else 0)
        up = 1 if degree < 6 else -1
        stem, tip = x + up * space * 0.62, y - up * space * 3.2
        if beats < 3.5:
            canvas.line(stem, y - up * 2, stem, tip, colour, 2.5)
        if beats < 0.8:
            canvas.line(stem, tip, stem + space * 0.8, tip + up * space * 1.2, colour, 3.5)
        if any(abs(beats / dotted - 1) < 0.06 for dotted in (0.75, 1.5, 3)):
            canvas.circle(x + space * 1.2, self._height_of(degree | 1), 3, colour)
        if is_black(note.pitch):
            canvas.text("♯", Rect.around(x - space * 1.3, y, space * 2.4), size=space * 1.6, colour=colour)


def _draw_progress(canvas: Canvas, bar: Rect, share: float) -> None:
    canvas.box(bar, theme.TRACK, radius=bar.height)
    if share:
        canvas.box(bar._replace(width=max(bar.height, bar.width * share)), theme.GREEN, radius=bar.height)
    canvas.picture("⭐", Rect.around(bar.right, bar.centre[1], 30))
