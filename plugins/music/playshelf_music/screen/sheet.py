"""The card that shows a lesson's notes: as coloured beads, as names, on a stave, or hidden until they are played."""

from __future__ import annotations

import math
from collections.abc import Callable

from playshelf import Host, Translator
from playshelf.ui import Button, Canvas, Drawable, Rect, theme
from playshelf_music.exercise import Exercise, Guide
from playshelf_music.look import colour_of
from playshelf_music.screen.remarks import MARKS, draw_remarks, draw_result
from playshelf_music.screen.stave import CLEF_ROOM, Stave, degree_of
from playshelf_music.tune import TEMPO, Note, is_black, name_of

_ = Translator(__name__)

_NAME_PACE = 110
"""From one named note to the next, with room for its tail."""
_BEAT_PACE, _LINE_AT = 150, 110
"""Where time is kept: the length of a beat, and how far in the line stands."""


class Sheet(Button):
    """Pressing it plays the notes."""

    def __init__(self, host: Host, listen: Callable[[], object]) -> None:
        super().__init__(_("Listen"), "🔊", listen)
        self._host = host
        self.exercise: Exercise | None = None
        self.encore: Exercise | None = None
        """The whole song, which is shown and played once the exercise is done."""
        self.prompt = ""
        """It stands in the title's place until the first note."""
        self.second = 0.0
        """Where time is kept, the second of the song that is at the line."""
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
        if exercise.timing:
            beat = exercise.lesson.chords[min(number, count - 1)][0].start * self.tempo / 60 / exercise.slowed
            return roll.x + _LINE_AT + (beat - self._beat_at(exercise)) * _BEAT_PACE
        roll = roll.cut_left(CLEF_ROOM)[1] if exercise.guide.is_stave else roll
        pace = max(
            _NAME_PACE if exercise.guide is Guide.NAMES else 64 if exercise.guide.is_stave else 58,
            min(120, roll.width / max(1, count)),
        )
        fitting, at = roll.width / pace, self._scrolled if self.heard is None else self._gliding(exercise)
        first = (count - fitting) / 2 if count <= fitting else min(count - fitting, max(0, at - fitting / 4))
        return roll.x + (number - first + 0.5) * pace

    def _beat_at(self, exercise: Exercise) -> float:
        second = self.second if self.heard is None else exercise.notes[0].start + self.heard
        return second * self.tempo / 60 / exercise.slowed

    def _gliding(self, exercise: Exercise) -> float:
        """The number of the note that sounds, and the share of the way to the next."""
        number = self._sounding(exercise)
        starts = [chord[0].start - exercise.notes[0].start for chord in exercise.lesson.chords[number : number + 2]]
        if len(starts) < 2 or self._host.area.less_motion:
            return number
        return number + ((self.heard or 0) - starts[0]) / (starts[1] - starts[0])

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
        heading = rest.cut_top(32)[0]
        if self.prompt and not exercise.learnt:
            canvas.text(self.prompt, heading, size=theme.SMALL_TEXT + 4, bold=True, align="left")
        else:
            words, corner = heading.cut_left(rest.width * 0.45, 12)
            canvas.text(self.title, words, size=theme.SMALL_TEXT + 2, bold=True, align="left")
            draw_remarks(canvas, corner, exercise)
        if exercise.done and exercise.is_scored and self.heard is None:
            draw_result(canvas, self._roll, exercise)
            return self.rect
        with canvas.clipped(self._roll.inset(0, -6)):
            self._draw_notes(canvas, self.encore if self.encore and self.heard is not None else exercise)
        return self.rect

    def _draw_notes(self, canvas: Canvas, exercise: Exercise) -> None:
        roll, lesson, guide = self._roll, exercise.lesson, exercise.guide
        now = lesson.passed if self.heard is None else self._sounding(exercise)
        near = range(max(0, now - 40), min(len(lesson.chords), now + 40))
        left = roll.x + (CLEF_ROOM + 10 if guide.is_stave else -4 * _BEAT_PACE if exercise.timing else -30)
        shown = [(n, x) for n in near if left < (x := self._across(exercise, n)) < roll.right + 30]
        if exercise.timing:
            self._draw_beats(canvas, exercise)
        for x in (x for number, x in shown if number == now and not exercise.timing):
            canvas.box(Rect.around(x, roll.centre[1], self._bead * 2 + 14, roll.height), "#FFF0B8", radius=20)
        if guide.is_stave:
            self._stave.draw(canvas)
        for number, x in shown:
            x += math.sin(self._shaken * 4 * math.pi) * 7 * (number == now)
            for note in lesson.chords[number]:
                if guide.is_stave:
                    self._draw_on_stave(canvas, exercise, note, x, number)
                else:
                    self._draw_bead(canvas, exercise, note, x, number)

    def _draw_beats(self, canvas: Canvas, exercise: Exercise) -> None:
        roll, beat = self._roll, self._beat_at(exercise)
        for number in range(math.floor(beat), math.ceil(beat + roll.width / _BEAT_PACE)):
            x = roll.x + _LINE_AT + (number - beat) * _BEAT_PACE
            canvas.box(Rect.around(x, roll.centre[1], 2, roll.height), theme.TRACK)
        canvas.box(Rect.around(roll.x + _LINE_AT, roll.centre[1], 66, roll.height), "#FFF0B8", radius=20)
        canvas.box(Rect.around(roll.x + _LINE_AT, roll.centre[1], 6, roll.height), theme.FOCUS, radius=3)

    @property
    def _stave(self) -> Stave:
        return Stave(self._roll.cut_bottom(24)[1])

    def _draw_on_stave(self, canvas: Canvas, exercise: Exercise, note: Note, x: float, number: int) -> None:
        """The first note is named, as is one that has been played. A wrong key is shown where it would be written."""
        passed, name = exercise.lesson.passed, Rect.around(x, self._roll.bottom - 8, 58, 26)
        is_played = number < passed or (exercise is self.encore and number <= self._sounding(exercise))
        is_given = not number and exercise.wrong is None
        colour = colour_of(note.pitch) if is_played or exercise.guide is Guide.COLOUR_STAVE else theme.INK
        self._stave.draw_note(canvas, note.pitch, note.length * self.tempo / 60, x, colour)
        earlier = (chord[0].pitch for chord in reversed(exercise.lesson.chords[:number]))
        if next((each for each in earlier if degree_of(each) == degree_of(note.pitch)), 0) == note.pitch + 1:
            self._stave.draw_natural(canvas, note.pitch, x, colour)
        if is_played or is_given:
            canvas.text(name_of(note.pitch), name, size=20, bold=True)
        elif number == passed and exercise.wrong is not None:
            self._stave.draw_head(canvas, exercise.wrong, x, theme.RED, hollow=True)
            canvas.text(name_of(exercise.wrong), name, size=20, bold=True, colour=theme.RED)

    @property
    def _bead(self) -> float:
        exercise = self.encore if self.encore and self.heard is not None else self.exercise
        assert exercise
        is_roomy = len(exercise.lesson.chords) * 90 < self._roll.width and not exercise.timing
        return min(self._roll.height * 0.3, 40 if is_roomy else 26)

    def _draw_bead(self, canvas: Canvas, exercise: Exercise, note: Note, x: float, number: int) -> None:
        guide, radius, played = exercise.guide, self._bead, number < exercise.lesson.passed
        room, (low, high) = self._roll.inset(radius + 4), exercise.lesson.span
        y = room.centre[1] + ((low + high) / 2 - note.pitch) / max(5, high - low) * room.height
        if guide is Guide.NAMES:
            self._draw_length(canvas, note, x, y, colour_of(note.pitch) if played else theme.SOFT_INK)
        if exercise.timing:
            tail = note.length * self.tempo / 60 / exercise.slowed * _BEAT_PACE - radius - 12
            canvas.box(Rect(x, y - 9, tail if tail > radius + 20 else 0, 18), colour_of(note.pitch) + "88", radius=9)
        is_lit = guide is Guide.ECHO and self.heard is not None and number <= self._sounding(exercise)
        if (
            played
            or is_lit
            or exercise.timing
            or guide in (Guide.HAND, Guide.COLOURS)
            or (guide is Guide.EAR and not number)
        ):
            canvas.circle(x, y, radius, colour_of(note.pitch), shadow=True)
            if played:
                canvas.circle(x, y, radius * 0.72, "#FFFFFFDD")
                picture = MARKS[exercise.timing.marks[number]][0] if exercise.timing else "⭐"
                canvas.picture(picture, Rect.around(x, y - 1, radius * 1.15))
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
