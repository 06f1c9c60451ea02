"""Speaks one line at a time, for the host and for each activity."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf import translation
from playshelf.sound.voice.clips import clip_folders, find_clips

if TYPE_CHECKING:
    from playshelf.clock.protocols import Clock, Timer
    from playshelf.contract.sound import Mixer, Playing
    from playshelf.media import Sound, Source
    from playshelf.sound.voice.system import SystemSpeech

REMEMBERED = 2000

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Line:
    owner: VoiceScope
    timer: Timer | None = None
    playing: Playing | None = None
    cut_off: bool = False


class Speaker:
    """The host's own `Voice`, and the maker of each activity's. Call it on the main thread."""

    def __init__(self, mixer: Mixer, clock: Clock, system: SystemSpeech | None) -> None:
        self.spoken: list[str] = []
        """The lines asked for, oldest first, each with its parts joined by spaces."""
        self.unrecorded: set[str] = set()
        """The parts that had no clip, in a language that has clips."""
        self.enabled = True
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

    def say(self, *parts: str | Source, language: str = "", then: Callable[[], object] | None = None) -> None:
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
            if line.playing:
                line.playing.stop()

    def _start(
        self, scope: VoiceScope, parts: Sequence[str | Source], language: str, then: Callable[[], object] | None
    ) -> None:
        self.stop()
        line = self._line = _Line(scope)
        text = " ".join(filter(None, (part if isinstance(part, str) else part.title for part in parts)))
        folders = clip_folders(scope._packages, language)
        if not self.enabled:
            line.timer = scope._clock.after(0, then) if then else None
            return
        self._note(text, parts, folders)

        def prepare() -> Sound | None:
            # Imported here, so that numpy is loaded late and off the main thread.
            from playshelf.sound.voice.line import line_sound

            return line_sound(parts, text, language, folders, self._system, lambda: line.cut_off)

        def play(sound: Sound | None) -> None:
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

    def _note(self, text: str, parts: Sequence[str | Source], folders: Sequence[Path]) -> None:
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

    def say(self, *parts: str | Source, language: str = "", then: Callable[[], object] | None = None) -> None:
        if not self._closed:
            self._speaker._start(self, list(map(_checked, parts)), language or translation.language(), then)

    def is_recorded(self, text: str, language: str = "") -> bool:
        return self._speaker.is_recorded(text, language)

    def stop(self) -> None:
        if self._speaker._line and self._speaker._line.owner is self:
            self._speaker.stop()

    def close(self) -> None:
        self._closed = True
        self.stop()


def _checked(part: str | Source | int) -> str | Source:
    if isinstance(part, int):
        return str(part)
    if not isinstance(part, str) and not hasattr(part, "is_folder"):
        raise TypeError(f"A part of a line is text or a Source, not {type(part).__name__}.")
    return part
