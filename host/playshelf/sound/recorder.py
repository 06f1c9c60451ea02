"""An output for tests: it notes what was played, and needs no device, thread or pyglet."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.sound.library import Library, name_of
from playshelf.sound.playback import Playback

REMEMBERED = 4000


class Recorder:
    """Each sound starts at once and lasts its true length on the clock given.

    A muted sound is noted like any other. A broken file is noted in `played`, but is never sounding.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self.played: list[str] = []
        """The names of the sounds, oldest first."""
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

    def close(self) -> None:
        self._live = []
