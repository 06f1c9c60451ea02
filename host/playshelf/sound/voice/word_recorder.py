"""Records a word for the record button: listens, says what went wrong, or keeps the word and plays it back."""

from __future__ import annotations

import io
import logging
import math
from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.media import Sound
from playshelf.sound.microphone import LONGEST_TAKE, RATE
from playshelf.sound.voice.recordings import find_recording, keep_recording, remove_recording
from playshelf.store.disk import why_not_written
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.clock.protocols import Clock
    from playshelf.sound.mixer import Mixer
    from playshelf.sound.voice.speaker import Speaker

_SHORTEST_HOLD = 0.35
_METER_BYTES = 2 * RATE // 15
_METER_DECIBELS = 50

log = logging.getLogger(__name__)


class WordRecorder:
    """Implements the record button's `Recorder`. Call it on the main thread."""

    def __init__(self, mixer: Mixer, speaker: Speaker, clock: Clock, tell: Callable[[str, str], object]) -> None:
        self.mixer, self.clock, self.tell = mixer, clock, tell
        self.changes = 0
        self._speaker = speaker
        self._latest: WordTake | None = None

    @property
    def listening(self) -> bool:
        return self._latest is not None and self._latest.open

    def has(self, text: str, language: str) -> bool:
        return find_recording(text, language) is not None

    def play(self, text: str, language: str) -> None:
        if file := find_recording(text, language):
            self._speaker.stop()
            self.mixer.play(file, channel="voice")
            if not self.mixer.audible("voice"):
                self.tell(_("It is recorded. To hear it, turn the sound and the voice up in Settings."), "🔇")

    def remove(self, text: str, language: str) -> None:
        try:
            remove_recording(text, language)
        except OSError as error:
            self.tell(f"{_('The recording could not be removed.')} {why_not_written(error)}", "💾")
        self.changes += 1

    def begin(self, text: str, language: str) -> WordTake:
        if self._latest:
            self._latest.cancel()
        self._speaker.stop()
        self.mixer.stop("voice")
        self._latest = WordTake(self, text, language)
        return self._latest


class WordTake:
    """One hold of the button. Only a take with speech in it, ended by `finish`, replaces a recording."""

    def __init__(self, recorder: WordRecorder, text: str, language: str) -> None:
        self.open = True
        self.level: float | None = None
        self._recorder, self._text, self._language = recorder, text, language
        self._began = recorder.clock.now
        self._take = recorder.mixer.listen()

    @property
    def brief(self) -> bool:
        return self._recorder.clock.now - self._began < _SHORTEST_HOLD

    def follow(self) -> None:
        if self._take.failed:
            self._give_up(self._microphone_fault())
        elif self._recorder.clock.now - self._began > LONGEST_TAKE:
            text = _("That was too long, so it was not kept. A recording lasts {count} seconds at most.")
            self._give_up(text.format(count=round(LONGEST_TAKE)))
        elif latest := array("h", self._take.pcm[-_METER_BYTES:]):
            swing = max(1, max(latest) - min(latest)) / 2**16
            self.level = max(0.0, 1 + 20 * math.log10(swing) / _METER_DECIBELS, (self.level or 0) - 0.12)

    def cancel(self) -> None:
        self.open = False
        self._take.stop()

    def finish(self) -> None:
        if self.brief:
            self._give_up(_("Hold the button down while you speak, then let go."))
        elif self.open:
            self.cancel()
            self._recorder.clock.work(self._keep, self._kept, self._not_kept)

    def _give_up(self, why: str) -> None:
        if self.open:
            self.cancel()
            self._recorder.tell(why, "🎤")

    def _microphone_fault(self) -> str:
        if self._take.pcm:
            return _("The microphone stopped, so nothing was kept. Plug it in again, and try once more.")
        return _("No microphone was found. Plug one in, and allow it in the computer’s privacy settings.")

    def _keep(self) -> str:
        """On another thread. Gives the reason if nothing was kept."""
        import soundfile

        from playshelf.sound.voice.splicing import wave_of
        from playshelf.sound.voice.trimming import speech_in

        self._take.wait()
        if self._take.failed:
            return self._microphone_fault()
        if not (pcm := self._take.pcm):
            return _("The microphone was not ready. Hold the button, and speak once it is red.")
        if not any(pcm):
            return _("The microphone is silent. Turn it on, and allow it in the computer’s privacy settings.")
        if not (speech := speech_in(Sound(pcm=pcm, rate=RATE))):
            return _("No voice was heard. Hold the button, and speak closer to the microphone.")
        soundfile.write(ogg := io.BytesIO(), wave_of(speech), RATE, format="OGG", subtype="VORBIS")
        keep_recording(self._text, self._language, ogg.getvalue())
        return ""

    def _kept(self, complaint: str) -> None:
        recorder = self._recorder
        recorder.changes += 1
        if complaint:
            recorder.tell(complaint, "🎤")
        elif not recorder.listening:  # Or it would be heard in the next word's recording.
            recorder.play(self._text, self._language)

    def _not_kept(self, error: Exception) -> None:
        log.warning("Cannot keep a recording", exc_info=error)
        why = why_not_written(error) if isinstance(error, OSError) else ""
        self._recorder.tell(f"{_('The recording could not be saved.')} {why}".strip(), "💾")
