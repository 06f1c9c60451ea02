"""An output for tests: it notes what was played, and needs no device, thread or pyglet."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from playshelf.sound.library import Library, name_of
from playshelf.sound.playback import Playback

if TYPE_CHECKING:
    from playshelf.media import Sound
    from playshelf.sound.microphone import Take

REMEMBERED = 4000


class Recorder:
    """Each sound starts at once and lasts its true length on the clock given.

    A muted sound is noted like any other. A broken file is noted in `played`, but is never sounding.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self.played: list[str] = []
        """The names of the sounds, oldest first."""
        self.microphone: Sound | None = None
        """What each take hears, followed by silence. With None there is no microphone, or it has been unplugged."""
        self._take: _PlayedTake | None = None
        self._now = now
        self._library = Library()
        self._live: list[Playback] = []

    def sounding(self) -> list[str]:
        """The names of the sounds that are playing now, oldest first."""
        return [name_of(playback.sound) for playback in self._live if playback.playing]

    def now(self) -> float:
        return self._now()

    def wake(self) -> None:
        """There is no device to open."""

    def start(self, playback: Playback) -> None:
        self.played.append(name_of(playback.sound))
        del self.played[:-REMEMBERED]
        sound = self._library.load(playback.sound)
        playback.begin(sound.seconds if sound else 0.0)
        self._live.append(playback)
        self.refresh()

    def refresh(self) -> None:
        self._live = [playback for playback in self._live if playback.playing]

    def listen(self) -> Take:
        self._take = _PlayedTake(self)
        return self._take

    @property
    def listening(self) -> bool:
        """Whether the microphone is open."""
        return self._take is not None and self._take.stopped is None and not self._take.failed

    def close(self) -> None:
        self._live = []


class _PlayedTake:
    """Stands in for the microphone, so that no test opens the real one."""

    def __init__(self, recorder: Recorder) -> None:
        self.stopped: float | None = None
        self._recorder, self._sound, self._began = recorder, recorder.microphone, recorder.now()

    @property
    def failed(self) -> bool:
        return self._recorder.microphone is None

    @property
    def pcm(self) -> bytes:
        import numpy as np

        from playshelf.sound.microphone import RATE
        from playshelf.sound.voice.splicing import sound_of, wave_of

        if self._sound is None:
            return b""
        seconds = (self._recorder.now() if self.stopped is None else self.stopped) - self._began
        wave = wave_of(self._sound)
        moments = np.arange(round(seconds * RATE)) * self._sound.rate / RATE
        return sound_of(np.interp(moments, np.arange(len(wave)), wave, right=0), RATE).pcm

    def stop(self) -> None:
        if self.stopped is None:
            self.stopped = self._recorder.now()

    def wait(self) -> None:
        """Every sample is there already."""
