"""Plays through pyglet's own drivers: on macOS, and on a Linux where OpenAL is missing or finds no device."""

from __future__ import annotations

import atexit
import sys
import threading
import time
import weakref
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import pyglet

from playshelf.sound.device import DeviceError

if TYPE_CHECKING:
    from playshelf.media import Sound

# pyglet.media imports pyglet.gl, which would otherwise open a hidden window on this thread.
pyglet.options["shadow_window"] = False
# It would also open a driver as it is imported, and keep to that one whatever became of it.
_preferred, pyglet.options["audio"] = pyglet.options["audio"], ("silent",)

from pyglet import media  # noqa: E402
from pyglet.media.codecs import AudioData, AudioFormat  # noqa: E402

pyglet.options["audio"] = _preferred
# pyglet's farewell waits half a minute for a frozen server.
atexit.unregister(media.drivers._delete_audio_driver)

DRIVER_DELAY = 0.3
"""The longest that a driver is taken to lag behind the clock."""


class PygletDevice:
    def __init__(self) -> None:
        self._driver = _open_driver()
        self._before, media.drivers._audio_driver = media.get_audio_driver(), self._driver
        self.name = f"{type(self._driver).__name__.removesuffix('Driver')} (pyglet)"
        self._added: list[PygletPlayer] = []
        self._failed = threading.Event()

    def add(self, sound: Sound, gain: float, loop: bool, loop_from: float) -> PygletPlayer:
        self._added.append(PygletPlayer(sound, gain, loop, loop_from, self._failed))
        return self._added[-1]

    def commit(self) -> None:
        added, self._added = self._added, []
        for player in added:
            player.play()
        if self._failed.is_set():
            raise DeviceError("pyglet lost the device")

    def rest(self) -> None:
        """pyglet's thread sleeps by itself when it has no players."""

    def close(self) -> None:
        media.drivers._audio_driver = self._before
        self._driver.delete()


def _open_driver() -> Any:
    if sys.platform == "darwin":
        from pyglet.media.drivers import openal

        return openal.create_audio_driver()
    from pyglet.media.drivers.pulse.adaptation import PulseAudioDriver

    driver = PulseAudioDriver()
    try:
        driver.connect()
    except Exception:
        driver.delete()  # It has already started two threads.
        raise
    return driver


class PygletPlayer:
    def __init__(self, sound: Sound, gain: float, loop: bool, loop_from: float, failed: threading.Event) -> None:
        self._seconds = sound.seconds
        self._started = time.monotonic()
        self._player = media.Player()
        self._player.volume = gain
        self._source = Endless(sound, loop, loop_from)
        self._player.queue(self._source)
        self._player._create_audio_player()
        stream = self._player._audio_player
        # pyglet pads and drops samples to keep in step with a video, which would put a rhythm off its grid.
        stream.get_audio_time_diff = lambda _time: (0, False)
        stream.work = partial(_refill, weakref.WeakMethod(stream.work), failed)

    def play(self) -> None:
        self._player.play()
        self._started = time.monotonic()

    @property
    def drained(self) -> bool:
        return time.monotonic() > self._started + self._seconds + DRIVER_DELAY

    @property
    def progress(self) -> float | None:
        """pyglet only estimates it, and no better than the clock."""
        return None

    def skip_to(self, progress: float) -> None:
        self._source.skip_to(progress)

    def set_gain(self, gain: float) -> None:
        self._player.volume = gain

    def release(self) -> None:
        try:
            self._player.delete()
        finally:
            # If the device has gone, pyglet would try again when the player is collected, and print the failure.
            self._player._audio_player = None


def _refill(work: weakref.WeakMethod[Callable[[], None]], failed: threading.Event) -> None:
    """Runs on pyglet's thread, which would die with a traceback when the device goes."""
    try:
        if refill := work():
            refill()
    except Exception:
        failed.set()


class Endless(media.Source):  # type: ignore[misc]
    """A sound followed by itself or by silence, for ever.

    The end of a source is an event for pyglet's loop, which may not be running, and looping by it leaves a gap.
    The silence also fills PulseAudio's buffer, without which a short sound never starts.
    """

    def __init__(self, sound: Sound, loop: bool, loop_from: float) -> None:
        self.audio_format = AudioFormat(sound.channels, 16, sound.rate)
        self._pcm = memoryview(sound.pcm)[: self.audio_format.align(len(sound.pcm))]
        self._loop = loop
        self._loop_from = min(round(loop_from * sound.rate) * 2 * sound.channels, len(self._pcm) - 2 * sound.channels)
        self._at = 0

    def skip_to(self, progress: float) -> None:
        self._at = self.audio_format.align(int(progress * (len(self._pcm) - 1)))

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        wanted = self.audio_format.align(int(num_bytes))
        data = bytearray()
        while len(data) < wanted and self._at < len(self._pcm):
            part = self._pcm[self._at : self._at + wanted - len(data)]
            data += part
            self._at += len(part)
            if self._loop and self._at == len(self._pcm):
                self._at = self._loop_from
        return AudioData(bytes(data).ljust(wanted, b"\0"), wanted)
