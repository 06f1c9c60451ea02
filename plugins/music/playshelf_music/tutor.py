"""Takes the child through an exercise: says what to do, plays what she is to echo, and shows the hand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import N_, Host, Timer, Translator
from playshelf.ui import Rect
from playshelf_music.exercise import Exercise, Guide
from playshelf_music.metronome import Metronome
from playshelf_music.screen.piano import Piano
from playshelf_music.screen.sheet import Sheet

_ = Translator(__name__)

_PROMPTS = {
    Guide.HAND: N_("Follow the hand!"),
    Guide.ECHO: N_("Listen, then play it back!"),
    Guide.EAR: N_("Listen, then find the notes!"),
    Guide.COLOURS: N_("Play the colours!"),
    Guide.NAMES: N_("Play the note names!"),
    Guide.COLOUR_STAVE: N_("Read the music!"),
    Guide.STAVE: N_("Read the music!"),
    Guide.RHYTHM: N_("Tap any key as each note reaches the line!"),
    Guide.TIME: N_("Play each note as it reaches the line!"),
}
_PROMPT_SECONDS, _BETWEEN_ROUNDS, _AFTER_A_MISS = 2.4, 1.5, 1.4
FIRST_PICTURE_SECONDS = 0.4
"""Making the keys' sounds and loading the voice wait this long, since they would hold up the first picture."""


class Tutor:
    """`listen` is to play the round's notes, and `cheer` is called as each round but the last is finished."""

    def __init__(
        self, host: Host, piano: Piano, sheet: Sheet, listen: Callable[[], object], cheer: Callable[[], object]
    ) -> None:
        self._host, self._piano, self._sheet, self._listen, self._cheer = host, piano, sheet, listen, cheer
        self.exercise: Exercise | None = None
        self._coming: Timer | None = None
        """Notes are about to be played to her. Until then her keys are no answers."""
        self._metronome = Metronome(host, sheet)
        self._prompting: Timer | None = None
        self._has_begun = False

    def begin(self, exercise: Exercise, *, title: str = "", quietly: bool = False) -> None:
        self.stop()
        self.exercise = self._sheet.exercise = exercise
        self._sheet.prompt = _(_PROMPTS[exercise.guide]) if exercise.timing else ""
        self._point()
        self.rest()
        if exercise.guide.is_heard:
            self._coming, title = self._host.clock.after(_PROMPT_SECONDS, self._listen), ""
        say = partial(self._host.voice.say, *filter(None, (title, _(_PROMPTS[exercise.guide]))))
        if not quietly and self._has_begun:
            say()
        elif not quietly:
            self._prompting = self._host.clock.after(FIRST_PICTURE_SECONDS, say)
        self._has_begun = True

    def rest(self) -> None:
        """Where time is kept, the beat stops until her next note."""
        if self.exercise and (timing := self.exercise.timing):
            timing.rest()
            self._metronome.wait_at(timing.limit)

    def stop(self) -> None:
        self._stop_waiting()
        self.rest()
        self.exercise = None
        self._piano.point_to(frozenset())

    def listening(self) -> None:
        """The round is being played to her. What she echoes starts again, to match what she hears."""
        self._stop_waiting()
        self.rest()
        if (exercise := self.exercise) and exercise.guide.is_heard:
            if exercise.lesson.done or len(exercise.rounds) > 1:
                exercise.begin_round(exercise.round + exercise.lesson.done)
            self._point()

    def answer(self, pitch: int) -> None:
        """A wrong key just sounds, except in an echo, which is played again and then has the hand at that note."""
        if not (exercise := self.exercise) or self._coming:
            return
        if not exercise.press(pitch, self._host.clock.now):
            self._sheet.shake()
            if self._piano.wanted:
                self._piano.point_to(self._piano.wanted)
                return
            if exercise.guide is Guide.ECHO:
                self._host.voice.say(_("Listen again!"))
                self._coming = self._host.clock.after(_AFTER_A_MISS, self._listen)
                return
        elif exercise.timing and not exercise.done:
            self._metronome.run(exercise.timing, 60 / self._sheet.tempo * exercise.slowed)
        self._point()
        if exercise.lesson.done and not exercise.done:
            self._cheer()
            self._coming = self._host.clock.after(_BETWEEN_ROUNDS, self._listen)

    def heard(self) -> None:
        """The round has been played to its end."""
        if (exercise := self.exercise) and exercise.guide is Guide.ECHO and (exercise.missed or not exercise.round):
            self._host.voice.say(_("Now you play!"))

    def hint(self) -> bool:
        if not self.exercise or self._coming or self._piano.wanted:
            return False
        self._piano.point_to(self.exercise.lesson.wanted)
        return True

    def nudge_places(self, count: int) -> list[Rect]:
        """It gives no answer away until the third time."""
        if not (exercise := self.exercise) or self._coming:
            return []
        if self._piano.wanted or count == 3:
            self._piano.point_to(exercise.lesson.wanted)
            return [self._piano.face(pitch) for pitch in sorted(exercise.lesson.wanted)]
        if exercise.guide.is_heard:
            self._listen()
        elif count == 1:
            self._host.voice.say(_(_PROMPTS[exercise.guide]))
        return [self._sheet.next_note]

    def _point(self) -> None:
        assert self.exercise
        self._piano.point_to(self.exercise.lesson.wanted if self.exercise.needs_hand else frozenset())
        self._sheet.follow()

    def _stop_waiting(self) -> None:
        for timer in filter(None, (self._coming, self._prompting)):
            timer.cancel()
        self._coming = self._prompting = None
