"""The real output: hands sounds to background threads, so that the caller never waits for a file or the device."""

from __future__ import annotations

import atexit
import logging
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING

from playshelf.sound.device import Device
from playshelf.sound.device_choice import configure, open_device
from playshelf.sound.library import Library, name_of, needs_decoding
from playshelf.sound.tracks import FADE_STEP, Tracks

if TYPE_CHECKING:
    from playshelf.contract.sound import Channel
    from playshelf.media import Sound
    from playshelf.sound.microphone import Take
    from playshelf.sound.playback import Playback

LONGEST_OPEN = 5.0
LONGEST_CLOSE = 1.0
SAME_MOMENT = 0.03
"""After a slow frame, several presses arrive at once. Their clicks would add up and overload the speakers."""

log = logging.getLogger(__name__)


class Speakers:
    """Nothing is started or imported before `wake` or the first sound. A process has use for only one at a time.

    One thread owns the device. Each channel decodes files on another, so that a long tune holds up no card's sound.
    """

    def __init__(self, open_device: Callable[[], Device] = open_device) -> None:
        configure()
        self._tracks = Tracks(open_device)
        self._library = Library()
        self._lock = threading.Lock()
        self._arrivals: list[tuple[Playback, Sound | None]] = []
        self._decoders: dict[Channel, SimpleQueue[Playback | None]] = {}
        self._thread: threading.Thread | None = None
        self._changed = threading.Event()
        self._tried = threading.Event()
        self._closed = False
        self._last_click = -SAME_MOMENT

    def describe(self) -> str | None:
        """The driver's name, or None if sound goes nowhere. This waits for the device to open."""
        self.wake()
        if not self._closed:
            self._tried.wait(LONGEST_OPEN)
        device = self._tracks.device
        return device.name if device else None

    def now(self) -> float:
        return time.monotonic()

    def wake(self) -> None:
        with self._lock:
            if self._thread is None and not self._closed:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()
                atexit.register(self.close)

    def start(self, playback: Playback) -> None:
        self.wake()
        if needs_decoding(playback.sound):
            self._decoder(playback.channel).put(playback)
        else:
            self._arrive(playback, None)

    def refresh(self) -> None:
        self._changed.set()

    def listen(self) -> Take:
        from playshelf.sound.microphone import MicrophoneTake

        return MicrophoneTake()

    def close(self) -> None:
        """Lets stopped sounds fade, and gives up on a device that does not answer."""
        with self._lock:
            self._closed = True
            thread, self._thread = self._thread, None
            for queue in self._decoders.values():
                queue.put(None)
        self._changed.set()
        atexit.unregister(self.close)
        if thread:
            thread.join(LONGEST_CLOSE)

    def _decoder(self, channel: Channel) -> SimpleQueue[Playback | None]:
        with self._lock:
            if channel not in self._decoders:
                queue = self._decoders[channel] = SimpleQueue()
                threading.Thread(target=self._decode, args=(queue,), name=f"sound {channel}", daemon=True).start()
            return self._decoders[channel]

    def _decode(self, queue: SimpleQueue[Playback | None]) -> None:
        while playback := queue.get():
            if playback.playing and (sound := self._library.load(playback.sound)):
                self._arrive(playback, sound)
            else:
                playback.stop()
            # A long tune must not stay in memory while this thread waits.
            playback = sound = None

    def _arrive(self, playback: Playback, decoded: Sound | None) -> None:
        with self._lock:
            # Nothing piles up behind a device that is stuck.
            self._arrivals = [arrival for arrival in self._arrivals if arrival[0].playing]
            self._arrivals.append((playback, decoded))
        self._changed.set()

    def _run(self) -> None:
        self._tracks.open()
        # Exit handlers run last first, and ours must come before any that the driver has just added.
        atexit.register(self.close)
        self._tried.set()
        self._library.load("click")
        while not self._closed:
            self._changed.wait(self._tracks.step(self._take_arrivals()))
            self._changed.clear()
        self._tracks.stop()
        while self._tracks.audible:
            self._tracks.step([])
            time.sleep(FADE_STEP)
        self._tracks.close()

    def _take_arrivals(self) -> list[tuple[Playback, Sound]]:
        with self._lock:
            arrivals, self._arrivals = self._arrivals, []
        ready = []
        for playback, decoded in arrivals:
            sound = decoded or self._library.load(playback.sound)
            if self._doubles_a_click(playback):
                playback.stop()
            elif sound and sound.channels in (1, 2) and sound.rate > 0 and len(sound.pcm) >= 2 * sound.channels:
                ready.append((playback, sound))
            else:
                log.warning("Cannot play %s: it is empty, or neither mono nor stereo", name_of(playback.sound))
                playback.stop()
        return ready

    def _doubles_a_click(self, playback: Playback) -> bool:
        if playback.sound != "click":
            return False
        if self.now() - self._last_click < SAME_MOMENT:
            return True
        self._last_click = self.now()
        return False
