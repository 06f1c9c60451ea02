"""Speaks one line at a time, for the host and for each activity."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from playshelf import translation
from playshelf.contract.sound import LetterSound
from playshelf.sound.voice.clips import clip_folders, find_clips

if TYPE_CHECKING:
    from playshelf.clock.protocols import Clock, Timer
    from playshelf.contract.sound import Mixer, Playing
    from playshelf.media import Source
    from playshelf.sound.voice.line import Spoken
    from playshelf.sound.voice.phonics import Phonics
    from playshelf.sound.voice.system import SystemSpeech

Part: TypeAlias = "str | Source | LetterSound"

REMEMBERED = 2000

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Line:
    owner: VoiceScope
    timer: Timer | None = None
    playing: Playing | None = None
    cut_off: bool = False
    cues: list[Timer] = field(default_factory=list)


class Speaker:
    """The host's own `Voice`, and the maker of each activity's. Call it on the main thread."""

    def __init__(self, mixer: Mixer, clock: Clock, system: SystemSpeech | None) -> None:
        self.spoken: list[str] = []
        """The lines asked for, oldest first, each with its parts joined by spaces. A letter sound is like /sh/."""
        self.unrecorded: set[str] = set()
        """The parts that had no clip, in a language that has clips."""
        self.enabled = True
        self.is_audible: Callable[[], bool] = lambda: True
        self.lenders: Callable[[], Sequence[str]] = tuple
        """The packages whose content is on offer. Their clips say its titles."""
        self._mixer = mixer
        self._system = system
        self._line: _Line | None = None
        self._own = self.scope(translation.HOST, clock)

    def scope(self, package: str, clock: Clock) -> VoiceScope:
        """A voice that knows this package's clips as well as the host's, and keeps time by this clock."""
        return VoiceScope(self, (package, translation.HOST), clock)

    @property
    def line(self) -> object:
        """Stands for the latest line, to tell whether another has come since."""
        return self._line

    @property
    def speaking(self) -> bool:
        line = self._line
        return line is not None and (line.playing.playing if line.playing else line.timer is not None)

    def say(self, *parts: Part, language: str = "", then: Callable[[], object] | None = None) -> None:
        self._own.say(*parts, language=language, then=then)

    def is_recorded(self, text: str, language: str = "") -> bool:
        from playshelf.sound.voice.recordings import find_recording

        return self.enabled and find_recording(text, language or translation.language()) is not None

    def stop(self) -> None:
        """Cuts off the line, whoever's it is."""
        line, self._line = self._line, None
        if line:
            line.cut_off = True
            if line.timer:
                line.timer.cancel()
            for cue in line.cues:
                cue.cancel()
            if line.playing:
                line.playing.stop()

    def _start(
        self,
        scope: VoiceScope,
        parts: Sequence[Part],
        language: str,
        then: Callable[[], object] | None,
        each: Callable[[int], object] | None,
        essential: bool,
    ) -> None:
        self.stop()
        line = self._line = _Line(scope)
        text = " ".join(filter(None, map(_text_of, parts)))
        folders = clip_folders((*scope._packages, *self.lenders()), language)
        if not (self.enabled or essential):
            line.timer = scope._clock.after(0, then) if then else None
            return
        self._note(text, parts, folders)

        def prepare() -> Spoken | None:
            # Imported here, so that numpy is loaded late and off the main thread.
            from playshelf.sound.voice.line import line_sound

            return line_sound(parts, text, language, folders, self._system, lambda: line.cut_off)

        def play(spoken: Spoken | None) -> None:
            sound, starts = spoken or (None, {})
            if each:
                line.cues = [scope._clock.after(start, partial(each, part)) for part, start in starts.items()]
            line.playing = self._mixer.play(sound, channel="voice") if sound else None
            line.timer = scope._clock.after(sound.seconds if sound else 0.0, end) if then else None

        def failed(error: Exception) -> None:
            log.error("Cannot say %r", text, exc_info=error)
            play(None)

        def end() -> None:
            line.timer = None
            if then:
                then()

        line.timer = scope._clock.work(prepare, play, failed)

    def _note(self, text: str, parts: Sequence[Part], folders: Sequence[Path]) -> None:
        if text:
            self.spoken.append(text)
            del self.spoken[:-REMEMBERED]
        if folders and len(self.unrecorded) < REMEMBERED:
            self.unrecorded |= {part for part in parts if isinstance(part, str) and find_clips(part, folders) is None}


class VoiceScope:
    """One activity's `Voice`. It stops only its own line, and once closed it says nothing."""

    def __init__(self, speaker: Speaker, packages: Sequence[str], clock: Clock) -> None:
        self._speaker = speaker
        self._packages = packages
        self._clock = clock
        self._closed = False

    @property
    def is_on(self) -> bool:
        return self._speaker.enabled and self.is_audible

    @property
    def is_audible(self) -> bool:
        return self._speaker.is_audible()

    def say(
        self,
        *parts: Part,
        language: str = "",
        then: Callable[[], object] | None = None,
        each: Callable[[int], object] | None = None,
        essential: bool = False,
    ) -> None:
        if not self._closed:
            language = language or translation.language()
            self._speaker._start(self, list(map(_checked, parts)), language, then, each, essential)

    def sounds_of(self, word: str, language: str = "") -> tuple[LetterSound, ...]:
        sounds = _phonics(language).sounds_of(word)
        return sounds if all(_can_say(sound, language) for sound in sounds) else ()

    def first_sound(self, word: str, language: str = "") -> LetterSound | None:
        sound = _phonics(language).first_sound(word)
        return sound if sound and _can_say(sound, language) else None

    def rhyme(self, one: str, other: str, language: str = "") -> bool | None:
        return _phonics(language).rhyme(one, other)

    def is_recorded(self, text: str, language: str = "") -> bool:
        return self._speaker.is_recorded(text, language)

    def stop(self) -> None:
        if self._speaker._line and self._speaker._line.owner is self:
            self._speaker.stop()

    def close(self) -> None:
        self._closed = True
        self.stop()


def _phonics(language: str) -> Phonics:
    from playshelf.sound.voice.phonics import phonics_of

    return phonics_of(language or translation.language())


def _can_say(sound: LetterSound, language: str) -> bool:
    from playshelf.sound.voice.letter_sounds import sound_files

    return bool(sound_files(sound, language or translation.language()))


def _text_of(part: Part) -> str:
    return f"/{part.name}/" if isinstance(part, LetterSound) else part if isinstance(part, str) else part.title


def _checked(part: Part | int) -> Part:
    if isinstance(part, int):
        return str(part)
    if not isinstance(part, str | LetterSound) and not hasattr(part, "is_folder"):
        raise TypeError(f"A part of a line is text or a Source, or a LetterSound, not {type(part).__name__}.")
    return part
