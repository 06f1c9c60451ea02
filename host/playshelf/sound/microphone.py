"""Listens to the computer's microphone, on a thread that opens it for one take and closes it again."""

from __future__ import annotations

import atexit
import logging
import threading
import time
from array import array
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

from playshelf.sound.openal import hush_alsa

RATE = 24000
LONGEST_TAKE = 10.0
_PERIOD_MS = 20
_STALLED = 1.0
"""Seconds without a sample after which the microphone is taken to have gone."""
_TIME_TO_CLOSE = 3.0

log = logging.getLogger(__name__)


class Take(Protocol):
    """What the microphone hears, from when it is opened until `stop`."""

    @property
    def pcm(self) -> bytes:
        """16-bit samples in one channel, at `RATE`."""

    @property
    def failed(self) -> bool:
        """The microphone could not be opened, or has gone since. It is closed."""

    def stop(self) -> None:
        """Closes the microphone, without waiting."""

    def wait(self) -> None:
        """After `stop`, waits for the last samples. Not for the main thread."""


class MicrophoneTake:
    """It ends by itself soon after `LONGEST_TAKE`, even if the main thread is stuck."""

    def __init__(self) -> None:
        self.failed = False
        self._chunks: list[bytes] = []
        self._last_heard = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="playshelf-microphone", daemon=True)
        atexit.register(self._finish)  # The device must not call into an interpreter that is shutting down.
        self._thread.start()

    @property
    def pcm(self) -> bytes:
        return b"".join(self._chunks[:])

    def stop(self) -> None:
        self._stopped.set()

    def wait(self) -> None:
        self._thread.join(_TIME_TO_CLOSE)

    def _finish(self) -> None:
        self.stop()
        self.wait()

    def _run(self) -> None:
        try:
            self._listen()
        except Exception as error:
            log.info("Cannot record: %s", error)
            self.failed = True
        finally:
            atexit.unregister(self._finish)

    def _listen(self) -> None:
        import miniaudio

        if self._stopped.is_set():
            return
        hush_alsa()
        # Left to choose, it would fall back on a device of its own that records silence.
        real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
        with ThreadPoolExecutor(1, "playshelf-microphones") as aside:
            with miniaudio.CaptureDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=_PERIOD_MS, backends=real, app_name="Playshelf"
            ) as device:
                # But for ALSA, a system goes on with another input when one is unplugged, and does not say so.
                before = None if device.backend == "ALSA" else aside.submit(_inputs, real)
                self.failed = not self._hear_out(device)
            if before and not self.failed:
                self.failed = not before.result() <= _inputs(real)

    def _hear_out(self, device: Any) -> bool:
        """Whether the device lasted to the end."""
        if self._stopped.is_set():
            return True
        next(receiver := self._receive())
        device.start(receiver)
        began = time.monotonic()
        self._last_heard = began + 2 * _STALLED  # A wireless headset is slow to give its first sample.
        while device.running and not self._stopped.wait(0.05) and time.monotonic() - began < LONGEST_TAKE + 1:
            if time.monotonic() - self._last_heard > _STALLED:
                return False
        return bool(device.running)

    def _receive(self) -> Generator[None, array[int], None]:
        while True:
            samples = yield
            self._last_heard = time.monotonic()
            if not self._stopped.is_set():
                self._chunks.append(samples.tobytes())


def _inputs(backends: list[Any]) -> set[str]:
    """Their names. None, if they cannot be listed."""
    import miniaudio

    try:
        return {each["name"] for each in miniaudio.Devices(backends).get_captures()}
    except (miniaudio.MiniaudioError, UnicodeError):
        return set()
