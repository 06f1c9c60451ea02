"""Plays through Windows' XAudio2, which mixes and loops on a thread of its own that Python cannot hold up.

pyglet's driver for it is chosen once, runs Python on that thread, and wakes the window's loop 15 times a second.
"""

from __future__ import annotations

import threading
import time
from ctypes import Structure, byref, c_char_p, c_float, c_uint16, c_uint32, c_uint64, c_void_p, cast, pointer
from typing import TYPE_CHECKING

from playshelf.sound.device import DeviceError
from playshelf.system import com
from playshelf.system.com import Interface, windows

if TYPE_CHECKING:
    from playshelf.media import Sound

LONGEST_STALL = 2.0
"""A device that takes no samples for this many seconds has gone. Bluetooth speakers need one to wake."""

_LISTEN, _CREATE_SOURCE, _CREATE_MASTER, _START_ENGINE, _STOP_ENGINE, _COMMIT = 3, 5, 7, 8, 9, 10
_SET_VOLUME, _DESTROY, _START, _SUBMIT, _GET_STATE, _SET_SPEED = 12, 18, 19, 21, 25, 26
_PCM, _FIRST_PROCESSOR, _GAME_EFFECTS, _END_OF_STREAM, _FOR_EVER = 1, 1, 6, 0x40, 255
_AT_ONCE, _AT_COMMIT = 0, 1
_LOWEST_RATE, _HIGHEST_RATE = 1000, 200_000


class _Format(Structure):
    _pack_ = 1
    _fields_ = (
        *((name, c_uint16) for name in ("kind", "channels")),
        *((name, c_uint32) for name in ("rate", "bytes_a_second")),
        *((name, c_uint16) for name in ("bytes_a_frame", "bits", "extra")),
    )


class _Buffer(Structure):
    _pack_ = 1
    _fields_ = (
        *((name, c_uint32) for name in ("flags", "size")),
        ("samples", c_char_p),
        *((name, c_uint32) for name in ("play_from", "play_length", "loop_from", "loop_length", "loops")),
        ("context", c_void_p),
    )


class _State(Structure):
    _pack_ = 1
    _fields_ = (("context", c_void_p), ("buffers", c_uint32), ("frames_played", c_uint64))


class XAudio2:
    """Windows' sound device. It follows Windows' choice of output by itself, for as long as there is one."""

    name = "XAudio2"

    def __init__(self) -> None:
        com.initialise(com.MULTITHREADED)
        self.engine, self._master = Interface(), Interface()
        self.players: list[XAudio2Player] = []
        self._added: list[XAudio2Player] = []
        self._resting = False
        self._failed = failed = threading.Event()
        self._on_failure = windows.WINFUNCTYPE(None, c_void_p, c_uint32)(lambda _self, _code: failed.set())
        # A listener is also called before and after each mix. That must not wait for Python, so it is a harmless call.
        nothing = cast(windows.windll.kernel32.GetCurrentThreadId, c_void_p)
        self._listener = pointer((c_void_p * 3)(nothing, nothing, cast(self._on_failure, c_void_p)))
        windows.oledll.xaudio2_9.XAudio2Create(byref(self.engine), 0, _FIRST_PROCESSOR)
        try:
            self.engine.call(_LISTEN, byref(self._listener))
            self.engine.call(_CREATE_MASTER, byref(self._master), 0, 0, 0, None, None, _GAME_EFFECTS)
        except OSError as error:
            self.engine.close()
            raise DeviceError(f"XAudio2 found no device ({error})") from None

    def add(self, sound: Sound, gain: float, loop: bool, loop_from: float) -> XAudio2Player:
        player = XAudio2Player(self, sound, loop, loop_from)
        player.set_gain(gain)
        self.players.append(player)
        self._added.append(player)
        return player

    def commit(self) -> None:
        added, self._added = self._added, []
        if added and self._resting:
            self._resting = False
            self.engine.call(_START_ENGINE)
        for player in added:
            player.start()
        if added:
            self.engine.call(_COMMIT, _AT_COMMIT)
        if self._failed.is_set() or (self.players and self.players[0].has_stalled()):
            raise DeviceError("XAudio2 lost the device")

    def rest(self) -> None:
        self._resting = True
        self.engine.tell(_STOP_ENGINE)

    def close(self) -> None:
        self._master.tell(_DESTROY)
        self.engine.close()


class XAudio2Player:
    def __init__(self, device: XAudio2, sound: Sound, loop: bool, loop_from: float) -> None:
        self._device, self._sound, self._loop = device, sound, loop  # XAudio2 reads the sound's own bytes.
        self._frame_size = size = 2 * sound.channels
        self._frames = len(sound.pcm) // size
        self._from, self._loop_from = 0, min(round(loop_from * sound.rate), self._frames - 1)
        self._played, self._played_at = 0, time.monotonic()
        self._voice = Interface()
        rate = min(_HIGHEST_RATE, max(_LOWEST_RATE, sound.rate))
        form, speed = _Format(_PCM, sound.channels, rate, rate * size, size, 16), sound.rate / rate
        device.engine.call(_CREATE_SOURCE, byref(self._voice), byref(form), 0, c_float(max(1, speed)), None, None, None)
        self._voice.call(_SET_SPEED, c_float(speed), _AT_ONCE)

    def start(self) -> None:
        size, length = self._frames * self._frame_size, self._frames - self._from
        looping = (self._loop_from, self._frames - self._loop_from, _FOR_EVER) if self._loop else ()
        self._voice.call(
            _SUBMIT, byref(_Buffer(_END_OF_STREAM, size, self._sound.pcm, self._from, length, *looping)), None
        )
        self._voice.call(_START, 0, _AT_COMMIT)

    def has_stalled(self) -> bool:
        state, now = self._state(), time.monotonic()
        if state.frames_played != self._played or not state.buffers:
            self._played, self._played_at = state.frames_played, now
        return now > self._played_at + LONGEST_STALL

    @property
    def drained(self) -> bool:
        return not self._state().buffers

    @property
    def progress(self) -> float | None:
        if not (self._voice and (state := self._state()).buffers):
            return None
        frame: int = self._from + state.frames_played
        if self._loop and frame >= self._frames:
            frame = self._loop_from + (frame - self._frames) % (self._frames - self._loop_from)
        return frame / self._frames

    def skip_to(self, progress: float) -> None:
        self._from = min(self._frames - 1, int(progress * self._frames))

    def set_gain(self, gain: float) -> None:
        self._voice.call(_SET_VOLUME, c_float(gain), _AT_ONCE)

    def release(self) -> None:
        self._device.players.remove(self)
        self._voice.tell(_DESTROY)
        self._voice = Interface()

    def _state(self) -> _State:
        self._voice.tell(_GET_STATE, byref(state := _State()), 0)
        return state
