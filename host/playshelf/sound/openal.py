"""Plays through OpenAL Soft, which mixes and loops on a thread of its own that Python cannot hold up."""

from __future__ import annotations

import contextlib
import ctypes
from collections import Counter
from ctypes import byref, c_bool, c_float, c_int, c_uint, c_void_p
from typing import TYPE_CHECKING

from playshelf.sound.device import DeviceError

if TYPE_CHECKING:
    from playshelf.media import Sound

LIBRARY = "libopenal.so.1"
AL_LOOPING = 0x1007
AL_BUFFER = 0x1009
AL_GAIN = 0x100A
AL_MAX_GAIN = 0x100E
AL_SOURCE_STATE = 0x1010
AL_STOPPED = 0x1014
AL_SAMPLE_OFFSET = 0x1025
AL_LOOP_POINTS = 0x2015
AL_FORMATS = {1: 0x1101, 2: 0x1103}
ALC_CONNECTED = 0x313

MONO_BOOST = 1 / 0.596
"""OpenAL shares a mono sound between the speakers. This makes it as loud as the same sound in stereo."""
QUICK_COPY = 2**20


def installed() -> bool:
    try:
        return hasattr(ctypes.CDLL(LIBRARY), "alcDevicePauseSOFT")
    except OSError:
        return False


class OpenAL:
    name = "OpenAL"

    def __init__(self) -> None:
        # A call through CDLL gives up the GIL, and a busy main thread then keeps it for 5 ms. So calls that only
        # set a value go through PyDLL, and only those that may wait for the device through CDLL.
        self.quick = ctypes.PyDLL(LIBRARY)
        self.slow = ctypes.CDLL(LIBRARY)
        self.slow.alcOpenDevice.restype = self.slow.alcCreateContext.restype = c_void_p
        self.slow.alcMakeContextCurrent.restype = c_bool
        self._buffers: dict[tuple[Sound, float], c_uint] = {}
        self._users: Counter[tuple[Sound, float]] = Counter()
        self._added: list[int] = []
        self._resting = False

        hush_alsa()
        self._device = c_void_p(self.slow.alcOpenDevice(None))
        if not self._device:
            raise DeviceError("OpenAL found no device")
        self._context = c_void_p(self.slow.alcCreateContext(self._device, None))
        if not self._context or not self.slow.alcMakeContextCurrent(self._context):
            self.slow.alcCloseDevice(self._device)
            raise DeviceError("OpenAL could not start the device")

    def add(self, sound: Sound, gain: float, loop: bool, loop_from: float) -> OpenALPlayer:
        player = OpenALPlayer(self, sound, loop, loop_from)
        player.set_gain(gain)
        self._added.append(player.source.value)
        return player

    def commit(self) -> None:
        if self._added:
            sources, self._added = self._added, []
            self.slow.alSourcePlayv(len(sources), (c_uint * len(sources))(*sources))
            if self._resting:
                self._resting = False
                self.slow.alcDeviceResumeSOFT(self._device)
        if not self._connected():
            raise DeviceError("OpenAL lost the device")

    def rest(self) -> None:
        self._resting = True
        self.slow.alcDevicePauseSOFT(self._device)

    def close(self) -> None:
        self.slow.alcMakeContextCurrent(None)
        self.slow.alcDestroyContext(self._context)
        self.slow.alcCloseDevice(self._device)

    def borrow_buffer(self, sound: Sound, loop_from: float) -> c_uint:
        """OpenAL's copy of the samples, shared by all who are playing them."""
        if (sound, loop_from) not in self._buffers:
            buffer = self._buffers[sound, loop_from] = c_uint()
            self.quick.alGenBuffers(1, byref(buffer))
            size = len(sound.pcm) - len(sound.pcm) % (2 * sound.channels)
            library = self.quick if size < QUICK_COPY else self.slow
            library.alBufferData(buffer, AL_FORMATS[sound.channels], sound.pcm, size, sound.rate)
            if loop_from:
                points = (c_int * 2)(round(loop_from * sound.rate), size // (2 * sound.channels))
                self.quick.alBufferiv(buffer, AL_LOOP_POINTS, points)
        self._users[sound, loop_from] += 1
        return self._buffers[sound, loop_from]

    def return_buffer(self, sound: Sound, loop_from: float) -> None:
        self._users[sound, loop_from] -= 1
        if not self._users[sound, loop_from]:
            del self._users[sound, loop_from]
            self.quick.alDeleteBuffers(1, byref(self._buffers.pop((sound, loop_from))))

    def _connected(self) -> bool:
        connected = c_int(1)
        self.quick.alcGetIntegerv(self._device, ALC_CONNECTED, 1, byref(connected))
        return bool(connected.value)


class OpenALPlayer:
    def __init__(self, device: OpenAL, sound: Sound, loop: bool, loop_from: float) -> None:
        self._device = device
        self._sound, self._loop_from = sound, loop_from
        self._frames = len(sound.pcm) // (2 * sound.channels)
        self._boost = MONO_BOOST if sound.channels == 1 else 1.0
        self.source = c_uint()
        device.quick.alGenSources(1, byref(self.source))
        device.quick.alSourcei(self.source, AL_BUFFER, device.borrow_buffer(sound, loop_from))
        device.quick.alSourcei(self.source, AL_LOOPING, int(loop))
        device.quick.alSourcef(self.source, AL_MAX_GAIN, c_float(self._boost))

    @property
    def drained(self) -> bool:
        state = c_int(AL_STOPPED)
        self._device.quick.alGetSourcei(self.source, AL_SOURCE_STATE, byref(state))
        return state.value == AL_STOPPED

    @property
    def progress(self) -> float | None:
        frame = c_int(-1)
        self._device.quick.alGetSourcei(self.source, AL_SAMPLE_OFFSET, byref(frame))
        return frame.value / self._frames if frame.value >= 0 else None

    def skip_to(self, progress: float) -> None:
        self._device.quick.alSourcei(self.source, AL_SAMPLE_OFFSET, min(self._frames - 1, int(progress * self._frames)))

    def set_gain(self, gain: float) -> None:
        self._device.quick.alSourcef(self.source, AL_GAIN, c_float(gain * self._boost))

    def release(self) -> None:
        self._device.quick.alDeleteSources(1, byref(self.source))
        self._device.return_buffer(self._sound, self._loop_from)


def hush_alsa() -> None:
    """ALSA prints its errors unless given a handler.

    A Python handler could be called while the interpreter shuts down, so it gets a C function that does no harm.
    """
    with contextlib.suppress(OSError, AttributeError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
