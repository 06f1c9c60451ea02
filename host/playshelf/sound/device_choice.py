"""Which kind of sound device this computer gets."""

import os
import sys
from pathlib import Path

from playshelf.sound.device import Device, DeviceError


def configure() -> None:
    """Points OpenAL Soft at our settings, unless the user has chosen others.

    Call it on the main thread: changing the environment is unsafe while C code on another thread reads it.
    """
    os.environ.setdefault("ALSOFT_CONF", str(Path(__file__).with_name("openal.conf")))
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")


def open_device() -> Device:
    """Looks afresh each time, so it finds a device that has come since. Raises if there is none."""
    if sys.platform == "win32":
        from playshelf.sound.xaudio2 import XAudio2

        return XAudio2()
    if sys.platform != "darwin":
        from playshelf.sound import openal

        try:
            if openal.installed():
                return openal.OpenAL()
        except DeviceError:
            # OpenAL chooses its way out once, and never again tries a sound server that was not there at first.
            if not _pulse_answers():
                raise

    from playshelf.sound.pyglet_device import PygletDevice

    return PygletDevice()


def _pulse_answers() -> bool:
    """Whether PulseAudio or PipeWire would play a sound. It is asked directly, as pyglet's driver is slow to import."""
    import ctypes

    try:
        pulse = ctypes.CDLL("libpulse-simple.so.0")
    except OSError:
        return False
    pulse.pa_simple_new.restype = ctypes.c_void_p
    playback, sixteen_bit_mono = 1, (ctypes.c_uint32 * 3)(3, 44100, 1)
    if stream := pulse.pa_simple_new(None, b"Playshelf", playback, None, b"trial", sixteen_bit_mono, None, None, None):
        pulse.pa_simple_free(ctypes.c_void_p(stream))
    return bool(stream)
